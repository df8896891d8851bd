#include "base/hash.h"

#include "base/bytes.h"

#include <phosphor/id.h>

void ph_hash_stripes(ph_hash_lanes *lanes, const void *bytes, size_t count) {
    ph_hash_lanes now = *lanes;
    for (const uint8_t *at = bytes; count > 0; count--, at += PH_HASH_STRIPE)
        now = (ph_hash_lanes){ph_hash_word(now.first, ph_word_at(at)),
                              ph_hash_word(now.second, ph_word_at(at + 4)),
                              ph_hash_word(now.third, ph_word_at(at + 8)),
                              ph_hash_word(now.fourth, ph_word_at(at + 12))};
    *lanes = now;
}

uint32_t ph_hash_lanes_end(const ph_hash_lanes *lanes, const void *bytes, size_t size) {
    uint32_t hash = ph_hash_word(ph_hash_word(lanes->first, 0), lanes->second);
    hash = ph_hash_word(ph_hash_word(hash, lanes->third), lanes->fourth);
    for (size_t at = size - size % PH_HASH_STRIPE; at < size; at++)
        hash = ph_hash_word(hash, ((const uint8_t *)bytes)[at]);
    return ph_hash_word(hash, (uint32_t)size);
}

__attribute__((flatten)) uint32_t ph_hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    ph_hash_lanes lanes = ph_hash_lanes_from(hash);
    ph_hash_stripes(&lanes, bytes, size / PH_HASH_STRIPE);
    return ph_hash_lanes_end(&lanes, bytes, size);
}

uint32_t ph_hash_name(const char *spelling) {
    uint32_t hash = PH_HASH_START;
    bool started = false, gap = false;
    for (const uint8_t *at = (const uint8_t *)spelling; *at; at++) {
        uint32_t letter = *at >= 'a' && *at <= 'z' ? *at - 32U : *at;
        if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter > 127) {
            if (gap) hash = ph_hash_word(hash, '_');
            hash = ph_hash_word(hash, letter);
            started = true;
            gap = false;
        } else {
            gap = started;
        }
    }
    return hash ? hash : 1;
}

static struct {
    const ph_alias *sorted;
    uint32_t count;
} aliases;

void ph_aliases_use(const ph_alias *sorted, uint32_t count) {
    aliases.sorted = sorted;
    aliases.count = count;
}

ph_id ph_id_of(const char *spelling) {
    uint32_t hash = ph_hash_name(spelling), low = 0, high = aliases.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (aliases.sorted[middle].hash == hash) return aliases.sorted[middle].id;
        if (aliases.sorted[middle].hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    return hash;
}

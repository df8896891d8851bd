#include "base/hash.h"

#include "base/bytes.h"

#include <phosphor/id.h>

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word = 0;
    ph_copy(&word, bytes, sizeof word);
    return word;
}

uint32_t ph_hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    size_t left = size;
    /* Four chains, so that a processor can work on four multiplications at once. */
    uint32_t second = 1, third = 2, fourth = 3;
    for (; left >= 16; left -= 16, at += 16) {
        hash = ph_hash_word(hash, word_at(at));
        second = ph_hash_word(second, word_at(at + 4));
        third = ph_hash_word(third, word_at(at + 8));
        fourth = ph_hash_word(fourth, word_at(at + 12));
    }
    hash = ph_hash_word(ph_hash_word(ph_hash_word(ph_hash_word(hash, 0), second), third), fourth);
    for (; left > 0; left--) hash = ph_hash_word(hash, *at++);
    return ph_hash_word(hash, (uint32_t)size);
}

ph_id ph_id_of(const char *spelling) {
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

#include "save/records.h"

#include "base/hash.h"
#include "base/serialize.h"

enum { SHORT_PREFIX = 2, LONG_PREFIX = 6, FEWEST_SLOTS = 16 };

static const char purpose[] = "its saves";

static uint32_t size_in_memory(const char *key, ph_value value) {
    uint32_t size = (uint32_t)ph_text_length(key) + 1 + value.size;
    return size + (size + SHORT_PREFIX > UINT16_MAX ? LONG_PREFIX : SHORT_PREFIX);
}

uint32_t ph_record_size(const char *key, ph_value value) {
    return value.size ? size_in_memory(key, value) : 0;
}

/* Gives no record if it overruns the bytes, or its key has no end. */
static ph_record record_at(ph_records *records, uint32_t offset) {
    ph_value all = ph_value_in(ph_records_bytes(records));
    if (offset >= all.size) return (ph_record){0};
    const uint8_t *start = all.bytes + offset;
    ph_reader reader = ph_reader_of(start, all.size - offset);
    uint32_t size = ph_read_unsigned(&reader, SHORT_PREFIX);
    if (!size) size = ph_read_unsigned(&reader, LONG_PREFIX - SHORT_PREFIX);
    if (size > all.size - offset) return (ph_record){0};
    const uint8_t *key_end = reader.at, *end = start + size;
    while (key_end < end && *key_end) key_end++;
    if (key_end >= end) return (ph_record){0};
    ph_value value = {key_end + 1, (uint32_t)(end - key_end - 1)};
    return (ph_record){(const char *)reader.at, value, offset, size};
}

/* The slot that has `key`, or the empty one where it belongs. */
static uint32_t *slot_for(ph_records *records, const char *key) {
    uint32_t mask = (uint32_t)records->index.count - 1;
    for (uint32_t at = ph_hash_bytes(PH_HASH_START, key, ph_text_length(key));; at++) {
        uint32_t *slot = &records->index.items[at & mask];
        const char *found = *slot ? record_at(records, *slot - 1).key : NULL;
        if (!found || ph_text_compare(found, key) == 0) return slot;
    }
}

static void grow_index(ph_records *records) {
    ph_records old = *records;
    size_t slots = (size_t)ph_max(2 * old.index.count, FEWEST_SLOTS);
    records->index.untyped = (ph_array){0};
    ph_fill(PH_ARRAY_EXTEND(&records->index, slots, purpose), 0, slots * sizeof(uint32_t));
    for (int32_t i = 0; i < old.index.count; i++) {
        uint32_t slot = old.index.items[i];
        const char *key = slot ? record_at(records, slot - 1).key : NULL;
        if (key) *slot_for(records, key) = slot;
    }
    PH_ARRAY_RELEASE(&old.index);
}

static void add_to_index(ph_records *records, const char *key, uint32_t offset) {
    if (2 * records->keys >= records->index.count) grow_index(records);
    uint32_t *slot = slot_for(records, key);
    records->keys += !*slot;
    *slot = offset + 1;
}

static void clear_index(ph_records *records) {
    PH_ARRAY_RELEASE(&records->index);
    records->keys = 0;
}

ph_record ph_records_find(ph_records *records, const char *key) {
    uint32_t slot = records->keys ? *slot_for(records, key) : 0;
    return slot ? record_at(records, slot - 1) : (ph_record){0};
}

void ph_records_set(ph_records *records, const char *key, ph_value value) {
    ph_bytes *bytes = ph_records_bytes(records);
    ph_record record = ph_records_find(records, key);
    if (!record.key || record.value.size != value.size) {
        record.offset = (uint32_t)bytes->count;
        record.size = size_in_memory(key, value);
        uint8_t *to = PH_ARRAY_EXTEND(bytes, record.size, purpose);
        bool is_long = record.size > UINT16_MAX;
        uint64_t prefix = is_long ? (uint64_t)record.size << 16 : record.size;
        size_t prefix_size = is_long ? LONG_PREFIX : SHORT_PREFIX;
        ph_copy(to, &prefix, prefix_size);
        ph_copy(to + prefix_size, key, ph_text_length(key) + 1);
        add_to_index(records, key, record.offset);
    }
    uint8_t *end = bytes->items + record.offset + record.size;
    if (value.size) ph_copy(end - value.size, value.bytes, value.size);
}

void ph_records_set_all(ph_records *records, ph_records *from) {
    PH_EACH_SAVED (record, from) ph_records_set(records, record.key, record.value);
}

ph_record ph_records_next(ph_records *records, uint32_t offset) {
    ph_record record = record_at(records, offset);
    while (record.key && *slot_for(records, record.key) != record.offset + 1)
        record = record_at(records, record.offset + record.size);
    return record;
}

void ph_records_compact(ph_records *records, ph_records *under) {
    ph_records kept = {.borrowed = NULL};
    PH_EACH_SAVED (record, records) {
        if (record.value.size || (under && ph_records_find(under, record.key).key))
            ph_records_set(&kept, record.key, record.value);
    }
    ph_records_clear(records);
    *ph_records_bytes(records) = kept.own;
    records->index.untyped = kept.index.untyped;
    records->keys = kept.keys;
}

bool ph_records_reindex(ph_records *records) {
    clear_index(records);
    for (uint32_t offset = 0; offset < (uint32_t)ph_records_bytes(records)->count;) {
        ph_record record = record_at(records, offset);
        ph_value value = record.value;
        if (!record.key || (value.size && !ph_serialized_valid(value.bytes, value.size))) {
            ph_records_clear(records);
            return false;
        }
        add_to_index(records, record.key, offset);
        offset += record.size;
    }
    return true;
}

static ph_save_header header_for(ph_records *records) {
    ph_value all = ph_value_in(ph_records_bytes(records));
    const void *bytes = all.size ? (const void *)all.bytes : "";
    return (ph_save_header){
        {'P', 'H', 'S', 'V'}, PH_SAVE_VERSION, ph_hash_bytes(PH_HASH_START, bytes, all.size)};
}

bool ph_records_accept(ph_records *records, const ph_save_header *header) {
    ph_save_header wanted = header_for(records);
    if (ph_same_bytes(header, &wanted, sizeof wanted)) return ph_records_reindex(records);
    ph_records_clear(records);
    return false;
}

ph_save_header ph_records_seal(ph_records *records) {
    uint32_t needed = 0;
    PH_EACH_SAVED (record, records) needed += ph_record_size(record.key, record.value);
    if (needed != (uint32_t)ph_records_bytes(records)->count) ph_records_compact(records, NULL);
    return header_for(records);
}

void ph_records_clear(ph_records *records) {
    PH_ARRAY_RELEASE(ph_records_bytes(records));
    clear_index(records);
}

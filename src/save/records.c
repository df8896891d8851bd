#include "save/records.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"
#include "save/value.h"

enum { PREFIX_SIZE = 2, HEADER_SIZE = sizeof(ph_save_header) };

ph_records ph_records_reserve(int32_t file_size) {
    uint8_t *file = ph_reserve((size_t)file_size, "saves");
    return (ph_records){.bytes = file + HEADER_SIZE, .capacity = file_size - HEADER_SIZE};
}

static ph_save_header header_for(const ph_records *records) {
    ph_save_header header = {
        .version = PH_SAVE_VERSION,
        .checksum = ph_hash_bytes(PH_HASH_START, records->bytes, (size_t)records->size)};
    ph_copy(header.magic, PH_SAVE_MAGIC, sizeof header.magic);
    return header;
}

uint32_t ph_records_seal(ph_records *records) {
    *ph_records_header(records) = header_for(records);
    return (uint32_t)records->size + HEADER_SIZE;
}

bool ph_records_fit(const ph_records *records, uint32_t file_size) {
    return file_size >= HEADER_SIZE && file_size - HEADER_SIZE <= (uint32_t)records->capacity;
}

/* A record that overruns the list, or whose key has no end, is none. */
ph_record ph_records_at(const ph_records *records, int32_t offset) {
    if (records->size - offset < PREFIX_SIZE) return (ph_record){0};
    uint8_t *start = records->bytes + offset;
    int32_t size = start[0] + start[1] * 256, key_end = PREFIX_SIZE;
    if (size > records->size - offset) return (ph_record){0};
    while (key_end < size && start[key_end]) key_end++;
    if (key_end >= size) return (ph_record){0};
    return (ph_record){start, (const char *)start + PREFIX_SIZE, start + key_end + 1, size,
                       size - key_end - 1};
}

static bool all_valid(const ph_records *records) {
    int32_t size = 0;
    PH_EACH_SAVED (record, records) {
        if (!ph_value_valid(record.value, (uint32_t)record.value_size)) return false;
        size += record.size;
    }
    return size == records->size;
}

bool ph_records_accept(ph_records *records, uint32_t file_size) {
    records->size = (int32_t)(file_size - HEADER_SIZE);
    ph_save_header wanted = header_for(records);
    if (ph_same_bytes(ph_records_header(records), &wanted, HEADER_SIZE) && all_valid(records))
        return true;
    records->size = 0;
    return false;
}

ph_record ph_records_find(const ph_records *records, const char *key) {
    PH_EACH_SAVED (record, records) {
        if (ph_text_compare(record.key, key) == 0) return record;
    }
    return (ph_record){0};
}

void ph_records_remove(ph_records *records, const char *key) {
    ph_record record = ph_records_find(records, key);
    if (!record.start) return;
    records->size -= record.size;
    ph_slide(record.start, record.start + record.size,
             (size_t)(records->bytes + records->size - record.start));
}

int32_t ph_record_size(const char *key, int32_t value_size) {
    return PREFIX_SIZE + (int32_t)ph_text_length(key) + 1 + value_size;
}

ph_record ph_records_add(ph_records *records, const char *key, int32_t value_size) {
    int32_t size = ph_record_size(key, value_size), offset = records->size;
    if (size > records->capacity - offset) return (ph_record){0};
    ph_copy(records->bytes + offset, &size, PREFIX_SIZE);
    ph_copy(records->bytes + offset + PREFIX_SIZE, key, ph_text_length(key) + 1);
    records->size += size;
    return ph_records_at(records, offset);
}

/* A list of values by key, laid out as in a save file.
 *
 *     file    = header, records
 *     record  = its whole size in two bytes, its key ending in a zero, a value (value.h)
 */
#ifndef PH_SAVE_RECORDS_H
#define PH_SAVE_RECORDS_H

#include <phosphor/fixed.h>

#define PH_SAVE_MAGIC "PHSV"
enum { PH_SAVE_VERSION = 1 };

typedef struct ph_save_header {
    char magic[4];
    uint32_t version;
    uint32_t checksum; /**< of the records: ph_hash_bytes from PH_HASH_START */
} ph_save_header;

typedef struct ph_records {
    uint8_t *bytes; /**< There is room for a header before them. */
    int32_t size, capacity;
} ph_records;

typedef struct ph_record {
    uint8_t *start; /**< NULL for no record */
    const char *key;
    uint8_t *value;
    int32_t size, value_size;
} ph_record;

/** An empty list, whose file may take up to `file_size` bytes, which is less than 64 KB. */
ph_records ph_records_reserve(int32_t file_size);

static inline ph_save_header *ph_records_header(const ph_records *records) {
    return (ph_save_header *)records->bytes - 1;
}

/** Fills in the header, and gives the file's size. */
uint32_t ph_records_seal(ph_records *records);

/** Whether a file of this size has a header and fits. */
bool ph_records_fit(const ph_records *records, uint32_t file_size);

/** Takes up a file that fits and has been put at the header. False, leaving the list empty, if it
 *  is damaged or of another version. */
bool ph_records_accept(ph_records *records, uint32_t file_size);

/** The record that starts `offset` bytes in, which is none at the end. */
ph_record ph_records_at(const ph_records *records, int32_t offset);

#define PH_EACH_SAVED(record, records)                                                             \
    for (ph_record(record) = ph_records_at(records, 0); (record).start;                            \
         (record) =                                                                                \
             ph_records_at(records, (int32_t)((record).start - (records)->bytes) + (record).size))

ph_record ph_records_find(const ph_records *records, const char *key);

void ph_records_remove(ph_records *records, const char *key);

/** The bytes that a record would take. */
int32_t ph_record_size(const char *key, int32_t value_size);

/** Adds a record whose value is yet to be written; none if there is no room. */
ph_record ph_records_add(ph_records *records, const char *key, int32_t value_size);

#endif

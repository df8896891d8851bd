/* Values by key, laid out as in a save file, with a hash index over them.
 *
 *     file    = header, records
 *     record  = size, its key ending in a zero, a value (base/serialize.h)
 *     size    = of the whole record, in 2 bytes; or if it does not fit them, 2 zeros and then 4
 *
 * In memory, a record with no value is a key that has been erased, and a later record replaces an
 * earlier one with its key. A file has neither. A zeroed ph_records is empty.
 */
#ifndef PH_SAVE_RECORDS_H
#define PH_SAVE_RECORDS_H

#include "base/bytes.h"
#include "base/memory.h"

#include <phosphor/save.h>

enum {
    PH_SAVE_VERSION = 1,
    /** Two copies of a game may each stay within the capacity, and together pass it. */
    PH_SAVE_FILE_LIMIT = 4 * PH_SAVE_CAPACITY,
};

typedef struct ph_save_header {
    char magic[4]; /**< "PHSV" */
    uint32_t version;
    uint32_t checksum; /**< of the records: ph_hash_bytes from PH_HASH_START */
} ph_save_header;

/** A serialized value. Its size is 0 if there is none. */
typedef struct ph_value {
    const uint8_t *bytes;
    uint32_t size;
} ph_value;

typedef struct ph_record {
    const char *key; /**< NULL for no record */
    ph_value value;
    uint32_t offset, size;
} ph_record;

typedef struct ph_records {
    ph_bytes own;
    ph_bytes *borrowed;       /**< If set, the records are there and not in `own`. */
    PH_ARRAY(uint32_t) index; /**< Each slot has a record's offset plus 1, or 0. */
    int32_t keys;
} ph_records;

static inline ph_bytes *ph_records_bytes(ph_records *records) {
    return records->borrowed ? records->borrowed : &records->own;
}

static inline ph_value ph_value_in(const ph_bytes *bytes) {
    return (ph_value){bytes->items, (uint32_t)bytes->count};
}

static inline bool ph_values_equal(ph_value a, ph_value b) {
    return a.size == b.size && (!a.size || ph_same_bytes(a.bytes, b.bytes, a.size));
}

/** The bytes that a record takes in a file, which is 0 for an erased key. */
uint32_t ph_record_size(const char *key, ph_value value);

/** What this gives is valid until the records next change. */
ph_record ph_records_find(ph_records *records, const char *key);

/** Neither `key` nor `value` may lie in these records. */
void ph_records_set(ph_records *records, const char *key, ph_value value);

/** Sets every key that `from` has. */
void ph_records_set_all(ph_records *records, ph_records *from);

/** The first record from `offset` on that no later one replaces. */
ph_record ph_records_next(ph_records *records, uint32_t offset);

#define PH_EACH_SAVED(record, records)                                                             \
    for (ph_record(record) = ph_records_next(records, 0); (record).key;                            \
         (record) = ph_records_next(records, (record).offset + (record).size))

/** Drops the records that are replaced, and erased keys that `under` lacks. It may be NULL. */
void ph_records_compact(ph_records *records, ph_records *under);

/** Takes up bytes that were put there from outside. False, leaving none, if they are damaged. */
bool ph_records_reindex(ph_records *records);

/** The same for the bytes that followed `header` in a file. */
bool ph_records_accept(ph_records *records, const ph_save_header *header);

/** Makes the records fit for a file, and gives its header. */
ph_save_header ph_records_seal(ph_records *records);

/** Empties the records and frees their memory. */
void ph_records_clear(ph_records *records);

#endif

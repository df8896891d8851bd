/* The serializer turns any value that has a table of fields into bytes that are the same on every
 * target. Saves, hashes, replays and reloading all use it.
 *
 * A stored value describes itself, so it can be read into a type that has since changed: fields are
 * matched by name, and numbers are converted.
 *
 *     value       = description, data
 *     description = a letter for the type's meaning, and then
 *                     for a plain type: its size in a byte
 *                     for a struct:     its number of fields in a byte, and each field
 *                     for a list:       the length of its item's description in 4 bytes, and that
 *     field       = its name ending in a zero, its count, its description
 *     count       = 2 bytes; or if it does not fit them, 2 zeros and then 4 bytes
 *     data        = each plain item's bytes in order, little-endian and with no padding. A list's
 *                   items follow their number, in 4 bytes.
 */
#ifndef PH_BASE_SERIALIZE_H
#define PH_BASE_SERIALIZE_H

#include "base/memory.h"
#include "base/types.h"

/* Whole values */

/** Adds a value to the end of `out`. */
void ph_serialize(ph_bytes *out, const ph_type *type, const void *value);

/** Whether `size` bytes are exactly one value. */
bool ph_serialized_valid(const void *bytes, size_t size);

/** Reads valid bytes into those parts of `value` that they have a counterpart for. */
void ph_deserialize(const void *bytes, size_t size, const ph_type *type, void *value);

/* Descriptions and data apart, for many values of one type */

/** Adds the description of `type`. */
void ph_write_description(ph_bytes *out, const ph_type *type);

/** The same, with another table in place of any within it, for reading a format that had none. */
typedef const ph_type *ph_type_substitute(const ph_type *type);
void ph_write_description_as(ph_bytes *out, const ph_type *type, ph_type_substitute *substitute);

/** Where a type's data is, worked out once so that writing it is a few copies. */
typedef struct ph_layout {
    const ph_type *type;
    PH_ARRAY(struct ph_extent) extents;
    uint32_t size; /**< of the extents that are not lists */
} ph_layout;

/** A stretch of a value that has no padding, or else one of its lists. */
typedef struct ph_extent {
    uint32_t offset, size;
    ph_layout item; /**< Its type is NULL unless the extent is a list. */
} ph_extent;

/** The layout of `type`, without derived fields, and for a hash without unhashed ones. */
ph_layout ph_layout_of(const ph_type *type, bool for_hash);

void ph_layout_release(ph_layout *layout);

/** Adds a value's data. */
void ph_write_data(ph_bytes *out, const ph_layout *layout, const void *value);

/** Bytes that have yet to be read. Once it has `failed`, reading does nothing. */
typedef struct ph_reader {
    const uint8_t *at, *end;
    bool failed; /**< The bytes were cut off, or made no sense. */
} ph_reader;

static inline ph_reader ph_reader_of(const void *bytes, size_t size) {
    return (ph_reader){bytes, size ? (const uint8_t *)bytes + size : bytes, false};
}

/** Reads a number of `size` bytes, at most 4. Gives 0 on failure. */
uint32_t ph_read_unsigned(ph_reader *reader, size_t size);

typedef struct ph_stored_field {
    const char *name;
    uint32_t count;
} ph_stored_field;

/** Reads the name and count that come before a field's description. */
ph_stored_field ph_read_field(ph_reader *description);

/** Passes a description, and gives a reader of it. */
ph_reader ph_read_description(ph_reader *reader);

/** Reads data that has this `description` into `value`. With a NULL `type` it only passes it. */
void ph_read_data(ph_reader *reader, ph_reader description, const ph_type *type, void *value);

/** Reads a description and its data. */
void ph_read_value(ph_reader *reader, const ph_type *type, void *value);

/** The letter that stands for a meaning in descriptions. */
static inline uint8_t ph_meaning_letter(ph_meaning meaning) {
    static const uint8_t letters[] = {
        [PH_MEANS_STRUCT] = 's',   [PH_MEANS_BOOL] = 'b',  [PH_MEANS_SIGNED] = 'i',
        [PH_MEANS_UNSIGNED] = 'u', [PH_MEANS_FIX] = 'f',   [PH_MEANS_ANGLE] = 'a',
        [PH_MEANS_TEXT] = 't',     [PH_MEANS_COLOR] = 'c', [PH_MEANS_HANDLE] = 'h',
        [PH_MEANS_ID] = 'd',       [PH_MEANS_LIST] = 'l'};
    return letters[meaning];
}

#endif

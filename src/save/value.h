/* A stored value describes itself, so that it can be read into a type that has since changed.
 *
 *     value   = type, then each plain item's bytes in order, little-endian and with no padding
 *     type    = a letter for its meaning, then a byte: its size, or for a struct its field count
 *               and then the fields
 *     field   = its name ending in a zero, its count in two bytes, its type
 */
#ifndef PH_SAVE_VALUE_H
#define PH_SAVE_VALUE_H

#include <phosphor/fields.h>

/** The bytes that ph_value_write makes. */
uint32_t ph_value_size(const ph_type *type);

/** The value takes less than 64 KB. */
void ph_value_write(uint8_t *to, const ph_type *type, const void *value);

/** Whether `size` bytes are exactly one value. */
bool ph_value_valid(const uint8_t *bytes, uint32_t size);

/** Reads valid bytes into those parts of `value` that they have a counterpart for. */
void ph_value_read(const uint8_t *bytes, uint32_t size, const ph_type *type, void *value);

#endif

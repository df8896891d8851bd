/* Which of two saved numbers shows more progress, as far as their name and history tell. */
#ifndef PH_SAVE_PROGRESS_H
#define PH_SAVE_PROGRESS_H

#include <phosphor/fields.h>

/** Whether values of the type are integers, fixed point or bools. */
bool ph_is_number(const ph_type *type);

/** The number at `bytes`, which need not be aligned. */
int64_t ph_number_at(const ph_type *type, const uint8_t *bytes);

/** Whether the name is of a set of bits, such as "door_flags". */
bool ph_names_bits(const char *name);

/** Above zero if `a` is further on than `b`, and below if `b` is. Both were once `base`. */
int ph_compare_progress(const char *name, int64_t base, int64_t a, int64_t b);

#endif

/* The table of fields of a serialized value, made from its own description. It has no padding, so
 * it describes the value's data as it lies in the bytes. */
#ifndef PH_SAVE_STORED_TYPE_H
#define PH_SAVE_STORED_TYPE_H

#include "save/records.h"

#include <phosphor/fields.h>

/** `value` is valid, and outlives the result, which the caller gives to ph_release. NULL if the
 *  value has a part that no game's struct can have. */
ph_type *ph_stored_type(ph_value value);

#endif

#ifndef INN_H
#define INN_H

#include <phosphor.h>

PH_FIELDS(play, (ph_dialogue, talk), (ph_id, heard), (int32_t, events));

#endif

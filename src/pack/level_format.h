/* A PH_CHUNK_LEVEL. */
#ifndef PH_PACK_LEVEL_FORMAT_H
#define PH_PACK_LEVEL_FORMAT_H

#include <stdint.h>

/** The part of a level's first sprite chunk. */
enum { PH_LEVEL_FIRST_ART = 16 };

typedef enum ph_property_type {
    PH_PROPERTY_TEXT,
    PH_PROPERTY_INT,
    PH_PROPERTY_FLOAT,
    PH_PROPERTY_BOOL,
    PH_PROPERTY_COLOR,
    PH_PROPERTY_FILE,
    PH_PROPERTY_OBJECT,
} ph_property_type;

#endif

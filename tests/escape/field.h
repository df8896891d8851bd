/* How far each place in the open level is from a goal, going round walls and hazards. */
#ifndef TESTS_ESCAPE_FIELD_H
#define TESTS_ESCAPE_FIELD_H

#include "src/play.h"

enum { FIELD_CELL = 8, FIELD_FAR = 30000 };

typedef struct field {
    int columns, rows;
    int32_t *pixels;
} field;

/** Doors count as walls unless the hero has their key now. Free `pixels` with g_free. */
field field_towards(ph_vec2 goal);

/** The index in `pixels` of a place, or of the nearest inside the level. */
int field_index(const field *map, ph_vec2 place);

#endif

#ifndef PH_WORLD_LEVEL_NEIGHBORS_H
#define PH_WORLD_LEVEL_NEIGHBORS_H

#include <phosphor/level.h>

/** A point of one level as a point of another. It stays as it is unless they share a world. */
ph_vec2 ph_level_convert(ph_vec2 point, ph_level_id from, ph_level_id to);

#endif

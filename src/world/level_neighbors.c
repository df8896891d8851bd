/* The levels of an LDtk project or a Tiled world, beside each other. */
#include "world/level_neighbors.h"

#include "world/world.h"

#define EACH_PLACE(place)                                                                          \
    for (const ph_level_place *(place) = ph_world.places;                                          \
         (place) && (place) < ph_world.places + ph_world.place_count; (place)++)

static bool spans(int64_t start, int32_t length, int64_t pixel) {
    return pixel >= start && pixel < start + length;
}

/* A level may be in several worlds. */
ph_level_id ph_level_neighbor(ph_vec2 point, int floors_up) {
    EACH_PLACE (here) {
        if (here->level != ph_level_current()) continue;
        int64_t x = (int64_t)here->x + ph_floor(point.x), y = (int64_t)here->y + ph_floor(point.y);
        if (!floors_up && spans(here->x, here->width, x) && spans(here->y, here->height, y))
            return 0;
        EACH_PLACE (other)
            if (other->world == here->world && other->depth == (int64_t)here->depth + floors_up &&
                spans(other->x, other->width, x) && spans(other->y, other->height, y))
                return other->level;
    }
    return 0;
}

static ph_fix moved(ph_fix place, int32_t from, int32_t to) {
    int64_t wide = place + ((int64_t)from - to) * PH_ONE;
    return wide < PH_FIX_MIN ? PH_FIX_MIN : wide > PH_FIX_MAX ? PH_FIX_MAX : (ph_fix)wide;
}

ph_vec2 ph_level_convert(ph_vec2 point, ph_level_id from, ph_level_id to) {
    EACH_PLACE (here) {
        if (here->level != from) continue;
        EACH_PLACE (other)
            if (other->level == to && other->world == here->world)
                return (ph_vec2){moved(point.x, here->x, other->x),
                                 moved(point.y, here->y, other->y)};
    }
    return point;
}

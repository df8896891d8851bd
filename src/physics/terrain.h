/* All that a body can run into, as boxes: the blocks of tiles, and solid actors. */
#ifndef PH_PHYSICS_TERRAIN_H
#define PH_PHYSICS_TERRAIN_H

#include "physics/tiles.h"

#include <phosphor/shape.h>

/** In the order of ph_bounds, and of the bits of ph_side. */
typedef enum ph_way { PH_WAY_LEFT, PH_WAY_UP, PH_WAY_RIGHT, PH_WAY_DOWN } ph_way;

typedef struct ph_obstacle {
    ph_bounds box;
    uint32_t id; /**< 0 for a tile */
    bool one_way;
} ph_obstacle;

typedef struct ph_solid {
    ph_obstacle obstacle;
    ph_vec2 motion;  /**< By which it has come here on this tick. */
    ph_fix sort_key; /**< Its left edge when the solids were last sorted. */
    bool absent;     /**< It has ended, or has yet to be placed. */
    bool crate;      /**< It is a body too... */
    bool waiting;    /**< ...and has yet to move on this tick. */
    bool ignored; /**< For one move: it is the body itself, or pushes and may have overtaken it. */
} ph_solid;

typedef struct ph_terrain {
    const ph_tiles *tiles;
    ph_solid *solids; /**< From left to right, as last sorted. */
    int32_t solid_count;
    int64_t widest, drift; /**< The most that any is wide, and is or was from its `sort_key`. */
} ph_terrain;

/** Puts the solids in order. Call it after any change but by ph_terrain_shift. */
void ph_terrain_sort(ph_terrain *terrain);

/** Moves one of the solids further on this tick. It must stay within the range of ph_fix. */
void ph_terrain_shift(ph_terrain *terrain, ph_solid *solid, ph_vec2 by);

/** A run of solids that holds all that are above, in or below `region`, or were on this tick. */
typedef struct ph_solid_run {
    ph_solid *first, *end;
} ph_solid_run;

ph_solid_run ph_terrain_near(const ph_terrain *terrain, const ph_bounds *region);

typedef void ph_obstacle_visitor(void *context, const ph_obstacle *obstacle);

/** Calls `visit` for each obstacle that overlaps `region` by more than an edge: solids first. */
void ph_terrain_visit(const ph_terrain *terrain, const ph_bounds *region,
                      ph_obstacle_visitor *visit, void *context);

/** Whether anything overlaps `region`; what is one-way counts only with `one_way_too`. */
bool ph_terrain_overlaps(const ph_terrain *terrain, const ph_bounds *region, bool one_way_too);

/** Finds the shortest move, of at most `range` along each axis, that takes `box` out of all that
 *  is solid. False if there is none. */
bool ph_terrain_way_out(const ph_terrain *terrain, ph_bounds box, ph_fix range, ph_vec2 *move);

typedef struct ph_ray_end {
    ph_vec2 point;
    ph_vec2 normal; /**< Zero if the ray starts inside a tile. */
    uint32_t id;
} ph_ray_end;

/** Whether something stops a ray, and if so where. Solids that it starts in do not. For `sight`,
 *  nor do those that it ends in, or anything one-way. */
bool ph_terrain_ray(const ph_terrain *terrain, ph_vec2 from, ph_vec2 to, bool sight,
                    ph_ray_end *end);

static inline ph_way ph_way_opposite(ph_way way) {
    return way ^ 2U;
}

static inline bool ph_way_is_vertical(ph_way way) {
    return way & 1U;
}

/** The way that a distance along x, or if `vertical` along y, goes. */
static inline ph_way ph_way_of(bool vertical, ph_fix distance) {
    return (vertical ? PH_WAY_UP : PH_WAY_LEFT) | (distance < 0 ? 0U : 2U);
}

static inline ph_vec2 ph_way_vector(ph_way way, ph_fix distance) {
    if (way < PH_WAY_RIGHT) distance = -distance;
    return ph_way_is_vertical(way) ? (ph_vec2){0, distance} : (ph_vec2){distance, 0};
}

static inline ph_fix ph_edge(const ph_bounds *box, ph_way way) {
    return *(const ph_fix *)((const char *)box + way * sizeof(ph_fix));
}

/** How far `box` goes `way` until it is flush with `other`; negative if it is past that. */
static inline int64_t ph_gap(const ph_bounds *box, ph_way way, const ph_bounds *other) {
    int64_t gap = (int64_t)ph_edge(other, ph_way_opposite(way)) - ph_edge(box, way);
    return way < PH_WAY_RIGHT ? -gap : gap;
}

/** How far `box` goes `way` until it has left `other` behind. */
static inline int64_t ph_clearance(const ph_bounds *box, ph_way way, const ph_bounds *other) {
    return -ph_gap(box, ph_way_opposite(way), other);
}

/** Whether the two share some of the x axis, or if `vertical` of the y axis. */
static inline bool ph_overlapping_on_axis(const ph_bounds *a, const ph_bounds *b, bool vertical) {
    return vertical ? a->top < b->bottom && b->top < a->bottom
                    : a->left < b->right && b->left < a->right;
}

static inline bool ph_overlapping(const ph_bounds *a, const ph_bounds *b) {
    return ph_overlapping_on_axis(a, b, false) && ph_overlapping_on_axis(a, b, true);
}

/** The result must be within the range of ph_fix. */
static inline ph_bounds ph_shifted(ph_bounds box, ph_vec2 by) {
    return (ph_bounds){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

/** How far `box` can go `way` within the range of ph_fix, up to `distance`. */
static inline ph_fix ph_distance_in_range(const ph_bounds *box, ph_way way, ph_fix distance) {
    ph_fix edge = ph_edge(box, way);
    if (way < PH_WAY_RIGHT) return edge < PH_FIX_MIN + distance ? edge - PH_FIX_MIN : distance;
    return edge > PH_FIX_MAX - distance ? PH_FIX_MAX - edge : distance;
}

#endif

/* The pair finder's index, rebuilt for each search.
 *
 * The world is cut into strips a few colliders tall, and each strip into narrow cells. A collider
 * has an entry in every strip that it crosses, in the cell of its left edge, and entries are stored
 * in the order of their cells. All that can meet an entry from the right is then one run of the
 * entries after it, however wide either is, so sizes need no classes.
 */
#ifndef PH_PHYSICS_GRID_H
#define PH_PHYSICS_GRID_H

#include <phosphor/pairs.h>

/** Entries are tested this many at a time, so their arrays have as many to spare. */
#define PH_GRID_LANES 8

/** A member is a collider's index, doubled, plus this in each strip after its first. Two such never
 *  pair, because they have met in an earlier strip. */
#define PH_GRID_REPEAT 1U

/** Bounds in whole pixels, all four edges included. */
typedef struct ph_pixel_bounds {
    int32_t left, top, right, bottom;
} ph_pixel_bounds;

typedef struct ph_grid_layout {
    ph_pixel_bounds extent;
    uint32_t row_shift, column_shift, columns, cells;
} ph_grid_layout;

typedef struct ph_grid_item {
    uint32_t member, cell;
} ph_grid_item;

typedef struct ph_grid {
    ph_grid_layout layout;
    uint32_t count;
    bool has_pairs;                       /**< Some entry looks for the group of some entry. */
    int16_t *left, *top, *right, *bottom; /**< By entry. */
    uint32_t *member;                     /**< By entry. */
    uint32_t *last_cell;                  /**< By entry: the cell of its right edge. */
    uint32_t *cell_end;                   /**< By cell: the first entry of a later cell. */
    uint32_t *cell_reach; /**< By cell: the first entry that reaches it or beyond. */
    ph_grid_item *unsorted;
} ph_grid;

static inline uint32_t ph_grid_max_entries(uint32_t colliders) {
    return 2 * colliders + colliders / 4 + PH_GRID_LANES;
}

static inline uint32_t ph_grid_max_cells(uint32_t colliders) {
    return 2 * colliders + 4;
}

static inline ph_pixel_bounds ph_pixel_bounds_of(const ph_collider *collider) {
    ph_bounds bounds = collider->bounds;
    return (ph_pixel_bounds){ph_floor(bounds.left), ph_floor(bounds.top), ph_floor(bounds.right),
                             ph_floor(bounds.bottom)};
}

static inline void ph_collider_require(const ph_collider *collider) {
    PH_REQUIRE(collider->bounds.left <= collider->bounds.right &&
                   collider->bounds.top <= collider->bounds.bottom,
               "a collider's bounds are inside out; give left, top, right and bottom edges, not a "
               "size, or use ph_shape_bounds");
}

/** The first cell of the strip at `y`, which is within the extent. */
static inline uint32_t ph_grid_strip(const ph_grid_layout *layout, int32_t y) {
    return ((uint32_t)(y - layout->extent.top) >> layout->row_shift) * layout->columns;
}

static inline uint32_t ph_grid_column(const ph_grid_layout *layout, int32_t x) {
    return (uint32_t)(x - layout->extent.left) >> layout->column_shift;
}

/** Indexes the `count` colliders, one or more, that `chosen` lists. With `visitors`, the number of
 *  others that will be looked up in it, it also fills `cell_reach`. */
void ph_grid_build(ph_grid *grid, const ph_collider *colliders, const uint32_t *chosen,
                   uint32_t count, uint32_t visitors);

#endif

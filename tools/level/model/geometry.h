/* Where a level's tiles and objects are drawn, and the outlines of what is solid in them. */
#ifndef TOOLS_LEVEL_MODEL_GEOMETRY_H
#define TOOLS_LEVEL_MODEL_GEOMETRY_H

#include "level/model/model.h"
#include "world/tiling.h"

#include <math.h>

/** The nearest whole number and the nearest ph_fix, held within 32 bits. */
int32_t nearest_pixel(double pixels);
ph_fix nearest_fix(double number);

static inline level_point point_add(level_point a, level_point b) {
    return (level_point){a.x + b.x, a.y + b.y};
}

static inline level_point point_subtract(level_point a, level_point b) {
    return (level_point){a.x - b.x, a.y - b.y};
}

static inline level_point point_scale(level_point point, double factor) {
    return (level_point){point.x * factor, point.y * factor};
}

level_point point_rotate(level_point point, double degrees);

/** Where a point in isometric axes is drawn, if cells are `aspect` times as wide as high. With an
 *  `aspect` of 0 it stays as it is. */
level_point point_project(level_point point, double aspect);

/** The map's cells, in its own pixels. */
ph_tiling level_tiling(const level_model *model);

/** The box round a rectangle of cells of a map of any orientation. */
level_box cells_bounds(const level_model *model, level_box cells);

/** The box round a cell that holds this tile. */
level_point cell_size(const level_model *model, const level_tile *tile);

/** The top left of the cell at a column and row of an orthogonal map. */
static inline level_point cell_corner(const level_model *model, double column, double row) {
    return (level_point){column * model->tile_width, row * model->tile_height};
}

#define EMPTY_BOX ((level_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

/** Each grows `box` to hold something more. */
void box_include(level_box *box, level_box other);
void box_include_point(level_box *box, level_point point);

/** Where a point in an object's own axes is, if the object's layer is at `offset`. */
level_point object_point(const level_object *object, level_point offset, level_point point);

/** In the object's own axes: the first of its points, or else its middle. An actor starts there. */
level_point object_anchor(const level_object *object);

/** A corner of its box, in its own axes. Bit 0 of `index` means right, and bit 1 bottom. */
level_point object_corner(const level_object *object, int index);

/** The level_point round an object, in its own axes. There are none without an area. Free it. */
GArray *object_outline(const level_object *object);

/** The box round an object, if its layer is at `offset`. */
level_box object_bounds(const level_object *object, level_point offset);

/** How a tile is drawn: flipped, stretched over a box, and rotated about the point (0, 0). */
typedef struct placement {
    double left, top, width, height, degrees;
    uint32_t flips;
    rgba tint;
} placement;

/* The tiles that these take must have pictures. */

/** How a tile is drawn from the top left of its cell. */
placement cell_placement(const level_model *model, const level_tile *tile, uint32_t flips);

/** How a tile object is drawn from its own place, in a layer with this tint. */
placement object_placement(const level_object *object, rgba tint);

/** Where a point of the tile's picture goes. */
level_point placement_apply(placement place, const level_tile *tile, level_point point);

/** The box round the tile's picture. */
level_box placement_bounds(placement place, const level_tile *tile);

typedef struct outline {
    GArray *points; /**< level_point */
    bool open, one_way;
} outline;

/** The outline of each solid part of a cell, from its top left, in a layer of this solidity. */
GArray *cell_solids(const level_model *model, const level_tile *tile, uint32_t flips,
                    solidity layer);

/** The outline of each solid part of an object, in its layer. */
GArray *object_solids(const level_object *object);

#endif

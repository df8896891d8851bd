/* A light map holds the light that falls on each small square of a view, and the view's pixels are
 * multiplied by it. The squares, called cells, are fixed to the world, so that light does not
 * shimmer as the camera moves. Positions here are in the world.
 *
 * A light is added through a mask, if it has shadows or a cone; light_mask.c makes that, and keeps
 * it for as long as the light and the walls stand still. In 256 colours, shade.c does the
 * multiplying through tables. */
#ifndef PH_GFX_LIGHT_MAP_H
#define PH_GFX_LIGHT_MAP_H

#include "base/memory.h"
#include "gfx/screen.h"

/** Red, green and blue, from 0 to 255 and ten bits apart, so that a sum has room to overflow. */
typedef uint32_t ph_light_level;

#define PH_EACH_CHANNEL 0x100401U

PH_INLINE ph_light_level ph_light_level_of(uint32_t red, uint32_t green, uint32_t blue) {
    return red << 20 | green << 10 | blue;
}

enum { PH_LIGHT_RAMPS = 12 };

/** A light as it shines in one frame. */
typedef struct ph_light_source {
    ph_point at;
    ph_fix radius;  /**< At least PH_ONE once it is placed. */
    ph_color color; /**< Its opacity is its strength. */
    ph_angle cone, direction;
    bool shadows;
    ph_area cells; /**< It lights none of the map's cells but these. */
    int32_t mask;  /**< Its place among the map's, or -1 for none. */
} ph_light_source;

/** A byte for each cell of a rectangle, row by row. */
typedef struct ph_light_cell_bytes {
    ph_area cells;
    ph_bytes bytes;
} ph_light_cell_bytes;

/** How much of a light reaches each cell, up to 255. */
typedef struct ph_light_mask {
    ph_light_source light; /**< Its `cells` are those that the mask is good for. */
    ph_light_cell_bytes grid;
    bool is_made;
    uint8_t frames_left; /**< At 0 it is free for another light. */
} ph_light_mask;

/** A zeroed one is ready to start. It keeps its memory from frame to frame. */
typedef struct ph_light_map {
    int32_t shift;   /**< A cell is 1 << `shift` pixels a side. */
    ph_area cells;   /**< Those that the view shows, and in 256 colours one more all round. */
    ph_point origin; /**< The screen pixel of the world's (0, 0). */
    PH_ARRAY(ph_light_level) levels;

    ph_light_cell_bytes solids; /**< Not 0 where a cell stops light. */
    int32_t depth; /**< The pixels that light reaches into a solid, so that walls show. */
    PH_ARRAY(ph_light_mask) masks;
    int32_t next_mask; /**< among those that are for this frame alone */

    /* Working memory */
    ph_bytes row;
    /** Recent colours, each from the edge of a light to its middle. */
    ph_light_level ramps[PH_LIGHT_RAMPS][256];
    ph_color ramp_colors[PH_LIGHT_RAMPS];
    uint32_t next_ramp;
    struct ph_shades *shades;
} ph_light_map;

/** Fills the map with `ambient`, for the screen's clip rectangle and origin. */
void ph_light_map_start(ph_light_map *map, ph_color ambient);

/** Once a frame, frees the masks that the last frame did not use; or all, if solids have changed.
 */
void ph_light_map_age_masks(ph_light_map *map, bool all);

/** Fills in a light's `cells` and `mask`. False if it has no cells, and it must then be left out.
 *  Afterwards its radius may shrink. */
bool ph_light_map_place(ph_light_map *map, ph_light_source *light);

/** Empties `solids`, and makes it large enough for the shadows that have yet to be cast. Gives the
 *  pixels that it covers, which may be none. */
ph_area ph_light_map_clear_solids(ph_light_map *map);

/** Has the cells whose middles are among these pixels stop light. A thin wall is made a cell thick.
 */
void ph_light_map_add_solid(ph_light_map *map, ph_area pixels);

void ph_light_map_add(ph_light_map *map, const ph_light_source *light);

/** Multiplies the screen by the map. The clip must be as it was when the map was started. Pixels
 *  that are clear stay so. */
void ph_light_map_apply(ph_light_map *map);

/** The bytes that light reserves for its tables in 256 colours. */
size_t ph_shades_size(void);

/* Between the light map's own files. */

/** The place of a mask for this light. If none has been made, the new one will cover `wanted`. */
int32_t ph_light_mask_find(ph_light_map *map, const ph_light_source *light, ph_area wanted);

/** Makes a mask, for those of its cells that lie within its light's radius. */
void ph_light_mask_make(ph_light_map *map, ph_light_mask *mask);

/** ph_light_map_apply for 256 colours. */
void ph_shade_screen(ph_light_map *map);

/** The nearest level that 256 colours show with no dithering. */
ph_light_level ph_shade_nearest(ph_light_level level);

/** The pixels across which the edge of a cone fades. */
PH_INLINE int32_t ph_light_cone_blur(const ph_light_map *map) {
    return ph_max(8, 2 << map->shift);
}

/** The cell that a pixel is in, along either axis. */
PH_INLINE int32_t ph_light_cell_of(const ph_light_map *map, int32_t pixel) {
    return pixel >> map->shift;
}

PH_INLINE int32_t ph_light_cell_middle(const ph_light_map *map, int32_t cell) {
    return (2 * cell + 1) * (1 << map->shift >> 1);
}

/** The first cell whose middle is not before `pixel`. */
PH_INLINE int32_t ph_light_cell_from(const ph_light_map *map, int32_t pixel) {
    return ph_light_cell_of(map, pixel + (1 << map->shift >> 1) - 1);
}

/** The cells whose middles are at most `reach` pixels from a point along both axes. */
PH_INLINE ph_area ph_light_cells_around(const ph_light_map *map, ph_point at, int32_t reach) {
    return (ph_area){ph_light_cell_from(map, at.x - reach), ph_light_cell_from(map, at.y - reach),
                     ph_light_cell_from(map, at.x + reach + 1),
                     ph_light_cell_from(map, at.y + reach + 1)};
}

PH_INLINE uint8_t *ph_light_cell_byte(const ph_light_cell_bytes *grid, int32_t column,
                                      int32_t row) {
    return grid->bytes.items + (row - grid->cells.top) * (grid->cells.right - grid->cells.left) +
           (column - grid->cells.left);
}

#endif

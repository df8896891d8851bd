/* The maps that paths are found on. They are made when a game first asks for a path, and from then
 * on only the cells that may have changed are looked at again. */
#ifndef PH_WORLD_NAVIGATION_H
#define PH_WORLD_NAVIGATION_H

#include "physics/flow_field.h"
#include "physics/path_search.h"

#include <phosphor/shape.h>

/** Where a box of `size` cells fits. */
typedef struct ph_sized_map {
    ph_point size;
    uint32_t version;
    ph_cell_map cells;
} ph_sized_map;

/** What the chasers of one size share. */
typedef struct ph_crowd {
    ph_point size;
    uint32_t groups;
    uint32_t version, moment; /**< As they were when the goals were last looked for. */
    PH_ARRAY(ph_vec2) goals;
    PH_ARRAY(ph_point) goal_cells;
    ph_flow_field field;
} ph_crowd;

typedef struct ph_navigation {
    ph_cell_map cells;
    uint32_t version;   /**< Grows whenever `cells` changes. */
    uint32_t moment;    /**< Grows before and after each tick, and with a new scene or state. */
    bool follows_level; /**< It is up to date, but for the lists below. */
    PH_ARRAY(uint32_t) changed_tiles; /**< Indices of the level's cells. */
    PH_ARRAY(ph_rect) solids;         /**< The cells under each solid actor... */
    uint32_t solid_updates;           /**< ...after this many updates of the solids. */
    PH_ARRAY(ph_rect) new_solids;     /**< The cells under each that is not yet in the terrain. */
    PH_ARRAY(ph_sized_map) maps;
    PH_ARRAY(ph_crowd) crowds;
    ph_path_search search;
} ph_navigation;

/** Notes that one of the level's cells has gained or lost something solid. */
void ph_navigation_note_tile(uint32_t cell);

/** The open level's map for a box of `size` cells, as it is now. It lasts until the next call. */
const ph_cell_map *ph_navigation_map(ph_point size);

/** The pixels of a cell of those maps. That is a cell of the level, unless the level's are diamonds
 *  or hexagons: then it is a square small enough to fit through a gap of one. */
ph_point ph_navigation_cell_size(void);

/** How many of those the open level is wide and high, counting a part of one as one. */
ph_point ph_navigation_grid(void);

/** Where one of them is. */
ph_bounds ph_navigation_cell_bounds(int32_t column, int32_t row);

#endif

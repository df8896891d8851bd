/* What the parts of the level compiler share. Each that can fail gives false and sets `error`. */
#ifndef TOOLS_LEVEL_COMPILER_H
#define TOOLS_LEVEL_COMPILER_H

#include "level.h"
#include "level/model/geometry.h"
#include "level/model/tiles.h"
#include "physics/tiles.h"

/** What a layer does to its tiles. */
typedef struct layer_style {
    rgba tint; /**< With the opacity in it. All zero if the layer is hidden. */
    solidity solid;
} layer_style;

#define TABLE_ARRAY(type, name) GArray *name;

typedef struct compiler {
    const level_model *model;
    level_options options;
    GError **error;
    compiled_level *level;

    ph_level_header header;
    struct {
        PH_LEVEL_TABLES(TABLE_ARRAY)
    } table;
    int left, top;     /**< The pixel of the map that is the level's (0, 0). */
    int columns, rows; /**< of a layer of the level's own cells */

    GArray *styles;            /**< layer_style */
    GHashTable *memo;          /**< see compiler_memo */
    GArray *tile_frames;       /**< level_frame */
    GTree *solid_cells;        /**< The blocks of each cell under solid objects. */
    GPtrArray *pieces;         /**< The blocks of each piece of an outline that a cell has held. */
    const level_layer *ground; /**< of a map that is not orthogonal, once it has been met */
    int actor_layer;           /**< How many stored layers are behind the actors, or -1 for all. */
    int64_t pixels, cells, shape_work; /**< counted so far, for the limits */
} compiler;

/* tables.c */

/** Adds `row` to a table, and gives its index. */
#define TABLE_ADD(build, name, row) (g_array_append_val((build)->table.name, row)->len - 1)
#define TABLE_ROW(build, type, name, index) (&g_array_index((build)->table.name, type, index))

/** The number that is kept for the `size` bytes of `key`, in the table that the letter `topic`
 *  stands for. At first it is 0. It lets equal things be stored once. */
uint32_t *compiler_memo(compiler *build, char topic, const void *key, size_t size);

/** Adds text to the text table, and gives where it starts. */
uint32_t compiler_text(compiler *build, const char *text);

/** The id of a name, or 0 for an empty one. */
ph_id compiler_name(const char *name);

/** Reports a mistake that the reader found, and is false. */
bool compiler_fail(compiler *build, const GError *mistake);

/** Counts `count` more cells, and refuses a level that is then past the limit. */
bool compiler_count_cells(compiler *build, level_source at, int64_t count);

/** Refuses a place or size, in pixels, that fixed point cannot hold. */
bool compiler_check_reach(compiler *build, level_source at, double x, double y);

ph_span compiler_properties(compiler *build, const GArray *properties);

/* extent.c */

/** Works out the level's size and origin, and the frame of its preview. */
bool extent_measure(compiler *build);

/* layers.c */

bool layers_compile(compiler *build);

/** The stored layer for `layer`, to be given a type and contents. */
ph_level_layer layer_start(compiler *build, const level_layer *layer);

/** Whether nothing about the layer keeps it from being sorted among the actors. */
bool layer_may_sort(const level_layer *layer);

/** The number of a style, from 0. */
uint32_t style_number(compiler *build, layer_style style);

/* cells.c */

/** Counts the cells of every tile layer, before any is stored. */
bool cells_count(compiler *build);

bool cells_compile(compiler *build, const level_layer *layer);

/* tiles.c */

/** The level's tile for `tile`, so flipped, in a cell of a layer of this style. */
bool tile_for_cell(compiler *build, const level_tile *tile, uint32_t flips, layer_style style,
                   uint16_t *number);

/** The level's tile for `tile` drawn as `place` says. */
bool tile_for_placement(compiler *build, const level_tile *tile, placement place, uint32_t style,
                        uint16_t *number);

/** Adds a tile that shows `frame`. */
bool tile_add(compiler *build, ph_level_tile tile, uint16_t frame, uint16_t *number);

/** Adds the tiles that the game can ask for by class, in the style of each tile layer. */
bool tiles_add_named(compiler *build);

/* tileset.c */

/** Adds every tile and terrain of a model that is of a tileset by itself. */
bool tileset_compile(compiler *build);

/* art.c */

/** The frame of the tiles' sprite for a tile so placed, or PH_NO_FRAME if nothing of it shows. */
bool art_tile_frame(compiler *build, const level_tile *tile, placement place, uint16_t *frame);

/** Adds an image layer's picture as art, and fills in what `stored` says of it. */
bool art_backdrop(compiler *build, const level_layer *layer, ph_level_layer *stored);

/** Adds the tiles' sprite as art, if it has a frame. */
void art_finish(compiler *build);

/** A list of level_frame that frees their pixels. */
GArray *art_frames_new(void);

/* solids.c */

/** An empty tree from cells to their blocks. */
GTree *solids_new(void);

/** Gives a new tile of a cell its blocks and overhangs. */
bool solids_of_tile(compiler *build, const level_tile *tile, uint32_t flips, solidity layer,
                    uint16_t number);

/** Makes an object solid. `offset` takes its layer's places to the level's. */
bool solids_add_object(compiler *build, const level_object *object, level_point offset);

/** Adds the hidden layer that holds the solid objects. */
bool solids_finish(compiler *build);

/* objects.c */

bool objects_compile(compiler *build, const level_layer *layer);

/** Gives each object an id of its own, and sorts them. */
void objects_finish(compiler *build);

/* scenery.c */

/** Adds a layer that draws those objects of `layer` that are scenery, if there are any. */
bool scenery_compile(compiler *build, const level_layer *layer);

#endif

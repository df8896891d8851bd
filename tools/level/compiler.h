/* What the parts of the level compiler share. Each that can fail gives false and sets `error`. */
#ifndef TOOLS_LEVEL_COMPILER_H
#define TOOLS_LEVEL_COMPILER_H

#include "import/tiled/cells.h"
#include "import/tiled/library.h"
#include "import/tiled/value.h"
#include "level.h"
#include "physics/tiles.h"

typedef enum solidity { SOLID_UNSAID, SOLID_FULLY, SOLID_ONE_WAY, SOLID_NEVER } solidity;

/** What a layer does to its tiles. */
typedef struct layer_style {
    rgba tint; /**< With the opacity in it. All zero if the layer is hidden. */
    solidity solid;
} layer_style;

/** A layer, with what it takes from the groups that it is in. */
typedef struct flat_layer {
    const tiled_node *node;
    tiled_point offset, parallax;
    double tint[4];
    bool hidden;
    int front; /**< Its property `front`: 1, 0, or -1 if it has none. */
    layer_style style;
} flat_layer;

/** How a tile is drawn: flipped, stretched over a box, and turned about the point (0, 0). */
typedef struct placement {
    double left, top, width, height, degrees;
    uint32_t flips;
    rgba tint;
} placement;

#define TABLE_ARRAY(type, name) GArray *name;

typedef struct compiler {
    const tiled_node *map;
    tiled_library *library;
    level_options options;
    GError **error;
    compiled_level *level;

    ph_level_header header;
    struct {
        PH_LEVEL_TABLES(TABLE_ARRAY)
    } table;
    int left, top;     /**< The pixel of the map that is the level's (0, 0). */
    int columns, rows; /**< of every tile layer */

    GArray *layers;       /**< flat_layer, from the back */
    GArray *styles;       /**< layer_style */
    GHashTable *known;    /**< see compiler_recall */
    GArray *tile_frames;  /**< level_frame */
    GHashTable *outsized; /**< For tiles whose collision shapes leave their cell, the outlines. */
    GHashTable *stamped;  /**< For cells under solid objects, their blocks. */
    GPtrArray *pieces;    /**< The blocks of each piece of an outline that a cell has held. */
    int actor_layer;      /**< How many stored layers are behind the actors, or -1 for all. */
    int64_t pixels, cells, shape_work; /**< spent so far */
} compiler;

/* tables.c */

/** Adds `row` to a table, and gives its index. */
#define TABLE_ADD(build, name, row) (g_array_append_val((build)->table.name, row)->len - 1)
#define TABLE_ROW(build, type, name, index) (&g_array_index((build)->table.name, type, index))

/** A number remembered for the `size` bytes of `key`, which are about `topic`. At first it is 0. */
uint32_t *compiler_recall(compiler *build, char topic, const void *key, size_t size);

uint32_t compiler_text(compiler *build, const char *text);

/** The id of a name, or 0 for an empty one. */
ph_id compiler_name(const char *name);

/** Counts `count` more cells, and refuses a level that is then past the limit. */
bool compiler_spend_cells(compiler *build, const tiled_node *at, int64_t count);

/** Refuses a place or size, in pixels, that fixed point cannot hold. */
bool compiler_check_reach(compiler *build, const tiled_node *at, double x, double y);

/** The nearest whole number and the nearest ph_fix, of a number that is within reach. */
int32_t nearest_pixel(double pixels);
ph_fix nearest_fix(double number);

tiled_point point_turned(tiled_point point, double degrees);

/* extent.c */

/** Fills in `layers`. */
bool layers_flatten(compiler *build);

/** Works out the level's size and origin, and the frame of its preview. */
bool extent_measure(compiler *build);

/** An image layer's <image>, or NULL if it shows none. */
const tiled_node *layer_image(const flat_layer *layer);

/* layers.c */

bool layers_compile(compiler *build);

/** The stored layer for `layer`, to be given a type and contents. */
ph_level_layer layer_start(compiler *build, const flat_layer *layer);

/** The number of a style, from 0. */
uint32_t style_number(compiler *build, layer_style style);

/* tiles.c */

/** The level's tile for `gid` in a layer of this style. */
bool tile_for_cell(compiler *build, const tiled_node *user, uint32_t gid, layer_style style,
                   uint16_t *number);

/** The level's tile for `tile` drawn as `place` says. `fresh` is set if it had to be added. */
bool tile_for_placement(compiler *build, tiled_tile tile, placement place, uint32_t style,
                        uint16_t *number, bool *fresh);

/** Adds a tile that shows `frame`. */
bool tile_add(compiler *build, ph_level_tile tile, uint16_t frame, uint16_t *number);

/** Adds the tiles that the game can ask for by class, in the style of each tile layer. */
bool tiles_add_named(compiler *build);

/* art.c */

/** The frame of the tiles' sprite for a tile so placed, or PH_NO_FRAME if nothing of it shows. */
bool art_tile_frame(compiler *build, tiled_tile tile, placement place, uint16_t *frame);

/** Adds an image layer's picture as art, and fills in what `stored` says of it. */
bool art_backdrop(compiler *build, const flat_layer *layer, ph_level_layer *stored);

/** Adds the tiles' sprite as art, if it has a frame. */
void art_finish(compiler *build);

/** A list of level_frame that frees their pixels. */
GArray *art_frames_new(void);

/** Where the pixel `point` of a tile's picture of this size goes. */
tiled_point placement_apply(placement place, tiled_tile tile, tiled_point size, tiled_point point);

/* solids.c */

/** What a class of this name means, or else `otherwise`. */
solidity solidity_of_class(const char *name, solidity otherwise);

/** What a node's class and properties say, or else `otherwise`. */
solidity solidity_of(const tiled_node *node, solidity otherwise);

/** Gives a new tile its blocks. `size` is that of its picture. */
bool solids_of_tile(compiler *build, tiled_tile tile, tiled_point size, placement place,
                    solidity layer, uint16_t number);

/** If the tile's shapes leave its cell, makes them solid for a cell whose top left is at `at`. */
bool solids_stamp_tile(compiler *build, const tiled_node *user, uint16_t number, tiled_point at);

/** Makes an object solid. `offset` takes its layer's places to the level's. */
bool solids_stamp_object(compiler *build, const tiled_object *object, tiled_point offset,
                         solidity solid);

/** Adds the hidden layer that holds all that was stamped. */
bool solids_finish(compiler *build);

/* objects.c */

bool objects_compile(compiler *build, const flat_layer *layer);

/** Gives each object an id of its own, and sorts them. */
void objects_finish(compiler *build);

/** The points of a polygon or polyline, from the object's place and not rotated; else NULL. */
GArray *object_points(const tiled_object *object);

/* scenery.c */

/** Adds a layer that draws `objects`, an array of tiled_object. */
bool scenery_compile(compiler *build, const flat_layer *layer, GArray *objects);

/** How a tile object is drawn, about its own place. */
placement object_placement(const tiled_object *object, rgba tint);

/* properties.c */

/** The <property> called `name` that `owner` has, or NULL. */
const tiled_node *property_named(const tiled_node *owner, const char *name);

/** The level_property of `count` owners, each of which overrides those before it. */
GArray *properties_gather(const tiled_node *const *owners, int count);

ph_span properties_store(compiler *build, const GArray *properties);

#endif

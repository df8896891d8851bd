/* A level as the packer and the editor see it, whatever file it came from. A reader fills it in,
 * with all that layers, tiles and objects inherit already applied.
 *
 *     ARRAY_EACH (const level_layer, layer, model->layers) puts(layer->name);
 *
 * Places are in the map's pixels. Text and cells belong to the reader, and must outlive the model.
 */
#ifndef TOOLS_LEVEL_MODEL_MODEL_H
#define TOOLS_LEVEL_MODEL_MODEL_H

#include "import/picture/picture.h"
#include "pack/level_format.h"

#include <phosphor/color.h>

/** Runs the next statement with `item` pointing to each element of a GArray, which may be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable */
#define ARRAY_EACH(type, item, array)                                                              \
    for (type(*item) = (array) && (array)->len ? (void *)(array)->data : NULL; (item);             \
         (item) = (item) < &g_array_index(array, type, (array)->len - 1) ? (item) + 1 : NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A cell is a tile's number, or 0 for none, with these flags. */
#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_SWAP_XY 0x20000000U /**< Applied before the flips. */
/* On a hexagonal map, these two take the place of CELL_SWAP_XY, and come after the flips. */
#define CELL_TURN_60 0x20000000U
#define CELL_TURN_120 0x10000000U
#define CELL_FLAGS 0xf0000000U

typedef struct level_point {
    double x, y;
} level_point;

typedef struct level_box {
    double left, top, right, bottom;
} level_box;

/** Where a part of the level was read from. */
typedef struct level_source {
    const char *file, *label; /**< The label is the part's name or id, for messages. */
    long line;
    void *handle; /**< The reader's own record of the part, through which the editor changes it. */
} level_source;

/** Sets `error` to a mistake at a level_source, and is false. */
#define level_mistake(error, at, ...) (mistake(error, (at).file, (at).line, __VA_ARGS__), false)

typedef enum solidity { SOLID_UNSET, SOLID_FULLY, SOLID_ONE_WAY, SOLID_NEVER } solidity;

typedef struct level_property {
    level_source source;
    const char *name; /**< A member of a class is "outer.inner", and an item of a list "outer.0". */
    const char *text;
    ph_id id; /**< of its name */
    ph_property_type type;
    bool is_number;  /**< Text that reads as a number, or as true or false, is one too. */
    bool is_default; /**< It comes from a class, and was not set on this owner. */
    ph_property_role role;
    double number;
    uint32_t color; /**< 0xAARRGGBB */
} level_property;

/** A picture that is decoded when it is first needed. */
typedef struct level_image {
    char *path;
    GBytes *bytes;      /**< NULL unless the picture is embedded in the file at `path`. */
    uint32_t key_color; /**< The colour that is clear, or 0 for none. */
    rgba_picture *picture;
    GError *error;
} level_image;

typedef struct level_tileset {
    level_source source;
    uint32_t first_tile; /**< The number that a cell has for the tile with id 0. */
    level_image *sheet;  /**< NULL if each tile has its own image. */
    int tile_width, tile_height, margin, spacing;
    int columns; /**< The sheet's when its tiles got their ids, or 0 if that is unknown. */
    level_point recorded_size;    /**< The sheet's at that time, or 0 by 0. */
    level_point offset;           /**< It is added to the place of each tile. */
    int cell_side;                /**< The size of the cells that it is for, or 0 for the map's. */
    bool fits_grid, keeps_aspect; /**< How tiles are stretched over a cell or an object. */
    GPtrArray *described; /**< The level_tile that the file says something about, in its order. */
    GHashTable *tiles;    /**< Those, and any others that have been looked up, by id. */
} level_tileset;

typedef struct level_tile_frame {
    uint32_t id;
    int milliseconds;
} level_tile_frame;

typedef struct level_tile {
    const level_tileset *tileset;
    uint32_t id;
    uint32_t identity; /**< If its id can change with an edit, a hash that does not; otherwise 0. */
    void *handle;      /**< NULL unless the tile is described. */
    const char *class_name;
    solidity solid;
    level_image *image; /**< NULL for a tile of the sheet. */
    picture_area area;  /**< The part of `image` that it shows. It may reach past the edges. */
    GArray *properties, *frames, *shapes; /**< level_property, level_tile_frame, level_object */
} level_tile;

/** One colour of one Wang set. */
typedef struct level_terrain {
    const char *name;
    uint32_t gid; /**< A tile that shows it. */
    ph_level_terrain stored;
    GArray *tiles; /**< The set's ph_wang_tile, by the numbers that cells have. */
} level_terrain;

typedef enum level_shape {
    SHAPE_BOX,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
} level_shape;

/** An object of a layer, or a collision shape of a tile. */
typedef struct level_object {
    level_source source;
    uint32_t id; /**< 0 for none. Ids may repeat. */
    const char *name, *class_name;
    bool spawns;    /**< Its class is meant to name a kind. */
    solidity solid; /**< For an object of a layer, never SOLID_UNSET. */
    level_shape shape;
    double x, y, width, height, rotation, opacity; /**< It rotates about x, y, in degrees. */
    double left, top; /**< From x, y to its top left, before it is rotated. */
    /** If not 0, its own axes are those of isometric cells that are this many times as wide as
     * high.
     */
    double isometric;
    bool visible;
    bool stands;            /**< The sprite of its actor stands on its bottom edge. */
    const level_tile *tile; /**< NULL unless it is a tile object. */
    uint32_t flips;
    GArray *points, *properties; /**< level_point from x, y, or NULL for none; level_property */
    const GError *mistake;       /**< Why it could not be read whole, or NULL. */
} level_object;

/** A rectangle of cells, in rows: a whole layer, or a chunk of an infinite one. */
typedef struct level_block {
    int x, y, width, height;
    uint32_t *cells;
} level_block;

typedef enum layer_type { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP } layer_type;
typedef enum layer_side { SIDE_UNSET, SIDE_BEHIND, SIDE_IN_FRONT } layer_side;

typedef struct level_layer {
    level_source source;
    layer_type type;
    const char *name;
    int depth; /**< How many groups it is in. */
    bool hidden, locked, unlit, repeat_x, repeat_y;
    bool sorts_by_y; /**< Lower objects are drawn in front, and not later ones. */
    level_point offset, parallax;
    double tint[4]; /**< Red, green, blue and opacity, from 0 to 1. */
    ph_blend blend;
    solidity solid;
    layer_side side;                       /**< Which side of the actors it has been put on. */
    GArray *properties, *blocks, *objects; /**< level_property, level_block, level_object */
    int cell_side; /**< If not 0, it has square cells of this size, in one block, and not the map's.
                    */
    level_image *image;
} level_layer;

typedef struct level_model {
    level_source source;
    int columns, rows, tile_width, tile_height;
    level_point size;     /**< If not 0, its size in pixels, whatever its grid and layers reach. */
    bool spawns_in_order; /**< Objects spawn in the order of their layers, and not of their ids. */
    ph_orientation orientation;
    bool is_hexagonal, shifts_even; /**< These and `hexagon_side` are as in ph_tiling. */
    int hexagon_side;
    int chunk_side;          /**< The cells by which an infinite map grows; 0 for a fixed size. */
    bool leftwards, upwards; /**< The order in which cells are drawn. */
    uint32_t background;     /**< 0xAARRGGBB */
    level_point parallax_origin;
    GArray *properties;
    GPtrArray *tilesets; /**< The level_tileset that cells refer to. */
    GArray *terrains;    /**< level_terrain. NULL unless the model is of a tileset by itself. */
    GArray *layers;      /**< level_layer, from the back. A group follows its members. */
    GError *error;       /**< The first mistake that stops it being packed, but not edited. */
    GArray *owned;       /**< What is freed with it. */
} level_model;

level_model *level_model_new(void);
void level_model_free(level_model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(level_model, level_model_free)

/* For readers. */

/** Has `release` called on `thing`, unless that is NULL, when the model is freed. Gives it back. */
void *level_own(level_model *model, void *thing, GDestroyNotify release);

/* What these give is freed with the model. */
level_tileset *level_tileset_new(level_model *model);
GArray *level_array_new(level_model *model, size_t item_size);

/** The file that `user` names as `written`, or NULL with `error` if there is none. As on Windows,
 *  a backslash separates folders and letter case need not match. Free it. */
char *level_find_file(level_source user, const char *written, GError **error);

/** Where to put a mistake: the model's `error`, or NULL if it has one already. */
GError **level_error(level_model *model);

/** Applies a layer's class and properties to it, and then its group, which may be NULL. */
void level_layer_resolve(level_model *model, level_layer *layer, const char *class_name,
                         const level_layer *group);

/** Whether an object of this class is meant to spawn a kind. */
bool level_class_spawns(const char *class_name);

/** Applies its layer to an object's own `solid`. */
void level_object_resolve(level_object *object, const level_layer *layer);

/** What a class and properties, which may be NULL, say about being solid; or else `otherwise`. */
solidity level_solidity(const char *class_name, const GArray *properties, solidity otherwise);

/* For everyone. */

/** The property called `name`, as the engine matches names, or NULL. */
const level_property *level_property_named(const GArray *properties, const char *name);

/** Whether there is such a property, and it is true. */
bool level_flag(const GArray *properties, const char *name);

bool level_has_parallax(const level_layer *layer);

/** The layer's tint and opacity, or all zeros if nothing of it shows. */
rgba level_layer_tint(const level_layer *layer);

/** Along each axis on which image layers scroll and do not repeat, sets `box` to what they cover.
 */
bool level_fit_to_images(const level_model *model, level_box *box, GError **error);

#endif

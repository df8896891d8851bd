/* A PH_CHUNK_LEVEL: a header, and then each of the tables in PH_LEVEL_TABLES.
 *
 * Positions are from the level's top left. A "tile" is a tileset's tile as it is flipped and as
 * its layer tints it and makes it solid, so cells need no flags. Tile 0 is the empty one. Text is
 * stored as where it starts in the text table, which ends in a zero.
 */
#ifndef PH_PACK_LEVEL_FORMAT_H
#define PH_PACK_LEVEL_FORMAT_H

#include <phosphor/id.h>
#include <phosphor/vector.h>

enum {
    PH_LEVEL_FIRST_ART = 16, /**< The part of the sprite with the tiles. Backdrops follow it. */
    PH_MAX_LEVEL_SIDE = 32000,
    PH_MAX_LEVEL_REACH = 65536, /**< No stored place or size in whole pixels is further from 0. */
    PH_MAX_MAP_REACH = 1 << 29, /**< Nor is the origin of its map, or its place in a world. */
    PH_MAX_LEVEL_TILES = 65535,
    PH_NO_FRAME = 65535,
    PH_SCENERY_BUCKET = 256, /**< The side, in pixels, of the squares that scenery is listed by. */
};

/** Each table's type and name, in the order that they are stored. */
#define PH_LEVEL_TABLES(X)                                                                         \
    X(ph_level_layer, layers)                                                                      \
    X(ph_level_tile, tiles)                                                                        \
    X(ph_level_animation, animations)                                                              \
    X(ph_level_step, steps)                                                                        \
    X(ph_level_object, objects)                                                                    \
    X(ph_level_property, properties)                                                               \
    X(ph_level_point, points)                                                                      \
    X(ph_level_scenery, scenery)                                                                   \
    X(ph_span, buckets)                                                                            \
    X(uint32_t, listed)                                                                            \
    X(ph_level_overhang, overhangs)                                                                \
    X(ph_level_terrain, terrains)                                                                  \
    X(ph_wang_tile, wang_tiles)                                                                    \
    X(ph_tile_block, blocks)                                                                       \
    X(uint16_t, frames)                                                                            \
    X(uint16_t, cells)                                                                             \
    X(char, text)

/** A run of rows of a table. */
typedef struct ph_span {
    uint32_t first, count;
} ph_span;

typedef enum ph_orientation {
    PH_ORTHOGONAL,
    PH_ISOMETRIC,
    PH_STAGGERED_ROWS, /**< of diamonds, or of hexagons that point up */
    PH_STAGGERED_COLUMNS,
} ph_orientation;

/** The shape of the map's cells, and how they are numbered. See world/tiling.h. */
typedef struct ph_tiling {
    uint32_t orientation;
    uint32_t shifts_even;  /**< 1 if the even rows or columns are the shifted ones. */
    int32_t width, height; /**< of the box round a cell */
    int32_t side;          /**< The length of a hexagon's two straight sides; otherwise 0. */
    int32_t x, y;          /**< The top left of the box in slot (0, 0). */
} ph_tiling;

#define PH_LEVEL_COUNT_(type, name) uint32_t name;

typedef struct ph_level_header {
    int32_t width, height;
    int32_t tile_width, tile_height; /**< The tiling's step, from which spills are measured. */
    ph_tiling tiling;
    int32_t ground_height; /**< A tile that rises further above its cell is sorted with actors. */
    int32_t parallax_x, parallax_y; /**< With the camera here, all layers line up. */
    uint32_t background;            /**< a ph_color */
    uint32_t file;                  /**< text */
    int32_t sheet_columns;          /**< For a tileset by itself, the tiles in a row of it; or 0. */
    ph_span properties;
    struct {
        PH_LEVEL_TABLES(PH_LEVEL_COUNT_)
    } count; /**< There is a frame for each tile. */
} ph_level_header;

/** The pixels by which art reaches out of its cell. */
typedef struct ph_spill {
    uint16_t left, top, right, bottom;
} ph_spill;

static inline ph_spill ph_spill_of_both(ph_spill a, ph_spill b) {
    return (ph_spill){(uint16_t)ph_max(a.left, b.left), (uint16_t)ph_max(a.top, b.top),
                      (uint16_t)ph_max(a.right, b.right), (uint16_t)ph_max(a.bottom, b.bottom)};
}

typedef enum ph_layer_type { PH_TILE_LAYER, PH_IMAGE_LAYER, PH_SCENERY_LAYER } ph_layer_type;

enum {
    PH_LAYER_HIDDEN = 1,
    PH_LAYER_IN_FRONT = 2, /**< of the actors */
    PH_LAYER_HAS_SOLIDS = 4,
    PH_LAYER_NEVER_SOLID = 8,
    PH_LAYER_LEFTWARDS = 16,
    PH_LAYER_UPWARDS = 32,
    PH_LAYER_REPEAT_X = 64,
    PH_LAYER_REPEAT_Y = 128,
    PH_LAYER_OPAQUE = 256,
    PH_LAYER_HAS_OVERHANGS = 512,
    /** Under `sort_by_y`, its scenery, or its tiles that rise from the ground, are sorted with
       them. */
    PH_LAYER_AMONG_ACTORS = 1024,
    /** The halves of a layer that is not orthogonal. The odd half comes next, and has no name. */
    PH_LAYER_EVEN_HALF = 2048,
    PH_LAYER_ODD_HALF = 4096,
    PH_LAYER_UNLIT = 8192,
};

typedef struct ph_level_layer {
    uint32_t type, flags;
    uint32_t blend; /**< a ph_blend */
    ph_id name;
    uint32_t style; /**< Layers that treat their tiles alike have the same number. */
    int32_t x, y;
    ph_vec2 parallax;
    int32_t columns, rows; /**< of cells, of buckets, or of a picture's pixels */
    int32_t cell_width, cell_height;
    int32_t elevation; /**< How far a half is offset upwards from the ground layer. */
    uint32_t first;    /**< The first cell or bucket, or a picture's part. */
    ph_spill spill;
} ph_level_layer;

typedef struct ph_level_tile {
    ph_id class_name;
    uint32_t source;   /**< Tiles that differ only in style have the same number. */
    uint32_t identity; /**< The same, as a hash that outlasts edits of the level. */
    uint32_t style;
    uint32_t
        leads_class; /**< 1 if it is the first of its class in the tilesets, and not flipped. */
    ph_span blocks, overhangs, properties;
    ph_spill spill;
} ph_level_tile;

/** A block that a tile larger than the grid makes in another cell, this far from its own. */
typedef struct ph_level_overhang {
    int16_t columns, rows;
    uint32_t block;
} ph_level_overhang;

/** One colour of a Wang set. Only a tileset that is packed by itself has any. */
typedef struct ph_level_terrain {
    ph_id name;
    ph_span tiles; /**< All the set's `wang_tiles`, in order of `tile`. */
    uint8_t color; /**< from 1 */
    uint8_t has_corners, has_edges, unused;
} ph_level_terrain;

enum { PH_WANG_PLACES = 8 };

typedef struct ph_wang_tile {
    uint32_t tile;
    uint32_t weight; /**< How likely it is among tiles that fit as well, up to 65,535. */
    /** Clockwise from the top edge, so edges are even and corners odd. 0 is no terrain. */
    uint8_t colors[PH_WANG_PLACES];
} ph_wang_tile;

typedef struct ph_level_animation {
    uint32_t tile;
    ph_span steps;
} ph_level_animation;

typedef struct ph_level_step {
    uint32_t frame;
    uint32_t end; /**< In milliseconds from the start of the animation. */
} ph_level_step;

enum { PH_OBJECT_FLIP_X = 1, PH_OBJECT_FLIP_Y = 2, PH_OBJECT_STANDS = 4, PH_OBJECT_CLOSED = 8 };
enum { PH_OBJECT_REPORTED = 256 /**< The tool has said that its class is no kind. */ };

/** Objects are sorted by id. */
typedef struct ph_level_object {
    uint32_t id;
    ph_id name;
    uint32_t class_name; /**< text; empty unless it spawns */
    uint32_t flags, angle;
    ph_vec2 size;
    ph_span points; /**< At least one. The first is the object's position. */
    ph_span properties;
    uint32_t in_turn; /**< In row N, the row of the object that is the Nth to spawn. */
    uint32_t spawned; /**< 0 in the pack; the engine notes the actor's handle here. */
} ph_level_object;

/** A polygon ends with its first point again. */
typedef struct ph_level_point {
    ph_vec2 pos;
    ph_fix distance; /**< along the path */
} ph_level_point;

typedef enum ph_property_type {
    PH_PROPERTY_TEXT,
    PH_PROPERTY_INT,
    PH_PROPERTY_FLOAT,
    PH_PROPERTY_BOOL,
    PH_PROPERTY_COLOR,
    PH_PROPERTY_FILE,
    PH_PROPERTY_OBJECT,
    PH_PROPERTY_FAR_OBJECT, /**< of another level */
} ph_property_type;

/** A reader may give one value in several forms, of which a kind takes those that suit it. */
typedef enum ph_property_role {
    PH_ROLE_PLAIN,
    PH_ROLE_OPTIONAL,   /**< It is for a kind that has the field. */
    PH_ROLE_PATH,       /**< A list of points as one object, for a ph_object_id... */
    PH_ROLE_PATH_POINT, /**< ...and one of them, for any other field. */
} ph_property_role;

typedef struct ph_level_property {
    ph_id id;
    uint32_t name, text;
    uint32_t spelling; /**< text: the value as an asset's id would spell it, with no prefix */
    int32_t whole;     /**< The number rounded down, or a colour's bits. */
    uint16_t fraction;
    uint8_t type;
    uint8_t is_number; /**< Text that reads as a number, or as true or false, is one too. */
    uint16_t role;
    uint16_t is_default; /**< It comes from a class, which may have members that a kind lacks. */
} ph_level_property;

/** A tile object that spawns nothing. The table is in the order of drawing. A bucket is a span of
 *  `listed`, which has the index of each piece that shows in it. */
typedef struct ph_level_scenery {
    int32_t x, y;
    uint32_t tile;
    int32_t foot; /**< The y of its bottom edge. */
} ph_level_scenery;

#define PH_PLACES_NAME "PLACES_OF_LEVELS"

/** The pack's one PH_CHUNK_PLACES is an array of these: where each level is in its world. */
typedef struct ph_level_place {
    uint32_t world;
    ph_id level;
    int32_t x, y, width, height;
    int32_t depth; /**< Its floor, counted upwards. */
} ph_level_place;

#endif

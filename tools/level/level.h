/* Compiles a Tiled map for the pack.
 *
 *     g_autoptr(compiled_level) level = level_compile("assets/cave.tmx", (level_options){0},
 * error);
 *
 * In the pack, all with the level's id: `chunk` is part 0, of type PH_CHUNK_LEVEL, and each of
 * `art` is a PH_CHUNK_SPRITE in the level's palette, with the part that it names. Parts from 1 up
 * to PH_LEVEL_FIRST_ART are for the level's palette and blend tables.
 */
#ifndef TOOLS_LEVEL_LEVEL_H
#define TOOLS_LEVEL_LEVEL_H

#include "common/mistake.h"
#include "import/tiled/library.h"
#include "pack/level_format.h"

typedef struct level_options {
    bool preview;    /**< Every visible tile object is scenery, and nothing spawns. */
    bool no_objects; /**< Leaves out object layers. */
} level_options;

/** Flips, tint, opacity and colour key are already applied. */
typedef struct level_frame {
    int width, height; /**< At least 1. */
    int x, y;          /**< From the point that the frame is drawn at to its top left. */
    uint8_t *rgba;     /**< Rows with no gaps, and alpha not multiplied in. */
} level_frame;

typedef struct level_art {
    uint32_t part;
    bool backdrop;  /**< An image layer's one frame; otherwise the tiles in use. */
    char *path;     /**< The file to name in a report: the picture, or for tiles the map. */
    GArray *frames; /**< level_frame, at least one, to be stored in this order */
} level_art;

typedef struct level_property {
    char *name; /**< A member of a class property is "outer.inner". */
    ph_property_type type;
    char *text; /**< The value as it is written. */
} level_property;

/** An object that spawns a kind. */
typedef struct level_spawn {
    uint32_t id;
    long line;
    char *class_name;
    GArray *properties; /**< level_property, with those from its template and its tile */
} level_spawn;

typedef struct compiled_level {
    GBytes *chunk;
    GArray *art;    /**< level_art */
    GArray *spawns; /**< level_spawn */
    /** What tmxrasterizer would show, in the level's pixels. */
    struct {
        int x, y, width, height;
    } frame;
} compiled_level;

/** Whether the file is a map: a .tmx or .tmj, or a .json that says so. */
bool level_is_map(const char *path);

/** Whether the file is a tileset, template, project or session of Tiled's, which is no asset. */
bool level_is_support(const char *path);

/** Asks source_exists about each picture that a tileset names. level_compile does so for a map. */
void level_note_support(const char *path);

/** The level, or NULL with `error`. Every file that it needs is read through source_read. */
compiled_level *level_compile(const char *path, level_options options, GError **error);

/** The same, for a map that is already open. */
compiled_level *level_compile_map(const tiled_node *map, tiled_library *library,
                                  level_options options, GError **error);

void compiled_level_free(compiled_level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(compiled_level, compiled_level_free)

#endif

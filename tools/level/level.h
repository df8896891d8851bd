/* Compiles a level for the pack.
 *
 * In the pack, all with the level's id: `chunk` is part 0, of type PH_CHUNK_LEVEL, and each of
 * `art` is a PH_CHUNK_SPRITE in the level's palette, with the part that it names. Parts from 1 up
 * to PH_LEVEL_FIRST_ART are for the level's palette and blend tables.
 */
#ifndef TOOLS_LEVEL_LEVEL_H
#define TOOLS_LEVEL_LEVEL_H

#include "level/model/model.h"

typedef struct level_options {
    bool preview;    /**< Every visible tile object is scenery, and nothing spawns. */
    bool no_objects; /**< Leaves out object layers. */
} level_options;

/** Flips, tint, opacity and colour key are already applied. */
typedef struct level_frame {
    rgba_picture *picture; /**< At least 1 by 1. */
    int x, y;              /**< From the point that the frame is drawn at to its top left. */
} level_frame;

typedef struct level_art {
    uint32_t part;
    bool backdrop;  /**< An image layer's one frame; otherwise the tiles in use. */
    char *path;     /**< The file to name in a report: the picture, or for tiles the map. */
    GArray *frames; /**< level_frame, at least one, to be stored in this order */
} level_art;

/** An object that spawns a kind. */
typedef struct level_spawn {
    uint32_t id; /**< As in the pack, where no two objects have the same. */
    const level_object *object;
} level_spawn;

typedef struct compiled_level {
    GBytes *chunk;
    GArray *art;          /**< level_art */
    GArray *spawns;       /**< level_spawn. Each lasts as long as the model. */
    ph_level_place place; /**< Its top left in its map, and its size. */
    /** What tmxrasterizer would show, in the level's pixels. */
    struct {
        int x, y, width, height;
    } frame;
} compiled_level;

/** The level, or NULL with `error`. */
compiled_level *level_compile(const level_model *model, level_options options, GError **error);

/** A property as the pack stores it, with 0 in place of its texts. */
ph_level_property level_property_stored(const level_property *property);

void compiled_level_free(compiled_level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(compiled_level, compiled_level_free)

/* Level files. Only these calls know which formats there are. */

/** Whether the file is a map: a .tmx or .tmj, or a .json that says so. */
bool level_is_map(const char *path);

/** Whether the file is a tileset by itself. */
bool level_is_tileset(const char *path);

/** Whether the file is a tileset, template, project or session of Tiled's, which is no asset. */
bool level_is_support(const char *path);

/** Asks source_exists about each picture that a tileset names, as level_read does for a map. */
void level_note_support(const char *path);

/** The model of a tileset by itself, for levels made in code, or NULL with `error`. */
level_model *level_read_tileset(const char *path, GError **error);

/** The model of a map, or NULL with `error`. Every file is read through source_read. */
level_model *level_read(const char *path, GError **error);

#endif

/* A sprite as its file describes it: a picture, a sheet with a description beside it, an Aseprite
 * file, or Aseprite's JSON export. Positions are in pixels from the canvas's top left.
 *
 *     g_autoptr(sprite_model) ship = sprite_load("assets/ship.png", error);
 *     const sprite_frame *first = sprite_frame_at(ship, 0);
 */
#ifndef TOOLS_IMPORT_SPRITE_SPRITE_H
#define TOOLS_IMPORT_SPRITE_SPRITE_H

#include "common/ini.h"
#include "import/picture/picture.h"

#include <phosphor/shape.h>

/** Besides these, a "json" for which sprite_is_export holds. Descriptions end in "ini". */
#define SPRITE_ENDINGS PICTURE_ENDINGS, "ase", "aseprite"

enum { SPRITE_FREEZE = -1, SPRITE_MAX_MILLISECONDS = 65535, SPRITE_MAX_STEPS = 65535 };

typedef struct sprite_shape {
    const char *name; /**< As typed; NULL for none. */
    ph_shape shape;   /**< Its `name` is left 0, for the packer to fill. */
} sprite_shape;

typedef struct sprite_frame {
    rgba_picture *picture; /**< The visible part: inside the canvas, perhaps 0 by 0, or shared. */
    int x, y;              /**< Where that part goes. */
    int pivot_x, pivot_y;  /**< The same in all frames, unless an Aseprite slice moves it. */
    GArray *shapes;        /**< of sprite_shape */
} sprite_frame;

typedef struct sprite_step {
    int frame;
    int milliseconds;  /**< At least 1. */
    const char *event; /**< As typed; NULL for none. */
} sprite_step;

typedef struct sprite_clip {
    const char *name; /**< As typed; NULL for the first clip. */
    GArray *steps;    /**< of sprite_step; at least one */
    int loop_to;      /**< The step that follows the last, or SPRITE_FREEZE. */
} sprite_clip;

typedef struct sprite_model {
    int width, height;       /**< Of the canvas. */
    GArray *frames;          /**< of sprite_frame; at least one */
    GArray *clips;           /**< of sprite_clip. The first has no name, and plays by default. */
    picture_area nine_slice; /**< The middle part, which stretches; 0 wide for none. */
    GStringChunk *texts;     /**< Holds the names. */
} sprite_model;

/** The sprite at `path`, with any description beside it, or NULL with `error`. */
sprite_model *sprite_load(const char *path, GError **error);

/** The same from memory. The ending of `path` tells the format, and `description` may be NULL. */
sprite_model *sprite_decode(const char *path, GBytes *bytes, ini_file *description, GError **error);

/** One sprite from the pictures at `paths`, its frames in order; or from the only one, a strip
 * whose name gives their size. `path` is the name of the whole, and any description lies beside
 * that. */
sprite_model *sprite_load_series(const char *path, const GPtrArray *paths, GError **error);

/** Gets a sprite that lasts for the call, or else takes over `error`. */
typedef void sprite_visitor(const char *name, const sprite_model *sprite, GError *error,
                            void *context);

/** Visits a sprite for each named frame of a JSON or XML atlas, and for each numbered set of them.
 */
bool sprite_split_atlas(const char *path, GBytes *bytes, sprite_visitor *visit, void *context,
                        GError **error);

/** Whether the XML file at `path` is an atlas. */
bool sprite_is_xml_atlas(const char *path);

/** Whether the JSON file at `path` is a sheet export, and not a map or something else. */
bool sprite_is_export(const char *path);

void sprite_model_free(sprite_model *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sprite_model, sprite_model_free)

static inline sprite_frame *sprite_frame_at(const sprite_model *sprite, int index) {
    return &g_array_index(sprite->frames, sprite_frame, index);
}

static inline sprite_clip *sprite_clip_at(const sprite_model *sprite, int index) {
    return &g_array_index(sprite->clips, sprite_clip, index);
}

/** A frame on its whole canvas. */
rgba_picture *sprite_render(const sprite_model *sprite, int frame);

#endif

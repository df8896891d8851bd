/* A sprite while it is being read. Each format adds its frames, and a description may then add
 * animations and shapes. */
#ifndef TOOLS_IMPORT_SPRITE_DRAFT_H
#define TOOLS_IMPORT_SPRITE_DRAFT_H

#include "common/ini.h"
#include "import/sprite/sprite.h"

enum { DRAFT_MILLISECONDS = 100, DRAFT_MAX_SHAPES = 1 << 18 };

typedef struct draft_frame {
    int milliseconds;
    int x, y; /**< The canvas position from which a description measures. */
} draft_frame;

typedef struct sprite_draft {
    const char *path;
    GError **error;
    sprite_model *sprite;
    GArray *frames;         /**< of draft_frame */
    GHashTable *clip_index; /**< By the spelling of the clip's id. */
    int64_t pixels, steps, shapes;
} sprite_draft;

sprite_draft draft_start(const char *path, GError **error);
void draft_clear(sprite_draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sprite_draft, draft_clear)

static inline int draft_frame_count(const sprite_draft *draft) {
    return (int)draft->frames->len;
}

static inline draft_frame *draft_frame_at(const sprite_draft *draft, int index) {
    return &g_array_index(draft->frames, draft_frame, index);
}

/* These three refuse a sprite that is past a limit. Call them before doing the work. */
bool draft_set_canvas(sprite_draft *draft, int64_t width, int64_t height, int64_t frames);
bool draft_count_pixels(sprite_draft *draft, int64_t count);
bool draft_count_steps(sprite_draft *draft, int64_t count);

/** Adds a frame: `area` of `picture`, placed at `x`, `y`. Its pivot is the canvas's centre. */
void draft_add_frame(sprite_draft *draft, rgba_picture *picture, picture_area area, int x, int y,
                     int milliseconds);

/** Adds a frame that shares the last one's picture. */
void draft_repeat_frame(sprite_draft *draft, int milliseconds);

/** The clip whose name gives the same id as `name`, or NULL. NULL names the default clip. */
sprite_clip *draft_find_clip(const sprite_draft *draft, const char *name);

/** Adds a looping clip with no steps. The pointer holds until the next is added. */
sprite_clip *draft_add_clip(sprite_draft *draft, const char *name);

/** Adds steps from frame `first` to frame `last`, up or down, each for its frame's own time. */
bool draft_add_steps(sprite_draft *draft, sprite_clip *clip, int first, int last);

/** Makes a clip loop there and back, with neither end shown twice. */
bool draft_ping_pong(sprite_draft *draft, sprite_clip *clip);

bool draft_add_shape(sprite_draft *draft, int frame, const char *name, ph_shape shape);

/** A copy of `name`, as valid UTF-8, that lives as long as the sprite. */
const char *draft_intern_name(sprite_draft *draft, const char *name);

/* The formats. Each sets the canvas, and adds the frames and any named clips. */
bool sheet_read(sprite_draft *draft, GBytes *bytes, const ini_section *description);
bool series_read(sprite_draft *draft, const GPtrArray *paths, const ini_section *description);
bool animation_read(sprite_draft *draft, GBytes *bytes, const ini_section *description);
bool aseprite_read(sprite_draft *draft, GBytes *bytes);
bool export_read(sprite_draft *draft, GBytes *bytes);

/** Where `pivot` puts the pivot in a frame of this size; the centre if it is absent. */
bool description_pivot(const ini_section *top, int width, int height, int pivot[2], GError **error);

/** Applies a description's animations, shapes and nine-slice. */
bool description_apply(sprite_draft *draft, const ini_file *description, const ini_section *top);

#endif

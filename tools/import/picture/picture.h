/* Pictures as artists save them, known by content and not by name.
 *
 *     g_autoptr(rgba_picture) picture = picture_load("assets/sky.png", error);
 *     rgba corner = picture_row(picture, 0)[0];
 */
#ifndef TOOLS_IMPORT_PICTURE_PICTURE_H
#define TOOLS_IMPORT_PICTURE_PICTURE_H

#include "common/mistake.h"

#include <stdint.h>

#define PICTURE_ENDINGS "png", "jpg", "jpeg", "bmp", "gif", "webp"
#define PICTURE_FORMATS "PNG, JPEG, BMP, GIF, WebP" /* for messages */

/** Colour is not multiplied by alpha, and means nothing where alpha is 0. */
typedef struct rgba {
    uint8_t r, g, b, a;
} rgba;

typedef struct rgba_picture {
    int width, height;
    rgba *pixels; /**< Rows from the top, with no padding. Never NULL. */
} rgba_picture;

typedef struct picture_area {
    int x, y, width, height;
} picture_area;

/** The picture at `path`, upright, or NULL with `error`. Gamma and profiles are ignored. */
rgba_picture *picture_load(const char *path, GError **error);

/** The same from memory. `path` is for messages. */
rgba_picture *picture_decode(const char *path, GBytes *bytes, GError **error);

/** Gets each frame of an animation, on a canvas that is then drawn over. False stops the reading.
 */
typedef bool picture_frame_reader(void *context, const rgba_picture *canvas, int milliseconds);

/** Whether the bytes are in a format that holds animations: GIF or WebP. */
bool picture_may_move(GBytes *bytes);

/** Reads the frames of such a file. False with `error`, or if `read` stopped it. */
bool picture_decode_frames(const char *path, GBytes *bytes, picture_frame_reader *read,
                           void *context, GError **error);

/** Refuses a size that is empty or past the limits. */
bool picture_check_size(const char *path, int64_t width, int64_t height, GError **error);

/** A clear picture, of a size that has been checked, or of no size. */
rgba_picture *picture_new(int width, int height);

/** A clear picture of a size that a file gives: NULL with `error` if it is past the limits, or
 *  there is no memory for it. */
rgba_picture *picture_create(const char *path, int64_t width, int64_t height, GError **error);

/** Pictures are shared by counting references. */
rgba_picture *picture_ref(rgba_picture *picture);
void picture_unref(rgba_picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rgba_picture, picture_unref)

static inline rgba *picture_row(const rgba_picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

static inline picture_area picture_whole(const rgba_picture *picture) {
    return (picture_area){0, 0, picture->width, picture->height};
}

/** Whether all of `area` is inside the picture. */
bool picture_contains(const rgba_picture *picture, picture_area area);

/** What two areas share; 0 by 0 if nothing. */
picture_area picture_overlap(picture_area a, picture_area b);

/** A copy of `area`, which is inside the picture. */
rgba_picture *picture_crop(const rgba_picture *picture, picture_area area);

/** The least part of `area` that has all its visible pixels; 0 by 0 if there are none. */
picture_area picture_visible(const rgba_picture *picture, picture_area area);

/** Replaces the pixels of `to` with those of `from`, placed at `x`, `y` and cut to fit. */
void picture_paste(rgba_picture *to, const rgba_picture *from, int x, int y);

enum { PICTURE_FLIP_X = 1, PICTURE_FLIP_Y = 2, PICTURE_SWAP_AXES = 4 };

/** A copy with its axes swapped first, then mirrored, as `turns` asks. */
rgba_picture *picture_turn(const rgba_picture *picture, unsigned turns);

/** Makes each pixel of the colour 0xRRGGBB clear. */
void picture_key_out(rgba_picture *picture, uint32_t rgb);

#endif

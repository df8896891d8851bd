/* Art before it has a palette: frames whose pixels are indices into a list of their own colours.
 * Mapping it to a palette is then one table look-up a pixel, however often the palette changes. */
#ifndef TOOLS_PACKER_ART_H
#define TOOLS_PACKER_ART_H

#include "encode/encode.h"
#include "import/picture/picture.h"
#include "packer/cache.h"
#include "packer/tally.h"

typedef struct art_color {
    uint32_t argb; /**< 0 for every clear pixel */
    uint32_t pixels;
} art_color;

typedef struct art_frame {
    int width, height; /**< of the canvas */
    ph_rect area;      /**< The part of it that has pixels. */
    uint32_t first_pixel;
    ph_point pivot;
    uint32_t first_shape, shape_count;
    uint64_t hash; /**< Of its pixels and all the above, once the sheet has ended. */
} art_frame;

typedef struct art_clip {
    ph_anim_id id;
    uint32_t first_step, step_count;
    int loop_to;
} art_clip;

/** What becomes one PH_CHUNK_SPRITE. */
typedef struct art_sheet {
    char *path; /**< for the report */
    char *spelling;
    uint32_t part;
    bool backdrop; /**< It gives way to other art, and is dithered if it has many colours. */
    ph_rect middle;
    GArray *colors, *frames, *shapes, *clips, *steps;
    uint32_t pixel_count;
    bool is_wide;   /**< With more than 256 colours a pixel is a uint32_t, and otherwise a byte. */
    GBytes *pixels; /**< After art_end. */
    /* Only between art_begin and art_end. */
    GArray *added;
    color_tally *tally;
} art_sheet;

/** Makes a zeroed sheet ready for pictures. */
void art_begin(art_sheet *sheet, const char *path, const char *spelling, uint32_t part);

/** Adds `count` pixels, and gives the number of the first. */
uint32_t art_add_pixels(art_sheet *sheet, const rgba *pixels, size_t count);

/** Adds a frame that is all of a picture, with its top left at (x, y) from the pivot. */
void art_add_picture(art_sheet *sheet, const rgba_picture *picture, int x, int y);

/** Adds a frame of another sheet, without its shapes. */
void art_copy_frame(art_sheet *sheet, const art_sheet *from, const art_frame *frame);

void art_end(art_sheet *sheet);

/** Gives `sheet` the frames and pixels of `from`, in place of its own. */
void art_share(art_sheet *sheet, const art_sheet *from);

/** Adds all that decides how the sheet is encoded. */
void art_add_to_key(const art_sheet *sheet, GChecksum *key);

/** A zeroing array of art_sheet, which clears them when it is freed. */
GArray *art_sheets_new(void);

void art_describe(archive *file, art_sheet *sheet);

static inline art_color art_color_at(const art_sheet *sheet, uint32_t number) {
    return g_array_index(sheet->colors, art_color, number);
}

/** Writes `table[n]` to `to` for each pixel whose colour has the number n. */
void art_map(const art_sheet *sheet, const uint8_t *table, uint8_t *to);

/** The sheet's pixels as 0xAARRGGBB, to free with g_free. */
ph_color *art_colors(const art_sheet *sheet);

/** The sheet's pixels, to free with g_free. */
rgba *art_pixels(const art_sheet *sheet);

#endif

/* Turns pictures, in full colour or as palette slots, into the bytes of chunks. Callers have
 * checked their input against the limits in the formats' headers. */
#ifndef TOOLS_ENCODE_ENCODE_H
#define TOOLS_ENCODE_ENCODE_H

#include "pack/font_format.h"
#include "pack/palette_format.h"
#include "pack/sprite_format.h"

#include <glib.h>
#include <phosphor/draw.h>

/* Sprites */

typedef struct encode_frame {
    int width, height;      /**< of the canvas; frames may differ */
    ph_rect area;           /**< What the pixels cover of the canvas; empty for all. */
    int pitch;              /**< Pixels from row to row; 0 for the area's width. */
    uint32_t milliseconds;  /**< In the default clip; 0 for 100. */
    const ph_color *pixels; /**< In full colour; not premultiplied. NULL for a blank frame. */
    const uint8_t *slots;   /**< In 256 colours, where 0 is transparent. NULL for a blank frame. */
    /** NULL for opaque. Each different value in a frame is drawn in a pass of its own, so round
     *  them with encode_opacity_nearest first. */
    const uint8_t *alpha;
    bool has_pivot; /**< Otherwise it is (width / 2, height / 2). */
    ph_point pivot;
    int shape_count;
    const ph_shape *shapes; /**< Relative to the top left of the canvas, not the pivot. */
} encode_frame;

typedef struct encode_clip {
    ph_anim_id id; /**< No two are the same. 0 replaces the default, a loop over all frames. */
    const ph_clip_step *steps;
    int step_count;
    int loop_to; /**< a step, or PH_CLIP_FREEZES */
} encode_clip;

typedef struct encode_sprite_input {
    const encode_frame *frames;
    int frame_count;
    const encode_clip *clips;
    int clip_count;
    ph_rect middle; /**< of a nine-slice window; empty for none */
    bool full_color;
} encode_sprite_input;

/** A PH_CHUNK_SPRITE. */
GBytes *encode_sprite(const encode_sprite_input *sprite);

/* Fonts */

typedef struct encode_glyph {
    uint32_t character; /**< No two are the same; any order. */
    int width, height;
    int left, top; /**< From the pen, which is at the top of the line, to the first pixel. */
    int advance;
    const uint8_t *ink; /**< width * height bytes, not 0 where there is ink */
} encode_glyph;

typedef struct encode_pair {
    uint32_t first, second; /**< characters */
    int amount;             /**< Pixels to add between them. */
} encode_pair;

typedef struct encode_font_input {
    const encode_glyph *glyphs;
    int glyph_count, line_height;
    /** For a font in colours: a resident sprite with a frame for each glyph, in the same order and
     *  with its pivot at the pen. Only the glyphs' characters and advances are then read. */
    ph_sprite_id sprite;
    const encode_pair *pairs; /**< Sorted by `first` and then `second`. No two are the same. */
    int pair_count;
    bool is_smooth; /**< The ink is how much of each pixel is covered. Not for DOS. */
} encode_font_input;

/** How a line may break at this character. */
ph_break_class encode_break_class(uint32_t character);

/** A PH_CHUNK_FONT. */
GBytes *encode_font(const encode_font_input *font);

/* Palettes */

/** A palette of the transparent slot and the engine's colours, to add art's colours to.
 *  The struct is the PH_CHUNK_PALETTE. */
ph_palette encode_palette_start(void);

/** The opacities that have blend tables: 1 to 254, rising. */
typedef struct encode_opacities {
    int count;
    uint8_t values[PH_OPAQUE - 1];
} encode_opacities;

/** The three quarters, and up to `most` in all, that serve best when opacity N has `weights[N]`
 *  pixels. With `weights` NULL, just the quarters. Games take PH_MAX_GAME_BLENDS at most. */
encode_opacities encode_opacities_choose(const uint64_t weights[PH_OPAQUE + 1], int most);

/** What the engine draws `opacity` as: one of `opacities`, 0 or PH_OPAQUE. */
uint8_t encode_opacity_nearest(const encode_opacities *opacities, uint8_t opacity);

/** A PH_CHUNK_BLEND. `modes` has the bit 1 << N set for each other ph_blend N that is to have
 * tables, which are for the four quarters. */
GBytes *encode_blends(const ph_palette *palette, const encode_opacities *opacities, unsigned modes);

/** A PH_CHUNK_CUBE. */
GBytes *encode_color_cube(const ph_palette *palette);

/* Previews */

/** The screen as red, green, blue and alpha bytes after `draw`, clear where nothing was drawn.
 *  The engine has been started; `draw` may be called twice, and must draw the same each time. */
GBytes *encode_capture(void (*draw)(void *context), void *context);

#endif

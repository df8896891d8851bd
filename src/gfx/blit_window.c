/* Nine-slice windows. Each row of the art is repeated to the window's width once and then copied
 * down, so that a middle of one pixel costs no more than a large one. Rows with no holes, which
 * most windows are made of, are copied straight to the screen in bands. */
#include "gfx/blit_parts.h"

enum { LINE = 320, RUN_HEAD = 4 /* a stored row's size, and its first run's skip and count */ };

/* One layer of the art, and how the window is sliced from left to right. */
typedef struct window_art {
    const ph_alpha_layer *layer;
    const ph_sprite *sprite;
    const ph_slice *across;
    ph_ink ink;
} window_art;

/* The place on the canvas that shows at a screen position. */
static int32_t source_at(ph_slice along, int32_t shown) {
    return along.source + (shown - along.start) % along.period;
}

/* Fills `line` with what a layer's row shows from the screen position `x` on. True if that has no
 * transparent pixel. */
static bool fill_line(uint8_t *line, int32_t count, const window_art *art, ph_slice across,
                      int32_t x, int32_t row) {
    const ph_alpha_layer *layer = art->layer;
    int32_t first_repeat = ph_min(count, across.period);
    ph_fill(line, 0, (size_t)first_repeat);
    for (int32_t done = 0, length = 0; done < first_repeat; done += length) {
        int32_t source = source_at(across, x + done), left = ph_max(source, layer->x);
        length = ph_min(first_repeat - done, across.source + across.period - source);
        int32_t width = ph_min(source + length, layer->x + layer->width) - left;
        if (width > 0)
            ph_plain_layer(&(ph_target){line + done + (left - source), LINE, width, 1}, art->sprite,
                           (uint32_t)(layer - art->sprite->layers),
                           (ph_point){left - layer->x, row}, false, &(ph_ink){0});
    }
    for (int32_t done = first_repeat; done < count; done *= 2)
        ph_copy(line + done, line, (size_t)ph_min(done, count - done));
    bool whole = true;
    for (int32_t i = 0; i < first_repeat; i++) whole &= line[i] != 0;
    return whole;
}

static void draw_line(uint8_t *to, const uint8_t *line, int32_t count, bool whole, ph_ink ink) {
    if (whole && !ink.blend) {
        ph_copy(to, line, (size_t)count);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        if (line[i]) to[i] = ph_ink_pixel(ink, line[i], to[i]);
}

/* Draws a layer's row at `top`, and at its repeats down to `bottom`, whatever holes it has. */
static void draw_row(const window_art *art, int32_t row, int32_t top, int32_t bottom,
                     int32_t period) {
    for (const ph_slice *across = art->across; across < art->across + 3; across++) {
        int32_t right = ph_min(across->start + across->length, ph_screen.clip.right);
        for (int32_t x = ph_max(across->start, ph_screen.clip.left); x < right; x += LINE) {
            uint8_t line[LINE];
            int32_t count = ph_min(right - x, LINE);
            bool whole = fill_line(line, count, art, *across, x, row);
            for (int32_t y = top; y < bottom; y += period)
                draw_line(ph_screen_at(x, y), line, count, whole, art->ink);
        }
    }
}

/* Rows that are each one run from `left` to `right` on the canvas, and so make a solid block. */
typedef struct band {
    const uint8_t *slots;
    int32_t stride, left, right, rows;
} band;

/* The band of at most `most` rows that starts at `row`. It may have none. */
static band band_at(const window_art *art, int32_t row, int32_t most) {
    const ph_alpha_layer *layer = art->layer;
    const uint8_t *at = art->sprite->pixels + layer->pixels;
    if (layer->solid)
        return (band){at + row * layer->width, layer->width, layer->x, layer->x + layer->width,
                      most};
    while (row-- > 0) at = ph_row_end(at);
    int32_t stride = (int32_t)(ph_row_end(at) - at);
    if (stride < RUN_HEAD || stride != RUN_HEAD + at[3]) return (band){0};
    band found = {at + RUN_HEAD, stride, layer->x + at[2], layer->x + at[2] + at[3], 1};
    while (found.rows < most && ph_word_at(at) == ph_word_at(at + found.rows * stride))
        found.rows++;
    return found;
}

/* Rows are copied from the top down, so a block may repeat what is above it on the screen. */
static void copy_block(ph_rect to, const uint8_t *from, int32_t stride) {
    if (to.width <= 0 || to.height <= 0) return;
    ph_copy_rows(ph_screen_at(to.x, to.y), ph_screen.pitch, from, stride, (size_t)to.width,
                 to.height);
}

/* Draws a band that reaches into both borders, and gives the block that it then covers. */
static ph_rect stretch_band(band rows, const ph_slice *across, int32_t top) {
    ph_slice middle = across[1];
    int32_t left = across[0].start + rows.left, done = ph_min(middle.period, middle.length);
    int32_t after = rows.right - across[2].source;
    copy_block((ph_rect){left, top, middle.start + done - left, rows.rows}, rows.slots,
               rows.stride);
    for (; done > 0 && done < middle.length; done *= 2)
        copy_block(
            (ph_rect){middle.start + done, top, ph_min(done, middle.length - done), rows.rows},
            ph_screen_at(middle.start, top), ph_screen.pitch);
    copy_block((ph_rect){across[2].start, top, after, rows.rows},
               rows.slots + (across[2].source - rows.left), rows.stride);
    return (ph_rect){left, top, across[2].start + after - left, rows.rows};
}

static void repeat_down(ph_rect block, int32_t period, int32_t bottom) {
    const uint8_t *first = ph_screen_at(block.x, block.y);
    if (block.height == period) block.height = bottom - block.y;
    for (block.y += period; block.y < bottom; block.y += ph_max(period, block.height))
        copy_block((ph_rect){block.x, block.y, block.width, ph_min(block.height, bottom - block.y)},
                   first, ph_screen.pitch);
}

static void fill_slice(const window_art *art, ph_slice down) {
    const ph_area *clip = &ph_screen.clip;
    const ph_slice *across = art->across;
    bool copies = !art->ink.blend && across[0].start >= clip->left &&
                  across[2].start + across[2].length <= clip->right;
    int32_t top = ph_max(down.start, clip->top);
    int32_t bottom = ph_min(down.start + down.length, clip->bottom);
    for (int32_t end = ph_min(bottom, top + down.period), count = 1; top < end; top += count) {
        int32_t source = source_at(down, top), row = source - art->layer->y;
        count = 1;
        if (row < 0 || row >= art->layer->height) continue;
        int32_t most =
            ph_min(ph_min(end - top, down.source + down.period - source), art->layer->height - row);
        band rows = copies ? band_at(art, row, most) : (band){0};
        if (rows.rows > 0 && rows.left <= across[0].period && rows.right >= across[2].source) {
            repeat_down(stretch_band(rows, across, top), down.period, bottom);
            count = rows.rows;
        } else {
            draw_row(art, row, top, bottom, down.period);
        }
    }
}

void ph_plain_window(const ph_sprite *sprite, uint32_t index, const ph_slice across[3],
                     const ph_slice down[3], ph_ink ink) {
    window_art art = {&sprite->layers[index], sprite, across, ink};
    for (int part = 0; part < 3; part++) fill_slice(&art, down[part]);
}

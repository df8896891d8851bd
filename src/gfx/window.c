/* Nine-slice windows. Each row of the art is repeated to the window's width once and then copied
 * down, so that a middle of one pixel costs no more than a large one. */
#include "base/bytes.h"
#include "gfx/frame.h"

enum { LINE = 320 };

/* One of the three slices along an axis. */
typedef struct slice {
    int32_t source, period; /* on the canvas */
    int32_t start, length;  /* on the screen */
} slice;

static void cut_slices(slice *slices, int32_t side, int32_t middle, int32_t middle_length,
                       int32_t start, int32_t length) {
    if (middle_length == 0 || middle + middle_length > side) {
        middle = side / 3;
        middle_length = side - 2 * middle;
    }
    int32_t before = middle, after = side - middle - middle_length;
    if (before + after > length) {
        /* A window too small for its borders keeps the outer part of each. */
        before = length * before / (before + after);
        after = length - before;
    }
    slices[0] = (slice){0, before, start, before};
    slices[1] = (slice){middle, middle_length, start + before, length - before - after};
    slices[2] = (slice){side - after, after, start + length - after, after};
}

/* The place on the canvas that shows at a screen position. */
static int32_t source_at(slice along, int32_t shown) {
    return along.source + (shown - along.start) % along.period;
}

/* Fills `line` with what a plate's row shows from the screen position `x` on. True if that has no
 * transparent pixel. */
static bool fill_line(uint8_t *line, int32_t count, const ph_plate *plate, const uint8_t *pixels,
                      slice across, int32_t x, int32_t row) {
    int32_t first_repeat = ph_min(count, across.period);
    ph_fill(line, 0, (size_t)first_repeat);
    for (int32_t done = 0, length = 0; done < first_repeat; done += length) {
        int32_t source = source_at(across, x + done), left = ph_max(source, plate->x);
        length = ph_min(first_repeat - done, across.source + across.period - source);
        int32_t width = ph_min(source + length, plate->x + plate->width) - left;
        if (width > 0)
            ph_plate_decode(&(ph_target){line + done + (left - source), LINE, width, 1}, plate,
                            pixels, left - plate->x, row, false, &(ph_ink){0});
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

static void fill_piece(const ph_sprite *sprite, const ph_plate *plate, slice across, slice down) {
    ph_area piece = ph_area_cut(ph_screen.clip,
                                (ph_rect){across.start, down.start, across.length, down.length});
    ph_ink ink = {0};
    if (ph_area_is_empty(piece) || !ph_ink_for_plate(&ink, plate, 0)) return;
    for (int32_t top = piece.top; top < ph_min(piece.bottom, piece.top + down.period); top++) {
        int32_t row = source_at(down, top) - plate->y;
        for (int32_t x = piece.left; x < piece.right && row >= 0 && row < plate->height;
             x += LINE) {
            uint8_t line[LINE];
            int32_t count = ph_min(piece.right - x, LINE);
            bool whole =
                fill_line(line, count, plate, sprite->pixels + plate->pixels, across, x, row);
            for (int32_t y = top; y < piece.bottom; y += down.period)
                draw_line(ph_screen_at(x, y), line, count, whole, ink);
        }
    }
}

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect) {
    if (rect.width <= 0 || rect.height <= 0) return;
    const ph_sprite_header *header = sprite->header;
    const ph_frame *canvas = &sprite->frames[frame];
    slice across[3], down[3];
    cut_slices(across, canvas->width, header->middle_x, header->middle_width, rect.x, rect.width);
    cut_slices(down, canvas->height, header->middle_y, header->middle_height, rect.y, rect.height);
    for (uint32_t i = 0; i < canvas->plate_count; i++)
        for (int piece = 0; piece < 9; piece++)
            fill_piece(sprite, &sprite->plates[canvas->first_plate + i], across[piece % 3],
                       down[piece / 3]);
}

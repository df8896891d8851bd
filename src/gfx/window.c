/* Nine-slice windows. Each piece is the whole frame, drawn under a clip that leaves that piece. */
#include "gfx/frame.h"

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

/* Where the repeat that holds the screen position `shown` starts. */
static int32_t repeat_start(slice along, int32_t shown) {
    return shown - (shown - along.start) % along.period;
}

static void fill_piece(const ph_sprite *sprite, uint32_t frame, ph_area clip, slice across,
                       slice down) {
    ph_area piece =
        ph_area_cut(clip, (ph_rect){across.start, down.start, across.length, down.length});
    if (ph_area_is_empty(piece)) return;
    const ph_frame *canvas = &sprite->frames[frame];
    for (int32_t y = repeat_start(down, piece.top); y < piece.bottom; y += down.period)
        for (int32_t x = repeat_start(across, piece.left); x < piece.right; x += across.period) {
            ph_screen.clip = ph_area_cut(piece, (ph_rect){x, y, across.period, down.period});
            ph_frame_draw_clipped(sprite, frame, x - across.source + canvas->pivot_x,
                                  y - down.source + canvas->pivot_y);
        }
}

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect) {
    if (rect.width <= 0 || rect.height <= 0) return;
    const ph_sprite_header *header = sprite->header;
    const ph_frame *canvas = &sprite->frames[frame];
    slice across[3], down[3];
    cut_slices(across, canvas->width, header->middle_x, header->middle_width, rect.x, rect.width);
    cut_slices(down, canvas->height, header->middle_y, header->middle_height, rect.y, rect.height);
    ph_area clip = ph_screen.clip;
    for (int piece = 0; piece < 9; piece++)
        fill_piece(sprite, frame, clip, across[piece % 3], down[piece / 3]);
    ph_screen.clip = clip;
}

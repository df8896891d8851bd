/* Drawing in 256 colours, beside SDL 2 and Allegro 4 in each of their modes. */
#include "bench.h"
#include "scene.h"

#define SMALL .screen_width = 320, .screen_height = 200
#define LARGE .screen_width = 1280, .screen_height = 720
#define SIZE(across, down) .width = (across), .height = (down)

static const recipe recipes[] = {
    {"sprites 8 px, 320x200", 10, SPRITES, SMALL, SIZE(8, 8), .in_wasm = true},
    {"sprites 16 px, 320x200", 8, SPRITES, SMALL, SIZE(16, 16)},
    {"sprites 32 px, 320x200", 6, SPRITES, SMALL, SIZE(32, 32), .in_wasm = true},
    {"sprites 64 px, 320x200", 3.5, SPRITES, SMALL, SIZE(64, 64)},
    {"sprites 8 px, 1280x720", 7, SPRITES, LARGE, SIZE(8, 8)},
    {"sprites 16 px, 1280x720", 6, SPRITES, LARGE, SIZE(16, 16)},
    {"sprites 32 px, 1280x720", 4.5, SPRITES, LARGE, SIZE(32, 32)},
    {"sprites 64 px, 1280x720", 2.7, SPRITES, LARGE, SIZE(64, 64)},
    {"sprites 2x2", 2, SPRITES, SMALL, SIZE(2, 2)},
    {"sprites 13x21", 2, SPRITES, SMALL, SIZE(13, 21)},
    {"sprites 4x90", 2, SPRITES, SMALL, SIZE(4, 90)},
    {"sprites 200x150", 2, SPRITES, SMALL, SIZE(200, 150)},
    {"sprites 32 px, mostly clipped", 2, SPRITES, SMALL, SIZE(32, 32), .clipped = true},
    {"sprites 200x150, mostly clipped", 2, SPRITES, SMALL, SIZE(200, 150), .clipped = true},
    {"sprites 64 px, mostly empty", 2, SPRITES, SMALL, SIZE(64, 64), .sparse = true},
    {"sprites 200x150, mostly empty", 2, SPRITES, SMALL, SIZE(200, 150), .sparse = true},
    {"flipped 32 px", 5, FLIPPED, SMALL, SIZE(32, 32)},
    {"translucent 32 px", 2.2, TRANSLUCENT, SMALL, SIZE(32, 32), .in_wasm = true},
    {"translucent 8 px", 2, TRANSLUCENT, SMALL, SIZE(8, 8)},
    {"translucent 13x21", 2, TRANSLUCENT, SMALL, SIZE(13, 21)},
    {"translucent 200x150, mostly empty", 2, TRANSLUCENT, SMALL, SIZE(200, 150), .sparse = true},
    {"rotated and scaled 32 px", 3, TURNED, SMALL, SIZE(32, 32), .in_wasm = true},
    {"tile layers 16 px, 320x200", 5, TILES, SMALL, SIZE(16, 16), .in_wasm = true},
    {"tile layers 16 px, 1280x720", 5, TILES, LARGE, SIZE(16, 16)},
    {"tile layers 8 px", 2, TILES, SMALL, SIZE(8, 8)},
    {"tile layers 32 px", 2, TILES, SMALL, SIZE(32, 32)},
    {"tile layers 24x20", 2, TILES, SMALL, SIZE(24, 20)},
    {"tile layers 70 px", 2, TILES, SMALL, SIZE(70, 70)},
    {"text 8x8", 20, TEXT, SMALL, SIZE(8, 8), .in_wasm = true},
    {"8-bit to 32-bit, 320x200", 1.1, EXPAND, SMALL, SIZE(1, 1)},
    {"8-bit to 32-bit, 1280x720", 1.1, EXPAND, LARGE, SIZE(1, 1)},
};

/* Turned sprites cannot match exactly, as renderers round differently between two pixels. A frame
 * drawn one pixel off would leave nine in ten different. */
static bool agree(const recipe *wanted, const renderer *a, const renderer *b) {
    int row = wanted->screen_width * (wanted->work == EXPAND ? 4 : 1), different = 0;
    for (int y = 0; y < wanted->screen_height; y++)
        for (int x = 0; x < row; x++) {
            bool unused = wanted->work == EXPAND && x % 4 == 3;
            uint8_t ours = a->pixels[y * a->pitch + x], theirs = b->pixels[y * b->pitch + x];
            different += a->palette ? a->palette[ours] != b->scene->palette[theirs]
                                    : !unused && ours != theirs;
        }
    return different <= (wanted->work == TURNED ? row * wanted->screen_height / 20 : 0);
}

static int peers_of(const scene *given, renderer *out) {
    int count = renderers_of_sdl(given, out);
    return count + renderers_of_allegro(given, out + count);
}

BENCH_SUITE(drawing) {
    for (unsigned i = 0; i < sizeof recipes / sizeof recipes[0]; i++)
        if (bench_wanted(recipes[i].name)) scene_measure(&recipes[i], peers_of, agree);
}

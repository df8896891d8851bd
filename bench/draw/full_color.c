/* Drawing in full colour, beside SDL 2 and pixman. */
#include "bench.h"
#include "scene.h"

#include <stdlib.h>

#define ON(across, down) .full_color = true, .screen_width = (across), .screen_height = (down)
#define USUAL ON(640, 360)
#define SIZE(across, down) .width = (across), .height = (down)
#define BLOBS(form, side) USUAL, SIZE(side, side), .blobs = (form)

static const recipe recipes[] = {
    {"full colour cut-out 8 px", 5, SPRITES, BLOBS(CUTOUT, 8), .in_wasm = true},
    {"full colour cut-out 16 px", 3, SPRITES, BLOBS(CUTOUT, 16)},
    {"full colour cut-out 32 px", 2, SPRITES, BLOBS(CUTOUT, 32), .in_wasm = true},
    {"full colour cut-out 64 px", 1.2, SPRITES, BLOBS(CUTOUT, 64)},
    {"full colour soft 8 px", 6, SPRITES, BLOBS(SOFT, 8)},
    {"full colour soft 16 px", 4, SPRITES, BLOBS(SOFT, 16)},
    {"full colour soft 32 px", 2.7, SPRITES, BLOBS(SOFT, 32), .in_wasm = true},
    {"full colour soft 64 px", 2.2, SPRITES, BLOBS(SOFT, 64)},
    {"full colour added 8 px", 6, ADDED, BLOBS(GLOW, 8)},
    {"full colour added 16 px", 3, ADDED, BLOBS(GLOW, 16)},
    {"full colour added 32 px", 2, ADDED, BLOBS(GLOW, 32), .in_wasm = true},
    {"full colour added 64 px", 1.6, ADDED, BLOBS(GLOW, 64)},
    {"full colour tile layers 16 px", 2, TILES, USUAL, SIZE(16, 16), .in_wasm = true},
    {"full colour text 8x8", 2, TEXT, USUAL, SIZE(8, 8), .in_wasm = true},
    {"full colour turned 32 px", 2, TURNED, BLOBS(SOFT, 32), .in_wasm = true},
    {"full colour cut-out 3x3", 1, SPRITES, BLOBS(CUTOUT, 3)},
    {"full colour cut-out 13x21", 1, SPRITES, USUAL, SIZE(13, 21)},
    {"full colour cut-out 4x90", 1, SPRITES, USUAL, SIZE(4, 90)},
    {"full colour soft 200 px", 1, SPRITES, BLOBS(SOFT, 200)},
    {"full colour 200x150, mostly empty", 1, SPRITES, USUAL, SIZE(200, 150), .sparse = true},
    {"full colour 32 px, mostly clipped", 1, SPRITES, BLOBS(SOFT, 32), .clipped = true},
    {"full colour 200 px, mostly clipped", 1, SPRITES, BLOBS(SOFT, 200), .clipped = true},
    {"full colour flipped 32 px", 1, FLIPPED, BLOBS(SOFT, 32)},
    {"full colour translucent 32 px", 1, TRANSLUCENT, BLOBS(SOFT, 32)},
    {"full colour tile layers 24x20", 1, TILES, USUAL, SIZE(24, 20)},
    {"full colour tile layers 70 px", 1, TILES, USUAL, SIZE(70, 70)},
    {"full colour hero of Escape", 1, SPRITES, USUAL,
     .file = "games/escape/assets/sprites/hero.png"},
    {"full colour boss of Endless", 1, SPRITES, USUAL,
     .file = "games/endless/assets/sprites/gorgon.png"},
    {"full colour whole frame, 640x360", 4, FRAME, USUAL, SIZE(16, 16), .in_wasm = true},
    {"full colour whole frame, 1920x1080", 1, FRAME, ON(1920, 1080), SIZE(16, 16), .in_wasm = true},
};

/* The peers round translucent pixels in other ways, and that adds up as sprites overlap. Turned
 * ones also differ in which of two pixels they take. */
static bool agree(const recipe *wanted, const renderer *a, const renderer *b) {
    enum { SLACK = 16 };
    int different = 0;
    for (int y = 0; y < wanted->screen_height; y++)
        for (int x = 0; x < wanted->screen_width * 4; x++)
            different += x % 4 != 3 &&
                         abs(a->pixels[y * a->pitch + x] - b->pixels[y * b->pitch + x]) > SLACK;
    return different <=
           (wanted->work == TURNED ? wanted->screen_width * wanted->screen_height / 7 : 0);
}

static int peers_of(const scene *given, renderer *out) {
    if (given->recipe.work == FRAME) return 0;
    int count = renderers_of_sdl_in_full_color(given, out);
    return count + renderers_of_pixman(given, out + count);
}

BENCH_SUITE(full_color) {
    for (unsigned i = 0; i < sizeof recipes / sizeof recipes[0]; i++)
        if (bench_wanted(recipes[i].name)) scene_measure(&recipes[i], peers_of, agree);
}

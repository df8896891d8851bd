/* The vector kernels draw into the screen's margin, and write back what lies past the ends of their
 * rows. Too narrow a margin shows on the next row, and too short a one under the sanitizers. */
#include "base/hash.h"
#include "gfx/layer.h"
#include "gfx/screen.h"
#include "stage.h"

#include <phosphor/text.h>

enum { FRAMES = 60, ROUNDS = 600, TILES = 4, COLUMNS = 70, ROWS = 16, FIRST_ART = 16 };

#define SPRITE ph_id_of("SPRITE_A")
#define LEVEL ph_id_of("LEVEL_A")

static const ph_point tile_sizes[] = {{4, 3},   {8, 8},   {9, 7},  {16, 16},
                                      {17, 16}, {32, 32}, {33, 9}, {64, 64}};
static encode_frame frames[FRAMES], tiles[PH_COUNT(tile_sizes)][TILES];
static ph_stream stream;

static int any(int low, int high) {
    return ph_stream_range(&stream, low, high);
}

static void make_art(void) {
    static const int widths[] = {1, 8, 9, 16, 17, 32, 33, 64, 65, 97};
    static const int heights[] = {1, 3, 8, 9, 17, 33};
    static uint8_t solid[64 * 64 + TILES];
    for (int i = 0; i < FRAMES; i++) {
        frames[i] = stage_random_frame(widths[i % 10], heights[i / 10], false);
        frames[i].pivot = (ph_point){0};
    }
    for (int i = 0; i < PH_COUNT(solid); i++) solid[i] = (uint8_t)stage_random(1, 255);
    for (int size = 0; size < PH_COUNT(tile_sizes); size++)
        for (int i = 0; i < TILES; i++) {
            tiles[size][i] = stage_random_frame(tile_sizes[size].x, tile_sizes[size].y, false);
            tiles[size][i].pivot = (ph_point){0};
            if (i > 1) tiles[size][i].slots = solid + i;
        }
}

static void start(ph_kernels set, ph_point screen) {
    pack_writer *writer = stage_pack();
    stage_add_frames(writer, "SPRITE_A", 0, frames, FRAMES);
    for (int size = 0; size < PH_COUNT(tile_sizes); size++)
        stage_add_frames(writer, "LEVEL_A", FIRST_ART + (uint32_t)size, tiles[size], TILES);
    assert_true(stage_start_sized(writer, set, screen));
    stage_load_level(LEVEL);
}

/* Where something starts that is about flush with either side of the margin, or is anywhere. */
static int any_start(int length, int side) {
    enum { MARGIN = 32 };
    int way = any(0, 2);
    if (way == 2) return any(-length, side);
    return (way ? side + MARGIN - length : -MARGIN) + any(-1, 1);
}

static void draw_sprite(ph_point screen) {
    int index = any(0, FRAMES - 1), ways = any(0, 63);
    const encode_frame *frame = &frames[index];
    ph_sprite_style style = {.flip_x = ways & 1,
                             .flip_y = ways & 2,
                             .transparency = ways & 4 ? PH_ONE / 2 : 0,
                             .flash = ways >> 3 == 1 ? PH_RED : 0,
                             .angle = ways >> 3 == 2 ? (ph_angle)any(1, 60000) : 0};
    int x = any_start(frame->width, screen.x), y = any_start(frame->height, screen.y);
    ph_sprite_draw_styled(SPRITE, index, x + style.flip_x * frame->width,
                          y + style.flip_y * frame->height, &style);
}

static void draw_tiles(ph_point screen) {
    static const uint16_t shown[TILES] = {0, 1, 2, 3};
    static uint16_t cells[COLUMNS * ROWS];
    for (int i = 0; i < PH_COUNT(cells); i++)
        cells[i] = (uint16_t)any(any(0, 9) ? 2 : 0, TILES - 1);
    int size = any(0, PH_COUNT(tile_sizes) - 1);
    ph_point side = tile_sizes[size], at = {.x = any_start(COLUMNS * side.x, screen.x)};
    at.y = any_start(ROWS * side.y, screen.y);
    ph_tile_grid grid = {cells,  COLUMNS,
                         ROWS,   side.x,
                         side.y, ph_gfx_level_art(FIRST_ART + (uint32_t)size),
                         shown,  .tile_count = TILES};
    ph_tile_grid_draw(&grid, at);
}

static uint32_t draw_round(ph_point screen) {
    ph_rect clip = ph_screen_rect();
    if (any(0, 3) == 0) clip.x = any(-screen.x, screen.x);
    if (any(0, 3) == 0) clip.y = any(-screen.y, screen.y);
    ph_draw_set_clip(clip);
    if (any(0, 3) == 0) draw_tiles(screen);
    for (int i = 0; i < 8; i++) draw_sprite(screen);
    int x = any(-40, screen.x);
    ph_text_draw(x, any(-9, screen.y), "Edges");
    uint32_t hash = PH_HASH_START;
    for (int y = 0; y < screen.y; y++)
        hash = ph_hash_bytes(hash, ph_screen_at(0, y), (size_t)screen.x);
    return hash;
}

TEST(every_kernel_set_draws_alike_at_the_edges_of_a_screen_of_any_size) {
    static const ph_point screens[] = {{1, 1},  {31, 7},  {32, 32},  {33, 9},  {63, 40},
                                       {64, 1}, {65, 33}, {128, 50}, {255, 8}, {320, 24}};
    make_art();
    for (int i = 0; i < PH_COUNT(screens); i++) {
        uint32_t plain[ROUNDS];
        EACH_KERNEL_SET(set) {
            start(set, screens[i]);
            stream = ph_stream_from((uint32_t)i);
            for (int round = 0; round < ROUNDS; round++) {
                uint32_t hash = draw_round(screens[i]);
                if (set == PH_KERNELS_PLAIN) plain[round] = hash;
                if (hash != plain[round])
                    fail_msg("the %s kernels differ on a screen of %dx%d, in round %d",
                             ph_kernels_name(set), screens[i].x, screens[i].y, round);
            }
        }
    }
}

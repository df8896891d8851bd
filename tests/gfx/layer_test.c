#include "gfx/layer.h"
#include "stage.h"

enum { TILES = 12, COLUMNS = 23, ROWS = 11, ART = 16 };

#define LEVEL ph_id_of("LEVEL_A")

static encode_frame tiles[TILES];

static void start_with_tiles(ph_kernels set, ph_point side, int spill) {
    for (int i = 0; i < TILES; i++) {
        ph_point pivot = {.x = stage_random(0, spill)};
        pivot.y = stage_random(0, spill);
        tiles[i] = stage_random_frame(side.x + spill, side.y + spill, i == 0);
        tiles[i].pivot = pivot;
        /* Most are solid, so that runs of solid tiles come up. */
        uint8_t *slots = (uint8_t *)tiles[i].slots;
        for (int at = 0; i > 2 && !spill && at < side.x * side.y; at++)
            slots[at] = (uint8_t)stage_random(1, 255);
    }
    pack_writer *writer = stage_pack();
    stage_add_frames(writer, "LEVEL_A", ART, tiles, TILES);
    assert_true(stage_start(writer, set));
    stage_load_level(LEVEL);
}

static void model_put_grid(const ph_tile_grid *grid, ph_point at) {
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = grid->leftwards ? COLUMNS - 1 - i % COLUMNS : i % COLUMNS;
        int row = grid->upwards ? ROWS - 1 - i / COLUMNS : i / COLUMNS;
        uint16_t cell = grid->cells[row * COLUMNS + column];
        if (cell != 0 && cell < grid->tile_count && grid->frames[cell] < TILES)
            model_put_frame(&tiles[grid->frames[cell]], at.x + column * grid->cell_width,
                            at.y + row * grid->cell_height);
    }
}

static void check_grids(ph_point side, int spill) {
    uint16_t cells[COLUMNS * ROWS], frames[20];
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < PH_COUNT(frames); i++) frames[i] = (uint16_t)stage_random(0, TILES);
        stage_shuffle();
        int ways = stage_random(0, 7);
        for (int i = 0; i < COLUMNS * ROWS; i++)
            cells[i] = (uint16_t)ph_max(stage_random(ways & 4 ? -6 : 1, 21), 0);
        ph_point at = {.x = stage_random(-COLUMNS * side.x / 2, 60)};
        at.y = stage_random(-ROWS * side.y / 2, 30);
        ph_tile_grid grid = {
            cells,    COLUMNS,          ROWS,  side.x, side.y, ph_gfx_level_art(ART),
            frames,   PH_COUNT(frames), spill, spill,  spill,  spill,
            ways & 1, ways & 2};
        model_put_grid(&grid, at);
        ph_tile_grid_draw(&grid, at);
        assert_screen_is_model();
    }
}

TEST(grids_look_as_if_every_tile_were_drawn_in_order) {
    static const ph_point sides[] = {{8, 8}, {16, 16}, {32, 32}, {12, 20},
                                     {3, 2}, {48, 16}, {5, 8},   {24, 20}};
    EACH_KERNEL_SET(set) {
        for (int i = 0; i < 2 * PH_COUNT(sides); i++) {
            start_with_tiles(set, sides[i / 2], i % 2 * 8);
            check_grids(sides[i / 2], i % 2 * 8);
        }
    }
}

TEST(runs_of_solid_tiles_are_right_at_every_length_and_position) {
    uint16_t cells[COLUMNS * ROWS], frames[TILES];
    for (int i = 0; i < TILES; i++) frames[i] = (uint16_t)i;
    EACH_KERNEL_SET(set) {
        for (int side = 8; side <= 32; side *= 2) {
            start_with_tiles(set, (ph_point){side, side}, 0);
            ph_tile_grid grid = {cells,  COLUMNS,
                                 ROWS,   side,
                                 side,   ph_gfx_level_art(ART),
                                 frames, .tile_count = TILES};
            for (int x = -64; x < 64; x++) {
                for (int i = 0; i < PH_COUNT(cells); i++)
                    cells[i] = (uint16_t)(stage_random(0, 11) ? stage_random(3, TILES - 1) : 0);
                ph_point at = {x, stage_random(-side, 0)};
                stage_shuffle();
                ph_tile_grid_draw(&grid, at);
                model_put_grid(&grid, at);
                assert_screen_is_model();
            }
        }
    }
}

TEST(an_image_layer_repeats_along_the_axes_asked_for) {
    EACH_KERNEL_SET(set) {
        start_with_tiles(set, (ph_point){30, 17}, 5);
        for (int round = 0; round < 48; round++) {
            int across = round & 1 ? 12 : 0, down = round & 2 ? 8 : 0, x = stage_random(-200, 200);
            int y = stage_random(-60, 60);
            stage_shuffle();
            ph_image_layer_draw(ph_gfx_level_art(ART), (uint32_t)round / 4, (ph_point){x, y},
                                across, down);
            for (int row = -down; row <= down; row++)
                for (int column = -across; column <= across; column++)
                    model_put_frame(&tiles[round / 4], x + column * 35, y + row * 22);
            assert_screen_is_model();
        }
    }
}

TEST(a_level_brings_its_own_art_and_palette_and_takes_them_away) {
    pack_writer *writer = stage_pack();
    ph_palette palette = encode_palette_start();
    palette.colors[palette.count++] = 0x123456;
    pack_writer_add_copy(writer, "LEVEL_A", PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    encode_frame frame = stage_random_frame(9, 9, false);
    stage_add_frames(writer, "LEVEL_A", ART, &frame, 1);
    assert_true(stage_start(writer, ph_kernels_best()));
    assert_null(ph_gfx_level_art(ART));

    ph_draw_point(0, 0, PH_RGB(0x123456));
    stage_load_level(LEVEL);
    assert_non_null(ph_gfx_level_art(ART));
    assert_null(ph_gfx_level_art(PH_PALETTE_PART));
    ph_draw_point(0, 0, PH_RGB(0x123456));
    assert_int_equal(ph_gfx_frame(0, 0).palette[*stage_pixel(0, 0)], 0x123456);

    assert_true(ph_gfx_load_level(0, NULL));
    assert_null(ph_gfx_level_art(ART));
    assert_int_equal(PH_RGB(ph_gfx_frame(0, 0).palette[16]), stage_color(16));
}

#include "stage.h"

#include <math.h>

enum { SLOT = 77, WHITE = 5 };

static void start(void) {
    assert_true(stage_start(stage_pack(), ph_kernels_best()));
    stage_clear();
}

/* Translucent, so that a pixel drawn twice shows. */
static ph_color half_seen(void) {
    return ph_color_translucent(stage_color(SLOT), PH_FIX(0.5));
}

TEST(rectangles_cover_their_pixels_once) {
    start();
    for (int round = 0; round < 400; round++) {
        stage_shuffle();
        int32_t numbers[4];
        for (int i = 0; i < 4; i++) numbers[i] = stage_random(i < 2 ? -20 : -1, round % 3 ? 90 : 6);
        ph_rect rect = {numbers[0], numbers[1], numbers[2], numbers[3]};
        bool filled = round & 1, solid = round & 2;
        (filled ? ph_draw_rect : ph_draw_rect_outline)(rect,
                                                       solid ? stage_color(SLOT) : half_seen());
        for (int y = 0; y < rect.height; y++)
            for (int x = 0; x < rect.width; x++)
                if (filled || x == 0 || y == 0 || x == rect.width - 1 || y == rect.height - 1)
                    model_put(rect.x + x, rect.y + y, SLOT, solid ? 255 : 128);
        assert_screen_is_model();
    }
}

static bool in_circle(int x, int y, int radius) {
    return hypot(x, y) < radius + 0.5;
}

TEST(circles_cover_their_pixels_once) {
    start();
    for (int round = 0; round < 120; round++) {
        stage_shuffle();
        int radius = round / 2 - 1, centre = stage_random(-10, 80);
        (round & 1 ? ph_draw_circle : ph_draw_circle_outline)(centre, 30, radius, half_seen());
        for (int y = -radius; y <= radius; y++)
            for (int x = -radius; x <= radius; x++) {
                bool deep =
                    in_circle(ph_abs(x) + 1, y, radius) && in_circle(x, ph_abs(y) + 1, radius);
                if (in_circle(x, y, radius) && (round & 1 || !deep))
                    model_put(centre + x, 30 + y, SLOT, 128);
            }
        assert_screen_is_model();
    }
}

TEST(a_line_takes_the_nearest_pixels_in_either_direction_however_it_is_clipped) {
    start();
    for (int round = 0; round < 600; round++) {
        stage_shuffle();
        /* An odd length has no ties. */
        int length = round % 50 ? 2 * stage_random(0, 120) + 1 : 200001,
            rise = stage_random(-length, length);
        int along = stage_random(0, 60) - length / 2, across = stage_random(0, 60) - rise / 2;
        int x = round & 1, y = !x, from = round >> 1 & 1;
        int ends[2][2] = {{along, across}, {along + length, across + rise}};
        ph_draw_line(ends[from][x], ends[from][y], ends[!from][x], ends[!from][y], half_seen());
        for (int i = 0; i <= length; i++) {
            int pixel[2] = {along + i, across + (int)lround((double)rise * i / length)};
            model_put(pixel[x], pixel[y], SLOT, 128);
        }
        assert_screen_is_model();
    }
}

TEST(the_clip_and_origin_can_be_put_back) {
    start();
    ph_rect whole = ph_draw_set_clip((ph_rect){1, 0, 2, 2});
    ph_draw_set_origin((ph_point){2, 1});
    ph_draw_clear(PH_RED);
    ph_draw_set_clip(whole);
    ph_draw_point(1, 0, PH_WHITE);
    ph_draw_point(0, 0, 0);
    ph_draw_line(2, 0, 2, 0, PH_BLUE);
    assert_int_equal(ph_draw_set_origin((ph_point){0}).x, 2);
    assert_picture(".rr... .rr#b. ...... ");
    assert_true(whole.width == ph_screen_width() && whole.height == ph_screen_height());
}

TEST(a_colour_is_drawn_as_the_nearest_in_the_palette) {
    assert_true(ph_gfx_start(NULL, 4, 1));
    stage_clear();
    ph_draw_point(0, 0, PH_RGB(0xff2020));
    ph_draw_point(1, 0, ph_color_mix(PH_BLACK, PH_WHITE, PH_FIX(0.95)));
    ph_draw_point(2, 0, ph_color_translucent(PH_WHITE, PH_ONE));
    assert_picture("r#..");
    assert_int_not_equal(ph_color_translucent(PH_BLACK, PH_ONE), 0);
    assert_stops(ph_draw_point(0, 0, 0xff2020), "write PH_RGB(0xff2020)");
}

TEST(a_fade_moves_the_palette_and_leaves_the_pixels) {
    start();
    ph_draw_clear(PH_WHITE);
    assert_int_equal(ph_gfx_frame(PH_RGB(0x0000ff), PH_FIX(0.25)).palette[WHITE], 0xbfbfff);
    assert_int_equal(ph_gfx_frame(PH_RGB(0x102030), PH_ONE).palette[SLOT], 0x102030);
    assert_int_equal(ph_gfx_frame(PH_BLACK, 0).palette[WHITE], 0xffffff);
    assert_picture("##");
}

TEST(expanding_looks_up_every_pixel_and_writes_no_more) {
    EACH_KERNEL_SET(set) {
        assert_true(stage_start(stage_pack(), set));
        stage_shuffle();
        static uint32_t out[STAGE_HEIGHT][STAGE_WIDTH + 1];
        ph_platform_frame frame = ph_gfx_frame(0, 0);
        ph_gfx_expand(&frame, out, sizeof out[0]);
        for (int y = 0; y < STAGE_HEIGHT; y++)
            for (int x = 0; x <= STAGE_WIDTH; x++)
                assert_int_equal(out[y][x],
                                 x < STAGE_WIDTH ? frame.palette[*stage_pixel(x, y)] : 0);
    }
}

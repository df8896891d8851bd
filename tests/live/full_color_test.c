/* The live tools on a screen in full colour. */
#include "gfx/gfx.h"
#include "live/desk.h"
#include "platform/live/notice.h"
#include "platform/live/quantize.h"
#include "runtime/swarm.h"

#include <stdlib.h>

static uint32_t top_left, bottom_right;

static void show(const ph_platform_frame *shown) {
    top_left = ph_frame_pixel(shown, 0, 0);
    bottom_right = ph_frame_pixel(shown, shown->width - 1, shown->height - 1);
}

TEST(a_fade_hides_the_game_and_not_a_notice) {
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = true;
    fixture_pack(&settings);
    ph_headless.on_show = show;
    assert_int_equal(START("--seed", "7"), PH_ENGINE_RUNNING);
    ph_fade_to(PH_RGB(0x123456), PH_ONE, ph_ticks(0));
    assert_true(frame());
    assert_int_equal(top_left, 0x123456);
    ph_notice_error("main.c:1: a mistake");
    assert_true(frame());
    assert_int_equal(PH_RGB(top_left), PH_RED);
    assert_int_equal(bottom_right, 0x123456);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

/* The furthest that reducing a 64 by 64 gradient, in so many steps each way, moves any channel. */
static int worst_change(int steps) {
    enum { SIDE = 64 };
    ph_gfx_start_blank(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            ph_draw_point(x, y, PH_RGB((x * steps / SIDE) << 16 | (y * steps / SIDE) << 8 | 77));
    ph_platform_frame shown = ph_gfx_frame(0, 0);
    uint32_t palette[PH_SLOTS];
    uint8_t slots[SIDE * SIDE];
    ph_quantize(&shown, palette, slots);
    int worst = 0;
    for (int i = 0; i < SIDE * SIDE * 3; i++) {
        int at = i / 3, shift = i % 3 * 8;
        worst =
            MAX(worst, abs((int)(palette[slots[at]] >> shift & 0xff) -
                           (int)(ph_frame_pixel(&shown, at % SIDE, at / SIDE) >> shift & 0xff)));
    }
    return worst;
}

TEST(a_gif_keeps_256_colours_exactly_and_shares_more_out_evenly) {
    assert_int_equal(worst_change(1), 0);
    assert_int_equal(worst_change(16), 0);
    assert_int_equal(worst_change(64), 2); /* Each slot stands for 4 by 4 colours. */
}

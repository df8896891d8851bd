/* Kinds and particles in blend modes. */
#include "fixture/fixture.h"

static void mark_corner(void) {
    ph_draw_point(0, 0, PH_RGB(0x010203));
}

PH_SCENE(play, .background = PH_RGB(0x102030), .draw = mark_corner);
PH_KIND(glow, .sprite = SPRITE_BLOCK, .blend = PH_BLEND_ADD);
PH_KIND(block, .sprite = SPRITE_BLOCK);

static void start_in_full_color(void) {
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = true;
    fixture_start(&settings);
}

TEST(a_kinds_mode_is_for_its_own_actors) {
    start_in_full_color();
    ph_spawn(&glow_kind, ph_vec(20, 20));
    ph_spawn(&block_kind, ph_vec(40, 20));
    assert_int_equal(fixture_pixel(PH_ONE, 20, 20), PH_RED + 0x102030);
    assert_int_equal(fixture_pixel(PH_ONE, 40, 20), PH_RED);
}

TEST(each_burst_keeps_its_own_mode) {
    start_in_full_color();
    const ph_color gray = PH_RGB(0x808080);
    ph_burst(ph_vec(10, 10), &(ph_burst_def){.colors = {gray}, .blend = PH_BLEND_MULTIPLY});
    ph_burst(ph_vec(20, 10), &(ph_burst_def){.colors = {gray}});
    ph_burst(ph_vec(30, 10),
             &(ph_burst_def){.colors = {gray}, .size = 3, .blend = PH_BLEND_SCREEN});
    ph_burst(ph_vec(40, 10), &(ph_burst_def){.sprite = SPRITE_BLOCK, .blend = PH_BLEND_ADD});
    assert_int_equal(fixture_pixel(PH_ONE, 10, 10), PH_RGB(0x081018));
    assert_int_equal(fixture_pixel(PH_ONE, 20, 10), gray);
    assert_int_equal(fixture_pixel(PH_ONE, 30, 10), PH_RGB(0x889098));
    assert_int_equal(fixture_pixel(PH_ONE, 40, 10), PH_RED + 0x102030);
    assert_int_equal(fixture_pixel(PH_ONE, 0, 0), PH_RGB(0x010203));
}

TEST(a_number_that_is_no_mode_is_refused) {
    start_in_full_color();
    assert_stops(ph_draw_set_blend((ph_blend)4), "4 is not a blend mode");
    assert_stops(ph_burst(ph_vec(0, 0), &(ph_burst_def){.blend = (ph_blend)9}), "9 is not a blend");
}

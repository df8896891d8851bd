#include "gfx/gfx.h"
#include "runtime/game.h"
#include "runtime/swarm.h"

#include <math.h>
#include <string.h>

/* A made-up display: showing a frame waits for its next refresh, and wakes a little late. */
static struct {
    double hertz;
    int noise;
    ph_stream stream;
    int frames, steps, frames_with[4], yellow_pixels;
    uint32_t ticks;
} display;

static void show(const ph_platform_frame *frame) {
    display.frames_with[ph_min((int)(ph_running.ticks - display.ticks), 3)]++;
    display.ticks = ph_running.ticks;
    display.frames++;
    display.yellow_pixels = 0;
    for (int x = 0; x < frame->width; x++)
        for (int y = frame->height - 10; y < frame->height; y += 3)
            display.yellow_pixels += PH_RGB(ph_frame_pixel(frame, x, y)) == PH_YELLOW;
    if (display.hertz == 0) return;
    double refresh = floor(((double)ph_headless.time + 1) * display.hertz / 1e6) + 1;
    ph_headless.time = (uint64_t)(refresh * 1e6 / display.hertz) +
                       (uint64_t)ph_stream_range(&display.stream, 0, display.noise);
}

/* Displays say their rate in whole hertz. */
static void start_on(double hertz, int noise, int32_t tick_rate, int32_t cap) {
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.tick_rate = tick_rate;
    settings.frame_cap = cap;
    fixture_pack(&settings);
    memset(&display, 0, sizeof display);
    display.hertz = hertz;
    display.noise = noise;
    tick_cost = draw_cost = 100;
    ph_headless = (ph_headless_machine){.on_show = show};
    ph_headless_send((ph_event){.type = PH_EVENT_DISPLAY, .x = (int)round(hertz) * 1000});
    assert_int_equal(START("--seed", "7", "--report", fixture_path("report.json")),
                     PH_ENGINE_RUNNING);
}

static void step(void) {
    uint64_t wake = 0;
    assert_true(ph_engine_step(&wake));
    display.steps++;
    /* A clock that counts milliseconds, as an old one does. */
    if (wake > ph_headless.time) ph_headless.time = (wake + 999) / 1000 * 1000;
}

static int run_for(double seconds) {
    uint32_t before = ph_running.ticks;
    for (uint64_t end = ph_headless.time + (uint64_t)(seconds * 1e6); ph_headless.time < end;)
        step();
    return (int)(ph_running.ticks - before);
}

static int late_frames(void) {
    assert_int_equal(ph_engine_stop(), 0);
    g_autofree char *report = NULL;
    assert_true(g_file_get_contents(fixture_path("report.json"), &report, NULL, NULL));
    return atoi(strstr(report, "late_frames") + strlen("late_frames\":"));
}

TEST(speed_is_exact_and_state_is_the_same_on_any_display) {
    const double displays[] = {0, 30, 48, 59.94, 60, 70, 75, 144, 240};
    const int32_t rates[] = {60000, 62500, 70000};
    for (int rate = 0; rate < PH_COUNT(rates); rate++)
        for (int i = 0; i < PH_COUNT(displays); i++) {
            start_on(displays[i], 400, rates[rate], 0);
            run_for(1);
            uint64_t from = ph_headless.time;
            int ticks = run_for(20);
            assert_near(ticks, (int64_t)(ph_headless.time - from) * rates[rate] / 1000000000, 1);
            uint32_t hash = ph_simulation_hash(), count = ph_running.ticks;
            assert_int_equal(late_frames(), 0);
            ph_simulation_start(7, NULL);
            fixture_run((int)count);
            assert_int_equal(ph_simulation_hash(), hash);
        }
}

TEST(a_millisecond_clock_gives_6000_ticks_in_100_seconds_and_sleeps_between_them) {
    start_on(0, 0, 60000, 0);
    assert_near(run_for(100), 6000, 1);
    assert_near(display.steps, 6000, 2);
}

TEST(a_noisy_display_near_the_tick_rate_never_rocks_between_no_tick_and_two) {
    for (int noise = 0; noise <= 3000; noise += 1000) {
        start_on(59.94, noise, 60000, 0);
        run_for(1);
        memset(display.frames_with, 0, sizeof display.frames_with);
        run_for(60);
        assert_int_equal(display.frames_with[0], 0);
        assert_in_range(display.frames_with[2], 3, 4); /* 0.06 ticks a second are left over */
    }
}

TEST(at_144_hertz_ticks_are_two_or_three_frames_apart) {
    start_on(144, 300, 60000, 0);
    run_for(1);
    for (int tick = 0, waiting = -1; tick < 600; waiting += waiting >= 0) {
        uint32_t before = ph_running.ticks;
        step();
        if (ph_running.ticks == before) continue;
        assert_int_equal(ph_running.ticks, before + 1);
        if (waiting >= 0) assert_in_range(waiting, 2, 3);
        waiting = 0;
        tick++;
    }
}

TEST(two_minutes_away_are_dropped) {
    start_on(60, 0, 60000, 0);
    run_for(1);
    ph_headless.time += 120000000;
    assert_near(run_for(1), 60, 2);
    assert_int_equal(display.frames_with[3], 0);
}

TEST(slow_drawing_skips_frames_and_keeps_the_speed) {
    start_on(0, 0, 60000, 0);
    draw_cost = 25000;
    assert_near(run_for(10), 600, 3);
    assert_near(display.frames, 400, 5);
    assert_true(late_frames() > 100);
}

TEST(below_the_floor_the_game_slows_and_frames_keep_coming) {
    start_on(0, 0, 60000, 0);
    draw_cost = 64000;
    run_for(2);
    assert_near(run_for(10), 300, 5); /* 32 ms of game for each 64 of drawing */

    start_on(0, 0, 60000, 0);
    tick_cost = 20000;
    run_for(1);
    int frames = display.frames;
    assert_near(run_for(10), 500, 5);
    assert_true(display.frames - frames > 312);

    tick_cost = 100;
    run_for(0.5);
    assert_near(run_for(2), 120, 1);
}

TEST(a_cap_limits_frames_and_not_ticks) {
    const double displays[] = {0, 60, 144};
    for (int i = 0; i < PH_COUNT(displays); i++) {
        start_on(displays[i], 200, 60000, 30000);
        assert_near(run_for(10), 600, 4);
        assert_near(display.frames, 300, 3);
    }
}

static void tap(ph_button button) {
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)button, .x = 1});
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)button});
}

TEST(a_tap_is_seen_once_on_frames_with_no_tick_or_two) {
    const double displays[] = {30, 144};
    for (int i = 0; i < PH_COUNT(displays); i++) {
        start_on(displays[i], 0, 60000, 0);
        for (int taps = 0; taps < 25; taps++) {
            tap(PH_KEY_X);
            run_for(0.07);
        }
        assert_int_equal(PH_GAME_STATE()->presses, 25);
    }
}

TEST(debug_keys_pause_step_and_slow_the_game) {
    start_on(60, 0, 60000, 0);
    run_for(1);
    assert_int_equal(display.yellow_pixels, 0);
    tap(PH_KEY_F1);
    tap(PH_KEY_F2);
    tap(PH_KEY_F3);
    assert_int_equal(run_for(1), 0);
    assert_true(display.yellow_pixels > 0);
    tap(PH_KEY_F4);
    assert_int_equal(run_for(1), 1);
    tap(PH_KEY_F3);
    tap(PH_KEY_F6);
    assert_near(run_for(2), 30, 1);
}

TEST(alt_and_enter_is_fullscreen_and_closing_the_window_ends_the_run) {
    start_on(60, 0, 60000, 0);
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = PH_KEY_LEFT_ALT, .x = 1});
    tap(PH_KEY_ENTER);
    run_for(0.1);
    assert_true(ph_headless.fullscreen);
    ph_headless_send((ph_event){.type = PH_EVENT_QUIT});
    uint64_t wake = 0;
    assert_false(ph_engine_step(&wake));
}

#include "studio.h"

#include "runtime/game.h"

static void tick_nothing(void) {}

PH_KIND(radio, .health = 1);
PH_SCENE(room, .tick = tick_nothing);

enum { HUM = 441, THEME = 1000, OTHER = 1500 };
static ph_id hum, theme, other;

static void begin(bool aloud) {
    if (!hum) {
        hum = shelve_tone("SOUND_HUM", (tone){0});
        theme = shelve_tone("MUSIC_THEME", (tone){.hertz = THEME});
        other = shelve_tone("MUSIC_OTHER", (tone){.hertz = OTHER});
        studio_pack();
    }
    ph_simulation_start(1, NULL);
    ph_headless.audio = (ph_audio_device){.rate = RATE, .channels = 2};
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = &ph_running.pack, .device = aloud}));
}

/* Runs a tick, lets ramps and quick fades finish, and gives what is heard then. */
static track after_tick(void) {
    ph_simulation_tick((ph_input){0});
    return part_of(hear(7000), 5000, 2000);
}

static void expect_hum(int left, int right) {
    track heard = after_tick();
    assert_near(level_at(heard, HUM), left, 100);
    assert_near(level_at(right_of(heard), HUM), right, 100);
}

TEST(an_owned_sound_pans_with_its_actor_and_stops_when_it_dies) {
    begin(true);
    ph_actor *radio = ph_spawn(&radio_kind, ph_vec(0, 100));
    ph_sound_play(hum, .owner = radio);
    expect_hum(10000, 2500);
    ph_first(&radio_kind)->pos = ph_vec(240, 100);
    expect_hum(6250, 10000);
    ph_kill(ph_first(&radio_kind));
    expect_hum(0, 0);
}

TEST(a_sound_for_an_actor_that_has_died_plays_where_it_was) {
    begin(true);
    ph_actor *radio = ph_spawn(&radio_kind, ph_vec(320, 100));
    ph_kill(radio);
    ph_sound_play(hum, .owner = radio);
    ph_sound_loop(hum, .owner = radio, .pitch = PH_FIX(2));
    expect_hum(2500, 10000);
    assert_near(level_at(right_of(after_tick()), 2 * HUM), 0, 100);
    ph_sound_stop(hum, NULL);
    expect_hum(0, 0);
}

TEST(sounds_fade_beyond_the_view_and_far_ones_do_not_wrap_round) {
    begin(true);
    ph_sound_loop(hum, .at = ph_vec(160, 360));
    expect_hum(2500, 2500);
    ph_camera_cut_to(ph_vec(-20000, 100));
    ph_sound_loop(hum, .at = ph_vec(20000, 100));
    ph_sound_play(hum, .at = ph_vec(20000, 100));
    expect_hum(0, 0);
    ph_camera_cut_to(ph_vec(20000, 100));
    expect_hum(10000, 10000);
}

TEST(a_loop_is_heard_among_any_number_of_others_and_ends_with_its_owner) {
    begin(true);
    for (int i = 0; i < 3000; i++)
        ph_sound_loop(hum, .owner = ph_spawn(&radio_kind, ph_vec(20000, 100)));
    ph_actor *near = ph_spawn(&radio_kind, ph_vec(160, 100));
    ph_sound_loop(hum, .owner = near);
    expect_hum(10000, 10000);
    ph_kill(ph_first(&radio_kind));
    expect_hum(10000, 10000);
    ph_kill(near);
    expect_hum(0, 0);
}

TEST(asking_for_a_loop_again_changes_it_and_a_volume_of_zero_is_silent) {
    begin(true);
    for (int quarters = 4; quarters >= 0; quarters--) {
        ph_sound_loop(hum, .volume = ph_ratio(quarters, 4));
        expect_hum(2500 * quarters, 2500 * quarters);
    }
}

TEST(loops_pause_with_their_actors_and_end_with_the_scene_but_music_goes_on) {
    begin(true);
    ph_sound_loop(hum, .owner = ph_spawn(&radio_kind, ph_vec(160, 100)));
    ph_music_play(theme);
    ph_freeze(true);
    expect_hum(0, 0);
    ph_freeze(false);
    expect_hum(10000, 10000);
    ph_scene_go(&room_scene);
    expect_hum(0, 0);
    assert_near(level_at(after_tick(), THEME), 10000, 400);
    ph_music_stop(ph_seconds(0.1));
    assert_int_equal(peak_of(after_tick()), 0);
}

TEST(a_loop_that_lost_its_voice_comes_back) {
    begin(true);
    ph_sound_loop(hum);
    expect_hum(10000, 10000);
    for (int i = 0; i < 32; i++)
        ph_sound_play(hum, .volume = 1, .pitch = PH_FIX(4) + i, .priority = 1);
    expect_hum(0, 0);
    for (int tick = 0; tick < 32; tick++) after_tick();
    expect_hum(10000, 10000);
}

TEST(a_search_is_not_heard_and_a_restore_brings_back_loops_and_music) {
    static uint8_t snapshot[1 << 16];
    begin(true);
    ph_sound_loop(hum, .owner = ph_spawn(&radio_kind, ph_vec(160, 100)));
    ph_music_play(theme);
    after_tick();
    size_t size = ph_snapshot_take(snapshot);
    ph_kill(ph_first(&radio_kind));
    ph_music_play(other);
    expect_hum(0, 0);

    ph_audio_mute(true);
    ph_sound_play(hum);
    ph_music_stop(ph_ticks(0));
    expect_hum(0, 0);
    assert_near(level_at(after_tick(), OTHER), 10000, 400);
    ph_snapshot_restore(snapshot, size);
    ph_audio_mute(false);
    expect_hum(10000, 10000);
    track heard = after_tick();
    assert_near(level_at(heard, THEME), 10000, 400);
    assert_near(level_at(heard, OTHER), 0, 100);

    assert_true(ph_audio_reload(&ph_running.pack));
    expect_hum(10000, 10000);
    assert_near(level_at(after_tick(), THEME), 10000, 400);
}

TEST(a_jingle_plays_each_time_that_it_is_asked_for) {
    begin(true);
    for (int round = 0; round < 2; round++) {
        ph_music_play(theme, .once = true);
        assert_near(level_at(after_tick(), THEME), 10000, 400);
        hear(RATE);
        assert_int_equal(peak_of(after_tick()), 0);
    }
}

static uint32_t hash_of_a_run(bool aloud, bool with_sounds) {
    begin(aloud);
    ph_actor *radio = ph_spawn(&radio_kind, ph_vec(10, 10));
    if (with_sounds) {
        ph_sound_play(hum, .owner = radio);
        ph_sound_loop(hum, .owner = radio);
        ph_music_play(theme, .fade = ph_seconds(1));
    }
    for (int tick = 0; tick < 10; tick++) ph_simulation_tick((ph_input){0});
    return ph_simulation_hash();
}

TEST(sound_never_changes_the_hash) {
    uint32_t without = hash_of_a_run(false, false);
    assert_int_equal(hash_of_a_run(false, true), without);
    assert_int_equal(hash_of_a_run(true, true), without);
}

TEST(the_wrong_kind_of_id_stops_even_a_silent_game) {
    begin(false);
    assert_stops(ph_sound_play(theme), "ph_sound_play was given MUSIC_THEME; it takes a SOUND_ id");
    assert_stops(ph_music_play(hum), "in a folder called music");
    assert_stops(ph_sound_loop(12345), "not among the assets");
}

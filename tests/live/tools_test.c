#include "audio/audio.h"
#include "live/desk.h"
#include "platform/live/describe.h"
#include "platform/live/inspector.h"
#include "runtime/swarm.h"
#include "save/save.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

PH_FIELDS(post, (ph_vec2, at), (bool, armed));
PH_FIELDS(sentry, (int8_t, mood), (ph_fix, speed), (ph_angle, facing), (char, name, 8),
          (ph_handle, friend), (ph_duration, rest), (ph_color, tint), (post, posts, 2),
          (int32_t, fuse));

static void stand_guard(ph_actor *self) {
    sentry *me = PH_STATE(self, sentry);
    if (ph_pressed(PH_JUMP)) PH_SAVE("sentry", sentry, me);
    if (me->fuse && self->age == me->fuse) raise(SIGSEGV);
}

PH_KIND(sentry, .sprite = SPRITE_BLOCK, .health = 5, .tick = stand_guard);

static void open_window(const char *flag, const char *value) {
    fixture_pack(NULL);
    ph_hosted_open_log(fixture_path("log.txt"));
    assert_int_equal(START("--seed", "7", flag, value), PH_ENGINE_RUNNING);
}

static void play_until(uint32_t tick) {
    while (ph_running.ticks < tick) assert_true(frame());
}

static void wait_seconds(double seconds) {
    for (uint64_t end = ph_headless.time + (uint64_t)(seconds * 1e6); ph_headless.time < end;)
        frame();
}

/* A sentry is spawned from outside the game, so the history starts after it. */
static ph_actor *open_with_sentry(int32_t fuse) {
    open_window(NULL, NULL);
    PH_STATE(ph_spawn(&sentry_kind, ph_vec(30, 30)), sentry)->fuse = fuse;
    ph_simulation_tick((ph_input){0});
    ph_history_start(false);
    return ph_first(&sentry_kind);
}

TEST(the_keys_step_either_way_and_scrub_while_they_are_held) {
    open_window(NULL, NULL);
    play_until(1000);
    uint32_t end = ph_running.ticks, hash = ph_simulation_hash();
    tap(PH_KEY_F5);
    tap(PH_KEY_F5);
    wait_seconds(1);
    assert_int_equal(ph_running.ticks, end - 2);
    tap(PH_KEY_F4);
    assert_int_equal(ph_running.ticks, end - 1);
    hold(PH_KEY_F5, true);
    wait_seconds(4);
    hold(PH_KEY_F5, false);
    assert_int_equal(ph_running.ticks, 0);
    hold(PH_KEY_F4, true);
    wait_seconds(4);
    hold(PH_KEY_F4, false);
    assert_int_equal(ph_running.ticks, end);
    assert_int_equal(ph_simulation_hash(), hash);
    tap(PH_KEY_F4);
    assert_int_equal(ph_running.ticks, end + 1);
    click(160, 185);
    assert_near(ph_running.ticks, 500, 5);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(a_recording_holds_the_play_that_was_kept_and_not_what_was_taken_back) {
    for (int resumes = 0; resumes <= 1; resumes++) {
        open_window("--record", fixture_path("kept.rec"));
        play_until(100);
        tap(PH_KEY_SPACE);
        tap(ph_binding(PH_FIRE, 0));
        play_until(300);
        tap(ph_binding(PH_FIRE, 0));
        play_until(400);
        assert_true(PH_GAME_STATE()->presses >= 2);
        int32_t presses = PH_GAME_STATE()->presses;
        tap(PH_KEY_F5);
        ph_history_seek(200);
        if (resumes) {
            tap(PH_KEY_F3);
            play_until(450);
            assert_int_equal(ph_history.end, ph_running.ticks);
        }
        assert_int_equal(PH_GAME_STATE()->presses, presses - 1);
        uint32_t ticks = ph_running.ticks, hash = ph_simulation_hash();
        assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
        assert_int_equal(hash_after_replay(fixture_path("kept.rec")), hash);
        assert_int_equal(ph_running.ticks, ticks);
    }
}

TEST(an_input_file_is_rewound_with_the_game) {
    g_file_set_contents(fixture_path("keys.txt"), "50 +fire\n60 -fire\n150 +fire\n", -1, NULL);
    open_window("--input", fixture_path("keys.txt"));
    play_until(200);
    uint32_t ticks = ph_running.ticks, hash = ph_simulation_hash();
    ph_history_seek(55);
    play_until(ticks);
    ph_history_seek(ticks);
    assert_int_equal(PH_GAME_STATE()->presses, 2);
    assert_int_equal(ph_simulation_hash(), hash);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(seeking_writes_no_saves_and_makes_no_sound) {
    ph_hosted_set_saves(fixture_path(""));
    ph_headless.audio = (ph_audio_device){44100, 2, PH_CHIP_NONE};
    open_with_sentry(0);
    play_until(40);
    tap(ph_binding(PH_JUMP, 0));
    play_until(60);
    assert_int_equal(unlink(fixture_path("SAVES.DAT")), 0);
    tap(PH_KEY_F5);
    frame();
    assert_true(ph_saves()->changes.keys > 0);
    assert_false(g_file_test(fixture_path("SAVES.DAT"), G_FILE_TEST_EXISTS));
    ph_history_mute(true);
    assert_false(ph_audio_listening());
    ph_history_mute(false);
    assert_true(ph_audio_listening());
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

static char lines[1024];

static void add_line(ph_description *self, const char *name, const char *value, bool own) {
    (void)self;
    g_snprintf(lines + strlen(lines), sizeof lines - strlen(lines), "%s%s=%s;", own ? "" : "(",
               name, value);
}

TEST(a_click_while_paused_shows_the_fields_of_the_actor_under_it) {
    ph_actor *actor = open_with_sentry(0);
    *PH_STATE(actor, sentry) = (sentry){-3,
                                        PH_FIX(1.5),
                                        16384,
                                        "Ann",
                                        actor->handle,
                                        ph_milliseconds(250),
                                        PH_RGB(0x102030),
                                        {[1] = {PH_VEC(4, -0.5), true}},
                                        0};
    ph_rect box = ph_sprite_canvas(SPRITE_BLOCK, 0);
    click(30 + box.x, 30 + box.y);
    assert_int_equal(ph_inspected.actor, 0);
    tap(PH_KEY_F3);
    click(30 + box.x, 30 + box.y);
    assert_int_equal(ph_inspected.actor, actor->handle);
    ph_describe_actor(&(ph_description){add_line}, actor);
    assert_contains(
        lines,
        "mood=-3;speed=1.5;facing=90°;name=\"Ann\";friend=sentry #1;rest=0.250 s;tint=#102030;"
        "posts[0].at=0, 0;posts[0].armed=false;posts[1].at=4, -0.5;posts[1].armed=true;"
        "fuse=0;(anim=SPRITE_BLOCK 0;(pos=30, 30;(vel=0, 0;(health=5;");
    click(29 + box.x, 30 + box.y);
    assert_int_equal(ph_inspected.actor, 0);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(the_replay_key_saves_the_last_five_minutes_and_never_over_an_earlier_file) {
    open_window(NULL, NULL);
    play_until(100);
    tap(PH_KEY_F3);
    tap(PH_KEY_F7);
    uint32_t early = ph_simulation_hash();
    while (ph_running.ticks < 6 * 3600)
        ph_simulation_tick((ph_input){.held = ph_running.ticks & PH_HOLD(PH_FIRE)});
    tap(PH_KEY_F7);
    uint32_t late = ph_simulation_hash();
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
    assert_int_equal(hash_after_replay(fixture_path("replay-1.rec")), early);
    assert_int_equal(hash_after_replay(fixture_path("replay-2.rec")), late);
    assert_in_range(ph_running.ticks, 5 * 3600, 5 * 3600 + 64);
}

TEST(a_state_that_is_cut_off_anywhere_is_refused) {
    open_window(NULL, NULL);
    play_until(30);
    ph_keyframe *keyframe = ph_keyframe_take();
    for (size_t size = 0; size < keyframe->size; size++)
        assert_false(ph_world_read(ph_keyframe_state(keyframe), size, &(ph_state_error){0}));
    ph_keyframe_restore(keyframe);
    free(keyframe);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(a_failure_leaves_a_replay_that_fails_on_the_same_tick) {
    open_window(NULL, NULL);
    play_until(90);
    uint32_t tick = ph_running.ticks;
    assert_stops(tap(ph_binding(PH_PAUSE, 0));
                 play_until(200), "crash-1.rec: this replay leads to the crash");
    assert_stops(hash_after_replay(fixture_path("crash-1.rec")), "the swarm has failed");
    assert_int_equal(ph_running.ticks, tick);
    assert_logged("\n  in play at ");
    ph_game_end();
}

TEST(in_a_window_that_replay_opens_paused_a_tick_before_the_failure) {
    uint32_t tick = ph_running.ticks;
    assert_int_equal(START("--replay", fixture_path("crash-1.rec")), PH_ENGINE_RUNNING);
    wait_seconds(0.5);
    assert_int_equal(ph_running.ticks, tick);
    tap(PH_KEY_F5);
    tap(PH_KEY_F4);
    assert_int_equal(ph_running.ticks, tick);
    assert_stops(tap(PH_KEY_F4); wait_seconds(0.1), "the swarm has failed");
    ph_game_end();
}

static void crash_in_play(void) {
    open_with_sentry(77);
    play_until(200);
}

static void crash_in_replay(void) {
    fixture_pack(NULL);
    ph_hosted_open_log(fixture_path("log.txt"));
    hash_after_replay(fixture_path("crash-3.rec"));
}

TEST(a_signal_leaves_the_log_and_a_replay_that_leads_to_it) {
    void (*const runs[])(void) = {crash_in_play, crash_in_replay};
    const char *const logs[] = {"crash-3.txt", "log.txt"};
    for (int i = 0; i < PH_COUNT(runs); i++) {
        pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0});
            signal(SIGSEGV, SIG_DFL); /* in place of the test runner's */
            runs[i]();
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV);
        g_autofree char *log = NULL;
        assert_true(g_file_get_contents(fixture_path(logs[i]), &log, NULL, NULL));
        /* The sentry is 77 on the 77th tick, and the replay starts after the first. */
        assert_contains(log, i ? "crashed after tick 75: Segm" : "crashed after tick 76: Segm");
        assert_contains(log, " ph_actors_act at acting.c:");
    }
}

#include "studio.h"

#include "runtime/game.h"
#include "runtime/tick.h"
#include "world/prediction.h"
#include "world/world.h"

enum { LOW = 441, HIGH = 1500 };
static ph_id low, high;

PH_KIND(radio, .health = 1);

static void make_sounds(void) {
    if (ph_held(PH_UP)) ph_spawn(&radio_kind, ph_vec(160, 100));
    if (ph_held(PH_LEFT)) ph_sound_stop(low, NULL);
    if (ph_held(PH_FIRE)) ph_sound_play(low);
    if (ph_held(PH_JUMP)) ph_sound_play(high);
    if (ph_held(PH_DOWN)) ph_sound_play(high, .owner = ph_spawn(&radio_kind, ph_vec(160, 100)));
}

PH_SCENE(room, .tick = make_sounds);

static void begin(void) {
    if (!low) {
        low = shelve_tone("SOUND_LOW", (tone){.hertz = LOW});
        high = shelve_tone("SOUND_HIGH", (tone){.hertz = HIGH});
        studio_pack();
    }
    ph_simulation_start(1, NULL);
    ph_headless.audio = (ph_audio_device){.rate = RATE, .channels = 2};
    assert_true(ph_audio_stop());
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = &ph_running.pack, .device = true}));
    ph_prediction_begin();
}

/* A letter for each tick: Fire, Jump, Left, Up, Down, or '.' for nothing. */
static void play(const char *ticks) {
    const ph_action actions[] = {['F'] = PH_FIRE, ['J'] = PH_JUMP, ['L'] = PH_LEFT,
                                 ['U'] = PH_UP,   ['D'] = PH_DOWN, ['.'] = PH_RIGHT};
    for (; *ticks; ticks++) ph_tick(&(ph_inputs){{{.held = PH_HOLD(actions[(int)*ticks])}}});
}

static void play_again(const char *ticks) {
    ph_prediction_undo();
    ph_world.prediction.repeating = true;
    ph_prediction_begin();
    play(ticks);
    ph_prediction_caught_up();
    play(".");
}

/* Each part is a whole number of both tones' waves, so that a second copy would add to the first.
 */
static void expect(int low_level, int high_level) {
    track heard = part_of(hear(RATE / 3), 5000, 2000);
    assert_near(level_at(heard, LOW), low_level, 200);
    assert_near(level_at(heard, HIGH), high_level, 200);
}

TEST(a_sound_plays_once_even_if_its_tick_moves) {
    begin();
    play("LF..");
    expect(10000, 0);
    play_again("L.F..");
    expect(10000, 0);
}

TEST(a_mispredicted_sound_stops_and_one_that_was_missed_starts) {
    begin();
    play(".F.");
    expect(10000, 0);
    play_again(".J.");
    expect(0, 10000);
}

TEST(a_sound_goes_on_when_its_actor_gets_another_handle) {
    begin();
    play(".D.");
    expect(0, 10000);
    play_again("UD.");
    ph_remove(ph_first(&radio_kind));
    play(".");
    expect(0, 10000);
}

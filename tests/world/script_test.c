#include "fixture/fixture.h"

#include "base/timer.h"

#include <string.h>

PH_FIELDS(gunner, (int32_t, shots), (int32_t, fired_at, 8), (int32_t, count), (bool, go));

static void attack(ph_actor *self) {
    gunner *me = PH_STATE(self, gunner);
    PH_SCRIPT(self) {
        for (me->shots = 0; me->shots < 3; me->shots++) {
            me->fired_at[me->count++] = self->age;
            PH_WAIT(self, 10);
        }
        PH_WAIT(self, ph_seconds(0.5));
        me->fired_at[me->count++] = self->age;
        PH_WAIT_UNTIL(self, me->go);
        me->fired_at[me->count++] = self->age;
    }
}

static void wait_in_a_switch(ph_actor *self) {
    PH_SCRIPT(self) switch (self->pose) {
    default: PH_WAIT(self, 1);
    }
}

static void count_steps(ph_actor *self, ph_event_id event) {
    self->health += event == EVENT_STEP;
}

enum { STANDING, WALKING };

PH_SCENE(empty, .background = PH_NAVY);
PH_KIND(gunner, .script = attack);
PH_KIND(muddled, .script = wait_in_a_switch);
PH_KIND(blast, .sprite = SPRITE_BLOCK, .ends_with_anim = true);
PH_KIND(walker, .sprite = SPRITE_BLOCK, .event = count_steps,
        .poses = PH_POSES([STANDING] = {0}, [WALKING] = {ANIM_INTRO, ANIM_ONCE}));

TEST(a_script_goes_on_after_each_wait_and_then_finishes) {
    fixture_start(NULL);
    ph_actor *actor = ph_spawn(&gunner_kind, ph_vec(0, 0));
    gunner *me = PH_STATE(actor, gunner);
    fixture_run(100);
    assert_false(ph_script_finished(&actor->script));
    me->go = true;
    fixture_run(100);
    assert_true(ph_script_finished(&actor->script));
    ph_script_restart(&actor->script);
    fixture_run(1);
    const int32_t expected[8] = {1, 11, 21, 61, 101, 201};
    assert_memory_equal(me->fired_at, expected, sizeof expected);
}

TEST(a_wait_inside_a_switch_stops_the_game) {
    fixture_start(NULL);
    ph_spawn(&muddled_kind, ph_vec(0, 0));
    assert_stops(fixture_run(2), "move the wait out of your own `switch`");
}

/* A digit for the frame after each tick, or a letter from "a" if the tick gave an event. */
static const char *frames_of(ph_anim *anim, int ticks) {
    static char frames[64];
    memset(frames, 0, sizeof frames);
    for (int i = 0; i < ticks; i++) {
        char first = ph_anim_advance(anim) ? 'a' : '0';
        frames[i] = (char)(ph_anim_visible(anim) ? first + anim->frame : '.');
    }
    return frames;
}

static ph_anim playing(ph_anim_id range) {
    fixture_start(NULL);
    ph_tick_rate_set(40000);
    ph_anim anim = ph_anim_of(SPRITE_BLOCK);
    ph_anim_play(&anim, range);
    return anim;
}

TEST(frames_have_their_own_times_and_events_and_loop_to_any_frame) {
    ph_anim anim = playing(ANIM_INTRO);
    assert_string_equal(frames_of(&anim, 20), "a01111c22222221111c2");
    ph_anim_play(&anim, ANIM_INTRO);
    assert_string_equal(frames_of(&anim, 1), "2");
    ph_anim_restart(&anim, ANIM_INTRO);
    assert_string_equal(frames_of(&anim, 3), "a01");
}

TEST(a_range_can_freeze_on_its_last_frame) {
    ph_anim anim = playing(ANIM_ONCE);
    assert_string_equal(frames_of(&anim, 4), "1122");
    assert_false(anim.finished);
    assert_string_equal(frames_of(&anim, 3), "222");
    assert_true(anim.finished);
}

TEST(frames_shorter_than_a_tick_lose_no_event) {
    ph_anim anim = playing(ANIM_RUSH);
    assert_string_equal(frames_of(&anim, 4), "abc2");
}

TEST(an_animation_does_not_drift) {
    ph_anim anim = playing(0);
    ph_tick_rate_set(62500);
    int changes = 0;
    for (int tick = 0; tick <= 62500; tick++) {
        int before = anim.frame;
        ph_anim_advance(&anim);
        changes += anim.frame != before;
    }
    assert_int_equal(changes, 10000);
}

TEST(an_animation_flickers_at_its_interval_and_can_hold_a_frame) {
    ph_anim anim = playing(0);
    ph_anim_show(&anim, 2);
    ph_anim_flicker(&anim, ph_ticks(13), 3);
    assert_string_equal(frames_of(&anim, 15), "222...222...222");
    ph_anim_play(&anim, 0);
    assert_string_equal(frames_of(&anim, 5), "00001");
    assert_stops(ph_anim_play(&anim, 12345), "SPRITE_BLOCK has no range");
    assert_stops(ph_anim_show(&anim, 4), "its frames are 0 to 3");
}

TEST(an_explosion_ends_with_its_animation) {
    fixture_start(NULL);
    ph_spawn(&blast_kind, ph_vec(0, 0));
    fixture_run(24);
    assert_int_equal(ph_count(NULL), 1);
    fixture_run(1);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(poses_pick_the_range_by_facing_and_mirror_only_without_a_left) {
    fixture_start(NULL);
    ph_actor *walker = ph_spawn(&walker_kind, ph_vec(50, 50));
    walker->flip_x = true;
    fixture_run(20);
    assert_int_equal(fixture_pixel(PH_ONE, 52, 50), PH_RED);
    assert_int_equal(fixture_pixel(PH_ONE, 47, 50), PH_NAVY);
    walker->pose = WALKING;
    fixture_run(1);
    assert_int_equal(walker->anim.range, ANIM_ONCE);
    walker->flip_x = false;
    fixture_run(10);
    assert_int_equal(walker->anim.range, ANIM_INTRO);
    assert_int_equal(walker->health, 2);
    walker->pose = 2;
    assert_stops(fixture_run(1), "add it to .poses");
}

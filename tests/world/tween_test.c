/* Tweens, and the random numbers of draw hooks. */
#include "fixture/fixture.h"

PH_FIELDS(card, (int32_t, rank), (ph_tween, place));
PH_FIELDS(game, (ph_tween, score));
PH_FIELDS(play, (card, cards, 3), (int32_t, arrived));
PH_FIELDS(door, (ph_tween, slide));
PH_FIELDS(rock, (int32_t, weight));

static ph_fix drawn;
static int32_t rolled;

static void deal(ph_script *self) {
    play *me = PH_SCENE_STATE(play);
    PH_SCRIPT(self) {
        ph_tween_to(&me->cards[2].place, ph_vec(100, -40), ph_ticks(10));
        PH_WAIT_UNTIL(self, ph_tween_done(&me->cards[2].place));
        me->arrived = ph_scene_age();
    }
}

static void draw(void) {
    drawn = ph_tween_value(&PH_SCENE_STATE(play)->cards[2].place);
    rolled = ph_random_looks(1000000);
}

PH_GAME();
PH_SCENE(play, .pausable = true, .script = deal, .draw = draw);
PH_KIND(door);
PH_KIND(rock);

TEST(a_tween_moves_by_itself_and_a_script_waits_for_it) {
    fixture_start(NULL);
    const ph_tween *place = &PH_SCENE_STATE(play)->cards[2].place;
    fixture_run(6);
    assert_true(ph_vec_equal(ph_tween_pos(place), ph_vec(50, -20)));
    fixture_pixel(PH_ONE / 2, 0, 0);
    assert_int_equal(ph_round(drawn), 45);
    fixture_run(20);
    assert_int_equal(PH_SCENE_STATE(play)->arrived, 11);
    fixture_pixel(0, 0, 0);
    assert_int_equal(drawn, PH_FIX(100));
}

TEST(a_tween_takes_its_curve_and_delay_and_turns_from_where_it_is) {
    static const int halfway[] = {[PH_EASE_OUT] = 60, [PH_EASE_IN] = 20, [PH_EASE_IN_OUT] = 40};
    for (ph_easing easing = PH_EASE_OUT; easing <= PH_EASE_IN_OUT; easing++) {
        fixture_start(NULL);
        ph_tween *score = &PH_GAME_STATE()->score;
        for (int tick = 0; tick < 7; tick++) {
            ph_tween_to(score, PH_FIX(80), ph_ticks(8), .curve = PH_EASE_QUADRATIC,
                        .easing = easing, .delay = ph_ticks(3));
            if (tick <= 3) assert_int_equal(ph_tween_value(score), 0);
            fixture_run(1);
        }
        assert_int_equal(ph_tween_value(score), PH_FIX(halfway[easing]));
        ph_tween_to(score, 0, ph_ticks(2));
        fixture_run(1);
        assert_int_equal(ph_tween_value(score), PH_FIX(halfway[easing] / 2));
        ph_tween_set(score, PH_FIX(7));
        assert_true(ph_tween_done(score) && ph_tween_value(score) == PH_FIX(7));
    }
}

TEST(freezing_stops_the_tweens_of_actors_and_pausing_stops_all) {
    fixture_start(NULL);
    ph_spawn(&rock_kind, ph_vec(0, 0));
    ph_spawn(&door_kind, ph_vec(0, 0));
    ph_tween *slide = &PH_STATE(ph_spawn(&door_kind, ph_vec(0, 0)), door)->slide;
    ph_tween_to(slide, PH_FIX(16), ph_ticks(16));
    ph_tween_to(&PH_GAME_STATE()->score, PH_FIX(16), ph_ticks(16));
    fixture_run(2);
    ph_freeze(true);
    fixture_run(3);
    ph_simulation_tick((ph_input){.held = PH_HOLD(PH_PAUSE)});
    fixture_run(5);
    assert_int_equal(ph_tween_value(slide), PH_FIX(2));
    assert_int_equal(ph_tween_value(&PH_GAME_STATE()->score), PH_FIX(5));
}

TEST(a_draw_hook_gets_random_numbers_that_follow_the_tick_and_change_nothing) {
    fixture_start(NULL);
    fixture_run(3);
    g_autofree void *saved = g_malloc(ph_snapshot_size());
    size_t size = ph_snapshot_take(saved);
    uint32_t hash = ph_simulation_hash();
    ph_simulation_draw();
    int32_t first = rolled;
    assert_int_equal(ph_simulation_hash(), hash);
    fixture_run(1);
    ph_simulation_draw();
    assert_int_not_equal(rolled, first);
    ph_snapshot_restore(saved, size);
    fixture_pixel(PH_ONE / 3, 0, 0);
    assert_int_equal(rolled, first);
}

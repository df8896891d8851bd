/* Where actors are drawn, and what drawing may not do. */
#include "fixture/fixture.h"
#include "runtime/render.h"

PH_FIELDS(game, (int32_t, score), (int32_t, frames));
PH_FIELDS(play, (int32_t, wave), (int32_t, blink));
PH_FIELDS(mark, (int32_t, place), (ph_anim, flame));

static enum { NOTHING, GAME, SCENE, FIELD, ACTOR, INPUT } meddles_with;
static ph_point drawn_at[4];

static void meddle(void) {
    if (meddles_with == GAME) PH_GAME_STATE()->frames++;
    if (meddles_with == SCENE) PH_SCENE_STATE(play)->blink++;
    if (meddles_with == ACTOR) ph_first(NULL)->health = 9;
    if (meddles_with == INPUT) ph_input_pretend((ph_input){0});
}

static void note_place(const ph_actor *self, int x, int y) {
    mark *me = PH_STATE(self, mark);
    drawn_at[me->place] = (ph_point){x, y};
    if (meddles_with == FIELD) ph_anim_advance(&me->flame);
}

PH_GAME();
PH_SCENE(play, .draw = meddle);
PH_KIND(mark, .draw = note_place);

static ph_actor *put(int place, ph_vec2 pos, ph_vec2 vel) {
    ph_actor *actor = ph_spawn(&mark_kind, pos);
    *PH_STATE(actor, mark) = (mark){place, ph_anim_of(SPRITE_BLOCK)};
    actor->vel = vel;
    return actor;
}

TEST(a_draw_hook_that_changes_the_state_is_stopped_with_the_field_that_it_changed) {
    const char *const messages[] = {
        [GAME] = "the draw hook of scene play changed `frames` of game",
        [SCENE] = "the draw hook of scene play changed `blink` of play",
        [FIELD] = "the draw hook of a kind changed `flame` of an actor of kind mark",
        [ACTOR] = "the draw hook of scene play changed `health` of an actor of kind mark",
        [INPUT] = "ph_input_pretend was used while drawing"};
    for (meddles_with = GAME; meddles_with <= INPUT; meddles_with++) {
        fixture_start(NULL);
        put(0, ph_vec(0, 0), ph_vec(0, 0));
        assert_stops(ph_simulation_draw(), messages[meddles_with]);
    }
    meddles_with = NOTHING;
}

typedef struct spread {
    int least, most;
} spread;

/* Plays 60 ticks of 5 frames, and gives by how much the gap between two things varied. Place -1 is
 * the screen, and -2 the world's origin. */
static int shaking(int first, int second) {
    spread across = {INT32_MAX, INT32_MIN}, down = across;
    for (int frame = 0; frame < 300; frame++) {
        if (frame % 5 == 0) fixture_run(1);
        ph_point origin = ph_render(PH_ONE * (frame % 5 + 1) / 5).origin;
        ph_point other = second >= 0    ? drawn_at[second]
                         : second == -1 ? (ph_point){-origin.x, -origin.y}
                                        : (ph_point){0, 0};
        int x = drawn_at[first].x - other.x, y = drawn_at[first].y - other.y;
        across = (spread){MIN(across.least, x), MAX(across.most, x)};
        down = (spread){MIN(down.least, y), MAX(down.most, y)};
    }
    return MAX(across.most - across.least, down.most - down.least);
}

TEST(whatever_moves_together_holds_together_at_ticks_and_between_them) {
    ph_stream dice = ph_stream_from(3);
    for (int round = 0; round < 40; round++) {
        fixture_start(NULL);
        ph_vec2 places[4], vel;
        for (int i = 0; i < 4; i++) {
            places[i].x = ph_stream_range(&dice, PH_FIX(130), PH_FIX(190));
            places[i].y = ph_stream_range(&dice, PH_FIX(70), PH_FIX(130));
        }
        vel.x = ph_stream_range(&dice, PH_FIX(-3), PH_FIX(3));
        vel.y = round % 2 ? PH_FIX(2) : ph_stream_range(&dice, PH_FIX(-1), PH_FIX(1));
        put(1, places[1], vel);
        ph_actor *hero = put(0, places[0], vel);
        put(2, places[2], ph_vec(0, 0));
        ph_camera_tune((ph_camera_style){.lag = round % 8});
        if (round % 3) ph_camera_follow(hero);
        fixture_run(120);
        if (round % 3 == 0) ph_camera_cut_to(ph_vec_add(hero->pos, ph_vec_scale(vel, PH_FIX(30))));
        assert_int_equal(shaking(0, 1), 0);
        assert_int_equal(shaking(2, -2), 0);
        if (round % 3) assert_int_equal(shaking(0, -1), 0);
    }
}

TEST(a_followed_actor_never_steps_back_on_the_screen_while_the_camera_catches_up) {
    fixture_start(NULL);
    ph_camera_tune((ph_camera_style){.lag = 30});
    ph_camera_follow(put(0, ph_vec(500.3, 0), ph_vec(1.3, 0)));
    int last = 0;
    for (int tick = 0; tick < 400; tick++) {
        fixture_run(1);
        int origin = ph_render(PH_ONE).origin.x, on_screen = drawn_at[0].x + origin;
        assert_true(on_screen >= last);
        last = on_screen;
    }
    assert_int_equal(last, 160 + 39);
}

TEST(an_actor_keeps_its_place_on_a_screen_that_scrolls_with_it_even_when_frozen) {
    fixture_start(NULL);
    const ph_actor *ship = put(0, ph_vec(20.4, 0), ph_vec(0.7, 0));
    for (int tick = 1; tick < 100; tick++) {
        ph_freeze(tick % 7 == 0);
        if (!ph_frozen()) ph_camera_move_to(ph_vec_add(ship->pos, ph_vec(100.45, 0)));
        fixture_run(1);
        int origin = ph_render(PH_ONE).origin.x;
        if (tick > 2) assert_int_equal(drawn_at[0].x + origin, 60);
    }
}

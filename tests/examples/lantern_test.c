/* The top-down example, played through its input to the end. */
#include "support/check.h"

#include "lantern.h"
#include "platform/hosted/hosted.h"

static void hold(uint32_t held, int ticks) {
    while (ticks-- > 0) ph_simulation_tick((ph_input){.held = held});
}

/* The slimes are left out, so that a route need not dodge them. */
static void start(void) {
    ph_hosted_use_embedded_pack();
    ph_simulation_start(1, NULL);
    PH_EACH (slime, &slime_kind) ph_remove(slime);
}

static ph_actor *keeper(void) {
    return ph_first(&keeper_kind);
}

static uint32_t way(ph_fix gap, ph_action less, ph_action more) {
    return gap > PH_ONE ? PH_HOLD(more) : gap < -PH_ONE ? PH_HOLD(less) : 0;
}

/* False if something is in the way, or a ghost speaks first. */
static bool walk_to(int x, int y) {
    for (int tick = 0; tick < 400 && !ph_frozen(); tick++) {
        ph_vec2 gap = ph_vec_sub(ph_vec(x, y), keeper()->pos);
        uint32_t held = way(gap.x, PH_LEFT, PH_RIGHT) | way(gap.y, PH_UP, PH_DOWN);
        if (!held) return true;
        hold(held, 1);
    }
    return false;
}

static void throw_spark(ph_action direction) {
    hold(PH_HOLD(direction) | PH_HOLD(PH_FIRE), 1);
    hold(0, 30);
}

TEST(the_gate_opens_for_three_fires_and_the_last_ghost_ends_the_game) {
    start();
    throw_spark(PH_UP);
    assert_true(walk_to(130, 300) && walk_to(130, 260) && walk_to(160, 250) && walk_to(160, 110));
    throw_spark(PH_UP);
    assert_true(walk_to(160, 250) && walk_to(240, 260) && walk_to(290, 304) && walk_to(470, 304));
    assert_false(walk_to(480, 150));
    assert_true(walk_to(470, 372) && walk_to(550, 372));
    throw_spark(PH_RIGHT);
    assert_true(walk_to(470, 372) && walk_to(470, 260) && walk_to(480, 150));
    assert_false(walk_to(480, 100));
    assert_true(ph_frozen() && ph_camera_sees(keeper()->pos, 0));
    hold(0, 120);
    hold(PH_HOLD(PH_CONFIRM), 1);
    hold(0, 130);
    assert_int_equal(PH_SCENE_STATE(temple)->progress.fires, 0);
    assert_true(ph_vec_equal(keeper()->pos, ph_vec(160, 330)));
}

TEST(the_keeper_wakes_where_she_last_lit_a_fire) {
    start();
    assert_true(walk_to(120, 286));
    throw_spark(PH_RIGHT);
    ph_vec2 place = keeper()->pos;
    assert_true(walk_to(100, 330));
    ph_hurt(keeper(), FULL_HEALTH, NULL);
    hold(0, 70);
    assert_true(ph_vec_equal(keeper()->pos, place));
    assert_int_equal(ph_first(&brazier_kind)->anim.range, ANIM_BURN);
}

/* The platformer example, from its Tiled map to its hero's feet. */
#include "support/check.h"

#include "assets.h"
#include "platform/hosted/hosted.h"

static const ph_actor *start(void) {
    ph_hosted_use_embedded_pack();
    ph_simulation_start(1, NULL);
    return ph_first(&hero_kind);
}

static void hold(uint32_t held, int ticks) {
    while (ticks-- > 0) ph_simulation_tick((ph_input){.held = held});
}

TEST(the_hero_crosses_every_hill_on_the_ground_and_stops_at_the_far_wall) {
    const ph_actor *hero = start();
    ph_fix highest = hero->pos.y;
    for (int tick = 0; tick < 340; tick++) {
        hold(PH_HOLD(PH_RIGHT), 1);
        assert_true(ph_body_of(hero)->grounded);
        highest = ph_min(highest, hero->pos.y);
    }
    assert_int_equal(highest, PH_FIX(7 * 16));
    assert_true(ph_vec_equal(hero->pos, ph_vec(43 * 16 - 3, 10 * 16)));
}

TEST(the_hero_jumps_up_through_a_plank_and_drops_back) {
    const ph_actor *hero = start();
    hold(PH_HOLD(PH_RIGHT), 56);
    hold(PH_HOLD(PH_JUMP), 60);
    assert_int_equal(hero->pos.y, PH_FIX(7 * 16));
    hold(PH_HOLD(PH_DOWN), 60);
    assert_int_equal(hero->pos.y, PH_FIX(9 * 16));
}

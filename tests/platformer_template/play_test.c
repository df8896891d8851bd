/* templates/platformer can be won, and lost. */
#include "assets.h"
#include "support/check.h"

/** Runs right until the hero is gone, and gives where he last was. */
static int last_seen_at(bool jumping) {
    ph_hosted_use_embedded_pack();
    ph_simulation_start(1, NULL);
    int x = 0;
    uint32_t jump = 0;
    for (const ph_actor *hero; (hero = ph_first(&hero_kind)) && ph_scene_age() < 2000;) {
        x = ph_round(hero->pos.x);
        bool danger = !ph_body_floor_ahead(hero, PH_FIX(2)) || ph_body_of(hero)->hit & PH_SIDE_WALL;
        PH_EACH (porter, &porter_kind) danger |= ph_abs(ph_round(porter->pos.x) - x - 20) < 20;
        if (hero->vel.y > 0)
            jump = 0;
        else if (ph_body_of(hero)->grounded)
            jump = jumping && danger && !jump ? PH_HOLD(PH_JUMP) : 0;
        ph_simulation_tick((ph_input){.held = PH_HOLD(PH_RIGHT) | jump});
    }
    ph_simulation_draw();
    assert_null(ph_first(&hero_kind));
    return x;
}

TEST(running_without_a_jump_ends_in_the_first_pit_and_starts_again) {
    assert_in_range(last_seen_at(false), 19 * 16, 22 * 16);
    assert_true(ph_scene_leaving());
}

TEST(jumping_over_what_is_ahead_reaches_the_exit) {
    assert_in_range(last_seen_at(true), 59 * 16, 61 * 16);
    assert_false(ph_scene_leaving());
}

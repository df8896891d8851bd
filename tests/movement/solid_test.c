#include "yard.h"

#define WALKER .box = PH_BOX_SHAPE(0, -8, 8, 8), .gravity = PH_FIX(0.25)

static void bruise(ph_actor *self) {
    self->health--;
}

PH_KIND(walker, .body = {WALKER});
PH_KIND(tough, .health = 9, .body = {WALKER, .crushed = bruise});
PH_KIND(lift, .solid = {.box = PH_BOX_SHAPE(0, 0, 32, 8)});
PH_KIND(ledge, .solid = {.box = PH_BOX_SHAPE(0, 0, 32, 8), .one_way = true});
PH_KIND(crate, .body = {WALKER}, .solid = {.box = PH_BOX_SHAPE(0, -8, 8, 8)});

static void assert_rides(const ph_actor *rider, const ph_actor *lift, int x) {
    assert_true(ph_body_of(rider)->grounded);
    assert_int_equal(rider->pos.y, lift->pos.y);
    assert_int_equal(rider->pos.x - lift->pos.x, PH_FIX(x));
}

TEST(a_lift_that_turns_keeps_its_rider_who_can_jump_on_that_tick) {
    for (int i = 0; i < 4; i++) {
        YARD("");
        ph_actor *rider = PUT(walker, 4, 100);
        ph_actor *lift = ph_spawn(i % 2 ? &ledge_kind : &lift_kind, ph_vec(0, 100));
        yard_ticks(1);
        for (int tick = 0; tick < 25; tick++) {
            lift->vel = ph_vec_fix(PH_FIX(1.3), PH_FIX(tick / 5 % 2 ? 2 : -2) * (i < 2 ? 1 : 30));
            yard_ticks(1);
            assert_rides(rider, lift, 4);
            assert_ptr_equal(ph_body_met(rider, PH_SIDE_BOTTOM), lift);
        }
        lift->vel.y = PH_FIX(2);
        assert_true(ph_body_jump(rider, PH_FIX(4)));
        yard_ticks(1);
        assert_true(ph_body_of(rider)->jumped && rider->pos.y < lift->pos.y);
    }
}

TEST(a_lift_whose_position_is_set_carries_unless_it_leaps) {
    YARD("");
    ph_actor *lift = PUT(lift, 0, 100), *rider = PUT(walker, 4, 100);
    yard_ticks(1);
    lift->pos = ph_vec(40, 90);
    yard_ticks(1);
    assert_rides(rider, lift, 4);
    lift->pos = ph_vec(240, 90);
    yard_ticks(1);
    assert_int_equal(rider->pos.x, PH_FIX(44));
}

TEST(a_cage_of_several_solids_carries_once_and_does_not_crush) {
    YARD("");
    ph_actor *rider = PUT(walker, 28, 100);
    ph_actor *parts[] = {PUT(lift, 0, 100), PUT(lift, 32, 100), PUT(lift, 16, 84),
                         PUT(lift, 36, 92)};
    yard_ticks(1);
    for (int tick = 0; tick < 20; tick++) {
        for (int i = 0; i < PH_COUNT(parts); i++)
            parts[i]->vel = ph_vec(tick % 2 ? 3 : -2, tick % 3 ? 1 : -5);
        yard_ticks(1);
        assert_rides(rider, parts[0], 28);
    }
}

TEST(a_fast_solid_pushes_a_body_up_a_slope_and_does_not_skip_it) {
    YARD("", "....../######", "#############");
    ph_actor *walker = PUT(walker, 40, 32), *ram = PUT(lift, 0, 22);
    ram->vel = ph_vec(100, 0);
    yard_ticks(1);
    assert_int_equal(walker->pos.x, PH_FIX(132));
    assert_int_equal(walker->pos.y, PH_FIX(16));
}

TEST(a_body_squeezed_against_a_wall_is_crushed) {
    YARD("", "....#", "#####");
    ph_handle walker = PUT(walker, 40, 32)->handle, tough = PUT(tough, 44, 32)->handle;
    PUT(lift, 0, 24)->vel = ph_vec(2, 0);
    yard_ticks(12);
    assert_int_equal(ph_actor_of(walker)->pos.x, PH_FIX(56));
    assert_int_equal(ph_actor_of(tough)->health, 9);
    yard_ticks(1);
    assert_null(ph_actor_of(walker));
    assert_int_equal(ph_actor_of(tough)->health, 8);
    assert_true(ph_body_of(ph_actor_of(tough))->crushed);
}

TEST(a_one_way_lift_neither_crushes_nor_holds_one_who_drops) {
    YARD("#", "", "", "", "", "####");
    ph_actor *bumped = PUT(walker, 0, 30), *dropper = PUT(walker, 50, 30);
    ph_actor *rising = PUT(ledge, 0, 30), *sinking = PUT(ledge, 40, 30);
    yard_ticks(1);
    rising->vel.y = PH_FIX(-2);
    sinking->vel.y = PH_FIX(0.75);
    assert_true(ph_body_drop(dropper));
    yard_ticks(40);
    assert_int_equal(ph_count(&walker_kind), 2);
    assert_int_equal(bumped->pos.y, PH_FIX(80));
    assert_int_equal(dropper->pos.y, PH_FIX(80));
}

TEST(a_body_says_which_solid_stopped_it_until_that_is_gone) {
    YARD("", "", "########");
    ph_actor *walker = PUT(walker, 0, 32), *door = PUT(lift, 64, 16);
    door->size = ph_vec(8, 32);
    walker->vel.x = PH_FIX(90);
    yard_ticks(1);
    assert_int_equal(walker->pos.x, PH_FIX(52));
    assert_ptr_equal(ph_body_met(walker, PH_SIDE_WALL), door);
    assert_null(ph_body_met(walker, PH_SIDE_BOTTOM));
    ph_kill(door);
    walker->vel.x = PH_FIX(20);
    yard_ticks(1);
    assert_int_equal(walker->pos.x, PH_FIX(72));
}

TEST(crates_fall_stack_and_carry_on_a_lift) {
    YARD("");
    ph_actor *rider = PUT(walker, 4, 40), *upper = PUT(crate, 4, 60), *lower = PUT(crate, 4, 80);
    ph_actor *lift = PUT(lift, 0, 100);
    yard_ticks(60);
    for (int tick = 0; tick < 30; tick++) {
        lift->vel = ph_vec(tick % 7 < 4 ? 2 : -1, tick < 15 ? -1 : 2);
        yard_ticks(1);
        assert_rides(lower, lift, 4);
        assert_true(ph_vec_equal(upper->pos, ph_vec_add(lower->pos, ph_vec(0, -8))));
        assert_true(ph_vec_equal(rider->pos, ph_vec_add(lower->pos, ph_vec(0, -16))));
    }
    lift->vel = ph_vec(0, 0);
    assert_int_equal(ph_body_move(upper, ph_vec(3, 0)), 0);
    yard_ticks(1);
    assert_int_equal(rider->pos.x - lower->pos.x, PH_FIX(3));
}

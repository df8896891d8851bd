#include "yard.h"

/* A walker's position is its bottom left. */
#define WALKER .box = PH_BOX_SHAPE(0, -8, 8, 8), .gravity = PH_FIX(0.25)

PH_KIND(walker, .body = {WALKER});
PH_KIND(hero,
        .body = {WALKER, .max_fall = PH_FIX(3), .corner = 3, .jump_grace = 4, .jump_buffer = 3});
PH_KIND(puck, .body = {.box = PH_BOX_SHAPE(0, 0, 8, 8)});
PH_KIND(rover, .body = {.box = PH_BOX_SHAPE(0, 0, 8, 8), .corner = 3});
PH_KIND(ghost, .health = 1);

#define assert_at(actor, at_x, at_y)                                                               \
    do {                                                                                           \
        assert_int_equal((actor)->pos.x, PH_FIX(at_x));                                            \
        assert_int_equal((actor)->pos.y, PH_FIX(at_y));                                            \
    } while (0)

static void walk(ph_actor *actor, ph_fix speed) {
    actor->vel.x = speed;
    yard_ticks(1);
}

TEST(a_fast_body_stops_flush_on_a_thin_floor) {
    for (int speed = 100; speed <= 25600; speed *= 2) {
        YARD("..", "..", "#_");
        ph_actor *a = PUT(puck, 0, 0), *b = PUT(puck, 20, 0);
        a->vel = b->vel = ph_vec(0, speed);
        yard_ticks(1);
        assert_at(a, 0, 24);
        assert_at(b, 20, 39);
        assert_true(ph_body_of(a)->grounded && ph_body_of(a)->landed);
        assert_int_equal(ph_body_of(a)->hit, PH_SIDE_BOTTOM);
        assert_int_equal(a->vel.y, 0);
    }
}

TEST(a_fast_diagonal_move_keeps_to_its_line_and_slides_along_walls) {
    YARD("...#..", "......", "......", "#.....");
    ph_actor *puck = PUT(puck, 0, 0);
    assert_int_equal(ph_body_move(puck, ph_vec(60, 60)), 0);
    assert_at(puck, 60, 60);
    YARD("....", ".#..");
    puck = PUT(puck, 0, 4);
    assert_int_equal(ph_body_move(puck, ph_vec(60, 60)), PH_SIDE_RIGHT);
    assert_at(puck, 8, 64);
}

TEST(the_joins_between_tiles_do_not_trip_a_walker) {
    for (ph_fix start = 0; start < PH_ONE; start += 257) {
        YARD("", "############");
        ph_actor *walker = ph_spawn(&walker_kind, ph_vec_fix(start, PH_FIX(16)));
        walker->vel.x = PH_FIX(1.7);
        for (int tick = 1; tick <= 100; tick++) {
            yard_ticks(1);
            assert_int_equal(walker->pos.x, start + tick * PH_FIX(1.7));
            assert_int_equal(ph_body_of(walker)->hit, PH_SIDE_BOTTOM);
        }
    }
}

TEST(touching_a_corner_does_not_stop_a_move) {
    YARD(".##", ".##");
    ph_actor *puck = PUT(puck, 0, 32);
    assert_true(ph_body_resize(puck, ph_box(0, 0, 16, 16)));
    assert_int_equal(ph_body_move(puck, ph_vec(-1, -1)), 0);
    assert_at(puck, -1, 31);
}

static bool stands_on_a_pixel(const ph_actor *actor) {
    ph_bounds box = box_of(actor);
    for (int x = ph_floor(box.left); x < ph_ceil(box.right); x++)
        if (yard_pixel(x, ph_floor(box.bottom))) return box.bottom % PH_ONE == 0;
    return false;
}

TEST(a_walker_is_grounded_on_every_tick_over_crests_and_through_valleys) {
    static const ph_fix speeds[] = {PH_FIX(0.3), PH_FIX(1), PH_FIX(2.37), PH_FIX(7), PH_FIX(41)};
    for (int i = 0; i < 2 * PH_COUNT(speeds); i++) {
        YARD("", "../\\...............sz", "./##\\/\\abcd.^^ab\\.s..z", "########################");
        ph_fix speed = i % 2 ? -speeds[i / 2] : speeds[i / 2], x = PH_FIX(i % 2 ? 364 : 0);
        ph_actor *walker = ph_spawn(&walker_kind, ph_vec_fix(x, PH_FIX(48)));
        int summits = 0;
        for (x += speed; x >= 0 && x <= PH_FIX(376); x += speed) {
            walk(walker, speed);
            assert_int_equal(walker->pos.x, x);
            assert_true(ph_body_of(walker)->grounded && stands_on_a_pixel(walker));
            assert_false(yard_fills(box_of(walker)));
            summits += x > PH_FIX(295) && x < PH_FIX(337) && walker->pos.y < PH_FIX(37);
        }
        assert_true(summits > 0);
    }
}

TEST(a_walker_stops_at_a_tall_step_and_falls_from_one) {
    YARD("", "..=..", "#####");
    ph_actor *walker = PUT(walker, 0, 32);
    walk(walker, PH_FIX(50));
    assert_at(walker, 24, 32);
    assert_int_equal(ph_body_of(walker)->hit, PH_SIDE_RIGHT | PH_SIDE_BOTTOM);
    assert_int_equal(walker->vel.x, 0);
    walker->pos = ph_vec(40, 24);
    walk(walker, PH_FIX(12));
    assert_at(walker, 52, 24.25);
    assert_false(ph_body_of(walker)->grounded);
}

TEST(a_one_way_platform_is_passed_from_below_and_dropped_through) {
    YARD("", "", "-", "-#", "##");
    ph_actor *walker = PUT(walker, 0, 64);
    yard_ticks(1);
    assert_false(ph_body_drop(walker));
    assert_true(ph_body_jump(walker, PH_FIX(5)));
    yard_ticks(60);
    assert_at(walker, 0, 32);
    assert_true(ph_body_drop(walker));
    yard_ticks(60);
    assert_at(walker, 0, 48);
    walk(walker, PH_FIX(9));
    assert_false(ph_body_drop(walker));
}

TEST(a_sleeping_body_hangs_where_it_is_and_goes_on_when_woken) {
    YARD("", "", "", "", "###");
    ph_actor *walker = PUT(walker, 0, 24);
    walker->vel.y = PH_FIX(2);
    ph_body_sleep(walker, true);
    yard_ticks(60);
    assert_at(walker, 0, 24);
    assert_int_equal(walker->vel.y, PH_FIX(2));
    ph_body_sleep(walker, false);
    yard_ticks(60);
    assert_at(walker, 0, 64);
}

TEST(a_drop_goes_right_through_a_one_way_slope) {
    YARD("..s", ".s", "s", "###");
    ph_actor *walker = PUT(walker, 20, 0);
    yard_ticks(60);
    assert_at(walker, 20, 20);
    assert_true(ph_body_drop(walker));
    yard_ticks(60);
    assert_at(walker, 20, 48);
}

TEST(growing_into_a_ceiling_is_refused) {
    YARD("##", "", "", "##");
    ph_actor *walker = PUT(walker, 0, 46);
    assert_true(ph_body_resize(walker, ph_box(0, -20, 20, 20)));
    assert_false(ph_body_resize(walker, ph_box(0, -40, 20, 40)));
    assert_int_equal(ph_body_of(walker)->box.top, PH_FIX(-20));
    assert_at(walker, 0, 46);
    assert_true(ph_body_resize(walker, ph_box(0, -30, 20, 30)));
}

TEST(a_body_that_starts_inside_is_pushed_out_the_shortest_way) {
    YARD("#..", "#..", "#..", "#..", "###", "###", "###", "###");
    ph_actor *sunk = PUT(walker, 32, 68), *cornered = PUT(walker, 13, 68);
    yard_ticks(1);
    assert_at(sunk, 32, 64);
    assert_at(cornered, 16, 64);
    assert_true(ph_body_of(sunk)->grounded && !ph_body_of(sunk)->stuck);
}

TEST(a_buried_body_is_reported_as_stuck_and_stays_put) {
    YARD("######", "######", "######", "######", "######", "######");
    ph_actor *buried = PUT(walker, 44, 52);
    walk(buried, PH_FIX(3));
    assert_true(ph_body_of(buried)->stuck);
    assert_at(buried, 44, 52);
}

TEST(a_jump_works_for_so_many_ticks_after_a_ledge) {
    for (int late = 1; late <= 6; late++) {
        YARD("", "#");
        ph_actor *hero = PUT(hero, 14, 16);
        yard_ticks(1);
        hero->vel.x = PH_FIX(3);
        yard_ticks(late);
        assert_int_equal(ph_body_jump(hero, PH_FIX(4)), late <= 4);
        yard_ticks(1);
        assert_int_equal(hero->vel.y < 0, late <= 4);
        assert_false(ph_body_jump(hero, PH_FIX(4)));
    }
}

TEST(a_jump_waits_so_many_ticks_for_the_ground) {
    for (int early = 1; early <= 5; early++) {
        YARD("", "", "#");
        ph_actor *hero = PUT(hero, 0, 32 - 3 * early);
        hero->vel.y = PH_FIX(3);
        assert_false(ph_body_jump(hero, PH_FIX(4)));
        yard_ticks(early);
        assert_true(ph_body_of(hero)->landed);
        yard_ticks(1);
        assert_int_equal(ph_body_of(hero)->jumped, early <= 3);
        assert_int_equal(hero->vel.y, early <= 3 ? PH_FIX(-3.75) : 0);
    }
}

TEST(gravity_stops_adding_at_the_greatest_fall_speed) {
    YARD("");
    ph_actor *hero = PUT(hero, 0, 0), *diver = PUT(hero, 0, 0);
    diver->vel.y = PH_FIX(9);
    yard_ticks(30);
    assert_int_equal(hero->vel.y, PH_FIX(3));
    assert_int_equal(diver->vel.y, PH_FIX(9));
}

TEST(a_head_that_clips_a_corner_is_nudged_past_it) {
    YARD(".#.");
    ph_actor *left = PUT(hero, 11, 26), *right = PUT(hero, 29, 26), *deep = PUT(hero, 12, 26);
    ph_actor *inward = PUT(hero, 9, 26), *plain = PUT(walker, 9, 26);
    left->vel.y = right->vel.y = deep->vel.y = inward->vel.y = plain->vel.y = PH_FIX(-4.25);
    inward->vel.x = PH_FIX(1);
    yard_ticks(1);
    assert_at(left, 8, 22);
    assert_at(right, 32, 22);
    assert_at(deep, 12, 24);
    assert_at(inward, 10, 24);
    assert_int_equal(ph_body_of(plain)->hit, PH_SIDE_TOP);
}

TEST(without_gravity_corners_are_rounded_every_way) {
    YARD("", ".#");
    ph_actor *across = PUT(rover, 4, 30), *down = PUT(rover, 10, 4);
    assert_int_equal(ph_body_move(across, ph_vec(10, 0)) | ph_body_move(down, ph_vec(0, 10)), 0);
    assert_at(across, 14, 32);
    assert_at(down, 8, 14);
}

TEST(floor_ahead_sees_ledges_and_not_slopes) {
    YARD("", ".#\\..#", ".#####");
    ph_actor *walker = PUT(walker, 18, 16);
    assert_false(ph_body_floor_ahead(walker, PH_FIX(-2.01)));
    assert_true(ph_body_floor_ahead(walker, PH_FIX(-2)));
    assert_true(ph_body_floor_ahead(walker, PH_FIX(20)));
    assert_true(ph_body_floor_ahead(walker, PH_FIX(500)));
    walker->pos = ph_vec(15, 16);
    assert_true(ph_body_floor_ahead(walker, 0));
    walker->flip_x = true;
    assert_false(ph_body_floor_ahead(walker, 0));
    walker->pos = ph_vec(18, 15);
    assert_false(ph_body_floor_ahead(walker, PH_ONE));
}

TEST(a_body_stops_at_the_end_of_the_numbers) {
    for (int way = 0; way < 4; way++) {
        YARD("");
        ph_actor *puck = PUT(puck, 0, 0);
        puck->vel = ph_vec_fix(way & 1 ? PH_FIX_MAX : PH_FIX_MIN, PH_FIX(way & 2 ? 30000 : -30000));
        yard_ticks(3);
        assert_int_equal(puck->pos.x, way & 1 ? PH_FIX_MAX - PH_FIX(8) : PH_FIX_MIN);
        assert_int_equal(puck->pos.y, way & 2 ? PH_FIX_MAX - PH_FIX(8) : PH_FIX_MIN);
    }
}

TEST(misuse_of_a_body_is_explained) {
    YARD("");
    assert_stops(ph_body_jump(PUT(ghost, 0, 0), PH_ONE), "ghost, which has no body");
    assert_stops(ph_body_jump(PUT(hero, 0, 0), PH_FIX(-4)), "a speed above zero");
    assert_stops(ph_body_resize(PUT(hero, 0, 0), ph_circle(0, 0, 4)), "takes a box");
}

PH_KIND(bat, .body = {.box = PH_BOX_SHAPE(0, 0, 8, 8), .gravity = PH_FIX(-0.25)});

TEST(under_negative_gravity_a_body_stands_on_the_ceiling_and_jumps_off_it) {
    YARD("##", "..", "..", "..", "..");
    ph_actor *bat = PUT(bat, 4, 40);
    yard_ticks(30);
    assert_at(bat, 4, 16);
    assert_true(ph_body_of(bat)->grounded && ph_body_floor_ahead(bat, PH_ONE));
    assert_true(ph_body_jump(bat, PH_FIX(2)));
    yard_ticks(1);
    assert_at(bat, 4, 17.75);
    assert_false(ph_body_of(bat)->grounded || ph_body_jump(bat, PH_FIX(2)));
    yard_ticks(30);
    assert_at(bat, 4, 16);
}

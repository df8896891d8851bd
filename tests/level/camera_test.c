#include "playing.h"
#include "runtime/render.h"
#include "world/snapshot.h"
#include "world/view.h"

PH_KIND(hero, .health = 1);
PH_SCENE(play, .start = NULL);

/** A level of 1,000 by 400 on a screen of 100 by 60, with a hero that the camera follows. */
static ph_actor *start(ph_camera_style style) {
    playing_prepare();
    playing_start(100, 60, MAP(500, 200, "", ""));
    ph_actor *hero = ph_spawn(&hero_kind, ph_vec(300, 200));
    ph_camera_follow(hero);
    ph_camera_tune(style);
    playing_run(1);
    return ph_first(&hero_kind);
}

static int drawn_left(ph_fix between) {
    return -ph_render(between).origin.x;
}

TEST(following_starts_with_a_cut_and_is_drawn_between_ticks) {
    ph_actor *hero = start((ph_camera_style){.offset = PH_VEC(0, -10)});
    assert_vec(ph_camera_corner(), 250, 160);
    assert_int_equal(drawn_left(0), 250);
    hero->vel = ph_vec(8, 0);
    playing_run(1);
    assert_vec(ph_camera_center(), 308, 190);
    assert_int_equal(drawn_left(PH_ONE / 4), 252);
    assert_true(ph_camera_sees(ph_vec(258, 160), 0) && ph_camera_sees(ph_vec(360, 160), 3));
    assert_false(ph_camera_sees(ph_vec(358, 160), 0));
    ph_remove(hero);
    playing_run(5);
    assert_vec(ph_camera_center(), 308, 190);
}

TEST(the_dead_zone_lets_the_actor_move_alone) {
    start((ph_camera_style){.dead_zone = PH_VEC(20, 10)})->vel = ph_vec(1, -1);
    playing_run(10);
    assert_vec(ph_camera_center(), 300, 195);
    playing_run(3);
    assert_vec(ph_camera_center(), 303, 192);
}

TEST(the_look_ahead_leads_the_way_that_the_actor_last_went) {
    ph_actor *hero = start((ph_camera_style){.look_ahead = PH_VEC(24, 0)});
    hero->vel.x = PH_ONE;
    playing_run(1);
    assert_near(ph_camera_center().x, PH_FIX(302), 2);
    hero->vel.x = 0;
    playing_run(60);
    assert_vec(ph_camera_center(), 325, 200);
    hero->vel.x = -PH_ONE;
    playing_run(61);
    assert_vec(ph_camera_center(), 216, 200);
}

TEST(lag_closes_a_share_of_the_way_and_arrives) {
    start((ph_camera_style){.lag = 3})->pos.x = PH_FIX(380);
    playing_run(1);
    assert_vec(ph_camera_center(), 320, 200);
    playing_run(80);
    assert_vec(ph_camera_center(), 380, 200);
    assert_stops(ph_camera_tune((ph_camera_style){.lag = -1}), "negative");
}

TEST(the_view_stays_inside_the_level_or_its_limits) {
    start((ph_camera_style){0})->pos = ph_vec(990, -50);
    playing_run(1);
    assert_vec(ph_camera_corner(), 900, 0);
    ph_camera_limit(ph_vec(100, 100), ph_vec(300, 40));
    playing_run(1);
    assert_vec(ph_camera_corner(), 300, 90);
}

TEST(a_move_is_shown_on_its_way_and_a_cut_is_not) {
    start((ph_camera_style){0});
    ph_camera_move_to(ph_vec(400, 200));
    playing_run(1);
    assert_int_equal(drawn_left(PH_ONE / 2), 300);
    ph_camera_cut_to(ph_vec(600, 200));
    playing_run(1);
    assert_int_equal(drawn_left(PH_ONE / 2), 550);
}

TEST(a_shake_moves_only_the_picture_and_dies_away) {
    start((ph_camera_style){0});
    ph_camera_shake(PH_FIX(16), ph_ticks(10));
    ph_camera_shake(PH_FIX(1), ph_ticks(100));
    playing_run(1);
    assert_in_range(ph_abs(drawn_left(PH_ONE) - 250), 7, 16);
    assert_vec(ph_camera_corner(), 250, 170);
    uint32_t hash = ph_world_hash();
    ph_comfort.less_shake = true;
    assert_in_range(ph_abs(drawn_left(PH_ONE) - 250), 1, 4);
    ph_comfort.less_shake = false;
    assert_int_equal(ph_world_hash(), hash);
    playing_run(10);
    assert_int_equal(drawn_left(PH_ONE), 250);
}

TEST(a_shake_at_the_edge_never_shows_what_is_outside) {
    start((ph_camera_style){0});
    ph_camera_cut_to(ph_vec(0, 0));
    ph_camera_shake(PH_FIX(16), ph_ticks(40));
    for (int tick = 0; tick < 30; tick++) {
        playing_run(1);
        assert_in_range(drawn_left(PH_ONE), 1, 16);
    }
}

/* The rules and numbers of games/escape/DESIGN.md. */
#include "playing.h"
#include "src/words.h"

static int32_t fuel(void) {
    return PH_STATE(hero_now(), hero)->fuel;
}

static void put_hero_at(ph_vec2 pos) {
    hero_now()->pos = pos;
    hero_now()->vel = ph_vec(0, 0);
    hold(0, 2);
}

TEST(a_tank_burns_for_55_ticks_and_refills_only_when_let_go) {
    start_at("dormitory", 3, 13);
    hold(JET, 54);
    assert_int_equal(fuel(), 12);
    hold(JET, 200);
    assert_int_equal(fuel(), 0);
    assert_true(ph_body_of(hero_now())->grounded);
    hold(0, 41);
    assert_int_equal(fuel(), 656);
    hold(0, 1);
    assert_int_equal(fuel(), 660);
}

TEST(a_tank_lifts_him_about_eight_tiles) {
    start_at("dormitory", 3, 13);
    hold(JET, 68);
    assert_near(13 * 16 - ph_round(hero_now()->pos.y), 128, 8);
}

TEST(each_way_of_moving_has_its_own_animation) {
    static const struct {
        uint32_t held;
        int ticks;
        ph_anim_id shown;
    } steps[] = {{RIGHT, 20, ANIM_WALK_RIGHT},      {0, 2, ANIM_SKID},
                 {0, 20, ANIM_STAND_RIGHT},         {LEFT, 20, ANIM_WALK_LEFT},
                 {0, 20, ANIM_STAND_LEFT},          {DOWN, 2, ANIM_CROUCH},
                 {JET, 5, ANIM_HOVER_LEFT},         {JET | LEFT, 12, ANIM_FLY_LEFT},
                 {JET | RIGHT, 25, ANIM_FLY_RIGHT}, {JET, 2, ANIM_HOVER_RIGHT}};
    start_at("dormitory", 6, 13);
    for (size_t i = 0; i < PH_COUNT(steps); i++) {
        hold(steps[i].held, steps[i].ticks);
        assert_int_equal(hero_now()->anim.range, steps[i].shown);
    }
}

TEST(he_crawls_through_a_gap_that_he_cannot_walk_through_or_stand_up_in) {
    start_at("glasshouse", 14, 27);
    hold(RIGHT, 40);
    assert_int_equal(hero_now()->pos.x, PH_FIX(15 * 16 - 5));
    hold(DOWN | RIGHT, 40);
    hold(JET, 10);
    assert_true(PH_STATE(hero_now(), hero)->crouching);
    assert_int_equal(fuel(), 660);
    hold(RIGHT, 100);
    assert_false(PH_STATE(hero_now(), hero)->crouching);
}

TEST(after_a_fall_he_is_back_at_the_last_flag_with_his_pages) {
    start_at("dormitory", 63, 13);
    put_hero_at(ph_first(&page_kind)->pos);
    put_hero_at(ph_vec(22 * 16, 17 * 16));
    hold(0, 120);
    assert_int_equal(run()->falls, 1);
    assert_int_equal(run()->pages, 1);
    assert_true(ph_vec_equal(hero_now()->pos, ph_vec(63 * 16, 13 * 16)));
}

TEST(every_enemy_and_hazard_kills_on_touch) {
    static const struct {
        const char *level;
        const ph_kind *kind;
    } enemies[] = {{"quad", &guard_kind},
                   {"library", &porter_kind},
                   {"observatory", &drone_kind},
                   {"tower", &turret_kind}};
    for (size_t i = 0; i < PH_COUNT(enemies); i++) {
        ph_simulation_start(1, enemies[i].level);
        put_hero_at(ph_first(enemies[i].kind)->pos);
        assert_int_equal(run()->falls, 1);
    }
    assert_null(start_at("laboratory", 30, 14));
    assert_null(start_at("laboratory", 20, 16));
    assert_null(start_at("quad", 70, 17));
}

TEST(an_arc_is_safe_for_90_ticks) {
    start_at("laboratory", 38.5, 14);
    hold(0, 89);
    assert_non_null(hero_now());
    hold(0, 1);
    assert_null(hero_now());
}

TEST(a_porter_keeps_to_a_ledge_that_a_guard_walks_off) {
    ph_simulation_start(1, "library");
    ph_vec2 post = ph_first(&porter_kind)->pos;
    ph_camera_cut_to(post);
    ph_handle guard = ph_spawn(&guard_kind, post)->handle;
    int turns = 0;
    for (int tick = 0; tick < 1000; tick++) {
        bool was_left = ph_first(&porter_kind)->flip_x;
        hold(0, 1);
        turns += ph_first(&porter_kind)->flip_x != was_left;
        assert_int_equal(ph_first(&porter_kind)->pos.y, post.y);
        if (tick == 300)
            assert_true(ph_actor_of(guard)->flip_x && ph_actor_of(guard)->pos.y > post.y);
    }
    assert_in_range(turns, 3, 5);
}

TEST(a_drone_catches_a_hero_in_the_open_and_not_one_behind_a_wall) {
    start_at("observatory", 73, 13);
    hold(0, 200);
    assert_int_equal(run()->falls, 1);
    start_at("observatory", 77.5, 13);
    ph_spawn(&drone_kind, ph_vec(74 * 16, 12 * 16));
    hold(0, 400);
    assert_int_equal(run()->falls, 0);
}

TEST(a_turret_shoots_a_hero_who_stands_still_after_a_warning) {
    start_at("tower", 17, 64);
    hold(0, 104);
    assert_int_equal(run()->falls, 0);
    hold(0, 110);
    assert_int_equal(run()->falls, 1);
}

TEST(a_door_opens_for_its_own_key_only) {
    start_at("deanery", 39, 25);
    ph_remove(ph_first(&guard_kind));
    put_hero_at(ph_first(&key_kind)->pos);
    put_hero_at(ph_vec(39 * 16, 25 * 16));
    hold(RIGHT, 40);
    assert_int_equal(hero_now()->pos.x, PH_FIX(40 * 16 - 5));
    put_hero_at(ph_first(&key_kind)->pos);
    put_hero_at(ph_vec(39 * 16, 25 * 16));
    hold(RIGHT, 40);
    assert_true(hero_now()->pos.x > PH_FIX(41 * 16));
    assert_int_equal(ph_count(&door_kind), 2);
}

TEST(a_can_fills_the_tank_and_comes_back) {
    start_at("gate", 3, 15);
    hold(JET, 50);
    put_hero_at(ph_first(&can_kind)->pos);
    assert_int_equal(fuel(), 660);
    assert_true(ph_first(&can_kind)->hidden);
    hold(0, 151);
    assert_false(ph_first(&can_kind)->hidden);
}

TEST(times_read_as_minutes_seconds_and_hundredths) {
    assert_string_equal(time_text_of(0).text, "0:00.00");
    assert_string_equal(time_text_of(4200).text, "1:07.20");
    assert_string_equal(time_text_of(37500).text, "10:00.00");
    assert_string_equal(time_text_of(INT32_MAX).text, "99:59.98");
}

/* templates/topdown can be played through, saved, and shared by two players. */
#include "assets.h"
#include "support/check.h"

enum { BAG = PH_OWN_ACTIONS, MONSTERS = 2 };

static ph_actor *start(uint32_t seed) {
    ph_hosted_use_embedded_pack();
    ph_simulation_start(seed, NULL);
    return ph_first(&hero_kind);
}

static void press(ph_action action) {
    ph_simulation_tick((ph_input){.held = PH_HOLD(action)});
    for (int tick = 0; tick < 150; tick++) ph_simulation_tick((ph_input){0});
}

static int8_t tilt(ph_fix part) {
    return (int8_t)(part * 127 / PH_ONE);
}

/* Walks a tick's way towards a place with one stick, and fires at what is in sight with the other.
 */
static void head_for(const ph_actor *hero, ph_vec2 place) {
    const ph_actor *foe = ph_nearest(hero->pos, MONSTERS);
    ph_vec2 walk = ph_seek(hero, place, PH_ONE), aim = {0, 0};
    if (foe && ph_line_of_sight(hero->pos, foe->pos)) {
        aim = ph_vec_toward(hero->pos, foe->pos, PH_ONE);
        if (ph_vec_distance(hero->pos, foe->pos) < PH_FIX(70)) walk = ph_vec_scale(aim, -PH_ONE);
    }
    ph_simulation_tick((ph_input){.stick_x = tilt(walk.x),
                                  .stick_y = tilt(walk.y),
                                  .right_stick_x = tilt(aim.x),
                                  .right_stick_y = tilt(aim.y)});
    if (ph_frozen()) press(PH_CONFIRM);
}

TEST(everything_in_a_dungeon_can_be_reached_and_the_king_fits_its_passages) {
    for (uint32_t seed = 1; seed <= 30; seed++) {
        const ph_actor *hero = start(seed);
        assert_true(ph_count(&king_kind) == 1 && ph_count(&stairs_kind) == 1);
        PH_EACH (each, NULL)
            assert_true(ph_find_path(hero->pos, each->pos, ph_vec(10, 10), NULL, 0));
        assert_true(ph_find_path(ph_first(&king_kind)->pos, hero->pos, ph_vec(24, 24), NULL, 0));
    }
}

TEST(beating_the_king_gives_the_key_to_the_stairs) {
    ph_actor *hero = start(4);
    hero->health = 99;
    for (int tick = 0; tick < 20000 && !ph_scene_leaving(); tick++) {
        const ph_actor *goal = ph_first(&king_kind);
        PH_EACH (item, &item_kind) goal = item->anim.sprite == SPRITE_KEY ? item : goal;
        head_for(hero, (goal ? goal : ph_first(&stairs_kind))->pos);
    }
    assert_true(ph_scene_leaving() && !ph_first(&king_kind));
    press(PH_CONFIRM);
    assert_non_null(ph_first(&king_kind));
}

TEST(a_hero_who_falls_wakes_where_the_hermit_saved_the_game) {
    ph_actor *hero = start(1);
    hero->health = 3;
    while (!ph_frozen()) head_for(hero, ph_first(&hermit_kind)->pos);
    while (ph_frozen()) press(PH_CONFIRM);
    ph_vec2 place = hero->pos;
    ph_kill(hero);
    press(PH_CONFIRM);
    hero = ph_first(&hero_kind);
    assert_true(hero && hero->health == 3 && ph_vec_equal(hero->pos, place));
}

TEST(a_monster_goes_on_hurting_a_hero_who_stands_still) {
    ph_spawn(&slime_kind, ph_vec_add(start(1)->pos, ph_vec(30, 0)));
    for (int tick = 0; tick < 600; tick++) ph_simulation_tick((ph_input){0});
    assert_null(ph_first(&hero_kind));
}

TEST(a_potion_from_the_bag_heals) {
    ph_actor *hero = start(1);
    hero->health = 1;
    press(BAG);
    ph_simulation_draw();
    press(PH_CONFIRM);
    press(PH_CONFIRM);
    assert_true(hero->health == 5 && !ph_frozen());
}

TEST(a_second_player_comes_and_goes_with_half_the_screen) {
    start(1);
    for (int round = 0; round < 4; round++) {
        bool present = round % 2 == 0;
        for (int tick = 0; tick < 3; tick++)
            ph_simulation_tick_players(&(ph_inputs){.players = {[1] = {.present = present}}});
        ph_simulation_draw();
        assert_int_equal(ph_count(&hero_kind), 1 + present);
        assert_int_equal(ph_camera_view(PH_PLAYER_1).width < 320, present);
    }
}

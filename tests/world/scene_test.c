#include "fixture/fixture.h"

#include <string.h>

PH_FIELDS(game, (int32_t, score), (bool, cheat), (ph_anim, flame));
PH_FIELDS(title, (int32_t, count));
PH_KIND(dot, .vel = PH_VEC(1, 0));

static void count_slowly(ph_script *self) {
    PH_SCRIPT(self) for (;;) {
        PH_SCENE_STATE(title)->count++;
        PH_WAIT(self, 5);
    }
}

static void start_title(void) {
    ph_spawn(&dot_kind, ph_vec(0, 0));
}

static void draw_title(void) {
    ph_draw_point(ph_between_ticks() == PH_ONE ? 1 : 2, 1, PH_YELLOW);
    ph_anim_draw(&PH_GAME_STATE()->flame, 20, 20);
    if (PH_GAME_STATE()->cheat) ph_draw_point(ph_random(5), 0, PH_RED);
}

PH_SCENE(title, .start = start_title, .script = count_slowly, .draw = draw_title,
         .background = PH_WHITE);
PH_SCENE(play, .background = PH_WHITE);

PH_SCENE(field, .sort_by_y = true);

/* Each one covers the screen's corner in the colour that its health holds. */
static void paint_corner(const ph_actor *self, int x, int y) {
    (void)x, (void)y;
    ph_draw_point(0, 0, PH_RGB(self->health));
}

PH_KIND(painter, .draw = paint_corner);

static bool start_at(const char *name) {
    ph_scene_go(&play_scene);
    return strcmp(name, "one") == 0;
}

PH_GAME(.first = &title_scene, .start_at = start_at);

TEST(a_new_scene_clears_actors_and_its_state_and_keeps_the_games) {
    fixture_start(NULL);
    fixture_run(11);
    assert_int_equal(PH_SCENE_STATE(title)->count, 3);
    ph_handle old = ph_first(NULL)->handle;
    PH_GAME_STATE()->score = 50;
    ph_burst(ph_vec(0, 0), &(ph_burst_def){.count = 5});
    ph_scene_go(&title_scene);
    assert_true(ph_scene_leaving());
    fixture_run(1);
    assert_null(ph_actor_of(old));
    assert_int_equal(ph_count(NULL), 1);
    assert_int_equal(ph_particle_count() + ph_scene_age() + PH_SCENE_STATE(title)->count, 0);
    assert_int_equal(PH_GAME_STATE()->score, 50);
}

TEST(a_scene_changes_behind_a_fade_while_the_game_goes_on) {
    fixture_start(NULL);
    for (int tick = 0; tick < 5; tick++) {
        ph_scene_fade(&play_scene, ph_ticks(10));
        fixture_run(1);
    }
    assert_near(fixture_pixel(PH_ONE, 99, 99) & 0xff, 128, 1);
    assert_int_equal(ph_first(NULL)->pos.x, PH_FIX(5));
    fixture_run(5);
    assert_ptr_equal(ph_scene_current(), &play_scene);
    assert_int_equal(fixture_pixel(PH_ONE, 99, 99), PH_BLACK);
    assert_stops(PH_SCENE_STATE(title)->count++, "outside the scene of that name");
    fixture_run(10);
    assert_false(ph_fading());
    assert_int_equal(fixture_pixel(PH_ONE, 99, 99), PH_WHITE);
}

static ph_actor *painter_at(int y, ph_color color) {
    ph_actor *actor = ph_spawn(&painter_kind, ph_vec(0, y));
    actor->health = (int32_t)(color & 0xffffffU);
    return actor;
}

TEST(a_scene_that_sorts_by_y_draws_the_lowest_actor_of_the_top_layer_last) {
    fixture_start(NULL);
    ph_scene_go(&field_scene);
    fixture_run(1);
    painter_at(-10, PH_GREEN);
    ph_actor *high = painter_at(-300, PH_RED);
    assert_int_equal(fixture_pixel(PH_ONE, 0, 0), PH_GREEN);
    painter_at(32000, PH_BLUE);
    for (int y = 0; y < 30; y++) painter_at(y * 100, PH_YELLOW);
    assert_int_equal(fixture_pixel(PH_ONE, 0, 0), PH_BLUE);
    high->layer = 1;
    assert_int_equal(fixture_pixel(PH_ONE, 0, 0), PH_RED);
}

TEST(the_looks_stream_and_the_play_stream_advance_apart) {
    fixture_start(NULL);
    ph_stream play = *ph_play_stream(), looks = *ph_looks_stream();
    for (int i = 0; i < 20; i++) {
        int32_t drawn = ph_random_looks_range(-500, 500);
        assert_int_equal(drawn, ph_stream_range(&looks, -500, 500));
    }
    assert_memory_equal(ph_play_stream(), &play, sizeof play);
}

TEST(the_tick_rate_is_sixty_a_second_unless_the_game_says_otherwise) {
    fixture_start(NULL);
    assert_int_equal(ph_tick_millihertz(), 60000);
}

TEST(a_flash_passes_over_a_fade) {
    fixture_start(NULL);
    ph_fade_to(PH_BLACK, PH_ONE, ph_ticks(0));
    ph_screen_flash(PH_RGB(0xff0000), ph_ticks(4));
    assert_int_equal(fixture_pixel(PH_ONE, 99, 99), PH_RGB(0xff0000));
    fixture_run(2);
    assert_near(fixture_pixel(PH_ONE, 99, 99) >> 16 & 0xff, 128, 1);
    ph_fade_clear(ph_ticks(2));
    fixture_run(2);
    assert_int_equal(fixture_pixel(PH_ONE, 99, 99), PH_WHITE);
}

TEST(freezing_stops_the_actors_and_not_the_scene) {
    fixture_start(NULL);
    ph_freeze(true);
    fixture_run(6);
    assert_true(ph_frozen());
    assert_int_equal(ph_first(NULL)->pos.x, 0);
    assert_int_equal(PH_SCENE_STATE(title)->count, 2);
}

TEST(a_game_can_start_at_a_level_that_it_knows) {
    fixture_start(NULL);
    ph_simulation_start(1, "one");
    assert_ptr_equal(ph_scene_current(), &play_scene);
    assert_stops(ph_simulation_start(1, "two"), "--level two: the game has no such level");
}

TEST(a_scene_draws_on_top_and_may_not_change_the_game) {
    fixture_start(NULL);
    PH_GAME_STATE()->flame = ph_anim_of(SPRITE_BLOCK);
    assert_int_equal(fixture_pixel(0, 2, 1), PH_YELLOW);
    assert_int_equal(fixture_pixel(0, 20, 20), PH_RED);
    PH_GAME_STATE()->cheat = true;
    assert_stops(ph_simulation_draw(), "was used while drawing");
}

TEST(particles_fly_change_colour_and_expire_without_touching_the_play_stream) {
    fixture_start(NULL);
    ph_random_seed(4);
    int32_t expected = ph_random(1000000);
    ph_random_seed(4);
    ph_burst(ph_vec(50, 50),
             &(ph_burst_def){
                 .count = 5000, .life = 20, .vel = PH_VEC(2, 0), .colors = {PH_RED, PH_BLUE}});
    assert_int_not_equal(ph_random_looks(1000000), expected);
    assert_int_equal(ph_random(1000000), expected);
    assert_int_equal(ph_particle_count(), 5000);
    fixture_run(2);
    assert_int_equal(fixture_pixel(PH_ONE, 54, 50), PH_RED);
    fixture_run(16);
    assert_int_equal(fixture_pixel(PH_ONE, 86, 50), PH_BLUE);
    fixture_run(3);
    assert_int_equal(ph_particle_count(), 0);
}

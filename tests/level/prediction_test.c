#include "playing.h"

#include "world/prediction.h"

static const ph_canvas marks = {0};
static ph_rect views[2];

static void tick(void) {
    if (ph_held(PH_JUMP)) ph_level_open(ph_level_named("b"));
    if (!ph_held(PH_FIRE)) return;
    ph_canvas_begin(&marks);
    ph_draw_point(ph_scene_age() - 1, 0, PH_RGB(0xffffff));
    ph_canvas_end();
}

static void draw(void) {
    ph_canvas_draw(&marks, 0, 0, NULL);
    for (int player = 0; player < 2; player++) views[player] = ph_camera_view(player);
}

static void draw_dot(const ph_actor *self, int x, int y) {
    ph_draw_point(x, y, PH_RGB(sandbox_color((char)self->health)));
}

PH_KIND(dot, .draw = draw_dot);
PH_SCENE(play, .tick = tick, .draw = draw);

static void start(int width, int height) {
    playing_prepare();
    sandbox_text("assets/b.tmx", MAP(2, 1, "", TILESET("") LAYER(2, 1, "", "3,3")));
    playing_start(width, height,
                  MAP(500, 200, "backgroundcolor='#0000ff'", TILESET("") LAYER(1, 1, "", "2")));
}

static void hold(ph_action action) {
    ph_tick(&(ph_inputs){{{.held = PH_HOLD(action)}}});
}

TEST(a_canvas_keeps_what_confirmed_ticks_drew_and_loses_what_wrong_ones_did) {
    start(4, 1);
    hold(PH_FIRE);
    ph_prediction_begin();
    hold(PH_FIRE);
    assert_screen("WWBB/");
    ph_prediction_undo();
    hold(PH_LEFT);
    hold(PH_FIRE);
    assert_screen("WYWB/");
}

TEST(rolling_back_across_a_change_of_level_loads_it_only_once) {
    start(4, 2);
    hold(PH_FIRE);
    uint32_t loads = ph_world.loads;
    for (int i = 0; i < 3; i++) {
        ph_prediction_begin();
        hold(PH_JUMP);
        assert_screen("CCCC/CCCC/");
        ph_prediction_undo();
        assert_screen("WYBB/YYBB/");
    }
    assert_int_equal(ph_world.loads - loads, 1);
}

TEST(a_machine_shows_its_own_players_view_on_the_whole_screen_and_the_state_is_the_same) {
    start(12, 3);
    for (int player = 0; player < 2; player++) {
        ph_actor *dot = ph_spawn(&dot_kind, ph_vec(300 + 5 * player, 200));
        dot->health = player ? 'G' : 'R';
        ph_camera_split(player, dot);
    }
    playing_run(1);
    assert_screen("BBBBB..BBBBB/BBRBB..BBGBB/BBBBB..BBBBB/");
    uint32_t hash = ph_world_hash();
    ph_world.local.bit = 1U << PH_PLAYER_2;
    assert_screen("BBBBBBBBBBBB/BRBBBBGBBBBB/BBBBBBBBBBBB/");
    assert_true(views[1].width == 12 && views[0].width == 0 && views[0].x < -1920);
    assert_int_equal(ph_camera_view(PH_PLAYER_2).width, 5);
    assert_int_equal(ph_world_hash(), hash);
}

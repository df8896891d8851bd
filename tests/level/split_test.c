#include "playing.h"

static struct {
    ph_point actor, label, spot;
    ph_vec2 under_spot;
} drawn;

static void draw_dot(const ph_actor *self, int x, int y) {
    ph_draw_point(x, y, PH_RGB(sandbox_color((char)self->health)));
    ph_point origin = ph_draw_set_origin((ph_point){0});
    drawn.actor = (ph_point){x + origin.x, y + origin.y};
    ph_draw_set_origin(origin);
}

static void draw_labels(void) {
    const ph_actor *last = NULL;
    PH_EACH (actor, NULL) last = actor;
    if (last) drawn.label = ph_actor_to_screen(last);
    drawn.spot = ph_world_to_screen(ph_vec(310, 205));
    drawn.under_spot = ph_screen_to_world(ph_vec(drawn.spot.x, drawn.spot.y));
}

PH_KIND(dot, .draw = draw_dot);
PH_SCENE(play, .draw = draw_labels);
PH_SCENE(race, .stacked_views = true);
PH_GAME(.first = &play_scene);

static void start(int width, int height) {
    playing_prepare();
    playing_start(width, height,
                  MAP(500, 200, "backgroundcolor='#0000ff'", TILESET("") LAYER(1, 1, "", "1")));
}

static ph_actor *dot_at(int x, int y, char color) {
    ph_actor *dot = ph_spawn(&dot_kind, ph_vec(x, y));
    dot->health = (uint8_t)color;
    return dot;
}

static void assert_view(int player, ph_rect wanted) {
    ph_rect view = ph_camera_view(player);
    assert_memory_equal(&view, &wanted, sizeof view);
}

TEST(each_player_sees_their_own_actor_in_their_own_part_of_the_screen) {
    start(12, 3);
    ph_camera_follow(dot_at(300, 200, 'R'));
    ph_camera_split(PH_PLAYER_2, dot_at(302, 201, 'G'));
    playing_run(1);
    assert_screen("BBBBB..RBBBB/BBRBB..BBGBB/BBBBG..BBBBB/");
    ph_camera_split(PH_PLAYER_2, NULL);
    playing_run(1);
    assert_screen("BBBBBBBBBBBB/BBBBBBRBBBBB/BBBBBBBBGBBB/");
}

TEST(the_screen_is_shared_among_those_who_have_a_camera) {
    start(102, 62);
    ph_actor *dot = dot_at(300, 200, 'R');
    ph_camera_split(PH_PLAYER_4, dot);
    assert_view(PH_PLAYER_4, (ph_rect){52, 0, 50, 62});
    assert_view(PH_PLAYER_2, (ph_rect){0});
    ph_camera_split(PH_PLAYER_2, dot);
    assert_view(PH_PLAYER_2, (ph_rect){52, 0, 50, 30});
    assert_view(PH_PLAYER_4, (ph_rect){0, 32, 102, 30});
    ph_camera_split(PH_PLAYER_3, dot);
    assert_view(PH_PLAYER_3, (ph_rect){0, 32, 50, 30});
    for (int player = PH_PLAYER_1; player < PH_PLAYER_4; player++) ph_camera_split(player, NULL);
    assert_view(PH_PLAYER_4, (ph_rect){0, 0, 102, 62});
    assert_vec(ph_camera_center(), 300, 200);
    assert_stops(ph_camera_split(4, dot), "PH_PLAYER_1 to PH_PLAYER_4");

    ph_scene_go(&race_scene);
    playing_run(1);
    assert_view(PH_PLAYER_1, (ph_rect){0, 0, 102, 62});
    ph_camera_split(PH_PLAYER_2, dot_at(0, 0, 'R'));
    assert_view(PH_PLAYER_2, (ph_rect){0, 32, 102, 30});
}

TEST(calls_cover_every_camera_unless_one_is_selected) {
    start(102, 60);
    ph_camera_tune((ph_camera_style){.offset = PH_VEC(0, -10)});
    ph_actor *near = dot_at(300, 200, 'R'), *far = dot_at(995, 200, 'G');
    ph_camera_follow(near);
    ph_camera_split(PH_PLAYER_2, far);
    playing_run(1);
    assert_true(ph_camera_sees(near->pos, 0) && ph_camera_sees(far->pos, 0));
    assert_false(ph_camera_sees(ph_vec(330, 200), 0) || ph_off_screen(far, 0));
    assert_vec(ph_screen_to_world(ph_vec(0, 0)), 275, 160);
    assert_vec(ph_screen_to_world(ph_vec(52, 0)), 950, 160);

    assert_int_equal(ph_camera_select(PH_PLAYER_2), PH_ANY_PLAYER);
    assert_true(ph_off_screen(near, 0));
    assert_int_equal(ph_world_to_screen(far->pos).x, 97);
    ph_camera_shake(PH_FIX(16), ph_ticks(10));
    playing_run(1);
    assert_vec(ph_screen_to_world(ph_vec(0, 0)), 275, 160);
    assert_in_range(950 - ph_round(ph_screen_to_world(ph_vec(52, 0)).x), 7, 16);
}

TEST(a_split_screen_is_part_of_the_state) {
    start(12, 3);
    ph_camera_split(PH_PLAYER_2, dot_at(300, 200, 'G'));
    playing_run(1);
    g_autofree void *snapshot = g_malloc(ph_world_snapshot_size());
    ph_world_snapshot(snapshot);
    ph_camera_split(PH_PLAYER_2, NULL);
    ph_world_restore(snapshot);
    assert_view(PH_PLAYER_2, (ph_rect){7, 0, 5, 3});
}

TEST(conversions_match_the_frame_through_shake_and_between_ticks) {
    start(100, 60);
    ph_actor *hero = dot_at(300, 200, 'R');
    hero->vel = ph_vec(0.7, 0.3);
    ph_camera_follow(hero);
    dot_at(290, 190, 'G')->vel = ph_vec(0.4, 0.15);
    dot_at(292, 195, 'G')->pos.x += PH_FIX(0.3);
    ph_youngest_()->vel = ph_vec(0.4, 0.15);
    ph_camera_shake(PH_FIX(6), ph_ticks(30));
    for (int frame = 0; frame < 100; frame++) {
        if (frame % 4 == 0) playing_run(1);
        ph_comfort.less_shake = frame % 3 == 0;
        ph_point origin = ph_render(PH_ONE * (frame % 4 + 1) / 4).origin;
        assert_memory_equal(&drawn.label, &drawn.actor, sizeof drawn.actor);
        assert_int_equal(drawn.spot.x, origin.x + 310);
        assert_int_equal(drawn.spot.y, origin.y + 205);
        assert_vec(drawn.under_spot, 310, 205);
    }
    ph_comfort.less_shake = false;
}

TEST(in_a_tick_a_conversion_does_not_depend_on_frames_or_options) {
    start(100, 60);
    ph_camera_cut_to(ph_vec(300, 200));
    ph_camera_shake(PH_FIX(16), ph_ticks(30));
    playing_run(1);
    ph_point origin = ph_render(PH_ONE).origin;
    ph_comfort.less_shake = true;
    ph_render(PH_ONE / 3);
    ph_vec2 point = ph_screen_to_world(ph_vec(20, 10));
    ph_comfort.less_shake = false;
    assert_vec(point, 20 - origin.x, 10 - origin.y);
}

/* The level is white, so each pixel shows the light that falls on it. */
#include "playing.h"

#include <math.h>

enum { WIDTH = 160, HEIGHT = 100, DIM = 0x22 };

static struct {
    ph_point at;
    ph_light light;
} lamps[3];

static bool misplaces_light;

static void draw_lamps(void) {
    for (int i = 0; i < PH_COUNT(lamps); i++)
        ph_light_draw(lamps[i].at.x, lamps[i].at.y, &lamps[i].light);
}

static void draw_status(void) {
    ph_draw_point(WIDTH - 1, 0, PH_WHITE);
    if (misplaces_light) draw_lamps();
}

static void draw_square(const ph_actor *self, int x, int y) {
    ph_draw_rect((ph_rect){x, y, 2, 2}, self->health ? (ph_color)self->health : PH_WHITE);
}

static void glow(const ph_actor *self, int x, int y) {
    ph_light_draw(x, y, &(ph_light){.radius = self->health});
}

PH_KIND(torch, .light = {.radius = 40});
PH_KIND(candle, .light = {.radius = 40, .flicker = PH_FIX(0.5)});
PH_KIND(guard, .light = {.radius = 40, .cone = PH_DEGREES(60), .offset = PH_VEC(10, 0)});
PH_KIND(ember, .draw_lights = glow);
PH_KIND(stone, .draw = draw_square);
PH_KIND(eye, .draw = draw_square, .unlit = true, .layer = -1);
PH_SCENE(play, .ambient = PH_RGB(DIM * 0x010101), .draw_lights = draw_lamps, .draw = draw_status);

#define WHITE_MAP(contents) MAP(200, 100, "backgroundcolor='#ffffff'", contents)
#define WALL(class, x, y, width, height)                                                           \
    "<objectgroup><object id='1' class='" class "' x='" #x "' y='" #y "' width='" #width           \
                                                "' height='" #height "'/></objectgroup>"

/* With 256 colours, the palette is a ramp of greys and one of reds. */
static void start(bool full_color, const char *map) {
    playing_prepare();
    g_autoptr(GString) ramps = g_string_new("");
    for (int level = 0; level < 256; level += 3)
        g_string_append_printf(ramps, "%06x\n%06x\n", level * 0x010101, level << 16);
    sandbox_text("ramps.hex", ramps->str);
    sandbox_text("game.ini", full_color ? "" : "palette = ramps.hex\n");
    memset(lamps, 0, sizeof lamps);
    playing_start(WIDTH, HEIGHT, map);
    assert_int_equal(ph_gfx_frame(0, 0).palette == NULL, full_color);
}

static void lamp(int number, int x, int y, ph_light light) {
    lamps[number].at = (ph_point){x, y};
    lamps[number].light = light;
}

static uint32_t pixel(int x, int y) {
    ph_platform_frame frame = ph_rendered_frame();
    return ph_frame_pixel(&frame, x, y);
}

static int red_at(int x, int y) {
    return (int)(pixel(x, y) >> 16);
}

static int drawn_red_at(int x, int y) {
    ph_render(PH_ONE);
    return red_at(x, y);
}

#define assert_dark(x, y) assert_near(red_at(x, y), DIM, 4)
#define assert_lit(x, y) assert_in_range(red_at(x, y), DIM + 24, 255)

TEST(the_ambient_colour_darkens_all_but_the_status_bar) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(""));
        ph_render(PH_ONE);
        assert_dark(0, 0);
        assert_dark(WIDTH - 1, HEIGHT - 1);
        assert_int_equal(pixel(WIDTH - 1, 0), 0xffffff);
        ph_light_set_ambient(PH_RGB(0x880000));
        assert_near(drawn_red_at(9, 9), 0x88, full_color ? 0 : 7);
        assert_int_equal(pixel(9, 9) & 0xffff, 0);
        ph_light_set_ambient(PH_WHITE);
        assert_int_equal(drawn_red_at(9, 9), 255);
        ph_scene_go(&play_scene);
        playing_run(1);
        ph_render(PH_ONE);
        assert_dark(9, 9);
    }
}

/* The brightness at a point of the world, by the formula. */
static double brightness(double x, double y) {
    double sum = DIM;
    for (int i = 0; i < PH_COUNT(lamps); i++) {
        double distance = hypot(x - lamps[i].at.x, y - lamps[i].at.y);
        double nearness = fmax(1 - pow(distance / lamps[i].light.radius, 2), 0);
        sum += (lamps[i].light.color >> 16 & 0xff) * nearness * nearness;
    }
    return fmin(sum, 255);
}

/* In full colour a pixel has the light at the middle of its square of 2. In 256 colours, that at
 * the middle of its square of 4 is interpolated between the middles of squares of 8. */
static double light_on_pixel(int x, int y, bool full_color) {
    if (full_color) return brightness(x | 1, y | 1);
    int near_x = x / 8 * 8 + 4, far_x = near_x + (x & 4 ? 8 : -8);
    int near_y = y / 8 * 8 + 4, far_y = near_y + (y & 4 ? 8 : -8);
    return (9 * brightness(near_x, near_y) + 3 * brightness(far_x, near_y) +
            3 * brightness(near_x, far_y) + brightness(far_x, far_y)) /
           16;
}

TEST(lights_fade_smoothly_and_add_up_wherever_they_and_the_camera_are) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(""));
        for (int round = 0; round < 24; round++) {
            int left = g_rand_int_range(chance, 0, 40), top = g_rand_int_range(chance, 0, 40);
            ph_camera_cut_to(ph_vec(left + WIDTH / 2, top + HEIGHT / 2));
            for (int i = 0; i < PH_COUNT(lamps); i++) {
                lamps[i].at.x = g_rand_int_range(chance, -40, 240);
                lamps[i].at.y = g_rand_int_range(chance, -40, 180);
                lamps[i].light.radius = g_rand_int_range(chance, 1, i || round % 8 ? 120 : 2001);
                lamps[i].light.color = PH_RGB(0x010101 * g_rand_int_range(chance, 0, 256));
            }
            playing_run(1);
            ph_render(PH_ONE);
            /* Two pixels of one square, since 256 colours are dithered. */
            for (int y = 1; y < HEIGHT; y++)
                for (int x = left % 2; x + 1 < WIDTH; x += 2)
                    assert_near((red_at(x, y) + red_at(x + 1, y)) / 2,
                                lround(light_on_pixel(left + x, top + y, full_color)),
                                full_color ? 5 : 17);
        }
    }
}

TEST(each_channel_adds_by_itself_and_multiplies_the_art) {
    start(true, WHITE_MAP(""));
    ph_light_set_ambient(PH_BLACK);
    lamp(0, 21, 21, (ph_light){.radius = 500, .color = PH_RGB(0xff4000)});
    lamp(1, 21, 21, (ph_light){.radius = 500, .color = PH_RGB(0xff4020)});
    ph_render(PH_ONE);
    assert_int_equal(pixel(20, 20), 0xff8020);
    ph_spawn(&stone_kind, ph_vec(20, 20))->health = (int32_t)PH_RGB(0x608080);
    ph_render(PH_ONE);
    assert_int_equal(pixel(20, 20), 0x604010);
}

TEST(a_kinds_light_follows_its_actor) {
    start(true, WHITE_MAP(""));
    ph_actor *torch = ph_spawn(&torch_kind, ph_vec(50, 50));
    ph_spawn(&ember_kind, ph_vec(130, 50))->health = 10;
    assert_int_equal(drawn_red_at(50, 50), 255);
    assert_lit(130, 50);
    assert_lit(75, 50);
    assert_dark(91, 50);
    torch->scale = PH_ONE / 2;
    assert_int_equal(drawn_red_at(75, 50), DIM);
    torch->transparency = PH_ONE / 2;
    assert_near(drawn_red_at(50, 50), DIM + 127, 3);
    torch->hidden = true;
    assert_int_equal(drawn_red_at(50, 50), DIM);
}

TEST(a_cone_turns_and_mirrors_with_its_actor) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(""));
        ph_actor *guard = ph_spawn(&guard_kind, ph_vec(80, 50));
        ph_render(PH_ONE);
        assert_lit(110, 50);
        assert_dark(100, 70);
        assert_dark(80, 50);
        guard->flip_x = true;
        ph_render(PH_ONE);
        assert_lit(50, 50);
        assert_dark(110, 50);
        guard->angle = PH_DEGREES(90);
        ph_render(PH_ONE);
        assert_lit(80, 20);
        assert_dark(50, 50);
        guard->hidden = true;
        lamp(0, 80, 50, (ph_light){.radius = 40, .cone = PH_DEGREES(270)});
        ph_render(PH_ONE);
        assert_lit(76, 30);
        assert_dark(60, 50);
    }
}

TEST(a_wall_shows_its_face_and_shades_what_is_behind_it) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(WALL("solid", 80, 32, 16, 40)));
        lamp(0, 40, 52, (ph_light){.radius = 300});
        assert_in_range(drawn_red_at(120, 50), 200, 255);
        lamps[0].light.shadows = true;
        ph_render(PH_ONE);
        assert_lit(80, 50);
        for (int y = 1; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                /* The edges of the shadow go through the wall's two nearer corners. In 256 colours
                 * light is interpolated across 4 pixels. */
                double outside = fabs(y - 52.0) - (x - 40) * 20.0 / 40;
                if (x < 80 || (outside > 12 && x > 96)) assert_lit(x, y);
                if (x >= (full_color ? 96 : 100) && outside < (full_color ? -12 : -24))
                    assert_dark(x, y);
            }
    }
}

TEST(a_thin_wall_off_the_screen_stops_light_and_a_one_way_floor_does_not) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(WALL("solid", 181, 0, 1, 200)));
        lamp(0, 220, 50, (ph_light){.radius = 200, .shadows = true});
        ph_render(PH_ONE);
        for (int y = 1; y < HEIGHT; y++) assert_dark(WIDTH - 1, y);
        start(full_color, WHITE_MAP(WALL("one_way", 0, 60, 200, 4)));
        lamp(0, 80, 50, (ph_light){.radius = 200, .shadows = true});
        ph_render(PH_ONE);
        assert_lit(80, 90);
    }
}

TEST(a_torch_inside_a_wall_lights_the_nearer_side_alone) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(WALL("solid", 0, 40, 400, 16)));
        lamp(0, 80, 48, (ph_light){.radius = 100, .shadows = true});
        ph_render(PH_ONE);
        assert_lit(80, 70);
        assert_dark(80, 30);
        lamps[0].at.y = 40;
        ph_render(PH_ONE);
        assert_lit(80, 30);
        assert_dark(80, 70);
    }
}

TEST(shadows_follow_changes_of_tile_and_rewinds) {
    start(true, MAP(80, 50, "backgroundcolor='#ffffff'",
                    TILESET("<tile id='1' class='solid'/>") LAYER(1, 1, "name='walls'", "1")));
    lamp(0, 40, 50, (ph_light){.radius = 100, .shadows = true});
    g_autofree void *snapshot = g_malloc(ph_world_snapshot_size());
    ph_world_snapshot(snapshot);
    int open = drawn_red_at(70, 50);
    assert_lit(70, 50);
    for (int y = 0; y < HEIGHT; y += 2)
        ph_level_tile_set("walls", ph_vec(60, y), ph_tile_of_class("solid"));
    assert_int_equal(drawn_red_at(70, 50), DIM);
    ph_world_restore(snapshot);
    assert_int_equal(drawn_red_at(70, 50), open);
}

static uint32_t drawn_hash(void) {
    ph_render(PH_ONE);
    uint32_t hash = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) hash = hash * 31 + pixel(i % WIDTH, i / WIDTH);
    return hash;
}

TEST(a_frame_does_not_depend_on_the_frames_before_it) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(9);
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(WALL("solid", 190, 70, 8, 60)));
        g_autofree void *snapshot = g_malloc(ph_world_snapshot_size());
        for (int round = 0; round < 60; round++) {
            ph_camera_cut_to(ph_vec(g_rand_int_range(chance, 80, 320), 100));
            playing_run(1);
            for (int i = 0; i < PH_COUNT(lamps); i++) {
                int bits =
                    round < 1 || g_rand_boolean(chance) ? g_rand_int_range(chance, 0, 32) : -1;
                if (bits >= 0)
                    lamp(i, bits & 1 ? 180 : 192, 100,
                         (ph_light){bits & 2 ? 50 : 300, PH_RGB(0x404040), PH_FIX(0.3),
                                    .cone = bits & 4 ? PH_DEGREES(200) : 0,
                                    .direction = bits & 8 ? PH_DEGREES(90) : 0,
                                    .shadows = bits & 16});
            }
            uint32_t kept = drawn_hash();
            ph_world_snapshot(snapshot);
            ph_world_restore(snapshot);
            assert_int_equal(drawn_hash(), kept);
        }
    }
}

TEST(light_stays_with_the_world_through_shake_and_between_ticks) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(WALL("solid", 190, 90, 8, 20)));
        lamp(0, 180, 100, (ph_light){.radius = 40, .shadows = true});
        ph_actor *followed = ph_spawn(&stone_kind, ph_vec(170, 80));
        followed->vel = ph_vec(2.3, 0);
        ph_camera_follow(followed);
        ph_camera_shake(PH_FIX(5), ph_ticks(30));
        uint32_t first[80];
        for (int frame = 0; frame < 24; frame++) {
            if (frame % 3 == 0) playing_run(1);
            ph_point origin = ph_render(PH_ONE * (frame % 3 + 1) / 3).origin;
            for (int i = 0; i < PH_COUNT(first); i++) {
                uint32_t seen = pixel(origin.x + 140 + i, origin.y + 90 + i / 4);
                if (frame == 0) first[i] = seen;
                assert_int_equal(seen, first[i]);
            }
        }
        assert_int_not_equal(first[0], first[40]);
    }
}

TEST(each_view_of_a_split_screen_has_its_own_light) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(""));
        ph_camera_follow(ph_spawn(&stone_kind, ph_vec(100, 100)));
        ph_camera_split(PH_PLAYER_2, ph_spawn(&torch_kind, ph_vec(301, 101)));
        playing_run(1);
        ph_render(PH_ONE);
        assert_dark(78, 50);
        assert_int_equal(pixel(79, 50) | pixel(80, 50), 0);
        assert_in_range(red_at(120, 50), 240, 255);
    }
}

TEST(hundreds_of_lights_each_keep_their_own_cone) {
    start(true, WHITE_MAP(""));
    for (int i = 0; i < 300; i++) {
        ph_actor *guard = ph_spawn(&guard_kind, ph_vec(i % 20 * 8, i / 20 * 6));
        guard->scale = PH_ONE / 4;
        guard->angle = (ph_angle)(i * 5000);
    }
    uint32_t first = drawn_hash();
    assert_int_equal(drawn_hash(), first);
    for (int i = 0; i < 300; i++) {
        ph_actor *old = ph_first(&guard_kind), *twin = ph_spawn(&guard_kind, old->pos);
        twin->scale = old->scale;
        twin->angle = old->angle;
        ph_remove(old);
        if (i % 100 == 50) assert_int_equal(drawn_hash(), first);
    }
}

TEST(flicker_follows_from_the_state_and_differs_between_lights) {
    start(true, WHITE_MAP(""));
    ph_spawn(&candle_kind, ph_vec(40, 50));
    ph_spawn(&candle_kind, ph_vec(120, 50));
    int least = 255, most = 0, differences = 0;
    for (int tick = 0; tick < 60; tick++) {
        playing_run(1);
        uint32_t hash = ph_world_hash();
        int seen = drawn_red_at(56, 50);
        assert_int_equal(drawn_red_at(56, 50), seen);
        assert_int_equal(ph_world_hash(), hash);
        least = MIN(least, seen);
        most = MAX(most, seen);
        differences += red_at(136, 50) != seen;
    }
    assert_true(least > DIM && most > least + 30 && differences > 40);
}

#define UNLIT PROPERTIES(PROPERTY("unlit", "bool", "true"))
#define ROW(attributes, properties, gids)                                                          \
    "<layer width='4' height='1' " attributes ">" properties "<data encoding='csv'>" gids          \
    "</data></layer>"

/* Tile 1 has a white pixel at (1, 1). */
TEST(unlit_layers_stay_bright_behind_between_and_in_front_of_lit_ones) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, MAP(4, 1, "backgroundcolor='#ffffff'",
                              TILESET("") ROW("", UNLIT, "1,1,0,0") ROW("", "", "0,1,1,1")
                                  ROW("", UNLIT, "0,0,1,1") ROW("", "", "0,0,0,1")));
        ph_point origin = ph_render(PH_ONE).origin;
        assert_int_equal(pixel(0, 0), 0xffffff);
        for (int i = 0; i < 4; i++)
            assert_near(red_at(origin.x + 2 * i + 1, origin.y + 1), i % 2 ? DIM : 255, 4);
    }
}

TEST(unlit_actors_and_particles_are_drawn_over_the_light) {
    for (int full_color = 0; full_color < 2; full_color++) {
        start(full_color, WHITE_MAP(""));
        ph_spawn(&eye_kind, ph_vec(10, 10));
        ph_spawn(&stone_kind, ph_vec(11, 10));
        ph_burst(ph_vec(20, 10), &(ph_burst_def){.unlit = true});
        ph_burst(ph_vec(30, 10), &(ph_burst_def){0});
        assert_int_equal(drawn_red_at(11, 10), 255);
        assert_dark(12, 10);
        assert_int_equal(red_at(20, 10), 255);
        assert_dark(30, 10);
    }
}

TEST(every_set_of_kernels_lights_alike) {
    for (int full_color = 0; full_color < 2; full_color++) {
        uint32_t plain = 0;
        for (ph_kernels set = 0; set <= ph_kernels_best(); set++) {
            ph_kernels_choose(set);
            start(full_color, WHITE_MAP(TILESET("") ROW("", UNLIT, "1,2,3,4")));
            ph_camera_split(PH_PLAYER_2, ph_spawn(&torch_kind, ph_vec(51, 51)));
            ph_spawn(&stone_kind, ph_vec(31, 31))->health = (int32_t)PH_RGB(0xc08040);
            playing_run(1);
            uint32_t hash = drawn_hash();
            if (set == PH_KERNELS_PLAIN) plain = hash;
            assert_int_equal(hash, plain);
        }
    }
}

TEST(mistakes_with_lights_are_explained) {
    start(true, WHITE_MAP(""));
    lamp(0, 0, 0, (ph_light){.radius = PH_FIX(40)});
    assert_stops(ph_render(PH_ONE), "for a ph_fix use ph_round");
    start(true, WHITE_MAP(""));
    misplaces_light = true;
    assert_stops(ph_render(PH_ONE), "outside a draw_lights hook");
    misplaces_light = false;
}

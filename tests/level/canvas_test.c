#include "playing.h"

#define RED PH_RGB(0xff0000)
#define GREEN PH_RGB(0x00ff00)
#define BLUE PH_RGB(0x0000ff)
#define WHITE PH_RGB(0xffffff)

static void (*drawing)(void), (*ticking)(void);
static int paintings;

static void draw(void) {
    if (drawing) drawing();
}

static void tick(void) {
    if (ticking) ticking();
    ticking = NULL;
}

PH_SCENE(play, .draw = draw, .tick = tick);
PH_SCENE(ending, .draw = draw, .background = GREEN);
PH_GAME(.first = &play_scene);

/* RGB
 * W.. */
static void paint(void) {
    paintings++;
    ph_draw_pixels((ph_rect){0, 0, 3, 2}, (const ph_color[]){RED, GREEN, BLUE, WHITE, 0, 0});
}

static const ph_canvas flag = {.width = 3, .height = 2, .paint = paint};
static const ph_canvas sheet = {.lasting = true};

/* There is a round for 256 colours and one for full colour, with each set of kernels. */
static bool start_round(int round, int width, int height) {
    if (round / 2 > (int)ph_kernels_best()) return false;
    ph_kernels_choose((ph_kernels)(round / 2));
    playing_prepare();
    sandbox_text("game.ini", round % 2 ? "" : "colors = 256\n");
    drawing = ticking = NULL;
    paintings = 0;
    playing_start(width, height,
                  MAP(2, 2, "",
                      TILESET("") LAYER(2, 2, "visible='0'", "1,2,3,4")
                          LAYER(2, 2, "offsetx='900'", "1,2,3,4")));
    return true;
}

static ph_sprite_style style;

static void draw_flag(void) {
    ph_canvas_draw(&flag, 3, 1, &style);
}

static void draw_sheet(void) {
    ph_canvas_draw(&sheet, 0, 0, NULL);
}

static void draw_flag_on_white(void) {
    ph_draw_clear(WHITE);
    ph_canvas_draw(&flag, -1, 0, NULL);
}

TEST(a_canvas_is_painted_once_and_drawn_in_any_style) {
    for (int round = 0; start_round(round, 9, 3); round++) {
        drawing = draw_flag;
        style = (ph_sprite_style){0};
        assert_screen("........./...RGB.../...W...../");
        style = (ph_sprite_style){.flip_x = true};
        assert_screen("........./BGR....../..W....../");
        style = (ph_sprite_style){.flip_y = true, .flash = BLUE};
        assert_screen("...BBB.../........./........./");
        style = (ph_sprite_style){.scale = PH_FIX(2)};
        assert_screen("........./...RRGGBB/...RRGGBB/");
        style = (ph_sprite_style){.angle = PH_DEGREES(90)};
        assert_screen("........./.WR....../..G....../");
        drawing = draw_flag_on_white;
        assert_screen("GBWWWWWWW/WWWWWWWWW/WWWWWWWWW/");
        assert_int_equal(paintings, 1);
    }
    style = (ph_sprite_style){0};
}

static void draw_within_one_another(void) {
    ph_draw_set_origin((ph_point){1, 0});
    ph_draw_set_clip((ph_rect){0, 0, 4, 2});
    ph_canvas_begin(&sheet);
    ph_draw_clear(GREEN);
    ph_canvas_begin(&flag);
    assert_int_equal(ph_screen_width(), 5);
    ph_draw_line(1, 1, 9, 1, RED);
    ph_canvas_end();
    ph_canvas_draw(&flag, 1, 0, NULL);
    ph_canvas_end();
    draw_sheet();
}

TEST(ending_a_canvas_puts_back_where_drawing_went) {
    for (int round = 0; start_round(round, 5, 3); round++) {
        drawing = draw_within_one_another;
        assert_screen(".GRG./.GWR./...../");
    }
}

static void stain(void) {
    ph_canvas_begin(&flag);
    ph_draw_point(2, 1, RED);
    ph_canvas_end();
    ph_canvas_begin(&sheet);
    ph_draw_point(0, 0, BLUE);
    ph_canvas_end();
}

static void draw_both(void) {
    draw_sheet();
    draw_flag();
}

static void stain_on_a_tick(void) {
    ticking = stain;
    playing_run(2);
    assert_screen("B...../...RGB/...W.R/");
}

TEST(a_canvas_starts_afresh_on_a_rewind_and_unless_lasting_with_a_scene_or_level) {
    for (int round = 0; start_round(round, 6, 3); round++) {
        drawing = draw_both;
        g_autofree void *snapshot = g_malloc(ph_world_snapshot_size());
        ph_world_snapshot(snapshot);
        stain_on_a_tick();
        uint32_t stained = ph_world_hash();
        ph_world_restore(snapshot);
        assert_screen("....../...RGB/...W../");
        playing_run(2);
        assert_int_equal(ph_world_hash(), stained);

        stain_on_a_tick();
        ph_scene_go(&play_scene);
        playing_run(1);
        assert_screen("B...../...RGB/...W../");
        stain_on_a_tick();
        ph_level_open(ph_level_current());
        assert_screen("B...../...RGB/...W../");
        stain_on_a_tick();
        ph_canvas_reset(&flag);
        assert_screen("B...../...RGB/...W../");
    }
}

static void fill_sheet(void) {
    ph_canvas_begin(&sheet);
    ph_draw_clear(WHITE);
    ph_canvas_end();
}

TEST(a_mask_keeps_what_it_covers_or_cuts_that_out) {
    for (int round = 0; start_round(round, 4, 3); round++) {
        drawing = draw_sheet;
        fill_sheet();
        ph_canvas_mask(&sheet, &flag, false);
        assert_screen("WWW./W.../..../");
        fill_sheet();
        ph_canvas_mask(&sheet, &flag, true);
        assert_screen("...W/.WWW/WWWW/");
    }
}

static void paint_comb(void) {
    for (int x = 0; x < 10; x++)
        if (x % 3) ph_draw_point(x, 0, WHITE);
}

TEST(a_wide_mask_acts_on_each_pixel) {
    static const ph_canvas comb = {10, 1, .paint = paint_comb};
    for (int round = 0; start_round(round, 12, 1); round++) {
        drawing = draw_sheet;
        fill_sheet();
        ph_canvas_mask(&sheet, &comb, false);
        assert_screen(".WW.WW.WW.../");
        fill_sheet();
        ph_canvas_mask(&sheet, &comb, true);
        assert_screen("W..W..W..WWW/");
    }
}

static int mean_red(void) {
    ph_render(PH_ONE);
    ph_platform_frame frame = ph_rendered_frame();
    uint32_t sum = 0;
    for (int i = 0; i < frame.width * frame.height; i++)
        sum += ph_frame_pixel(&frame, i % frame.width, i / frame.width) >> 16;
    return (int)sum / (frame.width * frame.height);
}

TEST(fading_takes_its_share_each_time_and_leaves_nothing_in_the_end) {
    for (int round = 0; start_round(round, 61, 50); round++) {
        drawing = draw_sheet;
        fill_sheet();
        ph_canvas_fade(&sheet, PH_FIX(0.25));
        assert_near(mean_red(), 191, 6);
        ph_canvas_fade(&sheet, PH_FIX(0.5));
        assert_near(mean_red(), 96, 6);
        for (int i = 0; i < 300; i++) ph_canvas_fade(&sheet, PH_FIX(0.05));
        assert_int_equal(strspn(playing_screen_at(PH_ONE), "./"), 62 * 50);
    }
}

static void leave_with_a_picture(void) {
    ph_canvas_capture(&sheet, 3, 1);
    ph_scene_go(&ending_scene);
}

static void draw_flag_and_its_copy(void) {
    draw_flag();
    ph_canvas_capture(&sheet, 4, -1);
    draw_sheet();
}

TEST(a_capture_has_the_frame_so_far_or_the_picture_that_a_tick_ends_with) {
    for (int round = 0; start_round(round, 6, 3); round++) {
        drawing = draw_flag_and_its_copy;
        assert_screen("....../...RGB/GB.W../");
        drawing = draw_flag;
        ticking = leave_with_a_picture;
        playing_run(1);
        drawing = draw_sheet;
        assert_screen("RGBGGG/W..GGG/GGGGGG/");
    }
}

static void draw_long_rows(void) {
    static ph_color colors[2][600];
    for (int i = 0; i < 600; i++) colors[1][i] = i % 3 ? (i % 3 == 1 ? RED : BLUE) : 0;
    ph_draw_set_origin((ph_point){-1, 0});
    ph_draw_pixels((ph_rect){-2, -1, 600, 2}, colors[0]);
}

static void draw_long_rows_through_a_canvas(void) {
    ph_canvas_begin(&sheet);
    draw_long_rows();
    ph_canvas_end();
    ph_draw_clear(GREEN);
    draw_sheet();
}

TEST(pixels_in_bulk_are_clipped_and_moved_by_the_origin) {
    for (int round = 0; start_round(round, 300, 2); round++) {
        drawing = draw_long_rows;
        const char *rows = playing_screen_at(PH_ONE);
        for (int x = 0; x < 300; x++) assert_int_equal(rows[x], ".RB"[x % 3]);
        assert_int_equal(strspn(rows + 301, "."), 300);
        drawing = draw_long_rows_through_a_canvas;
        rows = playing_screen_at(PH_ONE);
        for (int x = 0; x < 300; x++) assert_int_equal(rows[x], "GRB"[x % 3]);
        assert_int_equal(strspn(rows + 301, "G"), 300);
    }
}

static void leave_begun(void) {
    ph_canvas_begin(&flag);
}

static void paint_at_random(void) {
    ph_draw_point(ph_random(3), 0, RED);
}

TEST(mistakes_with_canvases_are_explained) {
    start_round(1, 4, 4);
    assert_stops(ph_canvas_end(), "call ph_canvas_begin first");
    static const ph_canvas huge = {.width = PH_FIX(64), .height = 1};
    assert_stops(ph_canvas_begin(&huge), "keep them within 4096");
    ticking = leave_begun;
    assert_stops(playing_run(1), "did not end it");
    assert_stops(draw_flag(), "is being drawn on");
    assert_true(ph_begin(1, "a"));
    drawing = leave_begun;
    assert_stops(ph_render(PH_ONE), "did not end it");
    start_round(1, 4, 4);
    static const ph_canvas noisy = {.paint = paint_at_random};
    assert_stops(ph_canvas_begin(&noisy), "while drawing");
}

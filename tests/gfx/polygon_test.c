#include "stage.h"

#include <math.h>

enum { SLOT = 77, MOST_POINTS = 60 };

static void start(void) {
    assert_true(stage_start(stage_pack(), ph_kernels_best()));
    stage_clear();
}

/* How often the outline goes round a pixel's centre. Doubled, all the coordinates are whole. */
static int winding_round(const ph_point *points, int count, int x, int y) {
    int winding = 0;
    for (int i = 0; i < count; i++) {
        ph_point a = points[i], b = points[(i + 1) % count];
        if ((a.y <= y) == (b.y <= y)) continue;
        int64_t side = (int64_t)(b.x - a.x) * (2 * y + 1 - 2 * a.y) -
                       (int64_t)(b.y - a.y) * (2 * x + 1 - 2 * a.x);
        int way = b.y > a.y ? 1 : -1;
        if (side * way <= 0) winding += way;
    }
    return winding;
}

TEST(a_polygon_covers_once_each_pixel_that_it_winds_round) {
    start();
    for (int round = 0; round < 120; round++) {
        stage_shuffle();
        ph_point points[MOST_POINTS];
        int count = stage_random(0, round % 10 ? 8 : MOST_POINTS), reach = round % 7 ? 60 : 100000;
        for (int i = 0; i < count; i++) {
            points[i].x = 60 + stage_random(-reach, reach);
            points[i].y = 30 + stage_random(-reach, reach);
        }
        ph_draw_polygon(points, count, ph_color_translucent(stage_color(SLOT), PH_FIX(0.5)));
        for (int y = -100; y < STAGE_HEIGHT + 100; y++)
            for (int x = -100; x < STAGE_WIDTH + 100; x++)
                if (winding_round(points, count, x, y)) model_put(x, y, SLOT, 128);
        assert_screen_is_model();
    }
}

TEST(two_triangles_make_the_rectangle_with_their_corners) {
    start();
    ph_draw_polygon((const ph_point[]){{1, 0}, {4, 0}, {4, 3}}, 3, PH_RED);
    ph_draw_polygon((const ph_point[]){{1, 0}, {1, 3}, {4, 3}}, 3, PH_BLUE);
    assert_picture(".rrr. .brr. .bbr. ..... ");
}

TEST(a_thick_line_has_just_its_thickness_and_round_ends) {
    start();
    ph_draw_thick_line(2, 2, 6, 2, 5, PH_WHITE);
    ph_draw_thick_line(11, 0, 11, 4, 1, PH_RED);
    ph_draw_thick_line(10, 0, 10, 4, 0, PH_BLUE);
    assert_picture(
        ".#######...r #########..r #########..r #########..r .#######...r ............ ");
    stage_clear();
    ph_draw_thick_line(2, -5, 2, 9, 2, PH_WHITE);
    assert_picture(".##. .##. ");
}

static double distance_to_line(ph_point from, ph_point to, int x, int y) {
    double across = to.x - from.x, down = to.y - from.y, square = across * across + down * down;
    double along = square > 0 ? ((x - from.x) * across + (y - from.y) * down) / square : 0;
    along = fmin(fmax(along, 0), 1);
    return hypot(from.x + along * across - x, from.y + along * down - y);
}

TEST(a_thick_line_covers_what_is_within_half_its_thickness) {
    start();
    for (int round = 0; round < 60; round++) {
        stage_clear();
        ph_point ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i].x = stage_random(-20, STAGE_WIDTH + 20);
            ends[i].y = stage_random(-20, STAGE_HEIGHT + 20);
        }
        ph_point from = ends[0], to = ends[round % 9 != 0];
        int thickness = stage_random(2, 50);
        ph_draw_thick_line(from.x, from.y, to.x, to.y, thickness, stage_color(SLOT));
        for (int y = 0; y < STAGE_HEIGHT; y++)
            for (int x = 0; x < STAGE_WIDTH; x++) {
                double outside = distance_to_line(from, to, x, y) - thickness / 2.0;
                if (fabs(outside) > 0.2) assert_int_equal(*stage_pixel(x, y) == SLOT, outside < 0);
            }
    }
}

#include "yard.h"

#include "physics/tiles.h"

#include <sys/param.h>

PH_KIND(turret, .solid = {.box = PH_BOX_SHAPE(-4, -4, 8, 8)});

static void assert_ray(ph_vec2 from, ph_vec2 to, ph_vec2 point, ph_vec2 normal) {
    ph_ray_hit hit;
    assert_true(ph_ray_cast(from, to, &hit));
    assert_int_equal(hit.point.x, point.x);
    assert_int_equal(hit.point.y, point.y);
    assert_true(ph_vec_equal(hit.normal, normal));
}

TEST(a_ray_skims_a_floor_but_not_through_a_seam) {
    YARD("....#", "....#", "#####");
    assert_true(ph_line_of_sight(ph_vec(0, 32), ph_vec(60, 32)));
    assert_ray(ph_vec(0, 32), ph_vec(99, 32), ph_vec(64, 32), ph_vec(-1, 0));
    assert_ray(ph_vec(0, 16), ph_vec(99, 16), ph_vec(64, 16), ph_vec(-1, 0));
    assert_ray(ph_vec(16, 0), ph_vec(16, 99), ph_vec(16, 32), ph_vec(0, -1));
    assert_ray(ph_vec(70, 5), ph_vec(0, 0), ph_vec(70, 5), ph_vec(0, 0));
    assert_false(ph_ray_cast(ph_vec(64, 8), ph_vec(0, 8), NULL));
}

TEST(long_rays_end_with_the_exact_answer) {
    YARD("", "", "", "...#");
    assert_ray(ph_vec(0, 2), ph_vec(2897, 2899), ph_vec(48, 50), ph_vec(-1, 0));
    assert_ray(ph_vec(-32768, -32766), ph_vec(32765, 32767), ph_vec(48, 50), ph_vec(-1, 0));
    assert_ray(ph_vec(32765, 32767), ph_vec(-32768, -32766), ph_vec(62, 64), ph_vec(0, 1));
    ph_ray_hit hit;
    ph_vec2 far = {PH_FIX_MAX, PH_FIX_MIN};
    assert_false(ph_ray_cast((ph_vec2){PH_FIX_MIN, PH_FIX_MAX}, far, &hit));
    assert_true(ph_vec_equal(hit.point, far));
}

TEST(what_is_one_way_stops_rays_from_above_and_never_sight) {
    YARD("", "-");
    assert_ray(ph_vec(4, 0), ph_vec(8, 32), ph_vec(6, 16), ph_vec(0, -1));
    assert_false(ph_ray_cast(ph_vec(8, 32), ph_vec(4, 0), NULL));
    assert_true(ph_line_of_sight(ph_vec(4, 0), ph_vec(8, 32)));
}

TEST(a_solid_blocks_all_sight_but_its_own) {
    YARD("");
    ph_actor *near = PUT(turret, 0, 0), *far = PUT(turret, 40, 0);
    yard_ticks(1);
    assert_true(ph_line_of_sight(near->pos, far->pos));
    assert_false(ph_line_of_sight(near->pos, ph_vec(80, 1)));
    ph_ray_hit hit;
    assert_true(ph_ray_cast(near->pos, far->pos, &hit));
    assert_ptr_equal(hit.solid, far);
    assert_int_equal(hit.point.x, PH_FIX(36));
}

/* The earliest time at which a slanting ray is inside a solid pixel, or 2. */
static double first_pixel(ph_vec2 from, ph_vec2 to) {
    double best = 2, across = to.x - from.x, down = to.y - from.y;
    for (int y = 0; y < 4 * TILE; y++)
        for (int x = 0; x < 6 * TILE; x++) {
            if (yard_pixel(x, y) != YARD_SOLID) continue;
            double enter_x = (PH_FIX(x + (across < 0)) - from.x) / across;
            double enter_y = (PH_FIX(y + (down < 0)) - from.y) / down;
            double leave_x = (PH_FIX(x + (across > 0)) - from.x) / across;
            double leave_y = (PH_FIX(y + (down > 0)) - from.y) / down;
            double enter = MAX(0, MAX(enter_x, enter_y));
            if (enter < MIN(1, MIN(leave_x, leave_y))) best = MIN(best, enter);
        }
    return best;
}

TEST(a_ray_stops_at_the_first_solid_pixel) {
    YARD("v..|.a", "../..b", "^..._.", ".c.=d\\");
    ph_stream stream = {7, 8};
    for (int i = 0; i < 3000; i++) {
        ph_fix at[4];
        for (int j = 0; j < 4; j++) at[j] = ph_stream_range(&stream, PH_FIX(-30), PH_FIX(120));
        ph_vec2 from = {at[0], at[1]}, to = {at[2], at[3]};
        double time = first_pixel(from, to);
        ph_ray_hit hit;
        assert_int_equal(ph_ray_cast(from, to, &hit), time < 1);
        assert_int_equal(ph_line_of_sight(to, from), time > 1);
        assert_near(hit.point.x, from.x + (int64_t)(MIN(time, 1) * (to.x - from.x)), 1);
        assert_near(hit.point.y, from.y + (int64_t)(MIN(time, 1) * (to.y - from.y)), 1);
    }
}

TEST(a_hollow_polygon_becomes_the_pixels_inside_it) {
    static const ph_vec2 cup[] = {PH_VEC(0, 0), PH_VEC(1, 0), PH_VEC(1, 3), PH_VEC(3, 3),
                                  PH_VEC(3, 1), PH_VEC(4, 1), PH_VEC(4, 4), PH_VEC(0, 4)};
    ph_tile_outline outline = {PH_OUTLINE_POLYGON, cup, PH_COUNT(cup), false};
    ph_tile_block blocks[3], wanted[] = {{0, 0, 1, 4, 0}, {1, 3, 3, 4, 0}, {3, 1, 4, 4, 0}};
    assert_int_equal(ph_tile_blocks_from(&outline, 1, 8, 8, NULL, 0), 3);
    assert_int_equal(ph_tile_blocks_from(&outline, 1, 8, 8, blocks, 3), 3);
    assert_memory_equal(blocks, wanted, sizeof wanted);
    assert_false(ph_tile_blocks_valid(blocks, 3, 3, 8));
}

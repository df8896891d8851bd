/* Paths and sight, against slow and plain ways of finding the same. */
#include "ground.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 75, HEIGHT = 66, BAIT = 1 };

PH_SCENE(play, .start = NULL);
PH_GAME(.first = &play_scene);

static void hunt(ph_actor *self) {
    self->vel = ph_chase(self, BAIT, PH_FIX(1.5));
}

static void seek(ph_actor *self) {
    self->vel = ph_seek(self, cell(1, 1), PH_FIX(1.5));
}

PH_KIND(bait, .group = BAIT);
PH_KIND(ghost, .tick = hunt);
PH_KIND(snug, .tick = hunt, .body = {.box = PH_BOX_SHAPE(-8, -8, 16, 16)});
PH_KIND(ogre, .tick = hunt, .body = {.box = PH_BOX_SHAPE(-10, -20, 20, 20)});
PH_KIND(seeker, .tick = seek, .body = {.box = PH_BOX_SHAPE(-8, -8, 16, 16)});
PH_KIND(door, .solid = {.box = PH_BOX_SHAPE(-8, -8, 16, 16)});

static char map[HEIGHT][WIDTH + 1];
static double distances[HEIGHT][WIDTH];

static bool fits(int x, int y, ph_point size) {
    if (x < 0 || y < 0 || x + size.x > WIDTH || y + size.y > HEIGHT) return false;
    for (int i = 0; i < size.x * size.y; i++)
        if (map[y + i / size.x][x + i % size.x] == '#') return false;
    return true;
}

static bool can_step(int x, int y, int dx, int dy, ph_point size) {
    return fits(x + dx, y + dy, size) && fits(x + dx, y, size) && fits(x, y + dy, size);
}

/* Relaxes each cell again whenever it has come nearer. */
static void measure_from(ph_point from, ph_point size) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) distances[i / WIDTH][i % WIDTH] = INFINITY;
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof from);
    g_array_append_val(queue, from);
    distances[from.y][from.x] = 0;
    for (guint i = 0; i < queue->len; i++)
        for (int step = 0; step < 9; step++) {
            ph_point at = g_array_index(queue, ph_point, i);
            int dx = step % 3 - 1, dy = step / 3 - 1;
            double distance = distances[at.y][at.x] + hypot(dx, dy);
            at = (ph_point){at.x + dx, at.y + dy};
            if (!can_step(at.x - dx, at.y - dy, dx, dy, size) ||
                distance > distances[at.y][at.x] - 1e-6)
                continue;
            distances[at.y][at.x] = distance;
            g_array_append_val(queue, at);
        }
}

static void scatter_walls(ph_stream *random, int per_thousand) {
    const char *rows[HEIGHT + 1] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            map[y][x] = ph_stream_range(random, 0, 999) < per_thousand ? '#' : '.';
        rows[y] = map[y];
    }
    ground_make(rows);
}

static ph_point open_place(ph_stream *random, ph_point size) {
    for (;;) {
        int x = ph_stream_range(random, 0, WIDTH - 1), y = ph_stream_range(random, 0, HEIGHT - 1);
        if (fits(x, y, size)) return (ph_point){x, y};
    }
}

static ph_vec2 middle_of(ph_point place, ph_point size) {
    return ph_vec((2 * place.x + size.x) * TILE / 2, (2 * place.y + size.y) * TILE / 2);
}

/* Walks the path a step at a time, and gives its length in cells. */
static double walk_path(ph_point from, ph_point to, ph_point size) {
    ph_vec2 points[300], box = ph_vec(size.x * TILE - 3, size.y * TILE);
    int count = ph_find_path(middle_of(from, size), middle_of(to, size), box, points, 300);
    assert_in_range(count, 0, 300);
    double length = count ? 0 : INFINITY;
    for (int i = 0; i < count; i++) {
        ph_vec2 gap = ph_vec_sub(points[i], middle_of(from, size));
        int dx = ph_sign(gap.x), dy = ph_sign(gap.y);
        for (; !ph_vec_equal(points[i], middle_of(from, size)); from.x += dx, from.y += dy) {
            assert_true(can_step(from.x, from.y, dx, dy, size));
            length += hypot(dx, dy);
        }
    }
    assert_true(!count || (from.x == to.x && from.y == to.y));
    return length;
}

TEST(paths_are_the_shortest_for_any_size_as_tiles_change) {
    ph_stream random = ph_stream_from(5);
    static const int densities[] = {0, 3, 20, 60, 200, 380};
    for (int round = 0; round < 24; round++) {
        int density = densities[round % 6];
        scatter_walls(&random, density);
        for (int change = 0; change < 3; change++) {
            ph_point size = {1, 1};
            if (density < 100) size = (ph_point){1 + (round / 6 + change) % 3, 1 + round / 12};
            ph_point from = open_place(&random, size);
            measure_from(from, size);
            for (int query = 0; query < 40; query++) {
                ph_point to = open_place(&random, size);
                double length = walk_path(from, to, size), wanted = distances[to.y][to.x];
                assert_true(length == wanted || fabs(length - wanted) < 1e-4);
            }
            for (int i = 0; i < 30; i++) {
                ph_point at = {ph_stream_range(&random, 0, WIDTH - 1), i * 2};
                ground_set(at.x, at.y, map[at.y][at.x] ^= '#' ^ '.');
            }
        }
    }
}

TEST(each_step_of_a_chase_is_along_a_shortest_path_to_the_nearest_goal) {
    ph_stream random = ph_stream_from(6);
    ph_point size = {1, 1};
    scatter_walls(&random, 330);
    static double nearest[HEIGHT][WIDTH];
    for (int goal = 0; goal < 2; goal++) {
        ph_point at = open_place(&random, size);
        ph_spawn(&bait_kind, cell(at.x, at.y));
        measure_from(at, size);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                nearest[y][x] = goal ? fmin(nearest[y][x], distances[y][x]) : distances[y][x];
    }
    ph_actor *ghost = ph_spawn(&ghost_kind, cell(0, 0));
    int moves = 0;
    for (int i = 0; i < 3000; i++) {
        ph_point at = open_place(&random, size);
        ghost->pos = cell(at.x, at.y);
        ph_vec2 vel = ph_chase(ghost, BAIT, PH_ONE);
        int dx = ph_sign(vel.x), dy = ph_sign(vel.y);
        double left = nearest[at.y][at.x];
        assert_int_equal(dx || dy, left > 0 && isfinite(left));
        if (!dx && !dy) continue;
        assert_true(can_step(at.x, at.y, dx, dy, size));
        assert_true(fabs(nearest[at.y + dy][at.x + dx] + hypot(dx, dy) - left) < 1e-4);
        moves++;
    }
    assert_true(moves > 1000);
}

static void two_ways(void) {
    GROUND("############", "#....#.....#", "#..........#", "#....#.....#", "#....#.....#",
           "#....#.....#", "#..........#", "#..........#", "############");
}

TEST(a_body_takes_the_narrowest_gap_that_it_fits) {
    two_ways();
    ph_spawn(&bait_kind, cell(1, 1));
    ph_actor *snug = ph_spawn(&snug_kind, ph_vec(120.3, 71.7));
    ph_actor *seeker = ph_spawn(&seeker_kind, ph_vec(104, 27.1));
    ph_actor *ogre = ph_spawn(&ogre_kind, cell(8, 2));
    ph_fix lowest_snug = 0, lowest_ogre = 0;
    for (int tick = 0; tick < 200; tick++) {
        ground_run(1);
        lowest_snug = ph_max(lowest_snug, snug->pos.y);
        lowest_ogre = ph_max(lowest_ogre, ogre->pos.y);
    }
    assert_true(ph_vec_equal(snug->pos, cell(1, 1)) && ph_vec_equal(seeker->pos, cell(1, 1)));
    assert_true(lowest_snug < PH_FIX(72) && lowest_ogre >= PH_FIX(6 * TILE + 20));
    assert_true(ph_vec_equal(ogre->pos, ph_vec(26, 36)));
}

static int turns(void) {
    return ph_find_path(cell(8, 2), cell(2, 2), ph_vec(8, 8), NULL, 0);
}

TEST(paths_go_round_a_door_while_it_is_there) {
    two_ways();
    assert_int_equal(turns(), 2);
    ph_actor *door = ph_spawn(&door_kind, cell(5, 2));
    ground_run(1);
    assert_true(turns() > 2);
    ground_set(5, 6, '#');
    ground_set(5, 7, '-');
    assert_int_equal(turns(), 0);
    door->pos = cell(9, 7);
    ground_run(1);
    assert_int_equal(turns(), 2);
    assert_int_equal(ph_find_path(cell(8, 2), cell(5, 4), ph_vec(8, 8), NULL, 0), 0);
}

TEST(a_solid_blocks_paths_from_its_spawn_until_its_removal_within_one_tick) {
    GROUND("...........", "#####.#####", "...........");
    ph_vec2 from = cell(0, 0), to = cell(0, 2), size = ph_vec(8, 8);
    ph_spawn(&bait_kind, to);
    const ph_actor *chaser = ph_spawn(&ghost_kind, from);
    ground_run(2);
    for (int ticks_there = 0; ticks_there < 3; ticks_there++) {
        assert_true(ph_find_path(from, to, size, NULL, 0));
        ph_actor *door = ph_spawn(&door_kind, cell(9, 0));
        assert_true(ph_find_path(from, to, size, NULL, 0));
        door->pos = cell(5, 1);
        assert_int_equal(ph_find_path(from, to, size, NULL, 0), 0);
        ground_run(ticks_there);
        assert_int_equal(ph_chase(chaser, BAIT, PH_ONE).x, 0);
        ph_remove(door);
        assert_true(ph_find_path(from, to, size, NULL, 0));
        assert_true(ph_chase(chaser, BAIT, PH_ONE).x > 0);
    }
}

TEST(a_chaser_comes_in_from_outside_the_level_or_with_none) {
    GROUND("....", ".##.", "....");
    ph_spawn(&bait_kind, cell(3, 1));
    ph_actor *ghost = ph_spawn(&ghost_kind, ph_vec(-40, 24));
    ground_run(100);
    assert_true(ph_vec_equal(ghost->pos, cell(3, 1)));
    ph_simulation_start(1, NULL);
    ph_spawn(&bait_kind, cell(3, 1));
    assert_true(
        ph_vec_equal(ph_chase(ph_spawn(&ghost_kind, cell(0, 1)), BAIT, PH_ONE), ph_vec(1, 0)));
}

TEST(with_no_level_a_chaser_goes_straight_to_where_the_nearest_was_at_the_first_call) {
    ph_simulation_start(1, NULL);
    ph_actor *chaser = ph_spawn(&ghost_kind, ph_vec(-30000, 0));
    assert_true(ph_vec_equal(ph_chase(chaser, 2, PH_ONE), ph_vec(0, 0)));
    ph_actor *far = ph_spawn(&bait_kind, ph_vec(30000, 0));
    assert_true(ph_vec_equal(ph_chase(chaser, BAIT, PH_ONE), ph_vec(1, 0)));
    ph_spawn(&bait_kind, ph_vec(-30000, 50));
    ground_run(1);
    assert_true(ph_vec_equal(ph_chase(chaser, BAIT, PH_ONE), ph_vec(0, 1)));
    far->pos = ph_vec(-30000, -5);
    assert_true(ph_vec_equal(ph_chase(chaser, BAIT, PH_ONE), ph_vec(0, 1)));
    ground_run(1);
    assert_true(ph_vec_equal(ph_chase(chaser, BAIT, PH_ONE), ph_vec(0, -1)));
}

static void leave(void) {
    ph_chase(ph_spawn(&bait_kind, ph_vec(-50, 0)), BAIT, PH_ONE);
    extern const ph_scene second_scene;
    ph_scene_go(&second_scene);
}

static void arrive(void) {
    ph_spawn(&bait_kind, ph_vec(50, 0));
    ph_actor *door = ph_spawn(&door_kind, ph_vec(0, 0));
    door->vel = ph_chase(door, BAIT, PH_ONE);
}

PH_SCENE(first, .start = leave);
PH_SCENE(second, .start = arrive);

TEST(a_chaser_does_not_go_for_a_target_of_the_scene_before) {
    ph_simulation_start(1, NULL);
    ph_scene_go(&first_scene);
    ground_run(1);
    assert_true(ph_vec_equal(ph_first(&door_kind)->vel, ph_vec(1, 0)));
}

static uint32_t play_on(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ground_set(5, 2, ph_scene_age() / 16 % 2 ? '#' : '.');
        ph_first(&bait_kind)->pos = cell(1 + ph_scene_age() / 9 % 4, 1);
        ground_run(1);
    }
    return ph_simulation_hash();
}

TEST(a_chase_goes_the_same_way_after_a_rewind) {
    two_ways();
    ph_spawn(&bait_kind, cell(1, 1));
    for (int i = 0; i < 6; i++) ph_spawn(i % 2 ? &snug_kind : &ogre_kind, cell(8, 2 + i));
    play_on(20);
    g_autofree void *snapshot = g_malloc(ph_snapshot_size());
    size_t size = ph_snapshot_take(snapshot);
    uint32_t hash = play_on(30);
    for (int further = 0; further < 40; further += 7) {
        play_on(further);
        ph_snapshot_restore(snapshot, size);
        assert_int_equal(play_on(30), hash);
    }
}

static int times_seen[HEIGHT][WIDTH];

static void count_sight(int column, int row) {
    times_seen[row][column]++;
}

static void look_from(ph_point eye, int radius) {
    memset(times_seen, 0, sizeof times_seen);
    ph_field_of_view(cell(eye.x, eye.y), radius, count_sight);
}

TEST(walls_are_seen_once_and_hide_what_is_behind_them) {
    GROUND(".......", "..#....", "-......", "#######", ".......");
    look_from((ph_point){0, 1}, 5);
    const char *wanted[] = {"1111110", "1110000", "1111110", "1111110", "0000000"};
    for (int i = 0; i < 35; i++)
        if (i % 7 < 4 || i % 7 == 6 || i / 7 == 1 || i / 7 == 4)
            assert_int_equal(times_seen[i / 7][i % 7], wanted[i / 7][i % 7] - '0');
}

TEST(sight_is_mutual_and_takes_in_every_clear_line) {
    ph_stream random = ph_stream_from(7);
    scatter_walls(&random, 40);
    int seen = 0;
    for (int i = 0; i < 300; i++) {
        ph_point a = open_place(&random, (ph_point){1, 1}),
                 b = open_place(&random, (ph_point){1, 1});
        look_from(a, 100);
        int forth = times_seen[b.y][b.x];
        look_from(b, 100);
        assert_int_equal(times_seen[a.y][a.x], forth);
        assert_true(forth || !ph_line_of_sight(cell(a.x, a.y), cell(b.x, b.y)));
        seen += forth;
    }
    assert_in_range(seen, 30, 270);
}

TEST(an_isometric_map_has_paths_and_sight_through_a_gap_of_one_cell) {
    ground_write(4, "");
    sandbox_text(
        "assets/yard.tmx",
        "<map orientation='isometric' width='5' height='5' tilewidth='32' tileheight='16'>"
        "<tileset firstgid='1' source='ground.tsx'/><layer name='main' width='5' height='5'>"
        "<data encoding='csv'>2,2,2,2,2, 2,1,1,1,2, 2,2,2,1,2, 2,1,1,1,2, "
        "2,2,2,2,2</data></layer></map>");
    ground_start();
    ph_level_open(ph_level_named("yard"));
    ph_vec2 from = ph_cell_center((ph_point){1, 1}), to = ph_cell_center((ph_point){1, 3});
    assert_true(ph_find_path(from, to, ph_vec(4, 4), NULL, 0) > 2);
    memset(times_seen, 0, sizeof times_seen);
    ph_field_of_view(from, 9, count_sight);
    assert_true(times_seen[1][3] && times_seen[2][1] && !times_seen[3][1]);

    ph_level_fill("main", ph_tile_of_class("solid"), (ph_rect){3, 2, 1, 1});
    ph_world_save("closed");
    ground_run(1);
    assert_int_equal(ph_find_path(from, to, ph_vec(4, 4), NULL, 0), 0);
    ph_level_open(ph_level_named("yard"));
    assert_true(ph_find_path(from, to, ph_vec(4, 4), NULL, 0));
    ph_world_load("closed");
    ground_run(1);
    assert_int_equal(ph_find_path(from, to, ph_vec(4, 4), NULL, 0), 0);
}

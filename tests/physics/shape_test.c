/* The reference works otherwise than the engine: it takes the convex hull of every difference
 * between two shapes' corners, in unlimited integers, and asks where the origin lies. */
#include "support/check.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>

typedef struct point {
    long x, y;
} point;

static ph_stream stream = {5, 6};

static int32_t any(int32_t low, int32_t high) {
    return ph_stream_range(&stream, low, high);
}

static long radius_of(const ph_shape *shape) {
    return shape->form == PH_CIRCLE ? shape->b.x : 0;
}

static int corners_of(const ph_shape *shape, point *corners) {
    point a = {shape->a.x, shape->a.y}, b = {shape->b.x, shape->b.y};
    corners[0] = a;
    corners[1] = shape->form == PH_LINE ? b : (point){a.x + b.x, a.y + b.y};
    corners[2] = (point){a.x + b.x, a.y};
    corners[3] = (point){a.x, a.y + b.y};
    return shape->form == PH_BOX ? 4 : shape->form == PH_LINE ? 2 : 1;
}

static __int128 turn(point from, point a, point b) {
    return (__int128)(a.x - from.x) * (b.y - from.y) - (__int128)(a.y - from.y) * (b.x - from.x);
}

static __int128 along(point from, point a, point b) {
    return (__int128)(a.x - from.x) * (b.x - from.x) + (__int128)(a.y - from.y) * (b.y - from.y);
}

static int compare_spots(const void *a, const void *b) {
    const point *p = a, *q = b;
    return p->x != q->x ? (p->x > q->x) - (p->x < q->x) : (p->y > q->y) - (p->y < q->y);
}

/* The places where `b` stands, seen from `a`, as `a` moves. Its first corner is also its last. */
static int hull_of(const ph_shape *a, point motion, const ph_shape *b, point *hull) {
    point mine[4], theirs[4], all[32];
    int my_count = corners_of(a, mine), their_count = corners_of(b, theirs), count = 0, size = 0;
    for (int i = 0; i < my_count; i++)
        for (int j = 0; j < their_count; j++)
            for (int moved = 0; moved < 2; moved++)
                all[count++] = (point){theirs[j].x - mine[i].x - moved * motion.x,
                                       theirs[j].y - mine[i].y - moved * motion.y};
    qsort(all, (size_t)count, sizeof *all, compare_spots);
    for (int i = 0, least = 2; i < 2 * count - 1; i++) {
        point next = all[i < count ? i : 2 * count - 2 - i];
        if (i == count) least = size + 1;
        while (size >= least && turn(hull[size - 2], hull[size - 1], next) <= 0) size--;
        hull[size++] = next;
    }
    return size - 1;
}

/* The sign of the origin's distance from a segment, less `radius`. */
static int compare_distance(point from, point to, long radius) {
    const point origin = {0, 0};
    if (along(from, to, origin) <= 0 || along(to, from, origin) <= 0) {
        point end = along(from, to, origin) <= 0 ? from : to;
        __int128 excess = along(origin, end, end) - (__int128)radius * radius;
        return (excess > 0) - (excess < 0);
    }
    static mpz_t area, limit, part; /* All zero bits is a valid zero. */
    mpz_set_si(area, from.x), mpz_mul_si(area, area, to.y);
    mpz_set_si(part, from.y), mpz_mul_si(part, part, to.x);
    mpz_sub(area, area, part), mpz_mul(area, area, area);
    mpz_set_si(limit, to.x - from.x), mpz_mul(limit, limit, limit);
    mpz_set_si(part, to.y - from.y), mpz_addmul(limit, part, part);
    mpz_mul_si(limit, limit, radius * radius);
    return mpz_cmp(area, limit);
}

static bool reference_meets(const ph_shape *a, point motion, const ph_shape *b) {
    point hull[64];
    int size = hull_of(a, motion, b, hull);
    bool inside = size > 2, closed = a->form == PH_LINE && b->form == PH_LINE;
    for (int i = 0; i < size; i++) {
        int beyond = compare_distance(hull[i], hull[i + 1], radius_of(a) + radius_of(b));
        if (beyond < 0 || (closed && beyond == 0)) return true;
        inside &= turn(hull[i], hull[i + 1], (point){0, 0}) > 0;
    }
    return inside;
}

/* The least distance between the two as `a` moves; negative by how deeply they overlap. */
static double reference_gap(const ph_shape *a, point motion, const ph_shape *b) {
    point hull[64], origin = {0, 0};
    int size = hull_of(a, motion, b, hull);
    bool inside = size > 2;
    double least = INFINITY;
    for (int i = 0; i < size; i++) {
        point from = hull[i], to = hull[i + 1];
        double length = (double)along(from, to, to);
        double t = length > 0 ? fmax(0, fmin(1, (double)along(from, to, origin) / length)) : 0;
        least = fmin(least, hypot((double)from.x + t * (double)(to.x - from.x),
                                  (double)from.y + t * (double)(to.y - from.y)));
        inside &= turn(from, to, origin) > 0;
    }
    return (inside ? -least : least) - (double)(radius_of(a) + radius_of(b));
}

/* Half the cases are on a coarse lattice, give or take a step, where shapes often just touch. */
typedef struct scale {
    int bits;
    bool coarse, jitter;
} scale;

static scale any_scale(void) {
    scale chosen = {.bits = any(0, 3) ? any(3, 31) : 31};
    chosen.coarse = any(0, 1);
    chosen.jitter = any(0, 1);
    return chosen;
}

static ph_fix any_number(scale size) {
    if (!size.coarse) return any(INT32_MIN, INT32_MAX) >> (31 - size.bits);
    ph_fix rounded = any(-7, 7) * (1 << (size.bits - 3));
    return rounded + (size.jitter ? any(-1, 1) : 0);
}

static ph_vec2 any_vector(scale size) {
    ph_fix x = any_number(size);
    return (ph_vec2){x, any_number(size)};
}

static ph_shape any_shape(int form, scale size) {
    ph_vec2 a = any_vector(size), b = any_vector(size);
    if (form == PH_BOX) return ph_box_fix(a, (ph_vec2){ph_abs(b.x), ph_abs(b.y)});
    if (form == PH_LINE) return ph_line_fix(a, b);
    return ph_circle_fix(a, ph_min(ph_abs(b.x) / 2, PH_FIX(PH_MAX_RADIUS)));
}

enum { CASES = 20000 };

TEST(every_pair_of_forms_is_exact_in_both_orders) {
    for (int forms = 0; forms < 9; forms++) {
        int hits = 0;
        for (int i = 0; i < CASES; i++) {
            scale size = any_scale();
            ph_shape a = any_shape(PH_BOX + forms / 3, size),
                     b = any_shape(PH_BOX + forms % 3, size);
            bool wanted = reference_meets(&a, (point){0, 0}, &b);
            assert_int_equal(ph_shape_overlaps(&a, &b), wanted);
            assert_int_equal(ph_shape_overlaps(&b, &a), wanted);
            hits += wanted;
        }
        assert_in_range(hits, CASES / 20, CASES / 2);
    }
}

static void assert_first_contact(const ph_shape *a, ph_vec2 motion, const ph_shape *b,
                                 ph_fix time) {
    assert_in_range(time, 0, PH_ONE);
    double margin = hypot(motion.x, motion.y) * 2 / PH_ONE + 64;
    point moved = {(long)motion.x * time / PH_ONE, (long)motion.y * time / PH_ONE};
    double gap = reference_gap(a, moved, b);
    assert_true(gap <= margin);
    assert_true(gap >= -margin || time == 0);
    if (reference_meets(a, (point){0, 0}, b)) assert_int_equal(time, 0);
}

TEST(a_sweep_hits_exactly_and_says_when) {
    for (int i = 0; i < 9 * CASES; i++) {
        scale size = any_scale();
        ph_shape a = any_shape(PH_BOX + i % 3, size), b = any_shape(PH_BOX + i / 3 % 3, size);
        ph_vec2 motion = any_vector(size);
        ph_fix time = -1;
        bool wanted = reference_meets(&a, (point){motion.x, motion.y}, &b);
        assert_int_equal(ph_shape_sweep(&a, motion, &b, &time), wanted);
        if (wanted) assert_first_contact(&a, motion, &b, time);
    }
}

static bool overlap(ph_shape a, ph_shape b) {
    bool result = ph_shape_overlaps(&a, &b);
    assert_int_equal(ph_shape_overlaps(&b, &a), result);
    return result;
}

TEST(a_line_inside_a_collinear_one_hits) {
    assert_true(overlap(ph_line(0, 0, 10, 0), ph_line(3, 0, 6, 0)));
    assert_false(overlap(ph_line(0, 0, 10, 0), ph_line(11, 0, 20, 0)));
}

TEST(a_crossing_with_an_upright_line_is_never_lost) {
    for (int y = 0; y <= 450; y++)
        assert_true(overlap(ph_line(600, 0, 600, 450), ph_line(100.5, 225, 700, y)));
}

TEST(boxes_that_meet_at_a_corner_do_not_collide) {
    ph_shape box = ph_box(0, 32, 16, 16), obstacle = ph_box(16, 0, 32, 32);
    assert_false(overlap(box, obstacle));
    assert_false(ph_shape_sweep(&box, ph_vec(-1, -1), &obstacle, NULL));
    assert_true(ph_shape_sweep(&box, ph_vec(1, -1), &obstacle, NULL));
}

TEST(far_off_shapes_do_not_wrap_round) {
    assert_false(overlap(ph_circle(-20000, 0, 8192), ph_circle(20000, 0, 8192)));
    assert_false(overlap(ph_circle(-32768, 0, 4), ph_box(32767, -4, 8, 8)));
    assert_int_equal(ph_vec_distance(ph_vec(-20000, 0), ph_vec(20000, 0)), PH_FIX_MAX);
    assert_true(overlap(ph_line(-32768, -32768, 32767, 32767), ph_circle(30000, 30001, 0.71)));
    assert_false(overlap(ph_line(-32768, -32768, 32767, 32767), ph_circle(30000, 30001, 0.70)));
}

TEST(a_fast_bullet_meets_the_nearest_thin_target_first) {
    static const ph_shape bullet[] = {PH_CIRCLE_SHAPE(0, 0, 1)};
    static const ph_shape targets[] = {PH_LINE_SHAPE(76, -9, 76, 9),
                                       {0},
                                       PH_BOX_SHAPE(26, -9, 0.25, 18),
                                       PH_LINE_SHAPE(9, 1, 9, 9)};
    ph_shapes a = {.list = bullet, .count = 1}, b = {.list = targets, .count = PH_COUNT(targets)};
    ph_shapes_hit hit;
    assert_false(ph_shapes_overlap(&a, &b, &hit));
    assert_true(ph_shapes_sweep(&a, ph_vec(100, 0), &b, &hit));
    assert_int_equal(hit.b, 2);
    assert_int_equal(hit.time, PH_FIX(0.25));
    a.pos = ph_vec(76, 0);
    assert_true(ph_shapes_overlap(&a, &b, &hit));
    assert_int_equal(hit.b, 0);
}

static void assert_bounds(ph_bounds bounds, int left, int top, int right, int bottom) {
    ph_bounds wanted = {PH_FIX(left), PH_FIX(top), PH_FIX(right), PH_FIX(bottom)};
    assert_memory_equal(&bounds, &wanted, sizeof wanted);
}

TEST(a_list_is_mirrored_about_its_position) {
    static const ph_shape list[] = {PH_BOX_SHAPE(2, 3, 10, 4), PH_CIRCLE_SHAPE(20, 5, 3),
                                    PH_LINE_SHAPE(4, 1, 6, 30)};
    ph_shapes shapes = {list, PH_COUNT(list), ph_vec(100, 50), .flip_x = false};
    assert_bounds(ph_shapes_bounds(&shapes), 102, 51, 123, 80);
    shapes.flip_x = true;
    assert_bounds(ph_shapes_bounds(&shapes), 77, 51, 98, 80);
    shapes.flip_y = true;
    ph_shape box = ph_shapes_at(&shapes, 0), line = ph_shapes_at(&shapes, 2);
    assert_bounds(ph_shape_bounds(&box), 88, 43, 98, 47);
    assert_true(ph_vec_equal(line.a, ph_vec(96, 49)) && ph_vec_equal(line.b, ph_vec(94, 20)));
    assert_bounds(ph_bounds_swept(ph_shape_bounds(&box), ph_vec(-8, 3)), 80, 43, 98, 50);
    shapes.count = 0;
    assert_bounds(ph_shapes_bounds(&shapes), 100, 50, 100, 50);
}

TEST(a_shape_that_has_shrunk_past_zero_meets_nothing) {
    ph_shape gone[] = {ph_box(2, 2, -1, 4), ph_box(2, 2, 4, -1), ph_circle(2, 2, -1)};
    ph_shape others[] = {ph_box(0, 0, 9, 9), ph_circle(2, 2, 9), ph_line(0, 0, 9, 9)};
    for (ph_shape *a = gone; a < gone + PH_COUNT(gone); a++) {
        for (ph_shape *b = others; b < others + PH_COUNT(others); b++) {
            assert_false(ph_shape_overlaps(a, b) || ph_shape_overlaps(b, a));
            assert_false(ph_shape_sweep(a, ph_vec(3, 3), b, NULL));
            assert_false(ph_shape_sweep(b, ph_vec(3, 3), a, NULL));
        }
        ph_bounds bounds = ph_shape_bounds(a);
        assert_true(bounds.left == bounds.right && bounds.top == bounds.bottom);
    }
}

TEST(a_circle_past_the_limit_is_explained) {
    ph_shape vast = ph_circle(0, 0, 8193), good = ph_box(0, 0, 4, 4);
    assert_true(ph_shape_valid(&good));
    assert_false(ph_shape_valid(&vast));
    assert_stops(ph_shape_overlaps(&good, &vast), "radius over 8192");
}

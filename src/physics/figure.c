/* The exact tests. They only multiply and compare, so nothing is lost to rounding. */
#include "physics/figure.h"

#include "base/wide.h"

static bool is_narrow(ph_offset point) {
    return (uint64_t)((point.x + (1 << 30)) | (point.y + (1 << 30))) >> 31 == 0;
}

static ph_wide wide_magnitude(int64_t a, int64_t b) {
    return ph_wide_product((uint64_t)ph_magnitude(a), (uint64_t)ph_magnitude(b));
}

static ph_wide wide_sum(ph_wide a, ph_wide b) {
    uint64_t low = a.low + b.low;
    return (ph_wide){a.high + b.high + (low < a.low), low};
}

static ph_wide wide_negative(ph_wide a) {
    return wide_sum((ph_wide){~a.high, ~a.low}, (ph_wide){0, 1});
}

/* In two's complement. */
static ph_wide wide_signed(int64_t a, int64_t b) {
    return (a < 0) != (b < 0) ? wide_negative(wide_magnitude(a, b)) : wide_magnitude(a, b);
}

int64_t ph_offset_dot(ph_offset a, ph_offset b) {
    if (is_narrow(a) && is_narrow(b))
        return (int64_t)(int32_t)a.x * (int32_t)b.x + (int64_t)(int32_t)a.y * (int32_t)b.y;
    ph_wide sum = wide_sum(wide_signed(a.x, b.x), wide_signed(a.y, b.y));
    bool negative = sum.high >> 63;
    if (negative) sum = wide_negative(sum);
    int64_t size = sum.high || sum.low > INT64_MAX ? INT64_MAX : (int64_t)sum.low;
    return negative ? -size : size;
}

ph_figure ph_figure_of(const ph_shape *shape) {
    ph_offset a = ph_offset_of(shape->a), b = ph_offset_of(shape->b);
    if (shape->form == PH_CIRCLE) return (ph_figure){a, a, .radius = b.x};
    if (shape->form == PH_LINE) return (ph_figure){a, b, .line = true};
    return (ph_figure){a, ph_offset_add(a, b), .line = false};
}

static ph_offset furthest_along(const ph_figure *figure, ph_offset direction) {
    if (figure->line)
        return ph_offset_dot(direction, ph_offset_sub(figure->b, figure->a)) > 0 ? figure->b
                                                                                 : figure->a;
    return (ph_offset){direction.x > 0 ? figure->b.x : figure->a.x,
                       direction.y > 0 ? figure->b.y : figure->a.y};
}

static ph_offset reach_between(const ph_figure *a, const ph_figure *b, ph_offset direction) {
    return ph_offset_sub(furthest_along(b, ph_offset_back(direction)),
                         furthest_along(a, direction));
}

int64_t ph_figure_gap(const ph_figure *a, const ph_figure *b, ph_offset direction) {
    return ph_offset_dot(direction, reach_between(a, b, direction));
}

/* Whether the cores stay at least `least` apart, one way or the other, across `edge`. */
static bool apart_across(const ph_figure *a, ph_offset motion, const ph_figure *b, ph_offset edge,
                         int64_t least) {
    if (edge.x == 0 || edge.y == 0) return false; /* The upright axes have been tried. */
    ph_offset direction = ph_offset_across(edge);
    for (int side = 0; side < 2; side++, direction = ph_offset_back(direction)) {
        ph_offset reach = reach_between(a, b, direction);
        if (ph_offset_dot(direction, reach) >= least &&
            ph_offset_dot(direction, ph_offset_sub(reach, motion)) >= least)
            return true;
    }
    return false;
}

/* The same along one upright axis, given each core's two coordinates in either order. */
static bool apart_along(int64_t a1, int64_t a2, int64_t motion, int64_t b1, int64_t b2,
                        int64_t least) {
    int64_t a_low = (a1 < a2 ? a1 : a2) + (motion < 0 ? motion : 0);
    int64_t a_high = (a1 < a2 ? a2 : a1) + (motion < 0 ? 0 : motion);
    return (b1 < b2 ? b1 : b2) - a_high >= least || a_low - (b1 < b2 ? b2 : b1) >= least;
}

static bool bounds_apart(const ph_figure *a, ph_offset motion, const ph_figure *b, int64_t least) {
    return apart_along(a->a.x, a->b.x, motion.x, b->a.x, b->b.x, least) ||
           apart_along(a->a.y, a->b.y, motion.y, b->a.y, b->b.y, least);
}

/* Convex things that do not meet have a gap across one of their edges, and the motion is an edge of
 * the area that `a` sweeps. */
static bool cores_meet(const ph_figure *a, ph_offset motion, const ph_figure *b) {
    int64_t least = a->line && b->line;
    return !bounds_apart(a, motion, b, least) && !apart_across(a, motion, b, motion, least) &&
           !(a->line && apart_across(a, motion, b, ph_offset_sub(a->b, a->a), least)) &&
           !(b->line && apart_across(a, motion, b, ph_offset_sub(b->b, b->a), least));
}

static bool is_within(ph_offset offset, int64_t radius) {
    return ph_offset_dot(offset, offset) < (int64_t)(int32_t)radius * (int32_t)radius;
}

static bool is_near_line(ph_offset point, const ph_figure *line, int64_t radius) {
    ph_offset edge = ph_offset_sub(line->b, line->a);
    ph_offset from_start = ph_offset_sub(point, line->a), from_end = ph_offset_sub(point, line->b);
    if (ph_offset_dot(edge, from_start) <= 0) return is_within(from_start, radius);
    if (ph_offset_dot(edge, from_end) >= 0) return is_within(from_end, radius);
    int64_t area = ph_offset_dot(ph_offset_across(edge), from_start);
    int64_t x = edge.x * radius, y = edge.y * radius;
    ph_wide limit = wide_sum(wide_magnitude(x, x), wide_magnitude(y, y));
    return ph_wide_compare(wide_magnitude(area, area), limit) < 0;
}

static int64_t outside(int64_t value, int64_t low, int64_t high) {
    return value < low ? low - value : value > high ? value - high : 0;
}

static bool is_near_core(ph_offset point, const ph_figure *core, int64_t radius) {
    if (core->line) return is_near_line(point, core, radius);
    return is_within(
        (ph_offset){outside(point.x, core->a.x, core->b.x), outside(point.y, core->a.y, core->b.y)},
        radius);
}

/* A path and a core either cross, or are nearest at an end of the one or a corner of the other. */
static bool circle_meets(const ph_figure *circle, ph_offset motion, const ph_figure *other) {
    int64_t radius = circle->radius + other->radius;
    if (bounds_apart(circle, motion, other, radius)) return false;
    if (is_near_core(circle->a, other, radius)) return true;
    if (motion.x == 0 && motion.y == 0) return false;
    ph_figure path = {circle->a, ph_offset_add(circle->a, motion), .line = true};
    if (other->radius) return is_near_line(other->a, &path, radius);
    if (is_near_core(path.b, other, radius)) return true;
    ph_offset corners[] = {other->a, other->b, {other->a.x, other->b.y}, {other->b.x, other->a.y}};
    for (int i = 0; i < (other->line ? 2 : 4); i++)
        if (is_near_line(corners[i], &path, radius)) return true;
    return cores_meet(&path, (ph_offset){0, 0}, other);
}

bool ph_figure_meets(const ph_figure *a, ph_offset motion, const ph_figure *b) {
    if (a->radius) return circle_meets(a, motion, b);
    if (b->radius) return circle_meets(b, ph_offset_back(motion), a);
    return cores_meet(a, motion, b);
}

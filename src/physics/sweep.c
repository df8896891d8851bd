/* Whether and when shapes meet. Whether they do is settled exactly beforehand, so rounding here
 * can shift the moment a little, but never lose or invent a hit. */
#include "base/wide.h"
#include "physics/shape.h"

/* The length of a direction: any product with a distance fits in 63 bits. */
#define UNIT (1 << 28)

/* `part` / `whole`, rounded down and held between 0 and PH_ONE. */
static ph_fix fraction_of(int64_t part, int64_t whole) {
    if (part <= 0) return 0;
    if (part >= whole) return PH_ONE;
    int excess = ph_max(0, 17 - __builtin_clzll((uint64_t)whole));
    return (ph_fix)(((uint64_t)part >> excess << 16) / ((uint64_t)whole >> excess));
}

static ph_offset direction_between(ph_offset from, ph_offset to) {
    ph_offset edge = ph_offset_sub(to, from);
    if (ph_magnitude(edge.x) > PH_FIX_MAX || ph_magnitude(edge.y) > PH_FIX_MAX)
        edge = (ph_offset){edge.x / 2, edge.y / 2};
    ph_vec2 end = {(ph_fix)edge.x, (ph_fix)edge.y};
    return ph_offset_of(ph_vec_toward((ph_vec2){0, 0}, end, UNIT));
}

/* When the gap along an axis, one way or the other, has shrunk to the radii. */
static ph_fix closing_time(const ph_figure *a, ph_offset motion, const ph_figure *b,
                           ph_offset axis) {
    int64_t speed = ph_offset_dot(axis, motion);
    if (speed == 0) return 0;
    int64_t gap = ph_figure_gap(a, b, speed > 0 ? axis : ph_offset_back(axis));
    return fraction_of(gap - (a->radius + b->radius) * UNIT, ph_magnitude(speed));
}

static ph_fix line_time(const ph_figure *a, ph_offset motion, const ph_figure *b,
                        const ph_figure *line) {
    if (!line->line) return 0;
    return closing_time(a, motion, b, ph_offset_across(direction_between(line->a, line->b)));
}

static ph_fix bounds_time(const ph_figure *a, ph_offset motion, const ph_figure *b) {
    return ph_max(closing_time(a, motion, b, (ph_offset){UNIT, 0}),
                  closing_time(a, motion, b, (ph_offset){0, UNIT}));
}

/* When a point that starts at `start` comes within `radius` of `corner`. */
static ph_fix corner_time(ph_offset start, ph_offset motion, ph_offset corner, int64_t radius) {
    ph_offset ahead = direction_between((ph_offset){0, 0}, motion);
    ph_offset offset = ph_offset_sub(corner, start);
    int64_t aside = ph_magnitude(ph_offset_dot(ph_offset_across(ahead), offset)) / UNIT;
    int64_t early = aside < radius ? ph_wide_sqrt((uint64_t)(radius * radius - aside * aside)) : 0;
    return fraction_of(ph_offset_dot(ahead, offset) - early * UNIT, ph_offset_dot(ahead, motion));
}

/* The circle reaches the flat of a side first, unless it is then off the end, facing a corner. */
static ph_fix circle_time(const ph_figure *circle, ph_offset motion, const ph_figure *other) {
    int64_t radius = circle->radius + other->radius;
    if (other->radius) return corner_time(circle->a, motion, other->a, radius);
    ph_fix time =
        other->line ? line_time(circle, motion, other, other) : bounds_time(circle, motion, other);
    ph_offset at = {circle->a.x + motion.x * time / PH_ONE, circle->a.y + motion.y * time / PH_ONE};
    ph_offset corner = other->a;
    if (other->line) {
        ph_offset edge = ph_offset_sub(other->b, other->a);
        if (ph_offset_dot(edge, ph_offset_sub(at, other->b)) >= 0)
            corner = other->b;
        else if (ph_offset_dot(edge, ph_offset_sub(at, other->a)) > 0)
            return time;
    } else {
        if ((at.x > other->a.x && at.x < other->b.x) || (at.y > other->a.y && at.y < other->b.y))
            return time;
        if (at.x > other->a.x) corner.x = other->b.x;
        if (at.y > other->a.y) corner.y = other->b.y;
    }
    return ph_max(time, corner_time(circle->a, motion, corner, radius));
}

static ph_fix meeting_time(const ph_figure *a, ph_offset motion, const ph_figure *b) {
    if (a->radius) return circle_time(a, motion, b);
    if (b->radius) return circle_time(b, ph_offset_back(motion), a);
    return ph_max(bounds_time(a, motion, b),
                  ph_max(line_time(a, motion, b, a), line_time(a, motion, b, b)));
}

/* How far apart two stretches of an axis are; 0 if they meet. */
static uint32_t space_between(ph_fix a, ph_fix a_size, ph_fix b, ph_fix b_size) {
    uint32_t distance = a < b ? (uint32_t)b - (uint32_t)a : (uint32_t)a - (uint32_t)b;
    uint32_t size = (uint32_t)(a < b ? a_size : b_size);
    return distance > size ? distance - size : 0;
}

/* Boxes and circles at rest are most of all tests, and need no wide coordinates. */
static bool overlap_without_lines(const ph_shape *a, const ph_shape *b) {
    static const ph_vec2 no_size = {0, 0};
    ph_vec2 a_size = a->form == PH_BOX ? a->b : no_size,
            b_size = b->form == PH_BOX ? b->b : no_size;
    uint32_t radius =
        (uint32_t)((a->form == PH_BOX ? 0 : a->b.x) + (b->form == PH_BOX ? 0 : b->b.x));
    if (!radius) return ph_boxes_overlap(a->a, a_size, b->a, b_size);
    uint32_t x = space_between(a->a.x, a_size.x, b->a.x, b_size.x);
    uint32_t y = space_between(a->a.y, a_size.y, b->a.y, b_size.y);
    return x < radius && y < radius &&
           (uint64_t)x * x + (uint64_t)y * y < (uint64_t)radius * radius;
}

bool ph_shape_overlaps(const ph_shape *a, const ph_shape *b) {
    if (ph_shape_is_empty(a) || ph_shape_is_empty(b)) return false;
    if (a->form != PH_LINE && b->form != PH_LINE) return overlap_without_lines(a, b);
    ph_figure first = ph_figure_of(a), second = ph_figure_of(b);
    return ph_figure_meets(&first, (ph_offset){0, 0}, &second);
}

/* One axis of a move of one box past another, as if it were towards higher numbers. */
typedef struct interval {
    uint32_t length, enters, leaves; /* the two within `length` */
    bool misses;
} interval;

static inline interval interval_of(ph_fix a, ph_fix a_size, ph_fix motion, ph_fix b,
                                   ph_fix b_size) {
    int64_t ahead = (int64_t)b - a - a_size, behind = (int64_t)a - b - b_size;
    int64_t back = -(int64_t)(motion < 0), swap = (ahead ^ behind) & back; /* with no branch */
    int64_t length = (motion ^ back) - back, enters = ahead ^ swap, leaves = -(behind ^ swap);
    return (interval){(uint32_t)length, (uint32_t)(enters < 0 ? 0 : enters),
                      (uint32_t)(leaves < length ? leaves : length),
                      (enters >= length) | (leaves <= 0)};
}

static inline bool is_late_for(interval one, interval other) {
    return (uint64_t)one.enters * other.length >= (uint64_t)other.leaves * one.length;
}

/* Two boxes are the commonest pair, and have a short way to the figures' answer. */
static bool boxes_meet(const ph_shape *a, ph_vec2 motion, const ph_shape *b, ph_fix *time) {
    interval x = interval_of(a->a.x, a->b.x, motion.x, b->a.x, b->b.x);
    interval y = interval_of(a->a.y, a->b.y, motion.y, b->a.y, b->b.y);
    bool slanted = x.length && y.length, x_is_late = is_late_for(x, y),
         y_is_late = is_late_for(y, x);
    if (x.misses | y.misses | (slanted & (x_is_late | y_is_late))) return false;
    bool x_is_last = !y.length || (uint64_t)x.enters * y.length > (uint64_t)y.enters * x.length;
    if (time) *time = fraction_of(x_is_last ? x.enters : y.enters, x_is_last ? x.length : y.length);
    return true;
}

bool ph_shape_sweep(const ph_shape *a, ph_vec2 motion, const ph_shape *b, ph_fix *time) {
    if (ph_shape_is_empty(a) || ph_shape_is_empty(b)) return false;
    if (a->form == PH_BOX && b->form == PH_BOX) return boxes_meet(a, motion, b, time);
    if (ph_shape_overlaps(a, b)) {
        if (time) *time = 0;
        return true;
    }
    if (!motion.x && !motion.y) return false;
    ph_figure mover = ph_figure_of(a), target = ph_figure_of(b);
    if (!ph_figure_meets(&mover, ph_offset_of(motion), &target)) return false;
    if (time) *time = meeting_time(&mover, ph_offset_of(motion), &target);
    return true;
}

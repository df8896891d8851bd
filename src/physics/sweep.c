/* When moving shapes first meet. Whether they do is settled exactly beforehand, so rounding here
 * can shift the moment a little, but never lose or invent a hit. */
#include "base/wide.h"
#include "physics/figure.h"

/* The length of a direction: any product with a distance fits in 63 bits. */
#define UNIT (1 << 28)

/* `part` / `whole`, rounded down and held between 0 and PH_ONE. */
static ph_fix share(int64_t part, int64_t whole) {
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
    return share(gap - (a->radius + b->radius) * UNIT, ph_magnitude(speed));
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
    return share(ph_offset_dot(ahead, offset) - early * UNIT, ph_offset_dot(ahead, motion));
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
    if (ph_figure_meets(a, (ph_offset){0, 0}, b)) return 0;
    if (a->radius) return circle_time(a, motion, b);
    if (b->radius) return circle_time(b, ph_offset_back(motion), a);
    return ph_max(bounds_time(a, motion, b),
                  ph_max(line_time(a, motion, b, a), line_time(a, motion, b, b)));
}

bool ph_shape_sweep(const ph_shape *a, ph_vec2 motion, const ph_shape *b, ph_fix *time) {
    ph_shape_require(a);
    ph_shape_require(b);
    if (a->form == PH_NO_FORM || b->form == PH_NO_FORM) return false;
    ph_figure mover = ph_figure_of(a), target = ph_figure_of(b);
    if (!ph_figure_meets(&mover, ph_offset_of(motion), &target)) return false;
    if (time) *time = meeting_time(&mover, ph_offset_of(motion), &target);
    return true;
}

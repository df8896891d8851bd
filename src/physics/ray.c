/* A ray is tested against each box near it by the slab method: it is inside the box while it is
 * between the edges on both axes. Times along it are kept as fractions of 32-bit distances, so
 * comparing them is exact at any length. */
#include "physics/figure.h"
#include "physics/terrain.h"

/* A ray looks at the terrain a stretch of about 2 to this power at a time: 32 pixels. */
enum { STRETCH_BITS = 21 };

typedef struct fraction {
    uint32_t part, whole;
} fraction;

typedef struct ray {
    ph_vec2 from, to;
    bool sight, stopped;
    fraction time; /* when it is stopped, or else its end */
    ph_vec2 normal;
    uint32_t id;
} ray;

static bool before(fraction a, fraction b) {
    return (uint64_t)a.part * b.whole < (uint64_t)b.part * a.whole;
}

static uint32_t apart(ph_fix a, ph_fix b) {
    return a < b ? (uint32_t)b - (uint32_t)a : (uint32_t)a - (uint32_t)b;
}

static ph_fix between(ph_fix from, ph_fix to, fraction time) {
    int64_t gone = (int64_t)((uint64_t)apart(from, to) * time.part / time.whole);
    return (ph_fix)(from < to ? from + gone : from - gone);
}

static ph_vec2 point_at(const ray *self, fraction time) {
    return (ph_vec2){between(self->from.x, self->to.x, time),
                     between(self->from.y, self->to.y, time)};
}

/* When a ray is between two edges on one axis. */
typedef struct interval {
    fraction enter, leave;
    ph_fix normal; /* 0 if it starts between them */
} interval;

static bool find_interval(ph_fix from, ph_fix to, ph_fix low, ph_fix high, interval *when) {
    if (ph_max(from, to) <= low || ph_min(from, to) >= high) return false;
    *when = (interval){{0, 1}, {1, 1}, 0};
    if (from == to) return true;
    when->leave = (fraction){apart(from, from < to ? high : low), apart(from, to)};
    if (from > low && from < high) return true;
    when->enter = (fraction){apart(from, from < to ? low : high), apart(from, to)};
    when->normal = from < to ? -PH_ONE : PH_ONE;
    return true;
}

static bool contains(const ph_bounds *box, ph_vec2 point) {
    return point.x > box->left && point.x < box->right && point.y > box->top &&
           point.y < box->bottom;
}

static void try_obstacle(void *context, const ph_obstacle *obstacle) {
    ray *self = context;
    const ph_bounds *box = &obstacle->box;
    interval x, y;
    if (!find_interval(self->from.x, self->to.x, box->left, box->right, &x) ||
        !find_interval(self->from.y, self->to.y, box->top, box->bottom, &y) ||
        !before(x.enter, y.leave) || !before(y.enter, x.leave))
        return;
    bool vertical = y.normal && !before(y.enter, x.enter);
    fraction time = vertical ? y.enter : x.enter;
    if (!before(time, self->time)) return;
    if (obstacle->one_way && (self->sight || !vertical || y.normal > 0)) return;
    if (obstacle->id && (contains(box, self->from) || (self->sight && contains(box, self->to))))
        return;
    self->stopped = true;
    self->time = time;
    self->normal = vertical ? (ph_vec2){0, y.normal} : (ph_vec2){x.normal, 0};
    self->id = obstacle->id;
}

static ray cast(const ph_terrain *terrain, ph_vec2 from, ph_vec2 to, bool sight) {
    ray self = {from, to, sight, .time = {1, 1}};
    uint32_t stretches = ((apart(from.x, to.x) | apart(from.y, to.y)) >> STRETCH_BITS) + 1;
    for (fraction done = {0, stretches}; before(done, self.time);) {
        done.part++;
        ph_vec2 next = point_at(&self, done);
        ph_bounds region = {ph_fix_saturated((int64_t)ph_min(from.x, next.x) - 1),
                            ph_fix_saturated((int64_t)ph_min(from.y, next.y) - 1),
                            ph_fix_saturated((int64_t)ph_max(from.x, next.x) + 1),
                            ph_fix_saturated((int64_t)ph_max(from.y, next.y) + 1)};
        ph_terrain_visit(terrain, &region, try_obstacle, &self);
        from = next;
    }
    return self;
}

static ph_vec2 beside(ph_vec2 point, ph_vec2 aside, int sign) {
    return (ph_vec2){ph_fix_saturated((int64_t)point.x + sign * aside.x),
                     ph_fix_saturated((int64_t)point.y + sign * aside.y)};
}

bool ph_terrain_ray(const ph_terrain *terrain, ph_vec2 from, ph_vec2 to, bool sight,
                    ph_ray_end *end) {
    /* A level or vertical ray may lie along an edge, and gets as far as it would on either side of
     * it. So it skims a floor, but does not slip through the seam between two tiles. */
    ph_vec2 aside = {from.x == to.x, from.y == to.y};
    ray found = cast(terrain, beside(from, aside, -1), beside(to, aside, -1), sight);
    if (found.stopped && (aside.x || aside.y)) {
        ray other = cast(terrain, beside(from, aside, 1), beside(to, aside, 1), sight);
        if (before(found.time, other.time)) found = other;
    }
    found.from = from;
    found.to = to;
    *end = (ph_ray_end){point_at(&found, found.time), found.normal, found.id};
    return found.stopped;
}

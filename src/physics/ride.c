/* Solids all move first, and each body is then moved by all of them at once. So the order of solids
 * does not matter, and a lift made of several does not crush its passenger between them. */
#include "physics/figure.h"
#include "physics/mover.h"

/* Along one axis: where being carried would take a body, and the least and most that it must move
 * to be clear of what pushes it. */
typedef struct push_limits {
    int64_t carried, lifted, least, most;
} push_limits;

static void note_solid(push_limits *self, const ph_mover *mover, ph_solid *solid, bool vertical) {
    const ph_obstacle *obstacle = &solid->obstacle;
    const ph_body *body = mover->body;
    ph_fix motion = vertical ? solid->motion.y : solid->motion.x;
    if (!motion || solid->absent) return;
    ph_way way = ph_way_of(vertical, motion), down = ph_mover_down(mover);
    if (!vertical && obstacle->id == body->floor && ph_gap(&mover->box, down, &obstacle->box) == 0)
        self->carried = motion;
    if (!ph_overlapping_on_axis(&mover->box, &obstacle->box, !vertical) ||
        ph_body_drops_through(body, obstacle))
        return;
    if (way == down && body->grounded && ph_magnitude(motion) > ph_magnitude(self->carried) &&
        ph_gap(&mover->box, way, &obstacle->box) == ph_magnitude(motion))
        self->carried = motion;

    int64_t depth = ph_clearance(&mover->box, way, &obstacle->box);
    if (depth <= 0 || depth > ph_magnitude(motion)) return;
    if (obstacle->one_way) {
        if (way == PH_WAY_UP && -depth < self->lifted) self->lifted = -depth;
        return;
    }
    solid->ignored = true;
    if (motion > 0 && depth > self->least) self->least = depth;
    if (motion < 0 && -depth < self->most) self->most = -depth;
}

static bool ride_along(ph_mover *mover, ph_solid_run run, bool vertical, bool crate) {
    push_limits limits = {.least = INT64_MIN, .most = INT64_MAX};
    for (ph_solid *solid = run.first; solid < run.end; solid++) {
        solid->ignored = crate && solid->crate;
        note_solid(&limits, mover, solid, vertical);
    }
    int64_t distance = limits.lifted ? limits.lifted : limits.carried;
    distance = distance < limits.least  ? limits.least
               : distance > limits.most ? limits.most
                                        : distance;

    ph_way way = ph_way_of(vertical, 1);
    int64_t start = ph_edge(&mover->box, way);
    if (distance) ph_mover_push(mover, vertical, ph_fix_saturated(distance));
    for (ph_solid *solid = run.first; solid < run.end; solid++) solid->ignored = false;
    int64_t moved = ph_edge(&mover->box, way) - start;
    return moved >= limits.least && moved <= limits.most;
}

static void lower(ph_solid_run run, int times) {
    for (ph_solid *solid = run.first; solid < run.end; solid++)
        solid->obstacle.box =
            ph_shifted(solid->obstacle.box, (ph_vec2){0, times * solid->motion.y});
}

static bool any_moved(ph_solid_run run) {
    for (const ph_solid *solid = run.first; solid < run.end; solid++)
        if (solid->motion.x || solid->motion.y) return true;
    return false;
}

/* Sideways first, with the solids put back at their old heights. */
bool ph_mover_ride(ph_mover *mover, bool crate) {
    ph_bounds range = mover->box;
    range.left = ph_fix_saturated(range.left - 2 * mover->terrain->drift);
    range.right = ph_fix_saturated(range.right + 2 * mover->terrain->drift);
    ph_solid_run run = ph_terrain_near(mover->terrain, &range);
    if (!any_moved(run)) return true;
    lower(run, -1);
    bool unharmed = ride_along(mover, run, false, crate);
    lower(run, 1);
    return unharmed && ride_along(mover, run, true, crate);
}

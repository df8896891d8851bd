#include "physics/mover.h"

#include "physics/figure.h"

/* A move is split until it strays no further than this from its line by going along each axis in
 * turn, unless there is nothing near it. Up to OPEN_SPAN, asking that is cheaper than splitting. */
enum { MAX_DEVIATION = 2 * PH_ONE, OPEN_SPAN = 64 * PH_ONE };

/* How far a box can go in one direction, and what then stops it. */
typedef struct cast_result {
    const ph_mover *mover;
    ph_way way;
    ph_fix ledge; /* Going sideways, one-way tops this near the feet are steps, and stop it. */
    ph_fix distance;
    bool stopped;
    ph_obstacle by;
} cast_result;

static ph_way up_of(const ph_mover *mover) {
    return ph_way_opposite(ph_mover_down(mover));
}

/* The way of a move along y. One of no length counts as a fall. */
static ph_way vertical_way(const ph_mover *mover, ph_fix distance) {
    return distance ? ph_way_of(true, distance) : ph_mover_down(mover);
}

static bool is_taller(const ph_mover *mover, const ph_bounds *box, const ph_bounds *other) {
    return mover->upside_down ? box->bottom > other->bottom : box->top < other->top;
}

static bool one_way_stops(const cast_result *self, const ph_obstacle *obstacle) {
    if (ph_body_drops_through(self->mover->body, obstacle)) return false;
    if (ph_way_is_vertical(self->way)) return self->way == PH_WAY_DOWN;
    return ph_clearance(&self->mover->box, PH_WAY_UP, &obstacle->box) <= self->ledge;
}

static void note_obstacle(void *context, const ph_obstacle *obstacle) {
    cast_result *self = context;
    int64_t gap = ph_gap(&self->mover->box, self->way, &obstacle->box);
    if (gap < 0 || gap > self->distance) return;
    if (obstacle->one_way && !one_way_stops(self, obstacle)) return;
    /* Of two that are as near, the taller is the one to climb. */
    if (self->stopped && gap == self->distance &&
        !is_taller(self->mover, &obstacle->box, &self->by.box))
        return;
    self->stopped = true;
    self->distance = (ph_fix)gap;
    self->by = *obstacle;
}

static cast_result cast_with_ledge(const ph_mover *mover, ph_way way, ph_fix distance,
                                   ph_fix ledge) {
    cast_result found = {mover, way, ledge, ph_distance_in_range(&mover->box, way, distance),
                         .stopped = false};
    ph_bounds ahead = mover->box;
    switch (way) {
    case PH_WAY_LEFT: ahead.right = ahead.left, ahead.left -= found.distance; break;
    case PH_WAY_UP: ahead.bottom = ahead.top, ahead.top -= found.distance; break;
    case PH_WAY_RIGHT: ahead.left = ahead.right, ahead.right += found.distance; break;
    case PH_WAY_DOWN: ahead.top = ahead.bottom, ahead.bottom += found.distance; break;
    }
    ph_terrain_visit(mover->terrain, &ahead, note_obstacle, &found);
    if (!found.stopped &&
        found.distance < distance) { /* The range of ph_fix ends here, like a wall. */
        found.stopped = true;
        found.by.box = (ph_bounds){PH_FIX_MIN, PH_FIX_MIN, PH_FIX_MAX, PH_FIX_MAX};
    }
    return found;
}

static cast_result cast(const ph_mover *mover, ph_way way, ph_fix distance) {
    return cast_with_ledge(mover, way, distance, 0);
}

static void shift(ph_mover *mover, ph_way way, ph_fix distance) {
    mover->box = ph_shifted(mover->box, ph_way_vector(way, distance));
}

/* One move in progress. */
typedef struct move_state {
    ph_mover *mover;
    ph_vec2 heading;
    bool grounded; /* It stands on `floor`. */
    ph_obstacle floor;
    uint8_t hit;
    uint32_t met[4];
} move_state;

static void note_stop(move_state *self, ph_way way, const ph_obstacle *by) {
    self->hit |= (uint8_t)(1U << way);
    self->met[way] = by->id;
}

/* Puts it on any floor within `depth` below. */
static void find_floor(move_state *self, ph_fix depth) {
    cast_result down = cast(self->mover, ph_mover_down(self->mover), depth + 1);
    self->grounded = down.stopped;
    if (!down.stopped) return;
    shift(self->mover, down.way, down.distance);
    self->floor = down.by;
}

/* Moves `aside`, by no more than `limit`, to where `way` is open past `by`. Returns how far that
 * was, or 0 if it cannot and has not moved. */
static ph_fix sidestep(ph_mover *mover, ph_way way, ph_way aside, ph_obstacle by, ph_fix limit) {
    ph_mover probe = *mover;
    for (ph_fix moved = 0;;) {
        int64_t more = ph_clearance(&probe.box, aside, &by.box);
        if (more > limit - moved || cast(&probe, aside, (ph_fix)more).stopped) return 0;
        shift(&probe, aside, (ph_fix)more);
        moved += (ph_fix)more;
        cast_result ahead = cast(&probe, way, 1);
        by = ahead.by;
        if (ahead.stopped) continue;
        mover->box = probe.box;
        return moved;
    }
}

/* Corner correction: the shorter way round, but never against its own motion. */
static bool round_corner(move_state *self, ph_way way, const ph_obstacle *by) {
    ph_mover *mover = self->mover;
    if (!mover->corner || (!mover->top_down && way != up_of(mover))) return false;
    ph_fix drift = ph_way_is_vertical(way) ? self->heading.x : self->heading.y;
    ph_way aside = ph_way_of(!ph_way_is_vertical(way), drift);
    if (!drift && ph_clearance(&mover->box, ph_way_opposite(aside), &by->box) <
                      ph_clearance(&mover->box, aside, &by->box))
        aside = ph_way_opposite(aside);
    ph_fix moved = sidestep(mover, way, aside, *by, mover->corner);
    if (!moved && !drift) moved = sidestep(mover, way, ph_way_opposite(aside), *by, mover->corner);
    mover->corner -= moved;
    self->grounded &= !moved;
    return moved;
}

/* Feet that are inside something one-way are passing through it, and not walking up it. */
static cast_result cast_walking(const ph_mover *mover, ph_way way, ph_fix distance) {
    cast_result found = cast_with_ledge(mover, way, distance, mover->upside_down ? 0 : mover->step);
    if (!found.stopped || !found.by.one_way) return found;
    ph_bounds feet = {mover->box.left, mover->box.bottom - 1, mover->box.right, mover->box.bottom};
    return ph_terrain_overlaps(mover->terrain, &feet, true) ? cast(mover, way, distance) : found;
}

/* With `keep_down`, it follows the ground down steps as well as up. Returns whether it did so
 * throughout. It goes from one block to the next, and not by pixels. */
static bool walk(move_state *self, ph_fix distance, bool keep_down) {
    ph_mover *mover = self->mover;
    ph_way way = ph_way_of(false, distance);
    if (keep_down && !self->grounded) find_floor(self, 0);
    bool kept = self->grounded &= keep_down;
    for (ph_fix left = ph_abs(distance); left > 0; kept &= self->grounded) {
        int64_t span =
            self->grounded ? ph_clearance(&mover->box, way, &self->floor.box) : INT64_MAX;
        cast_result ahead = cast_walking(mover, way, span < left ? (ph_fix)span : left);
        shift(mover, way, ahead.distance);
        left -= ahead.distance;
        if (!ahead.stopped) {
            if (ahead.distance == span) find_floor(self, mover->step);
        } else if (sidestep(mover, way, up_of(mover), ahead.by, mover->step)) {
            shift(mover, way, 1);
            left--;
            if (keep_down) find_floor(self, 0);
        } else if (!round_corner(self, way, &ahead.by)) {
            note_stop(self, way, &ahead.by);
            break;
        }
    }
    return kept;
}

/* Going down, or not at all, it looks one step further, to learn whether it ends on the ground. */
static void rise_or_fall(move_state *self, ph_fix distance) {
    ph_way way = vertical_way(self->mover, distance);
    ph_fix left = ph_min(ph_abs(distance), PH_FIX_MAX - 1);
    ph_fix extra = way == ph_mover_down(self->mover);
    self->grounded &= extra && !self->mover->top_down;
    while (!self->grounded) {
        cast_result ahead = cast(self->mover, way, left + extra);
        ph_fix moved = ph_min(ahead.distance, left);
        shift(self->mover, way, moved);
        left -= moved;
        if (!ahead.stopped) return;
        if (left && round_corner(self, way, &ahead.by)) continue;
        if (way == up_of(self->mover)) {
            note_stop(self, way, &ahead.by);
            return;
        }
        self->grounded = true;
        self->floor = ahead.by;
    }
    if (distance) note_stop(self, way, &self->floor);
}

static bool crosses_open_space(move_state *self, ph_vec2 motion) {
    ph_mover *mover = self->mover;
    ph_bounds region = ph_bounds_swept(mover->box, motion);
    if (region.left == PH_FIX_MIN || region.top == PH_FIX_MIN || region.right == PH_FIX_MAX ||
        region.bottom == PH_FIX_MAX)
        return false;
    region = ph_bounds_swept(region, ph_way_vector(ph_mover_down(mover), 1));
    if (ph_terrain_overlaps(mover->terrain, &region, true)) return false;
    mover->box = ph_shifted(mover->box, motion);
    return true;
}

static void move_in_parts(move_state *self, ph_vec2 motion) {
    if (self->hit & PH_SIDE_WALL) motion.x = 0;
    if (self->hit & (PH_SIDE_TOP | PH_SIDE_BOTTOM)) motion.y = 0;
    ph_fix deviation = ph_min(ph_abs(motion.x), ph_abs(motion.y));
    if (deviation <= MAX_DEVIATION) {
        bool rising = vertical_way(self->mover, self->heading.y) == up_of(self->mover);
        if (motion.x) walk(self, motion.x, self->mover->step && !rising);
        if (motion.y || !self->grounded) rise_or_fall(self, motion.y);
    } else if (deviation > OPEN_SPAN || !crosses_open_space(self, motion)) {
        ph_vec2 half = {motion.x / 2, motion.y / 2};
        move_in_parts(self, half);
        move_in_parts(self, (ph_vec2){motion.x - half.x, motion.y - half.y});
    }
}

uint8_t ph_mover_move(ph_mover *mover, ph_vec2 motion) {
    ph_body *body = mover->body;
    move_state self = {mover, motion, .grounded = false};
    body->dropping &= motion.y >= 0;
    move_in_parts(&self, motion);
    if (self.hit >> up_of(mover) & 1) find_floor(&self, 0);
    body->grounded = self.grounded;
    body->dropping &= !self.grounded;
    body->hit |= self.hit;
    for (ph_way way = PH_WAY_LEFT; way <= PH_WAY_DOWN; way++)
        if (self.hit >> way & 1) body->met[way] = self.met[way];
    body->floor = self.grounded ? self.floor.id : 0;
    return self.hit;
}

void ph_mover_push(ph_mover *mover, bool vertical, ph_fix distance) {
    move_state self = {mover, .grounded = false};
    if (vertical)
        rise_or_fall(&self, distance);
    else
        walk(&self, distance, mover->step && mover->body->grounded);
}

bool ph_mover_stays_grounded(ph_mover mover, ph_fix distance) {
    move_state self = {&mover, .grounded = false};
    mover.corner = 0;
    return walk(&self, distance, true);
}

/* A one-way slope has a top under each pixel of the feet, and all of those must let go. */
bool ph_mover_drop(ph_mover *mover) {
    ph_body *body = mover->body;
    cast_result down = cast(mover, PH_WAY_DOWN, 1);
    if (mover->upside_down || !down.stopped || !down.by.one_way) return false;
    ph_bounds under = {mover->box.left, mover->box.bottom, mover->box.right, mover->box.bottom + 1};
    if (ph_terrain_overlaps(mover->terrain, &under, false)) return false;
    body->dropping = true;
    body->drop_solid = down.by.id;
    for (ph_mover probe = *mover; down.stopped && down.by.one_way;) {
        shift(&probe, PH_WAY_DOWN, down.distance);
        body->drop_line = probe.box.bottom;
        down = cast(&probe, PH_WAY_DOWN, probe.step + 1);
    }
    return true;
}

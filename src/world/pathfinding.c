/* A box takes a block of whole cells, and a path leads from the middle of one such block to the
 * middle of the next. A block is known by its top left cell. */
#include "base/log.h"
#include "physics/figure.h"
#include "world/actors.h"

#include <phosphor/pathfinding.h>

static const char purpose[] = "finding paths";
static ph_navigation *const navigation = &ph_world.navigation;

/* The level as a box of one size finds it. */
typedef struct grid {
    const ph_cell_map *map;
    ph_point tile; /* in pixels */
    ph_point size; /* of the block, in cells */
} grid;

static grid grid_for(ph_vec2 size) {
    grid made = {.tile = ph_navigation_cell_size()};
    made.size = (ph_point){ph_max(ph_ceil(size.x) - 1, 0) / made.tile.x + 1,
                           ph_max(ph_ceil(size.y) - 1, 0) / made.tile.y + 1};
    made.map = ph_navigation_map(made.size);
    return made;
}

static ph_vec2 middle_of(const grid *on, ph_point block) {
    return (ph_vec2){
        ph_fix_saturated((int64_t)((2 * block.x + on->size.x) * on->tile.x) * (PH_ONE / 2)),
        ph_fix_saturated((int64_t)((2 * block.y + on->size.y) * on->tile.y) * (PH_ONE / 2))};
}

/* Along one axis: the block whose middle is nearest, which is -1 for any before the first. */
static int32_t nearest_along(ph_fix place, int32_t tile, int32_t size) {
    int32_t halves = ph_floor(place) * 2 + (place >> 15 & 1) - (size - 1) * tile;
    return halves < 0 ? -1 : halves / (2 * tile);
}

typedef enum footing { NO_BLOCK, IN_BLOCK, NEAR_BLOCK } footing;

/* Finds the open block at a place. One that is beside a corner, in a cell that is partly solid or
 * outside the level has none, and gets the nearest in sight of those around it. */
static footing find_block(const grid *on, ph_vec2 place, ph_point *block) {
    ph_point own = {nearest_along(place.x, on->tile.x, on->size.x),
                    nearest_along(place.y, on->tile.y, on->size.y)};
    ph_point inside = {ph_clamp(own.x, 0, on->map->width - 1),
                       ph_clamp(own.y, 0, on->map->height - 1)};
    *block = inside;
    if (own.x == inside.x && own.y == inside.y && ph_cell_is_open(on->map, own.x, own.y))
        return IN_BLOCK;
    ph_fix least = PH_FIX_MAX;
    for (int32_t y = inside.y - 1; y <= inside.y + 1; y++)
        for (int32_t x = inside.x - 1; x <= inside.x + 1; x++) {
            if (!ph_cell_is_open(on->map, x, y)) continue;
            ph_vec2 middle = middle_of(on, (ph_point){x, y});
            ph_fix distance = ph_vec_distance(place, middle);
            if (distance >= least || !ph_line_of_sight(place, middle)) continue;
            least = distance;
            *block = (ph_point){x, y};
        }
    return least == PH_FIX_MAX ? NO_BLOCK : NEAR_BLOCK;
}

/* Leaves the path in the search's corners, and says how `from` lies to the first of them. */
static footing search(const grid *on, ph_vec2 from, ph_vec2 to) {
    ph_point start, goal;
    footing found = find_block(on, from, &start);
    if (!found || !find_block(on, to, &goal)) return NO_BLOCK;
    ph_path_search_run(&navigation->search, on->map, start, goal);
    return navigation->search.corners.count ? found : NO_BLOCK;
}

int ph_find_path(ph_vec2 from, ph_vec2 to, ph_vec2 size, ph_vec2 *points, int capacity) {
    if (!ph_level_current()) {
        ph_warn_once("ph_find_path was used with no level open; open one first");
        return 0;
    }
    grid on = grid_for(size);
    int count = search(&on, from, to) ? navigation->search.corners.count : 0;
    for (int i = 0; i < count && i < capacity; i++)
        points[i] = middle_of(&on, navigation->search.corners.items[count - 1 - i]);
    return count;
}

/* Steering */

/* An actor with no body is a point. */
typedef struct walker {
    ph_vec2 middle, size;
    int hit;
} walker;

static walker walker_of(const ph_actor *actor) {
    const ph_body *body = ph_actor_body(actor);
    if (!body) return (walker){.middle = actor->pos};
    ph_vec2 size = {body->box.right - body->box.left, body->box.bottom - body->box.top};
    ph_vec2 offset = {body->box.left + size.x / 2, body->box.top + size.y / 2};
    return (walker){ph_vec_add(actor->pos, offset), size, body->hit};
}

/* A body that has caught on a corner slides round it at full speed, and lines up exactly, so that
 * it gets through a gap of its own width. It still leans on the corner, to feel where that ends. */
static ph_vec2 head_for(const walker *self, ph_vec2 aim, ph_fix speed) {
    ph_vec2 gap = ph_vec_sub(aim, self->middle);
    if (ph_abs(gap.x) <= speed && ph_abs(gap.y) <= speed && ph_vec_length(gap) <= speed) return gap;
    ph_vec2 vel = ph_vec_toward(self->middle, aim, speed);
    bool stopped_across = self->hit & PH_SIDE_WALL, stopped_down = self->hit & ~PH_SIDE_WALL;
    if (stopped_across && !stopped_down && gap.y)
        return (ph_vec2){ph_sign(vel.x), ph_clamp(gap.y, -speed, speed)};
    if (stopped_down && !stopped_across && gap.x)
        return (ph_vec2){ph_clamp(gap.x, -speed, speed), ph_sign(vel.y)};
    return vel;
}

static ph_vec2 take_step(const walker *self, const grid *on, footing found, ph_point block,
                         ph_point step, ph_fix speed) {
    if (found == IN_BLOCK) block = (ph_point){block.x + step.x, block.y + step.y};
    return head_for(self, middle_of(on, block), speed);
}

static walker set_out(const ph_actor *actor, ph_fix speed, const char *call) {
    ph_require_actor(actor, call);
    PH_REQUIRE(speed >= 0, "%s takes a speed of zero or more", call);
    return walker_of(actor);
}

ph_vec2 ph_seek(const ph_actor *actor, ph_vec2 place, ph_fix speed) {
    walker self = set_out(actor, speed, "ph_seek");
    if (!ph_level_current()) return head_for(&self, place, speed);
    grid on = grid_for(self.size);
    footing found = search(&on, self.middle, place);
    if (!found) return (ph_vec2){0, 0};
    if (navigation->search.corners.count == 1) return head_for(&self, place, speed);
    const ph_point *first = &navigation->search.corners.items[navigation->search.corners.count - 1];
    ph_point step = {ph_sign(first[-1].x - first->x), ph_sign(first[-1].y - first->y)};
    return take_step(&self, &on, found, *first, step, speed);
}

static void find_goals(ph_crowd *crowd) {
    crowd->goals.count = 0;
    PH_EACH (actor, NULL)
        if (actor->group & crowd->groups)
            *PH_ARRAY_PUSH(&crowd->goals, purpose) = walker_of(actor).middle;
}

/* Keeps the goals that have a block. Starts the field afresh if the map has changed, or a goal has
 * come to another block. */
static void place_goals(ph_crowd *crowd, const grid *on) {
    bool changed = crowd->version != navigation->version;
    int32_t found = crowd->goals.count, before = crowd->goal_cells.count;
    crowd->goals.count = crowd->goal_cells.count = 0;
    for (int32_t i = 0; i < found; i++) {
        ph_vec2 middle = crowd->goals.items[i];
        ph_point block;
        if (!find_block(on, middle, &block)) continue;
        crowd->goals.items[crowd->goals.count++] = middle;
        ph_point *kept = PH_ARRAY_PUSH(&crowd->goal_cells, purpose);
        changed =
            changed || crowd->goals.count > before || kept->x != block.x || kept->y != block.y;
        *kept = block;
    }
    if (changed || crowd->goals.count != before)
        ph_flow_field_start(&crowd->field, on->map, crowd->goal_cells.items, crowd->goals.count);
}

/* With no level open, `on` has no map and a size of zero. */
static ph_crowd *crowd_for(const grid *on, uint32_t groups) {
    ph_crowd *crowd = NULL;
    for (int32_t i = 0; i < navigation->crowds.count && !crowd; i++) {
        ph_crowd *each = &navigation->crowds.items[i];
        if (each->groups == groups && each->size.x == on->size.x && each->size.y == on->size.y)
            crowd = each;
    }
    if (!crowd) {
        crowd = PH_ARRAY_PUSH(&navigation->crowds, purpose);
        *crowd = (ph_crowd){.size = on->size, .groups = groups, .moment = navigation->moment - 1};
    }
    if (crowd->version == navigation->version && crowd->moment == navigation->moment) return crowd;
    find_goals(crowd);
    if (on->map) place_goals(crowd, on);
    crowd->version = navigation->version;
    crowd->moment = navigation->moment;
    return crowd;
}

/* That is `place` itself if there is no goal. */
static ph_vec2 goal_nearest(const ph_crowd *crowd, ph_vec2 place) {
    ph_vec2 nearest = place;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < crowd->goals.count; i++) {
        ph_fix distance = ph_vec_distance(place, crowd->goals.items[i]);
        if (distance >= least) continue;
        least = distance;
        nearest = crowd->goals.items[i];
    }
    return nearest;
}

static ph_vec2 goal_in(const ph_crowd *crowd, ph_point block) {
    int32_t i = 0;
    while (crowd->goal_cells.items[i].x != block.x || crowd->goal_cells.items[i].y != block.y) i++;
    return crowd->goals.items[i];
}

ph_vec2 ph_chase(const ph_actor *actor, uint32_t groups, ph_fix speed) {
    walker self = set_out(actor, speed, "ph_chase");
    grid on = ph_level_current() ? grid_for(self.size) : (grid){0};
    ph_crowd *crowd = crowd_for(&on, groups);
    if (!on.map) return head_for(&self, goal_nearest(crowd, self.middle), speed);
    ph_point block, step;
    footing found = find_block(&on, self.middle, &block);
    if (!found || !ph_flow_field_step(&crowd->field, on.map, block, &step)) return (ph_vec2){0, 0};
    if (!step.x && !step.y) return head_for(&self, goal_in(crowd, block), speed);
    return take_step(&self, &on, found, block, step, speed);
}

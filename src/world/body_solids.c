#include "world/body_solids.h"

#include "physics/figure.h"
#include "world/level.h"

/* A solid whose position is changed by more than this has been put elsewhere, not moved there. */
enum { LONGEST_STRIDE = 64 * PH_ONE };

static ph_solid_cache *const cache = &ph_world.solids;
static ph_terrain *const terrain = &ph_world.solids.terrain;

ph_bounds ph_body_box_at(ph_bounds box, ph_vec2 pos) {
    pos.x = ph_clamp(pos.x, PH_FIX_MIN - ph_min(box.left, 0), PH_FIX_MAX - ph_max(box.right, 0));
    pos.y = ph_clamp(pos.y, PH_FIX_MIN - ph_min(box.top, 0), PH_FIX_MAX - ph_max(box.bottom, 0));
    return ph_shifted(box, pos);
}

static bool is_there(const ph_bounds *box) {
    return box->left < box->right && box->top < box->bottom;
}

static void list_solids(void) {
    cache->list.count = 0;
    PH_ARRAY_RESERVE(&cache->list, 1, "its solids");
    PH_EACH_RECORD (actor) {
        const ph_kind *kind = ph_actor_kind(actor);
        if (!ph_kind_is_solid(kind)) continue;
        ph_bounds box = ph_actor_body(actor)->solid_box;
        *PH_ARRAY_PUSH(&cache->list, "its solids") =
            (ph_solid){{box, actor->handle, kind->solid.one_way},
                       .absent = !is_there(&box),
                       .crate = ph_kind_is_body(kind)};
    }
    terrain->solids = cache->list.items;
    terrain->solid_count = cache->list.count;
    ph_terrain_sort(terrain);
    cache->stale = false;
    cache->updates++;
}

ph_terrain *ph_solids_terrain(void) {
    if (cache->stale) list_solids();
    terrain->tiles = ph_level_solids();
    return terrain;
}

ph_solid *ph_solid_of(const ph_actor *actor) {
    if (!ph_kind_is_solid(ph_actor_kind(actor))) return NULL;
    ph_solid_run run = ph_terrain_near(terrain, &ph_actor_body(actor)->solid_box);
    for (ph_solid *solid = run.first; solid < run.end; solid++)
        if (solid->obstacle.id == actor->handle) return solid;
    return NULL;
}

static ph_bounds solid_box_at(const ph_actor *actor, ph_vec2 pos) {
    const ph_kind *kind = ph_actor_kind(actor);
    ph_bounds box = ph_actor_body(actor)->box;
    ph_vec2 size = {ph_abs(actor->size.x), ph_abs(actor->size.y)};
    if (!ph_alive(actor))
        box = (ph_bounds){0, 0, 0, 0};
    else if (size.x || size.y)
        box = (ph_bounds){-size.x / 2, -size.y / 2, size.x - size.x / 2, size.y - size.y / 2};
    else if (ph_kind_is_body(kind))
        box = ph_shape_bounds(&kind->solid.box);
    return ph_body_box_at(box, pos);
}

static ph_vec2 corner_of(ph_bounds box) {
    return (ph_vec2){box.left, box.top};
}

static void set_off(ph_solid *solid) {
    ph_actor *actor = ph_actor_record(solid->obstacle.id);
    ph_body *body = ph_actor_body(actor);
    if (!is_there(&body->solid_box) ||
        ph_magnitude((int64_t)actor->pos.x - body->placed.x) > LONGEST_STRIDE ||
        ph_magnitude((int64_t)actor->pos.y - body->placed.y) > LONGEST_STRIDE)
        body->placed = actor->pos;
    if (actor->stage_of_life == PH_ACTOR_STARTED && !ph_kind_is_body(ph_actor_kind(actor)))
        actor->pos = ph_vec_add(actor->pos, actor->vel);
    ph_bounds from = solid_box_at(actor, body->placed), to = solid_box_at(actor, actor->pos);
    solid->obstacle.box = body->solid_box = to;
    solid->absent = !is_there(&to);
    solid->waiting = solid->crate && actor->stage_of_life == PH_ACTOR_STARTED;
    solid->motion = ph_vec_sub(corner_of(to), corner_of(from));
}

void ph_solid_catch_up(ph_solid *solid, const ph_actor *crate) {
    ph_bounds from = solid->obstacle.box, to = solid_box_at(crate, crate->pos);
    ph_terrain_shift(terrain, solid, ph_vec_sub(corner_of(to), corner_of(from)));
}

ph_terrain *ph_solids_set_off(void) {
    ph_solids_terrain();
    for (int32_t i = 0; i < terrain->solid_count; i++) set_off(&terrain->solids[i]);
    ph_terrain_sort(terrain);
    return terrain;
}

void ph_solids_arrive(void) {
    for (ph_solid *solid = terrain->solids; solid < terrain->solids + terrain->solid_count;
         solid++) {
        ph_actor *actor = ph_actor_record(solid->obstacle.id);
        ph_actor_body(actor)->placed = actor->pos;
        ph_actor_body(actor)->solid_box = solid->obstacle.box;
        solid->motion = (ph_vec2){0, 0};
    }
    ph_terrain_sort(terrain);
    cache->updates++;
}

bool ph_solid_awaits_placing(const ph_actor *actor, ph_bounds *box) {
    const ph_kind *kind = ph_actor_kind(actor);
    if (!ph_kind_is_solid(kind) || ph_kind_is_body(kind)) return false;
    *box = solid_box_at(actor, actor->pos);
    return is_there(box) && !is_there(&ph_actor_body(actor)->solid_box);
}

void ph_solids_place_new(void) {
    if (!cache->any_new) return;
    PH_EACH_RECORD (actor) {
        if (!ph_kind_is_solid(ph_actor_kind(actor)) || actor->age) continue;
        if (is_there(&ph_actor_body(actor)->solid_box)) continue;
        ph_actor_body(actor)->placed = actor->pos;
        ph_actor_body(actor)->solid_box = solid_box_at(actor, actor->pos);
    }
    cache->any_new = false;
    cache->stale = true;
}

#include "world/projectiles.h"

#include "world/body_solids.h"

static bool stops(ph_actor *actor) {
    if (ph_kind_is_body(ph_actor_kind(actor)))
        return ph_actor_body(actor)->hit || ph_actor_body(actor)->stuck;
    ph_ray_end end;
    if (!ph_terrain_ray(ph_solids_terrain(), actor->moved_from, actor->pos, false, &end))
        return false;
    actor->pos = end.point;
    return true;
}

void ph_projectiles_stop(void) {
    ph_world.stopped.count = 0;
    if (!ph_kinds_in_play().stopped_by_walls) return;
    PH_EACH_RECORD (actor) {
        if (ph_actor_kind(actor)->stopped_by_walls && actor->stage_of_life == PH_ACTOR_STARTED &&
            stops(actor))
            *PH_ARRAY_PUSH(&ph_world.stopped, "its actors") = actor;
    }
}

void ph_projectiles_end(void) {
    for (int32_t i = 0; i < ph_world.stopped.count; i++) ph_kill(ph_world.stopped.items[i]);
}

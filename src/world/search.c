/* Finding actors by kind, group and place. */
#include "world/actors.h"

static ph_actor *living_from(int32_t index, const ph_kind *kind) {
    for (; index < ph_world.actors.by_age.count; index++) {
        ph_actor *actor = ph_actor_at(index);
        if (actor->stage_of_life != PH_ACTOR_ENDED && (!kind || ph_actor_kind(actor) == kind))
            return actor;
    }
    return NULL;
}

/* The same along one kind's chain, which passes over all other kinds. */
static ph_actor *living_along(int32_t index) {
    for (; index != PH_NO_INDEX; index = ph_world.actors.next_of_kind.items[index])
        if (ph_actor_at(index)->stage_of_life != PH_ACTOR_ENDED) return ph_actor_at(index);
    return NULL;
}

ph_actor *ph_first(const ph_kind *kind) {
    if (!kind) return living_from(0, NULL);
    ph_kind_info *info = ph_kind_info_of(kind);
    if (!info->living) return NULL;
    ph_actor *first = living_along(info->first_index);
    info->first_index = first->index;
    return first;
}

ph_actor *ph_next(const ph_actor *actor, const ph_kind *kind) {
    ph_require_actor(actor, "ph_next");
    return ph_actor_kind(actor) == kind
               ? living_along(ph_world.actors.next_of_kind.items[actor->index])
               : living_from(actor->index + 1, kind);
}

ph_actor *ph_youngest_(void) {
    int32_t count = ph_world.actors.by_age.count;
    return count ? ph_actor_at(count - 1) : NULL;
}

int ph_count(const ph_kind *kind) {
    if (kind) return ph_kind_info_of(kind)->living;
    int count = 0;
    for (int i = 0; i < ph_world.kinds.count; i++) count += ph_world.kinds.items[i].living;
    return count;
}

static bool lives_in(const ph_actor *actor, uint32_t groups) {
    return actor->group & groups && actor->stage_of_life != PH_ACTOR_ENDED;
}

int ph_count_in(uint32_t groups) {
    int count = 0;
    PH_EACH_RECORD (actor) count += lives_in(actor, groups);
    return count;
}

/* Halved, so that the sum of two squares fits. */
static uint64_t gap_squared(ph_fix a, ph_fix b) {
    uint32_t gap = (a > b ? (uint32_t)a - (uint32_t)b : (uint32_t)b - (uint32_t)a) / 2;
    return (uint64_t)gap * gap;
}

ph_actor *ph_nearest(ph_vec2 pos, uint32_t groups) {
    ph_actor *nearest = NULL;
    uint64_t least = UINT64_MAX;
    PH_EACH_RECORD (actor) {
        if (!lives_in(actor, groups)) continue;
        uint64_t distance = gap_squared(actor->pos.x, pos.x) + gap_squared(actor->pos.y, pos.y);
        if (distance >= least) continue;
        least = distance;
        nearest = actor;
    }
    return nearest;
}

ph_actor *ph_touching(ph_shape sensor, uint32_t groups) {
    PH_EACH_RECORD (actor)
        if (lives_in(actor, groups) && ph_actor_touches(actor, sensor)) return actor;
    return NULL;
}

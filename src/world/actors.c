#include "world/actors.h"

#include "base/bytes.h"
#include "world/records.h"

static ph_actor_pool *const pool = &ph_world.actors;

static void fill_handle_table(void) {
    size_t slots = (size_t)PH_FIRST_HANDLE_SLOTS << ph_world.scene.handle_doublings;
    pool->by_handle.count = 0;
    ph_fill(PH_ARRAY_EXTEND(&pool->by_handle, slots, "its actors"), 0, slots * sizeof(void *));
    PH_EACH_RECORD (actor) *ph_handle_slot(actor->handle) = actor;
}

static void note_if_solid(const ph_kind *kind) {
    if (ph_kind_is_solid(kind)) ph_world.solids.stale = ph_world.solids.any_new = true;
}

static void empty_lists(void) {
    for (int i = 0; i < ph_world.kinds.count; i++)
        ph_world.kinds.items[i].first_index = PH_NO_INDEX;
    pool->by_age.count = pool->next_of_kind.count = 0;
    pool->needs_sweep = false;
}

/* Lists an actor as the youngest of all, and of its kind. Both lists must have room. */
static inline void append(ph_actor *actor) {
    ph_kind_info *info = ph_actor_info(actor);
    int32_t index = actor->index = pool->by_age.count;
    pool->by_age.items[index] = actor;
    pool->next_of_kind.items[index] = PH_NO_INDEX;
    pool->by_age.count = pool->next_of_kind.count = index + 1;
    if (info->first_index == PH_NO_INDEX)
        info->first_index = index;
    else
        pool->next_of_kind.items[info->last_index] = index;
    info->last_index = index;
}

void ph_actors_clear(void) {
    ph_records_free_all();
    empty_lists();
    for (int i = 0; i < ph_world.kinds.count; i++) ph_world.kinds.items[i].living = 0;
    pool->dying.count = 0;
    pool->first_new = PH_NO_INDEX;
    pool->any_ended = false;
    fill_handle_table();
    ph_world.solids.stale = true;
}

ph_actor *ph_actor_create(ph_kind_info *info, ph_vec2 pos) {
    const ph_kind *kind = info->kind;
    if (pool->by_age.count == PH_MAX_ACTORS_AT_ONCE)
        ph_fail("another %s would pass the limit of 1,000,000 actors at once; look for a spawn "
                "that repeats without end, or for actors that are never removed",
                kind->name);
    ph_actor *actor = ph_record_allocate(info);
    actor->kind_index = (int32_t)(info - ph_world.kinds.items);
    actor->stage_of_life = PH_ACTOR_STARTED;
    actor->pos = actor->previous = actor->moved_from = pos;
    actor->vel = kind->vel;
    actor->health = kind->health;
    actor->damage = kind->damage;
    actor->group = kind->group;
    actor->mask = kind->mask;
    actor->hurts = kind->hurts;
    actor->scale = PH_ONE;
    actor->layer = kind->layer;
    actor->pierce = kind->pierce;
    actor->anim = ph_anim_of(kind->sprite);
    if (kind->anim) ph_anim_restart(&actor->anim, kind->anim);
    if (info->body_at)
        ph_actor_body(actor)->box =
            ph_shape_bounds(ph_kind_is_body(kind) ? &kind->body.box : &kind->solid.box);
    return actor;
}

bool ph_actor_add(ph_actor *actor) {
    ph_kind_info *info = ph_actor_info(actor);
    if (!actor->handle || *ph_handle_slot(actor->handle)) return false;
    *ph_handle_slot(actor->handle) = actor;
    PH_ARRAY_RESERVE(&pool->by_age, (size_t)pool->by_age.count + 1, "its actors");
    PH_ARRAY_RESERVE(&pool->next_of_kind, (size_t)pool->by_age.count + 1, "its actors");
    append(actor);
    info->living++;
    note_if_solid(info->kind);
    return true;
}

ph_actor *ph_spawn(const ph_kind *kind, ph_vec2 pos) {
    ph_require_ticking("ph_spawn");
    ph_actor *actor = ph_actor_create(ph_kind_info_of(kind), pos);
    if (pool->by_age.count >= pool->by_handle.count / 3 * 2) {
        ph_world.scene.handle_doublings++;
        fill_handle_table();
    }
    do actor->handle = ++ph_world.run.last_handle;
    while (!ph_actor_add(actor));
    actor->stage_of_life = PH_ACTOR_NEW;
    if (pool->first_new == PH_NO_INDEX) pool->first_new = actor->index;
    return actor;
}

void ph_actor_set_handle(ph_actor *actor, ph_handle handle) {
    if (*ph_handle_slot(handle)) return;
    *ph_handle_slot(actor->handle) = NULL;
    *ph_handle_slot(actor->handle = handle) = actor;
    note_if_solid(ph_actor_kind(actor));
}

bool ph_alive(const ph_actor *actor) {
    return actor && actor->stage_of_life != PH_ACTOR_ENDED;
}

void ph_remove(ph_actor *actor) {
    ph_require_ticking("ph_kill or ph_remove");
    if (!ph_alive(actor)) return;
    actor->stage_of_life = PH_ACTOR_ENDED;
    ph_actor_info(actor)->living--;
    ph_world.solids.updates += ph_kind_is_solid(ph_actor_kind(actor));
    pool->any_ended = pool->needs_sweep = true;
}

/* An entry of `dying` is twice an index, plus one if the actor has yet to start. */
void ph_kill(ph_actor *actor) {
    if (!ph_alive(actor)) return;
    bool unstarted = actor->stage_of_life == PH_ACTOR_NEW;
    ph_remove(actor);
    if (unstarted || ph_actor_kind(actor)->died)
        *PH_ARRAY_PUSH(&pool->dying, "its actors") = (uint32_t)actor->index * 2 + unstarted;
}

ph_actor *ph_actor_record(ph_handle handle) {
    ph_actor *actor = *ph_handle_slot(handle);
    return actor && actor->handle == handle ? actor : NULL;
}

ph_actor *ph_actor_of(ph_handle handle) {
    ph_actor *actor = ph_actor_record(handle);
    return ph_alive(actor) ? actor : NULL;
}

static void run_start_hooks(void) {
    for (int32_t i = pool->first_new; i < pool->by_age.count; i++) {
        ph_actor *actor = ph_actor_at(i);
        if (actor->stage_of_life != PH_ACTOR_NEW) continue;
        actor->stage_of_life = PH_ACTOR_STARTED;
        if (ph_actor_kind(actor)->start) ph_actor_kind(actor)->start(actor);
        actor->previous = actor->moved_from = actor->pos;
    }
    pool->first_new = PH_NO_INDEX;
}

/* `died` may count on what `start` sets up, however short the life. */
static void run_died_hooks(void) {
    for (int32_t i = 0; i < pool->dying.count; i++) {
        uint32_t entry = pool->dying.items[i];
        ph_actor *actor = ph_actor_at((int32_t)(entry / 2));
        const ph_kind *kind = ph_actor_kind(actor);
        if (entry % 2 && kind->start) kind->start(actor);
        if (kind->died) kind->died(actor);
    }
    pool->dying.count = 0;
}

bool ph_actors_run_due_hooks(void) {
    while (pool->dying.count || pool->first_new != PH_NO_INDEX) {
        run_died_hooks();
        run_start_hooks();
    }
    bool ended = pool->any_ended;
    pool->any_ended = false;
    return ended;
}

bool ph_actors_sweep(void) {
    if (!pool->needs_sweep) return false;
    int32_t count = pool->by_age.count;
    empty_lists();
    for (int32_t i = 0; i < count; i++) {
        ph_actor *actor = ph_actor_at(i);
        if (actor->stage_of_life != PH_ACTOR_ENDED) {
            append(actor);
            continue;
        }
        *ph_handle_slot(actor->handle) = NULL;
        note_if_solid(ph_actor_kind(actor));
        ph_record_free(ph_actor_info(actor), actor);
    }
    return true;
}

static bool spans_at_least(const ph_bounds *box, int64_t least) {
    int64_t width = (int64_t)box->right - box->left, height = (int64_t)box->bottom - box->top;
    return width >= least && width <= PH_FIX_MAX && height >= least && height <= PH_FIX_MAX;
}

bool ph_actor_valid(const ph_actor *actor) {
    const ph_body *body = ph_actor_body(actor);
    if (body && !(spans_at_least(&body->box, 1) && spans_at_least(&body->solid_box, 0) &&
                  body->hit < 2 * PH_SIDE_BOTTOM))
        return false;
    int poses = ph_actor_kind(actor)->poses.count;
    return actor->age >= 0 && actor->invulnerable >= 0 &&
           (!poses || (actor->pose < poses && actor->anim.sprite));
}

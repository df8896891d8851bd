/* Each tick, the pair finder gives the actors whose swept shapes come close, in the same order as
 * the list of contacts. Merging the two tells which touches began, went on and ended. The hooks run
 * only after that, so what they do cannot change who touched whom on this tick. */
#include "world/contacts.h"

#include "base/kernels.h"
#include "physics/pairs.h"
#include "world/actors.h"
#include "world/damage.h"
#include "world/outline.h"

static const char purpose[] = "its actors' contacts";
static ph_contact_list *const contacts = &ph_world.scene.contacts;
static ph_contact_scratch *const work = &ph_world.contacts;
static ph_contact_list *const merged = &ph_world.contacts.merged;

enum { ENTERED, STAYED, LEFT, APART };

/* In a crowd, the younger of a pair is anywhere in memory, so it is fetched this many pairs early.
 */
enum { AHEAD = 12 };

static inline ph_actor *party(const ph_contact *item, int side) {
    return *ph_handle_slot(item->handle[side]);
}

static inline bool has_ended(const ph_actor *actor) {
    return actor->stage_of_life == PH_ACTOR_ENDED;
}

static bool notices(const ph_actor *self, const ph_actor *other) {
    return self->mask & other->group && !has_ended(self);
}

static bool hurts(const ph_actor *self, const ph_actor *other) {
    return (self->hurts ? self->hurts : self->mask) & other->group;
}

static ph_pairs find_close_pairs(void) {
    PH_ARRAY_RESERVE(&work->colliders, (size_t)ph_world.actors.by_age.count, purpose);
    PH_ARRAY_RESERVE(&work->trails, (size_t)ph_world.actors.by_age.count, purpose);
    ph_collider *colliders = work->colliders.items;
    ph_trail *trails = work->trails.items;
    int32_t count = 0;
    PH_EACH_RECORD (actor) {
        uint32_t mask = actor->mask | actor->hurts;
        if (actor->stage_of_life != PH_ACTOR_STARTED || !(actor->group | mask)) continue;
        if (!ph_trail_of(actor, &trails[count], &colliders[count].bounds)) continue;
        colliders[count].group = actor->group;
        colliders[count++].mask = mask;
    }
    return count < 2 ? (ph_pairs){0} : ph_pairs_find_all(&work->finder, colliders, count);
}

static inline void add(ph_contact item, int change) {
    item.touching = change == ENTERED || change == STAYED;
    work->changes.items[merged->count] = (uint8_t)change;
    merged->items[merged->count++] = item;
}

static void add_parted(const ph_contact *old) {
    add(*old, old->touching ? LEFT : APART);
}

static inline void add_close(const ph_contact *old, const ph_trail *a, const ph_trail *b) {
    ph_fix time = 0;
    if (old && old->touching) {
        add(*old, ph_trails_touch(a, b) ? STAYED : LEFT);
    } else if (ph_trails_met(a, b, &time)) {
        *PH_ARRAY_PUSH(&ph_world.sort_keys, purpose) =
            (uint64_t)time << 32 | (uint32_t)merged->count;
        add(old ? *old : (ph_contact){.handle = {a->handle, b->handle}}, ENTERED);
    } else if (old) {
        add_parted(old);
    }
}

static inline bool is_pair(const ph_contact *old, const ph_trail *a, const ph_trail *b) {
    return !((old->handle[0] ^ a->handle) | (old->handle[1] ^ b->handle));
}

static inline bool comes_before(const ph_contact *old, const ph_trail *a, const ph_trail *b) {
    int side = old->handle[0] == a->handle;
    return party(old, side)->index < (side ? b : a)->index;
}

static void merge(ph_pairs pairs) {
    merged->count = ph_world.sort_keys.count = 0;
    size_t most = (size_t)contacts->count + (size_t)pairs.count;
    PH_ARRAY_RESERVE(merged, most, purpose);
    PH_ARRAY_RESERVE(&work->changes, most, purpose);
    PH_ARRAY_RESERVE(contacts, 1, purpose);
    const ph_contact *old = contacts->items, *old_end = old + contacts->count;
    const ph_trail *trails = work->trails.items;
    for (int32_t i = 0; i < pairs.count; i++) {
        const ph_pair *pair = &pairs.list[i];
        if (i + AHEAD < pairs.count) {
            __builtin_prefetch(&trails[pair[AHEAD].b].from);
            __builtin_prefetch(&trails[pair[AHEAD].b].index);
        }
        if (PH_HAS_VECTORS && old_end - old > 2 * AHEAD) {
            __builtin_prefetch(ph_handle_slot(old[2 * AHEAD].handle[1]));
            __builtin_prefetch(&party(old + AHEAD, 1)->index);
        }
        const ph_trail *a = &trails[pair->a], *b = &trails[pair->b];
        while (old < old_end && !is_pair(old, a, b) && comes_before(old, a, b)) add_parted(old++);
        add_close(old < old_end && is_pair(old, a, b) ? old++ : NULL, a, b);
    }
    while (old < old_end) add_parted(old++);
}

static void leave(const ph_contact *item) {
    for (int side = 0; side < 2; side++) {
        ph_actor *self = party(item, side), *other = party(item, !side);
        if (ph_actor_kind(self)->leave && notices(self, other))
            ph_actor_kind(self)->leave(self, other);
    }
}

static void strike(ph_contact *item, int side, ph_actor *self, ph_actor *other) {
    if (item->struck[side] || other->invulnerable) return;
    if (self->damage <= 0 && !ph_actor_kind(self)->projectile) return;
    ph_meeting meeting = {0};
    if (ph_actor_kind(other)->hurt && !ph_outline_is_nameless(other))
        ph_outlines_met(self, other, &meeting);
    item->struck[side] = ph_strike(self, other, meeting.shape[1]);
}

/* Both sides have their turn if both were alive when they met, so two can destroy each other. */
static void touch(ph_contact *item, bool entered) {
    ph_actor *pair[2] = {party(item, 0), party(item, 1)};
    if (has_ended(pair[0]) || has_ended(pair[1])) {
        item->touching &= !entered;
        return;
    }
    bool noticed[2] = {notices(pair[0], pair[1]), notices(pair[1], pair[0])};
    bool hurt[2] = {hurts(pair[0], pair[1]), hurts(pair[1], pair[0])};
    for (int side = 0; side < 2; side++) {
        const ph_kind *kind = ph_actor_kind(pair[side]);
        void (*hook)(ph_actor *, ph_actor *) = entered ? kind->enter : kind->stay;
        if (hook && noticed[side]) hook(pair[side], pair[!side]);
        if (hurt[side]) strike(item, side, pair[side], pair[!side]);
    }
}

static bool worth_keeping(ph_contact *item) {
    if (item->touching) return true;
    for (int side = 0; side < 2; side++)
        item->struck[side] = item->struck[side] && ph_actor_kind(party(item, side))->projectile;
    return item->struck[0] || item->struck[1];
}

static inline bool acts_on_staying(const ph_actor *actor) {
    return actor->damage > 0 || ph_actor_kind(actor)->stay || ph_actor_kind(actor)->projectile;
}

/* With more contacts than actors, it is quicker to ask each actor than each pair. */
static bool any_may_act_on_staying(void) {
    if (merged->count <= ph_count(NULL)) return true;
    PH_EACH_RECORD (actor) {
        if (acts_on_staying(actor)) return true;
    }
    return false;
}

static inline void fetch(const ph_actor *actor) {
    __builtin_prefetch(&actor->damage);
    __builtin_prefetch(&actor->kind_index);
}

static void run_enter_hooks(void) {
    /* The hooks may sort too, so the order is moved out of their way. */
    const uint64_t *sorted = ph_world_sort_keys();
    int32_t arrival_count = ph_world.sort_keys.count;
    work->arrivals.count = 0;
    uint32_t *in_turn = PH_ARRAY_EXTEND(&work->arrivals, (size_t)arrival_count, purpose);
    for (int32_t i = 0; i < arrival_count; i++) in_turn[i] = (uint32_t)sorted[i];
    for (int32_t i = 0; i < arrival_count; i++) {
        if (i + 2 * AHEAD < arrival_count) {
            __builtin_prefetch(&merged->items[in_turn[i + 2 * AHEAD]]);
            for (int side = 0; side < 2; side++)
                fetch(party(&merged->items[in_turn[i + AHEAD]], side));
        }
        touch(&merged->items[in_turn[i]], true);
    }
}

static void run_stay_hooks(void) {
    for (int32_t i = 0; i < merged->count; i++) {
        ph_contact *item = &merged->items[i];
        if (i + AHEAD < merged->count) fetch(party(item + AHEAD, 1));
        if ((acts_on_staying(party(item, 0)) || acts_on_staying(party(item, 1))) &&
            work->changes.items[i] == STAYED)
            touch(item, false);
    }
}

void ph_contacts_update(void) {
    merge(find_close_pairs());
    for (int32_t i = 0; ph_world.kinds.any_leave_hook && i < merged->count; i++)
        if (work->changes.items[i] == LEFT) leave(&merged->items[i]);
    run_enter_hooks();
    if (any_may_act_on_staying()) run_stay_hooks();

    contacts->count = 0;
    for (int32_t i = 0; i < merged->count; i++)
        if (worth_keeping(&merged->items[i])) *PH_ARRAY_PUSH(contacts, purpose) = merged->items[i];
}

void ph_contacts_end(void) {
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts->count; i++) {
        const ph_contact *item = &contacts->items[i];
        if (!has_ended(party(item, 0)) && !has_ended(party(item, 1)))
            contacts->items[kept++] = *item;
        else if (item->touching)
            leave(item);
    }
    contacts->count = kept;
}

/* The order of the list as one number, or 0 unless it names an older and a younger actor. */
static uint64_t rank_of(const ph_contact *item) {
    const ph_actor *older = ph_actor_record(item->handle[0]);
    const ph_actor *younger = ph_actor_record(item->handle[1]);
    if (!older || !younger || older->index >= younger->index) return 0;
    return (uint64_t)older->index << 32 | (uint32_t)younger->index;
}

void ph_contacts_drop_unknown(void) {
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts->count; i++)
        if (rank_of(&contacts->items[i])) contacts->items[kept++] = contacts->items[i];
    contacts->count = kept;
}

bool ph_contacts_valid(void) {
    for (int32_t i = 0; i < contacts->count; i++)
        if (rank_of(&contacts->items[i]) <= (i ? rank_of(&contacts->items[i - 1]) : 0))
            return false;
    return true;
}

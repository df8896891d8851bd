#include "world/contacts.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/sort.h"
#include "world/actors.h"
#include "world/damage.h"
#include "world/outline.h"
#include "world/state.h"

#include <phosphor/pairs.h>

/* Two actors, the older first. The list is in order of the first's age, and then the second's.
 * A projectile's contact outlasts the touch, so that it cannot hit the same target again. */
PH_FIELDS(contact, (ph_handle, handle, 2), (bool, struck, 2), (bool, touching));

typedef struct contact_list {
    contact *items;
    int32_t count;
} contact_list;

static contact_list contacts;
static int32_t capacity;

/* Used within one update. */
static ph_pair_finder *finder;
static ph_collider *colliders;
static ph_actor **owners;
static contact_list fresh;
static uint8_t *changes; /* for each of `fresh` */
static uint64_t *arrivals, *spare;
static int32_t arrival_count;

enum { ENTERED, STAYED, LEFT, APART };

static bool notices(const ph_actor *self, const ph_actor *other) {
    return self->mask & other->group && self->stage_of_life != PH_ACTOR_ENDED;
}

static void warn_of_overflow(void) {
    ph_warn_once("more than %d pairs of actors are close, and some touches are missed; raise "
                 "`contacts` in game.ini",
                 (int)capacity);
}

static ph_pairs find_close_pairs(void) {
    int32_t count = 0;
    PH_EACH_RECORD (actor) {
        if (actor->stage_of_life != PH_ACTOR_STARTED || !(actor->group | actor->mask)) continue;
        if (!ph_outline_swept_bounds(actor, &colliders[count].bounds)) continue;
        colliders[count].group = actor->group;
        colliders[count].mask = actor->mask;
        owners[count++] = actor;
    }
    ph_pairs pairs = ph_pairs_find(finder, colliders, count);
    if (pairs.overflowed) warn_of_overflow();
    ph_pairs_sort(finder, pairs.count);
    return pairs;
}

static void add(contact item, int change, ph_fix time) {
    item.touching = change == ENTERED || change == STAYED;
    if (change == ENTERED) arrivals[arrival_count++] = (uint64_t)time << 32 | (uint32_t)fresh.count;
    changes[fresh.count] = (uint8_t)change;
    fresh.items[fresh.count++] = item;
}

static void add_parted(const contact *old) {
    add(*old, old->touching ? LEFT : APART, 0);
}

static void add_close(const contact *old, ph_actor *a, ph_actor *b) {
    contact item = old ? *old : (contact){.handle = {a->handle, b->handle}};
    ph_meeting meeting;
    if (item.touching)
        add(item, ph_actors_touch(a, b) ? STAYED : LEFT, 0);
    else if (ph_outlines_met(a, b, &meeting))
        add(item, ENTERED, meeting.time);
    else if (old)
        add_parted(old);
}

/* Negative if `old` comes before the pair a, b in the list, and 0 if it is that pair. */
static int compare(const contact *old, const ph_actor *a, const ph_actor *b) {
    int side = old->handle[0] == a->handle;
    const ph_actor *known = ph_actor_record(old->handle[side]), *found = side ? b : a;
    return known < found ? -1 : known > found;
}

static void merge(ph_pairs pairs) {
    const contact *old = contacts.items, *old_end = old + contacts.count;
    fresh.count = arrival_count = 0;
    for (const ph_pair *pair = pairs.list; pair < pairs.list + pairs.count; pair++) {
        ph_actor *a = owners[pair->a], *b = owners[pair->b];
        while (old < old_end && compare(old, a, b) < 0) add_parted(old++);
        bool known = old < old_end && old->handle[0] == a->handle && old->handle[1] == b->handle;
        add_close(known ? old++ : NULL, a, b);
    }
    while (old < old_end) add_parted(old++);
}

static void leave(const contact *item) {
    for (int side = 0; side < 2; side++) {
        ph_actor *self = ph_actor_record(item->handle[side]);
        ph_actor *other = ph_actor_record(item->handle[!side]);
        if (notices(self, other) && ph_kind_of(self)->leave) ph_kind_of(self)->leave(self, other);
    }
}

static void strike(contact *item, int side, ph_actor *self, ph_actor *other) {
    if (item->struck[side] || other->invulnerable) return;
    if (self->damage <= 0 && !ph_kind_of(self)->projectile) return;
    ph_meeting meeting = {0};
    if (ph_kind_of(other)->hurt) ph_outlines_met(self, other, &meeting);
    item->struck[side] = ph_strike(self, other, meeting.shape[1]);
}

/* Both sides have their turn if both were alive when they met, so two can destroy each other. */
static void touch(contact *item, bool entered) {
    ph_actor *pair[2] = {ph_actor_record(item->handle[0]), ph_actor_record(item->handle[1])};
    if (!ph_alive(pair[0]) || !ph_alive(pair[1])) {
        item->touching &= !entered;
        return;
    }
    bool noticed[2] = {notices(pair[0], pair[1]), notices(pair[1], pair[0])};
    for (int side = 0; side < 2; side++) {
        if (!noticed[side]) continue;
        const ph_kind *kind = ph_kind_of(pair[side]);
        void (*hook)(ph_actor *, ph_actor *) = entered ? kind->enter : kind->stay;
        if (hook) hook(pair[side], pair[!side]);
        strike(item, side, pair[side], pair[!side]);
    }
}

static bool worth_keeping(contact *item) {
    if (item->touching) return true;
    for (int side = 0; side < 2; side++)
        item->struck[side] &= ph_kind_of(ph_actor_record(item->handle[side]))->projectile;
    return item->struck[0] || item->struck[1];
}

void ph_contacts_update(void) {
    merge(find_close_pairs());
    for (int32_t i = 0; i < fresh.count; i++)
        if (changes[i] == LEFT) leave(&fresh.items[i]);
    const uint64_t *in_turn = ph_sort(arrivals, spare, arrival_count, 32);
    for (int32_t i = 0; i < arrival_count; i++) touch(&fresh.items[(uint32_t)in_turn[i]], true);
    for (int32_t i = 0; i < fresh.count; i++)
        if (changes[i] == STAYED) touch(&fresh.items[i], false);

    contacts.count = 0;
    for (contact *item = fresh.items; item < fresh.items + fresh.count; item++) {
        if (!worth_keeping(item)) continue;
        if (contacts.count < capacity)
            contacts.items[contacts.count++] = *item;
        else
            warn_of_overflow();
    }
}

void ph_contacts_end(void) {
    int32_t kept = 0;
    for (int32_t i = 0; i < contacts.count; i++) {
        const contact *item = &contacts.items[i];
        if (ph_actor_of(item->handle[0]) && ph_actor_of(item->handle[1]))
            contacts.items[kept++] = *item;
        else if (item->touching)
            leave(item);
    }
    contacts.count = kept;
}

static bool start(const ph_pack *pack, const ph_settings *settings) {
    (void)pack;
    const char *purpose = "its actors' contacts";
    capacity = settings->contacts;
    size_t most = (size_t)capacity, actors = (size_t)settings->actors;
    ph_arena arena = ph_reserve_arena(ph_pair_finder_size(settings->actors, capacity), purpose);
    finder = ph_pair_finder_in(&arena, settings->actors, capacity);
    colliders = ph_reserve(actors * sizeof *colliders, purpose);
    owners = ph_reserve(actors * sizeof(void *), purpose);
    contacts = (contact_list){.items = ph_reserve(most * sizeof(contact), purpose)};
    fresh.items = ph_reserve(2 * most * sizeof(contact), purpose); /* the old and the new */
    changes = ph_reserve(2 * most, purpose);
    arrivals = ph_reserve(most * sizeof *arrivals, purpose);
    spare = ph_reserve(most * sizeof *spare, purpose);
    ph_state_add((ph_state_block){.memory = contacts.items,
                                  .type = PH_TYPE(contact),
                                  .count = &contacts.count,
                                  .capacity = capacity});
    return true;
}

const ph_part ph_contact_part = {.start = start};

/* A `hurt` hook may deal blows of its own, which makes a chain. They land at once, until one comes
 * back to an actor whose hook is running or the hooks nest too deep. From then on they wait in a
 * queue, and land after the first blow has. So the stack stays shallow. An actor takes only so many
 * waiting blows in a chain, so even hooks that would go on for ever come to an end. */
#include "world/damage.h"

#include "world/kinds.h"

enum { FLASH_TICKS = 4, MOST_WAITING_BLOWS = UINT8_MAX };

static ph_blow_chain *const chain = &ph_world.blows;

static bool can_be_hurt(const ph_actor *target) {
    return ph_alive(target) && !target->invulnerable;
}

static void land(ph_actor *target, ph_hit *hit) {
    const ph_kind *kind = ph_actor_kind(target);
    if (kind->hurt) {
        chain->in_hook[chain->depth++] = target;
        kind->hurt(target, hit);
        chain->depth--;
    }
    if (hit->blocked || hit->damage <= 0 || target->health <= 0) return;
    target->health = ph_max(target->health - hit->damage, 0);
    target->flash = FLASH_TICKS;
    if (target->health == 0) ph_kill(target);
}

static bool has_to_wait(const ph_actor *target) {
    if (!ph_actor_kind(target)->hurt) return false;
    for (int i = 0; i < chain->depth; i++)
        if (chain->in_hook[i] == target) return true;
    return chain->waiting.count || chain->depth == PH_COUNT(chain->in_hook);
}

static void land_waiting_blows(void) {
    for (int32_t i = 0; i < chain->waiting.count; i++) {
        ph_waiting_blow blow = chain->waiting.items[i];
        if (can_be_hurt(blow.target)) land(blow.target, &blow.hit);
    }
    for (; chain->waiting.count; chain->waiting.count--)
        chain->waiting.items[chain->waiting.count - 1].target->waiting_blows = 0;
}

static bool deal(ph_actor *target, ph_hit *hit) {
    ph_require_ticking("ph_hurt");
    if (!can_be_hurt(target)) return false;
    if (!has_to_wait(target)) {
        land(target, hit);
        if (!chain->depth) land_waiting_blows();
        return true;
    }
    if (target->waiting_blows == MOST_WAITING_BLOWS) return false;
    target->waiting_blows++;
    *PH_ARRAY_PUSH(&chain->waiting, "a chain of blows") = (ph_waiting_blow){target, *hit};
    return true;
}

bool ph_hurt(ph_actor *actor, int32_t damage, ph_actor *by) {
    return deal(actor, &(ph_hit){.by = by, .damage = damage});
}

static int32_t damage_left(const ph_actor *projectile, const ph_kind *kind) {
    int64_t share = PH_ONE - (int64_t)kind->pierce_loss * projectile->hits;
    if (share < kind->pierce_floor) share = kind->pierce_floor;
    return ph_max((int32_t)(projectile->damage * share / PH_ONE), projectile->damage > 0);
}

bool ph_strike(ph_actor *by, ph_actor *target, ph_shape_id shape) {
    const ph_kind *kind = ph_actor_kind(by);
    ph_hit hit = {.by = by, .shape = shape, .damage = by->damage};
    if (!kind->projectile) return by->damage > 0 && deal(target, &hit);
    hit.damage = damage_left(by, kind);
    if (!deal(target, &hit)) return false;
    if (hit.blocked || by->hits >= by->pierce) ph_kill(by);
    if (by->hits < UINT8_MAX) by->hits++;
    return true;
}

void ph_protect(ph_actor *actor, ph_duration length) {
    ph_require_actor(actor, "ph_protect");
    ph_anim_flicker(&actor->anim, length, FLASH_TICKS);
    actor->invulnerable = actor->anim.flicker;
}

#include "world/damage.h"

#include "world/stage.h"

enum { FLASH_TICKS = 4 };

static bool land(ph_actor *target, ph_hit *hit) {
    ph_stage_require_ticking("ph_hurt");
    if (!ph_alive(target) || target->invulnerable) return false;
    const ph_kind *kind = ph_kind_of(target);
    if (kind->hurt) kind->hurt(target, hit);
    if (hit->blocked || hit->damage <= 0 || target->health <= 0) return true;
    target->health = ph_max(target->health - hit->damage, 0);
    target->flash = FLASH_TICKS;
    if (target->health == 0) ph_kill(target);
    return true;
}

bool ph_hurt(ph_actor *actor, int32_t damage, ph_actor *by) {
    return land(actor, &(ph_hit){.by = by, .damage = damage});
}

static int32_t damage_left(const ph_actor *projectile, const ph_kind *kind) {
    int64_t share = PH_ONE - (int64_t)kind->pierce_loss * projectile->hits;
    if (share < kind->pierce_floor) share = kind->pierce_floor;
    return ph_max((int32_t)(projectile->damage * share / PH_ONE), projectile->damage > 0);
}

bool ph_strike(ph_actor *by, ph_actor *target, ph_shape_id shape) {
    const ph_kind *kind = ph_kind_of(by);
    ph_hit hit = {.by = by, .shape = shape, .damage = by->damage};
    if (!kind->projectile) return by->damage > 0 && land(target, &hit);
    hit.damage = damage_left(by, kind);
    if (!land(target, &hit)) return false;
    if (hit.blocked || by->hits >= by->pierce) ph_kill(by);
    if (by->hits < UINT8_MAX) by->hits++;
    return true;
}

void ph_protect(ph_actor *actor, ph_duration length) {
    ph_anim_flicker(&actor->anim, length, FLASH_TICKS);
    actor->invulnerable = actor->anim.flicker;
}

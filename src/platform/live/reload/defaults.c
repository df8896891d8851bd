#include "platform/live/reload/defaults.h"

#include "platform/live/keyframe.h"
#include "world/kinds.h"

ph_kind_notes ph_defaults_note(void) {
    ph_kind_notes notes = {ph_live_resize(NULL, (size_t)ph_world.kinds.count * sizeof(ph_kind)),
                           ph_world.kinds.count};
    for (int i = 0; i < notes.count; i++) notes.list[i] = *ph_world.kinds.items[i].kind;
    return notes;
}

#define FOLLOW(field)                                                                              \
    if (actor->field == old->field) actor->field = kind->field

static void follow(ph_actor *actor, const ph_kind *old, const ph_kind *kind) {
    if (ph_vec_equal(actor->vel, old->vel)) actor->vel = kind->vel;
    FOLLOW(health);
    FOLLOW(damage);
    FOLLOW(group);
    FOLLOW(mask);
    FOLLOW(hurts);
    FOLLOW(layer);
    FOLLOW(pierce);
    if (actor->anim.sprite != old->sprite) return;
    if (kind->sprite == old->sprite && (kind->anim == old->anim || actor->anim.range != old->anim))
        return;
    actor->anim = ph_anim_of(kind->sprite);
    if (kind->anim) ph_anim_restart(&actor->anim, kind->anim);
}

void ph_defaults_follow(const ph_kind_notes *before) {
    for (const ph_kind *old = before->list; old < before->list + before->count; old++) {
        const ph_kind *kind = ph_kind_named(old->name);
        if (!kind) continue;
        PH_EACH (actor, kind) follow(actor, old, kind);
    }
}

#include "world/tweens.h"

#include "world/actors.h"
#include "world/scenes.h"

#include <phosphor/tween.h>

/* `between` is how far it is from the tick before to this one. */
static ph_vec2 place_of(const ph_tween *tween, ph_fix between) {
    int64_t passed = ((int64_t)tween->age - 1) * PH_ONE + between;
    if (passed >= (int64_t)tween->length * PH_ONE) return tween->to;
    if (passed <= 0) return tween->from;
    ph_fix progress = (ph_fix)(passed / tween->length);
    ph_curve curve = (ph_curve)tween->curve;
    return ph_vec_lerp(tween->from, tween->to,
                       tween->easing == PH_EASE_IN       ? ph_ease_in(curve, progress)
                       : tween->easing == PH_EASE_IN_OUT ? ph_ease_in_out(curve, progress)
                                                         : ph_ease_out(curve, progress));
}

ph_vec2 ph_tween_pos(const ph_tween *tween) {
    return place_of(tween, ph_world.run.moved ? ph_between_ticks() : PH_ONE);
}

void ph_tween_to_(ph_tween *tween, ph_vec2 target, const ph_tween_def *def) {
    ph_require_ticking("ph_tween_to");
    if (ph_vec_equal(target, tween->to)) return;
    tween->from = place_of(tween, PH_ONE);
    tween->to = target;
    tween->age = -ph_duration_ticks(def->delay);
    tween->length = ph_duration_ticks(def->length);
    tween->curve = (uint8_t)def->curve;
    tween->easing = (uint8_t)def->easing;
}

void ph_tween_set_(ph_tween *tween, ph_vec2 target) {
    ph_require_ticking("ph_tween_set");
    tween->from = tween->to = target;
    tween->age = tween->length = 0;
}

/* False if the type has no tweens, in which case the rest of an array of it is skipped. A tween
 * ages one tick past its end, since frames show the way from the tick before. */
static bool advance(const ph_type *type, uint8_t *value) {
    if (type == PH_TYPE(ph_tween)) {
        ph_tween *tween = (ph_tween *)(void *)value;
        tween->age += tween->age <= tween->length && tween->age < INT32_MAX;
        return true;
    }
    bool any = false;
    PH_EACH_FIELD (field, type) {
        uint8_t *item = value + field->offset;
        for (uint32_t left = field->count; left > 0 && field->type->fields; left--) {
            if (!advance(field->type, item)) break;
            any = true;
            item += field->type->size;
        }
    }
    return any;
}

void ph_scene_tweens_tick(void) {
    if (ph_game_fields_type()) advance(ph_game_fields_type(), ph_world.game_fields);
    if (ph_scene_fields_type()) advance(ph_scene_fields_type(), ph_world.scene_fields);
}

void ph_actor_tweens_tick(void) {
    for (int i = 0; i < ph_world.kinds.count; i++) {
        ph_kind_info *info = &ph_world.kinds.items[i];
        if (!info->living || !info->fields || info->lacks_tweens) continue;
        PH_EACH (actor, info->kind) {
            info->lacks_tweens = !advance(info->fields, (uint8_t *)actor + info->fields_at);
            if (info->lacks_tweens) break;
        }
    }
}

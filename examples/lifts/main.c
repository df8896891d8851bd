/* Lifts are solids that follow paths drawn in Tiled, and carry whoever stands on them. Each gets
 * its route and speed from the properties of its object. Run with the arrows, and jump with Space.
 */
#include "assets.h"

#include <phosphor.h>

PH_FIELDS(lift, (ph_object_id, route), (ph_fix, speed), (ph_fix, travelled));

static void ride(ph_actor *self) {
    lift *me = PH_STATE(self, lift);
    self->vel = ph_vec_sub(ph_path_advance(me->route, &me->travelled, me->speed), self->pos);
}

PH_KIND(lift, .sprite = SPRITE_LIFT, .tick = ride,
        .solid = {.box = PH_BOX_SHAPE(-24, 0, 48, 6), .one_way = true});

static void run(ph_actor *self) {
    self->vel.x = ph_mul(ph_direction_x(), PH_FIX(1.5));
    if (self->vel.x) self->flip_x = self->vel.x < 0;
    if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(4.5));
    ph_anim_play(&self->anim, self->vel.y ? ANIM_JUMP : self->vel.x ? ANIM_RUN : ANIM_STAND);
    if (ph_off_screen(self, 32)) ph_scene_fade(&gorge_scene, ph_seconds(0.3));
}

PH_KIND(hero, .sprite = SPRITE_HERO, .tick = run,
        .body = {.box = PH_BOX_SHAPE(-3, -15, 6, 15), .gravity = PH_FIX(0.25), .jump_grace = 5});

PH_SCENE(gorge, .level = LEVEL_GORGE);

#include "assets.h"
#include <phosphor.h>

static void run(ph_actor *self) {
    if (self->age == 1) ph_camera_follow(self);
    self->vel.x = 2 * ph_direction_x();
    if (self->vel.x) self->flip_x = self->vel.x < 0;
    if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(4.5));
    if (ph_pressed(PH_DOWN)) ph_body_drop(self);
    ph_anim_play(&self->anim, self->vel.y ? ANIM_JUMP : self->vel.x ? ANIM_RUN : ANIM_STAND);
}

PH_KIND(hero, .sprite = SPRITE_HERO, .tick = run,
        .body = {.box = PH_BOX_SHAPE(-3, -16, 6, 16), .gravity = PH_FIX(0.25), .jump_grace = 5});

PH_SCENE(play, .level = LEVEL_HILLS);

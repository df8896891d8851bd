/* The keeper, and the sparks that she throws. */
#include "lantern.h"

static void burn_out(ph_actor *self) {
    ph_burst(self->pos, &(ph_burst_def){.count = 10,
                                        .life = 16,
                                        .speed = PH_FIX(1.5),
                                        .colors = {PH_YELLOW, PH_ORANGE, PH_RED}});
}

static void stop_at_walls(ph_actor *self) {
    if (ph_body_of(self)->hit) ph_kill(self);
}

PH_KIND(spark, .sprite = SPRITE_SPARK, .projectile = true, .damage = 1, .mask = FLAMMABLE,
        .lifetime = 30, .body = {.box = PH_BOX_SHAPE(-3, -3, 6, 6)}, .tick = stop_at_walls,
        .died = burn_out);

/* Poses: a way to face, plus WALKING if she is. */
enum { FACING_DOWN, FACING_UP, FACING_SIDE, WALKING };

PH_FIELDS(keeper, (ph_angle, facing));

static void wake(ph_actor *self) {
    PH_STATE(self, keeper)->facing = PH_DEGREES(90);
}

static void walk(ph_actor *self) {
    keeper *me = PH_STATE(self, keeper);
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(1.5));
    bool moves = self->vel.x || self->vel.y;
    if (moves) me->facing = ph_vec_angle(self->vel);
    ph_vec2 ahead = ph_vec_polar(me->facing, PH_FIX(3));
    self->flip_x = ahead.x < -PH_ONE;
    self->pose = ahead.y > PH_FIX(2.5)    ? FACING_DOWN
                 : ahead.y < PH_FIX(-2.5) ? FACING_UP
                                          : FACING_SIDE;
    if (moves) self->pose += WALKING;
    if (ph_pressed(PH_FIRE)) {
        ph_spawn(&spark_kind, self->pos)->vel = ahead;
        ph_sound_play(SOUND_THROW);
    }
}

static void flinch(ph_actor *self, ph_hit *hit) {
    ph_camera_shake(PH_FIX(3 * hit->damage), ph_seconds(0.3));
    ph_sound_play(SOUND_SQUISH, .pitch = PH_FIX(0.6));
    ph_protect(self, ph_seconds(1.5));
}

PH_KIND(keeper, .sprite = SPRITE_KEEPER, .health = FULL_HEALTH, .group = KEEPER, .start = wake,
        .tick = walk, .hurt = flinch, .died = burn_out,
        .body = {.box = PH_BOX_SHAPE(-5, -4, 10, 8), .corner = 5},
        .poses = PH_POSES({.right = ANIM_STAND_DOWN}, {.right = ANIM_STAND_UP},
                          {.right = ANIM_STAND_SIDE}, {.right = ANIM_WALK_DOWN},
                          {.right = ANIM_WALK_UP}, {.right = ANIM_WALK_SIDE}));

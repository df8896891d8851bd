/* A drone hovers at its post, chases the hero while it sees him, and then goes home. */
#include "play.h"

enum { SIGHT = 112, LOOK_EVERY = 4, ALARM_TICKS = 24, MEMORY_TICKS = 60 };

#define CHASE_SPEED PH_FIX(1.05)
#define HOME_SPEED PH_FIX(0.6)
#define AGILITY PH_FIX(0.04)

PH_FIELDS(drone, (ph_sound_id, sound), (ph_vec2, post), (ph_vec2, last_seen), (int32_t, memory),
          (int32_t, alarm));

static void start(ph_actor *self) {
    PH_STATE(self, drone)->post = self->pos;
}

static void look(ph_actor *self, drone *me) {
    if (self->age % LOOK_EVERY || !hero_in_sight(self->pos, SIGHT)) return;
    if (!me->memory) {
        me->alarm = ALARM_TICKS;
        self->flash = 4;
        ph_sound_play(SOUND_ALARM, .owner = self);
    }
    me->memory = MEMORY_TICKS;
    me->last_seen = hero_chest(hero_now());
}

static ph_vec2 wanted_velocity(const ph_actor *self, const drone *me) {
    if (me->alarm) return ph_vec(0, 0);
    if (me->memory) return ph_vec_toward(self->pos, me->last_seen, CHASE_SPEED);
    ph_vec2 away = ph_vec_sub(me->post, self->pos);
    if (ph_abs(away.x) + ph_abs(away.y) > PH_FIX(24))
        return ph_vec_toward(self->pos, me->post, HOME_SPEED);
    return ph_vec_fix(away.x / 32, away.y / 32 + ph_sin((ph_angle)(self->age % 128 * 512)) / 4);
}

static void tick(ph_actor *self) {
    drone *me = PH_STATE(self, drone);
    me->memory -= me->memory > 0;
    me->alarm -= me->alarm > 0;
    hum(self, sound_or(me->sound, SOUND_ROTOR));
    if (!me->memory && dozes(self)) return;
    look(self, me);
    ph_vec2 wanted = wanted_velocity(self, me);
    self->vel.x = ph_approach(self->vel.x, wanted.x, AGILITY);
    self->vel.y = ph_approach(self->vel.y, wanted.y, AGILITY);
    if (me->memory) self->flip_x = me->last_seen.x < self->pos.x;
    ph_anim_play(&self->anim, me->memory ? ANIM_CHASE : ANIM_WATCH);
}

PH_KIND(drone, .sprite = SPRITE_DRONE, .group = DEADLY, .layer = ENEMIES,
        .body = {.box = PH_BOX_SHAPE(-7, -5, 14, 11), .corner = 4}, .start = start, .tick = tick);

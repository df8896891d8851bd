/* The Carrier launches homing drones until it is destroyed. Its open bay takes double damage. */
#include "../enemy.h"

PH_FIELDS(drone, (ph_angle, heading));

static void home(ph_actor *self) {
    drone *me = PH_STATE(self, drone);
    if (self->age < 110)
        me->heading = ph_angle_approach(me->heading, enemy_aim(self->pos), PH_DEGREES(1.5));
    self->vel = paced(me->heading, PH_FIX(1.1));
    if (ph_off_screen(self, 0)) ph_remove(self);
}

PH_KIND(drone, ENEMY, .sprite = SPRITE_DRONE, .tick = home, .died = enemy_died);

PH_FIELDS(carrier, (ph_vec2, station), (int32_t, launched));

static void launch(ph_actor *self) {
    carrier *me = PH_STATE(self, carrier);
    PH_SCRIPT(self) for (;;) {
        me->station = ph_vec_fix(enemy_station().x, PH_FIX(32));
        ph_anim_play(&self->anim, 0);
        PH_WAIT(self, 130);
        ph_anim_play(&self->anim, ANIM_OPEN);
        ph_sound_play(SOUND_CLUNK, .at = self->pos, .pitch = PH_FIX(0.7));
        for (me->launched = 0; me->launched < 3; me->launched++) {
            PH_WAIT(self, 28);
            PH_STATE(enemy_spawn(&drone_kind, ph_vec_add(self->pos, ph_vec(0, 12))), drone)
                ->heading = PH_DEGREES(30 + 60 * me->launched);
        }
        PH_WAIT(self, 28);
        ph_anim_play(&self->anim, ANIM_CLOSE);
        PH_WAIT(self, 16);
    }
}

static void move(ph_actor *self) {
    enemy_glide(self, PH_STATE(self, carrier)->station, PH_FIX(0.5));
}

static void expose(ph_actor *self, ph_hit *hit) {
    if (self->anim.range == ANIM_OPEN) hit->damage *= 2;
}

PH_KIND(carrier, ENEMY, .sprite = SPRITE_CARRIER, .layer = LAYER_BOSS, .script = launch,
        .tick = move, .hurt = expose, .died = enemy_died);

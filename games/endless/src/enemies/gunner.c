/* The Gunner fires a burst at the ship and then rests, so the player has to keep moving. */
#include "../enemy.h"

PH_FIELDS(gunner, (ph_vec2, station), (int32_t, shots));

static void fire(const ph_actor *self, int barrel_x) {
    ph_vec2 muzzle = ph_vec_add(self->pos, ph_vec(barrel_x, 12));
    enemy_fire(muzzle, enemy_aim(muzzle), (volley){.speed = PH_FIX(1.6)});
}

static void attack(ph_actor *self) {
    gunner *me = PH_STATE(self, gunner);
    PH_SCRIPT(self) for (;;) {
        me->station = enemy_station();
        ph_anim_play(&self->anim, 0);
        PH_WAIT(self, 80);
        ph_anim_play(&self->anim, ANIM_CHARGE);
        PH_WAIT(self, 30);
        ph_anim_play(&self->anim, ANIM_FIRE);
        for (me->shots = 0; me->shots < 3; me->shots++) {
            fire(self, me->shots % 2 ? 8 : -8);
            PH_WAIT(self, 10);
        }
        ph_anim_play(&self->anim, 0);
        PH_WAIT(self, 50);
    }
}

static void move(ph_actor *self) {
    enemy_glide(self, PH_STATE(self, gunner)->station, PH_FIX(1.2));
}

PH_KIND(gunner, ENEMY, .sprite = SPRITE_GUNNER, .script = attack, .tick = move, .died = enemy_died);

/* The Lancer marks a wedge of the field, and then sweeps it with a laser. */
#include "../enemy.h"

PH_FIELDS(lancer, (ph_vec2, station), (int32_t, ticks));

static void attack(ph_actor *self) {
    lancer *me = PH_STATE(self, lancer);
    PH_SCRIPT(self) for (;;) {
        me->station = ph_vec_fix(enemy_station().x, PH_FIX(26));
        ph_anim_play(&self->anim, 0);
        for (me->ticks = 0; me->ticks < 100; me->ticks++) {
            enemy_glide(self, me->station, PH_FIX(1.4));
            PH_WAIT(self, 1);
        }
        self->vel = ph_vec(0, 0);
        ph_anim_play(&self->anim, ANIM_CHARGE);
        beam_fire(self, ph_vec(0, 9));
        PH_WAIT(self, BEAM_TICKS);
    }
}

PH_KIND(lancer, ENEMY, .sprite = SPRITE_LANCER, .script = attack, .died = enemy_died);

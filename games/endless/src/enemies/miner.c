/* The Miner crosses the field and sows mines. They burst near the ship, unless they are shot. */
#include "../enemy.h"
#include "../ship.h"

static void lurk(ph_actor *self) {
    PH_SCRIPT(self) {
        PH_WAIT_UNTIL(self, self->pos.y > PH_FIX(FIELD_HEIGHT - 24) ||
                                ship_within(self->pos, PH_FIX(44)));
        self->vel = ph_vec(0, 0);
        ph_anim_play(&self->anim, ANIM_CHARGE);
        effect_show(SPRITE_GATHER, self->pos);
        PH_WAIT(self, 45);
        enemy_fire(self->pos, 0, (volley){6, .speed = PH_FIX(0.9)});
        explode(self->pos, BLAST_SMALL);
        ph_remove(self);
    }
}

PH_KIND(mine, ENEMY, .sprite = SPRITE_MINE, .vel = PH_VEC(0, 0.4), .script = lurk,
        .died = enemy_died);

static void sow(ph_actor *self) {
    PH_SCRIPT(self) {
        self->vel = ph_vec_fix(self->pos.x < PH_FIX(FIELD_MIDDLE) ? PH_ONE : -PH_ONE, PH_ONE);
        PH_WAIT(self, ph_random_range(40, 60));
        self->vel.y = 0;
        for (;;) {
            ph_anim_play(&self->anim, ANIM_CHARGE);
            PH_WAIT(self, 20);
            enemy_spawn(&mine_kind, ph_vec_add(self->pos, ph_vec(0, 9)));
            ph_sound_play(SOUND_CLUNK, .at = self->pos);
            ph_anim_play(&self->anim, 0);
            PH_WAIT(self, 70);
        }
    }
}

PH_KIND(miner, ENEMY, .sprite = SPRITE_MINER, .script = sow, .tick = enemy_bounce,
        .died = enemy_died);

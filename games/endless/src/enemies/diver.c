/* The Diver follows the ship with its nose, marks its line, and comes straight down it. */
#include "../enemy.h"

PH_FIELDS(diver, (ph_vec2, station), (ph_angle, heading), (int32_t, ticks));

static void hunt(ph_actor *self) {
    diver *me = PH_STATE(self, diver);
    PH_SCRIPT(self) for (;;) {
        me->station = ph_vec_fix(self->pos.x, PH_FIX(22));
        for (me->ticks = 0; me->ticks < 60; me->ticks++) {
            enemy_glide(self, me->station, PH_FIX(1.5));
            me->heading = enemy_aim(self->pos);
            ph_anim_show(&self->anim, direction_frame(me->heading));
            PH_WAIT(self, 1);
        }
        self->vel = ph_vec_polar(me->heading, PH_FIX(-0.4));
        effect_show(SPRITE_GATHER, self->pos)->vel = self->vel;
        PH_WAIT(self, 24);
        ph_sound_play(SOUND_DIVE, .owner = self);
        self->vel = paced(me->heading, PH_FIX(3));
        while (!ph_off_screen(self, 0)) {
            ph_burst(self->pos, &(ph_burst_def){.life = 18,
                                                .speed = PH_FIX(0.4),
                                                .colors = {PH_RGB(0xf7721c), PH_RGB(0x661630)}});
            PH_WAIT(self, 1);
        }
        self->pos = ph_vec_fix(enemy_station().x, PH_FIX(-20));
        self->vel = ph_vec(0, 0);
    }
}

PH_KIND(diver, ENEMY, .sprite = SPRITE_DIVER, .script = hunt, .died = enemy_died);

/* The Splitter is slow, but bursts into three fast Splinters, so it is best shot from afar. */
#include "../enemy.h"

PH_KIND(splinter, ENEMY, .sprite = SPRITE_SPLINTER, .tick = enemy_bounce, .died = enemy_died);

static void weave(ph_actor *self) {
    self->vel.x = ph_cos((ph_angle)(self->age * 400)) * 2 / 3;
    enemy_bounce(self);
}

static void split(ph_actor *self) {
    enemy_died(self);
    ph_sound_play(SOUND_SQUELCH, .at = self->pos);
    for (int i = 0; i < 3; i++)
        enemy_spawn(&splinter_kind, self->pos)->vel = paced(PH_DEGREES(40 + 110 * i), PH_FIX(1.2));
}

PH_KIND(splitter, ENEMY, .sprite = SPRITE_SPLITTER, .vel = PH_VEC(0, 0.5), .tick = weave,
        .died = split);

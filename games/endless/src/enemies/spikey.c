/* The Spikey drifts and bounces, so one that is missed comes back from behind. */
#include "../enemy.h"

static void drift(ph_actor *self) {
    int slant = ph_random_range(PH_DEGREES(20), PH_DEGREES(50));
    self->vel = paced((ph_angle)(DOWNWARD + (ph_random(2) ? slant : -slant)), PH_FIX(0.9));
}

PH_KIND(spikey, ENEMY, .sprite = SPRITE_SPIKEY, .start = drift, .tick = enemy_bounce,
        .died = enemy_died);

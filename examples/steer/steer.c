#include "assets.h"
#include <phosphor.h>

static void steer(ph_actor *self) {
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(2));
}

PH_KIND(hero, .sprite = SPRITE_HERO, .tick = steer);

static void start(void) {
    ph_spawn(&hero_kind, ph_vec(160, 100));
}

PH_SCENE(play, .start = start, .background = PH_NAVY);

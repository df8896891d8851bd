/* A bat hovers, and then dives at where the firefly was. */
#include "assets.h"
#include "groups.h"
#include <phosphor.h>

static ph_vec2 toward_prey(const ph_actor *self, ph_fix speed) {
    const ph_actor *prey = ph_first(&firefly_kind);
    return prey ? ph_vec_toward(self->pos, prey->pos, speed) : ph_vec(0, -1);
}

static void hunt(ph_actor *self) {
    PH_SCRIPT(self) for (;;) {
        self->vel = toward_prey(self, PH_FIX(0.3));
        PH_WAIT(self, ph_random_range(50, 110));
        self->vel = toward_prey(self, PH_FIX(2));
        PH_WAIT(self, ph_seconds(0.6));
    }
}

PH_KIND(bat, .sprite = SPRITE_BAT, .script = hunt, .damage = 1, .mask = PLAYER);

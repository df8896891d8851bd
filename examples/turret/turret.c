#include "assets.h"
#include <phosphor.h>

PH_FIELDS(turret, (int32_t, shots));

static void attack(ph_actor *self) {
    turret *me = PH_STATE(self, turret);
    PH_SCRIPT(self) for (;;) {
        for (me->shots = 0; me->shots < 3; me->shots++) {
            ph_spawn(&bullet_kind, self->pos);
            PH_WAIT(self, 10);
        }
        PH_WAIT(self, 90);
    }
}

PH_KIND(turret, .sprite = SPRITE_TURRET, .script = attack, .layer = 1);
PH_KIND(bullet, .sprite = SPRITE_BULLET, .vel = PH_VEC(-2, 0), .projectile = true);

static void start(void) {
    ph_spawn(&turret_kind, ph_vec(260, 100));
}

PH_SCENE(play, .start = start, .background = PH_NAVY);

/* Bullet patterns are loops in a script, with angles and ph_vec_polar. */
#include "assets.h"

#include <phosphor.h>

PH_KIND(shot, .sprite = SPRITE_SHOT, .projectile = true);

/* What a loop counts has to outlast a wait, so it is a field. */
PH_FIELDS(queen, (int32_t, volley));

static void fire_ring(const ph_actor *self, int count, int degrees, ph_anim_id look) {
    for (int i = 0; i < count; i++) {
        ph_actor *shot = ph_spawn(&shot_kind, self->pos);
        shot->vel = ph_vec_polar(PH_DEGREES(degrees + 360 * i / count), PH_FIX(1.25));
        ph_anim_play(&shot->anim, look);
    }
}

static void attack(ph_actor *self) {
    queen *me = PH_STATE(self, queen);
    PH_SCRIPT(self) for (;;) {
        for (me->volley = 0; me->volley < 4; me->volley++) {
            fire_ring(self, 36, 5 * me->volley, ANIM_PINK);
            PH_WAIT(self, ph_seconds(0.65));
        }
        for (me->volley = 0; me->volley < 50; me->volley++) {
            fire_ring(self, 5, 9 * me->volley, 0);
            PH_WAIT(self, 5);
        }
    }
}

PH_KIND(queen, .sprite = SPRITE_QUEEN, .script = attack, .layer = 1);

static void start(void) {
    ph_spawn(&queen_kind, ph_vec(160, 100));
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
}

PH_SCENE(play, .covers_screen = true, .start = start, .draw_behind = draw_sky);

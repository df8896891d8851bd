/* "assets.h" is generated. It has an id for each file in assets/, such as SPRITE_FIREFLY for
 * firefly.png, and declares each kind and scene, such as firefly_kind. */
#include "assets.h"

#include <phosphor.h>

static void steer(ph_actor *self) {
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(1.5));
    if (self->vel.x != 0) self->flip_x = self->vel.x < 0;
}

PH_KIND(firefly, .sprite = SPRITE_FIREFLY, .tick = steer);

static void start(void) {
    ph_spawn(&firefly_kind, ph_vec(160, 100));
}

static void draw(void) {
    ph_text_style centered = {.color = PH_LIGHT_GRAY, .align = PH_ALIGN_CENTER};
    ph_text_draw_styled(160, 180, &centered, "Fly with [%s], then edit main.c",
                        ph_direction_prompt(PH_PLAYER_1));
}

PH_SCENE(play, .background = PH_NAVY, .start = start, .draw = draw);

/* One sound makes a whole scale through its pitch, and is heard from where each bell hangs. Fly
 * into the bells with the arrows. */
#include "assets.h"

#include <phosphor.h>

enum { FLIER = 1 };

static const ph_fix scale[] = {PH_FIX(0.5),    PH_FIX(0.5625), PH_FIX(0.625), PH_FIX(0.75),
                               PH_FIX(0.8333), PH_FIX(1),      PH_FIX(1.125), PH_FIX(1.25)};

PH_FIELDS(bell, (ph_fix, pitch), (int32_t, ringing));

static void ring(ph_actor *self, ph_actor *other) {
    bell *me = PH_STATE(self, bell);
    me->ringing = 120;
    ph_sound_play(SOUND_BELL, .pitch = me->pitch, .at = self->pos);
    ph_burst(other->pos, &(ph_burst_def){.count = 12, .speed = PH_ONE, .colors = {PH_YELLOW}});
}

static void swing(ph_actor *self) {
    bell *me = PH_STATE(self, bell);
    if (me->ringing > 0) me->ringing--;
    self->angle = (ph_angle)(ph_sin(PH_DEGREES(9 * me->ringing)) * me->ringing / 1200);
}

static void draw_on_string(const ph_actor *self, int x, int y) {
    ph_draw_line(x, 0, x, y, PH_GRAY);
    ph_actor_draw(self, x, y);
}

PH_KIND(bell, .sprite = SPRITE_BELL, .mask = FLIER, .enter = ring, .tick = swing,
        .draw = draw_on_string);

static void fly(ph_actor *self) {
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(2));
    if (self->vel.x) self->flip_x = self->vel.x < 0;
}

PH_KIND(firefly, .sprite = SPRITE_FIREFLY, .group = FLIER, .tick = fly);

static void start(void) {
    for (int i = 0; i < PH_COUNT(scale); i++)
        PH_STATE(ph_spawn(&bell_kind, ph_vec(48 + 34 * i, 96 - 3 * i)), bell)->pitch = scale[i];
    ph_spawn(&firefly_kind, ph_vec(16, 98));
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
}

PH_SCENE(porch, .covers_screen = true, .start = start, .draw_behind = draw_sky);

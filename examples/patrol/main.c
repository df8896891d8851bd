/* Guards that turn at walls and ledges. Their footsteps are events on frames of the animation:
 * see assets/guard.ini. */
#include "assets.h"

#include <phosphor.h>

static void patrol(ph_actor *self) {
    const ph_body *body = ph_body_of(self);
    if (body->hit & PH_SIDE_WALL || (body->grounded && !ph_body_floor_ahead(self, 0)))
        self->flip_x = !self->flip_x;
    self->vel.x = self->flip_x ? PH_FIX(-0.6) : PH_FIX(0.6);
}

static void tread(ph_actor *self, ph_event_id event) {
    if (event != EVENT_STEP) return;
    ph_sound_play(SOUND_STEP, .at = self->pos, .volume = PH_FIX(0.5));
    ph_burst(self->pos, &(ph_burst_def){.count = 6,
                                        .speed = PH_FIX(0.6),
                                        .direction = PH_DEGREES(-90),
                                        .spread = PH_DEGREES(140),
                                        .colors = {PH_LIGHT_GRAY, PH_GRAY}});
}

PH_KIND(guard, .sprite = SPRITE_GUARD, .tick = patrol, .event = tread,
        .body = {.box = PH_BOX_SHAPE(-4, -26, 8, 26), .gravity = PH_FIX(0.25)});

PH_SCENE(watch, .level = LEVEL_LEDGES);

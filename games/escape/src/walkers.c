/* Guards turn when they hit something. Porters also turn at ledges. */
#include "play.h"

PH_FIELDS(walker, (ph_fix, speed), (ph_sound_id, sound));

static void walk(ph_actor *self, ph_fix usual_speed, bool at_ledge) {
    bool at_side =
        self->flip_x ? self->pos.x < PH_FIX(8) : self->pos.x > ph_level_size().x - PH_FIX(8);
    if (at_ledge || at_side || ph_body_of(self)->hit & PH_SIDE_WALL) self->flip_x = !self->flip_x;
    ph_fix speed = PH_STATE(self, walker)->speed;
    self->vel.x = (speed ? speed : usual_speed) * (self->flip_x ? -1 : 1);
    if (self->pos.y > ph_level_size().y + PH_FIX(32)) ph_remove(self);
}

static void march(ph_actor *self) {
    if (!dozes(self)) walk(self, PH_FIX(0.75), false);
}

static void pace(ph_actor *self) {
    if (dozes(self)) return;
    walk(self, PH_FIX(0.5), ph_body_of(self)->grounded && !ph_body_floor_ahead(self, 0));
}

static void step(ph_actor *self, ph_event_id event) {
    if (event == EVENT_STEP && ph_camera_sees(self->pos, HEARING_MARGIN))
        ph_sound_play(sound_or(PH_STATE(self, walker)->sound, SOUND_BOOT), .owner = self,
                      .volume = PH_FIX(0.7), .priority = -50);
}

#define WALKER_BODY                                                                                \
    { .box = PH_BOX_SHAPE(-5, -25, 10, 25), .gravity = GRAVITY, .max_fall = MAX_FALL }

PH_KIND(guard, .fields = PH_TYPE(walker), .sprite = SPRITE_GUARD, .group = DEADLY, .layer = ENEMIES,
        .body = WALKER_BODY, .tick = march, .event = step);

PH_KIND(porter, .fields = PH_TYPE(walker), .sprite = SPRITE_PORTER, .group = DEADLY,
        .layer = ENEMIES, .body = WALKER_BODY, .tick = pace, .event = step);

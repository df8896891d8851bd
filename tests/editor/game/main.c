/* A game for the editor's tests. It logs what a level has given it. */
#include "assets.h"
#include <phosphor.h>

static void fall(ph_actor *self) {
    if (self->age == 1) ph_log(PH_LOG_WARNING, "hero starts at x %d", (int)(self->pos.x / PH_ONE));
    if (self->age == 60) ph_log(PH_LOG_WARNING, "hero rests at y %d", (int)(self->pos.y / PH_ONE));
}

PH_FIELDS(guard, (ph_fix, speed), (uint8_t, shots), (ph_object_id, route), (char, motto, 6));

PH_KIND(hero, .sprite = SPRITE_HERO, .tick = fall,
        .body = {.box = PH_BOX_SHAPE(-6, -8, 12, 16), .gravity = PH_FIX(0.25)});
PH_KIND(guard, .sprite = SPRITE_GUARD);
PH_KIND(exit, .health = 1);
PH_SCENE(play, .level = 0);

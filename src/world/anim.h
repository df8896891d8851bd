#ifndef PH_WORLD_ANIM_H
#define PH_WORLD_ANIM_H

#include <phosphor/anim.h>

enum { PH_ANIM_TICK = 1000000 };

/** Whether its sprite has its frame and what it has yet to play, and its times can be counted. */
bool ph_anim_valid(const ph_anim *anim);

/** Restarts an animation that no longer fits its sprite. False if the sprite is gone. */
bool ph_anim_adapt(ph_anim *anim);

/** Moves on to the steps whose time has come. `ended` is set if that passes the range's end. */
ph_event_id ph_anim_step(ph_anim *anim, bool *ended);

/** ph_anim_advance, which needs no look at the sprite on most ticks. */
static inline ph_event_id ph_anim_tick(ph_anim *anim, bool *ended) {
    if (anim->flicker) anim->flicker--;
    if (anim->finished) return 0;
    if (anim->left <= PH_ANIM_TICK) return ph_anim_step(anim, ended);
    anim->left -= PH_ANIM_TICK;
    return 0;
}

#endif

/* What the files of the game share. */
#ifndef LANTERN_H
#define LANTERN_H

#include "assets.h"

#include <phosphor.h>

/* Groups */
enum { KEEPER = 1, FLAMMABLE = 2 };

enum { FULL_HEALTH = 3, ALL_FIRES = 7 };

/* What is saved: a bit for each brazier that burns, and where the last one was lit from. */
PH_FIELDS(progress, (int32_t, fires), (ph_vec2, place));

/* `letters` counts those of the speaker's words that have appeared. */
PH_FIELDS(temple, (progress, progress), (ph_handle, speaker), (int32_t, letters));

/** Types the words out, and closes the box when the player has read them. */
void talk_tick(void);

/** Draws the box, if it is open. */
void talk_draw(void);

#endif

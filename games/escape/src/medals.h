/* The times that earn medals. A map has them in seconds, as its properties bronze, silver and gold.
 */
#ifndef ESCAPE_MEDALS_H
#define ESCAPE_MEDALS_H

#include "game.h"

/** These are also the frames of SPRITE_MEDAL. */
enum { NO_MEDAL, BRONZE, SILVER, GOLD };

/** The most ticks for each medal, or 0 if the level does not give it. */
PH_FIELDS(medal_times, (int32_t, ticks, GOLD + 1));

medal_times medal_times_of(ph_level_id level);

/** The best medal for a win in `ticks`, where 0 is no win. */
int medal_for(const medal_times *times, int32_t ticks);

/** Draws the medals and their times in a column, and lights those that `ticks` has earned. */
void medals_draw(const medal_times *times, int32_t ticks, int x, int y);

#endif

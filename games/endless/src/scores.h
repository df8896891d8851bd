/* The table of high scores, which is saved between runs. */
#ifndef ENDLESS_SCORES_H
#define ENDLESS_SCORES_H

#include <phosphor.h>

enum { INITIALS = 3, PLACES = 8 };

PH_FIELDS(high_score, (char, initials, INITIALS + 1), (int32_t, score), (int32_t, wave));
PH_FIELDS(high_scores, (high_score, places, PLACES));

/** Fills the game's table from the save, or with scores to beat. */
void scores_load(void);

/** Saves the table as it would be if this game ended now, in case the player closes the window. */
void scores_save_so_far(void);

/** Puts a score in its place, below any equal one. Gives that place, or PLACES if it is too low. */
int scores_insert(high_scores *table, high_score entry);

#endif

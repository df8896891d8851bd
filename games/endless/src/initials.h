/* Initials, typed or picked from a grid of keys. */
#ifndef ENDLESS_INITIALS_H
#define ENDLESS_INITIALS_H

#include "scores.h"

/** Zeroed, it has no letters yet. */
PH_FIELDS(initials_entry, (char, text, INITIALS + 1), (int32_t, count), (ph_menu, keys));

/** Edits them by this tick's input. True when the player has chosen OK. */
bool initials_tick(initials_entry *entry);

/** Draws the letters so far, and the keys beneath. */
void initials_draw(const initials_entry *entry);

#endif

/* What lasts from scene to scene: the campaign, the player's records and the demo. */
#ifndef ESCAPE_GAME_H
#define ESCAPE_GAME_H

#include "assets.h"

#include <phosphor.h>

enum { CHAPTER_COUNT = 10, MOST_RECORDS = 64 };

typedef struct chapter {
    const char *name; /**< The level's file, without its ending. */
    const char *title;
} chapter;

extern const chapter chapters[CHAPTER_COUNT];

/* Records go by level id, so a player's own levels have them too. No ticks means never won. */
PH_FIELDS(record, (ph_level_id, level), (int32_t, ticks), (int32_t, pages));
PH_FIELDS(records, (record, list, MOST_RECORDS));

PH_FIELDS(game, (ph_level_id, level), (records, best), (bool, demo), (int32_t, demos_shown),
          (bool, ghost_off));

/** The level's place in the campaign, from 0, or -1 for a player's own. */
int chapter_of(ph_level_id level);

typedef struct save_key {
    char text[32];
} save_key;

/** The key under which `what` is saved for one level. */
save_key key_for(const char *what, ph_level_id level);

/** The best time and the most pages so far. */
record record_of(ph_level_id level);

/** Keeps whatever is better than the level's record. True for a new best time. */
bool record_submit(record result);

/** Turns the ghost on or off, and saves that. */
void ghost_switch(void);

/** Fades to the start of a level. */
void level_enter(ph_level_id level);

/** Whether the player has just asked to leave a screen that is only there to be read. */
bool dismissed(void);

/** Fades to the next level that plays itself. */
void demo_start(void);

/** Presses the demo's buttons for this tick, and ends it when the player presses one. */
void demo_tick(void);

#endif

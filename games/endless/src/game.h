/* What every part of Endless shares: the field, the groups, and the state of one game. */
#ifndef ENDLESS_GAME_H
#define ENDLESS_GAME_H

#include "assets.h"
#include "scores.h"
#include "upgrades.h"

#include <phosphor.h>

/** The field is the screen less the panel on its right. */
enum { FIELD_WIDTH = 264, FIELD_HEIGHT = 200, FIELD_MIDDLE = FIELD_WIDTH / 2 };

/** Bolts hit ENEMIES, and a wave lasts until none is left. SHOTS cannot be hit, and PREY is
 *  harmless. The second player's ship is a WINGMAN as well as a SHIP. */
enum { SHIP = 1, ENEMIES = 2, SHOTS = 4, BOSSES = 8, WINGMAN = 16, PREY = 32, BOLTS = 64 };

enum {
    LAYER_LIMBS = -3,
    LAYER_BOSS,
    LAYER_PREY,
    LAYER_ENEMIES,
    LAYER_EFFECTS,
    LAYER_SHIP,
    LAYER_SHOTS
};

/** Counts stop at what the panel can show. */
enum { MOST_SCORE = 9999999, MOST_CREDITS = 99999, LAST_WAVE = 9999 };

/** Two players share their ships, as they do all else. */
enum { PLAYERS = 2, FIRST_SHIPS = 3, FIRST_SHIPS_FOR_TWO = 5 };

PH_FIELDS(game, (int32_t, wave), (int32_t, score), (int32_t, credits), (int32_t, ships),
          (int32_t, charges), (int32_t, levels, ITEM_COUNT), (bool, demo), (int32_t, demos_shown),
          (high_scores, best));

/** Starts a game at `wave`, with about the upgrades that a player would have by then. */
void game_begin(int32_t wave);

/** Adds to the score and the credits. */
void game_earn(int32_t points, int32_t credits);

/** Notes that a ship has been lost in this wave. */
void play_note_crash(void);

/** Whether either player has just asked to leave a screen that is only there to be read. */
bool game_dismissed(void);

/** Has the second player leave if they press back. */
void game_allow_leaving(void);

#endif

/* A player made of the game's autopilot, slow reflexes and a taste in the shop. It has only the
 * buttons that a person has. */
#ifndef TESTS_ENDLESS_BOT_H
#define TESTS_ENDLESS_BOT_H

#include "src/game.h"

/** What a bot may prefer, besides an item. */
enum { BUY_CHEAPEST = ITEM_COUNT, BUY_NOTHING, TASTES };

/** The mean ticks between a bot's decisions: a fifth of a second, give or take a tenth. */
enum { ORDINARY_REFLEX = 14 };

typedef struct bot {
    int taste;  /**< It saves up for what is cheapest, counting this item at half its price.
                 * On its last ship, it buys another first. */
    int reflex; /**< 0 stands still and holds fire. */
    uint32_t held;
    int row, wait;
    ph_stream dice;
} bot;

/** The bot's input for the next tick. */
ph_input bot_input(bot *player);

/** Sums over the ticks of a part of a game. */
typedef struct tally {
    int32_t ticks, ships_lost;
    int32_t foes;   /**< Targets and their shots on the screen. */
    int32_t things; /**< All actors and particles there. */
    int32_t sparse; /**< Ticks with three foes or fewer. */
} tally;

enum { TALLIED_WAVES = 11, MINUTE = 60 * 70 };

typedef struct outcome {
    tally first_minute, waves[TALLIED_WAVES]; /**< While there are enemies. */
    int32_t waves_cleared, score;
    int32_t longest_wave; /**< in ticks */
    int32_t withdrawals;  /**< Waves that ran to their time limit. */
    int most_actors;
    size_t ticks;
} outcome;

enum { MOST_GAME_TICKS = 400000 };

/** Plays from `level`, or with NULL the title, until the game is over or `last_wave` is cleared.
 * `inputs` is NULL, or has room for MOST_GAME_TICKS and gets what was pressed. */
outcome bot_play(bot player, uint32_t seed, const char *level, int32_t last_wave, ph_input *inputs);

#endif

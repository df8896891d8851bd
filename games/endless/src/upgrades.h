/* What the shop sells, and what each level of it does for the ship. */
#ifndef ENDLESS_UPGRADES_H
#define ENDLESS_UPGRADES_H

#include <phosphor.h>

typedef enum item {
    ITEM_DAMAGE,
    ITEM_RATE,
    ITEM_PIERCE,
    ITEM_SPREAD,
    ITEM_SPEED,
    ITEM_SHIELD,
    ITEM_SHIP,
    ITEM_COUNT
} item;

typedef struct item_rules {
    const char *name;
    int32_t most;  /**< The highest level, or for ships the most that can be held. */
    int32_t price; /**< of the first */
    int32_t rise;  /**< What each one bought adds to the price. */
    const char *about;
} item_rules;

extern const item_rules items[ITEM_COUNT];

typedef struct ship_stats {
    int32_t damage, pierce, bolts, charges;
    int32_t reload; /**< Ticks between volleys. */
    ph_fix speed;   /**< Pixels a tick. */
    ph_fix reach;   /**< Pixels from which credits fly to the ship. */
} ship_stats;

/** What a ship can do with these levels of each item. */
ship_stats stats_at(const int32_t levels[ITEM_COUNT]);

/** The item's level, or for ships how many are left. */
int32_t item_owned(item which);

/** The credits that the next one costs. */
int32_t item_price(item which);

/** Whether there is no more of it to be had. */
bool item_sold_out(item which);

/** Whether there is more, and the player can pay for it. */
bool item_affordable(item which);

/** Pays for one and fits it. False if it is not affordable. */
bool item_buy(item which);

#endif

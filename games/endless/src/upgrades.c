#include "game.h"

const item_rules items[ITEM_COUNT] = {
    [ITEM_DAMAGE] = {"DAMAGE", 5, 90, 100, "Heavier bolts crack armour sooner."},
    [ITEM_RATE] = {"FIRE RATE", 5, 80, 80, "The guns reload sooner."},
    [ITEM_PIERCE] = {"PIERCING", 3, 80, 80, "Bolts hit one more enemy, and pass through shields."},
    [ITEM_SPREAD] = {"SPREAD", 4, 150, 210, "One more bolt in each volley, but a slower reload."},
    [ITEM_SPEED] = {"SPEED", 4, 70, 60, "Fly faster, and pull in credits from further off."},
    [ITEM_SHIELD] = {"SHIELD", 3, 400, 100,
                     "Stops one more hit, but slows you. One returns each wave."},
    [ITEM_SHIP] = {"SPARE SHIP", 5, 100, 50, "One more life. Each costs more than the last."},
};

ship_stats stats_at(const int32_t levels[ITEM_COUNT]) {
    static const int32_t reloads[] = {14, 12, 10, 9, 8, 7};
    return (ship_stats){
        .damage = 12 + 4 * levels[ITEM_DAMAGE],
        .reload = reloads[levels[ITEM_RATE]] * (4 + levels[ITEM_SPREAD]) / 4,
        .pierce = levels[ITEM_PIERCE],
        .bolts = 1 + levels[ITEM_SPREAD],
        .charges = levels[ITEM_SHIELD],
        .speed = PH_ONE * (12 + 2 * levels[ITEM_SPEED] - levels[ITEM_SHIELD]) / 8,
        .reach = PH_FIX(28 + 14 * levels[ITEM_SPEED]),
    };
}

int32_t item_owned(item which) {
    const game *state = PH_GAME_STATE();
    return which == ITEM_SHIP ? state->ships : state->levels[which];
}

int32_t item_price(item which) {
    return items[which].price + items[which].rise * PH_GAME_STATE()->levels[which];
}

bool item_sold_out(item which) {
    return item_owned(which) >= items[which].most;
}

bool item_affordable(item which) {
    return !item_sold_out(which) && item_price(which) <= PH_GAME_STATE()->credits;
}

bool item_buy(item which) {
    if (!item_affordable(which)) return false;
    game *state = PH_GAME_STATE();
    state->credits -= item_price(which);
    state->levels[which]++;
    if (which == ITEM_SHIELD) state->charges++;
    if (which == ITEM_SHIP) state->ships++;
    return true;
}

/* Writes the game's winning replays into the current folder. */
#include "bot.h"

#include <stdio.h>

static bool record(const char *path, const char *level, int32_t last_wave) {
    static ph_input inputs[MOST_GAME_TICKS];
    for (uint32_t seed = 1; seed <= 200; seed++) {
        bot expert = {.taste = BUY_CHEAPEST, .reflex = 4};
        outcome result = bot_play(expert, seed, level, last_wave, inputs);
        if (result.waves_cleared < last_wave || result.withdrawals > 0) continue;
        printf("%s: seed %u wins in %zu ticks\n", path, seed, result.ticks);
        return ph_simulation_record(path, seed, level, inputs, result.ticks);
    }
    (void)fprintf(stderr, "%s: the bot won with none of 200 seeds; see endless_balance\n", path);
    return false;
}

int main(void) {
    bool recorded = record("three_bosses.rec", NULL, 15) && record("wave5.rec", "5", 5) &&
                    record("wave10.rec", "10", 10) && record("wave15.rec", "15", 15);
    return recorded ? 0 : 1;
}

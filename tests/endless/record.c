/* Writes a replay that beats all three bosses: endless_record FILE */
#include "bot.h"
#include "src/waves.h"

#include <stdio.h>

int main(int count, char **arguments) {
    static ph_input inputs[MOST_GAME_TICKS];
    if (count != 2) {
        (void)fputs("usage: endless_record FILE\n", stderr);
        return 2;
    }
    for (uint32_t seed = 1; seed <= 200; seed++) {
        bot expert = {.taste = BUY_CHEAPEST, .reflex = 4};
        outcome result = bot_play(expert, seed, WAVES_IN_LAP, inputs);
        if (result.waves_cleared < WAVES_IN_LAP || result.withdrawals > 0) continue;
        printf("Seed %u wins in %zu ticks, with %d points.\n", seed, result.ticks, result.score);
        return ph_simulation_record(arguments[1], seed, NULL, inputs, result.ticks) ? 0 : 1;
    }
    (void)fputs("the bot won with none of 200 seeds; see endless_balance\n", stderr);
    return 1;
}

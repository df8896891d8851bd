/* Prints the balance table of games/endless/DESIGN.md: endless_balance [SEEDS] */
#include "bot.h"

#include <stdio.h>
#include <stdlib.h>

enum { LAST_WAVE_PLAYED = 45, SECOND = 70 };

static void print_row(const char *name, bot player, int seeds) {
    int beaten[3] = {0}, waves = 0, most_waves = 0, longest = 0, withdrawals = 0, actors = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        outcome result = bot_play(player, (uint32_t)seed, NULL, LAST_WAVE_PLAYED, NULL);
        for (int boss = 0; boss < 3; boss++) beaten[boss] += result.waves_cleared >= 5 * (boss + 1);
        waves += result.waves_cleared;
        withdrawals += result.withdrawals;
        most_waves = ph_max(most_waves, result.waves_cleared);
        longest = ph_max(longest, result.longest_wave);
        actors = ph_max(actors, result.most_actors);
    }
    printf("| %s | %.1f | %d | %d%% | %d%% | %d%% | %d s | %d | %d |\n", name,
           (double)waves / seeds, most_waves, 100 * beaten[0] / seeds, 100 * beaten[1] / seeds,
           100 * beaten[2] / seeds, longest / SECOND, withdrawals, actors);
}

int main(int count, char **arguments) {
    static const char *const names[TASTES] = {
        "Favours damage", "Favours fire rate", "Favours piercing",
        "Favours spread", "Favours speed",     "Favours shield",
        "Favours ships",  "No favourite",      "Buys nothing"};
    long seeds = count > 1 ? strtol(arguments[1], NULL, 10) : 200;
    if (seeds < 1 || seeds > 100000) {
        (void)fputs("usage: endless_balance [SEEDS], from 1 to 100000\n", stderr);
        return 2;
    }
    puts("| Player | Mean waves cleared | Most | Wave 5 | Wave 10 | Wave 15 | Longest wave | "
         "Time-outs | Most actors |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    print_row("Stands still and fires", (bot){.taste = BUY_CHEAPEST}, (int)seeds);
    for (int taste = 0; taste < TASTES; taste++)
        print_row(names[taste], (bot){.taste = taste, .reflex = ORDINARY_REFLEX}, (int)seeds);
    return 0;
}

/* Prints the tables of games/endless/DESIGN.md: endless_balance [SEEDS] */
#include "bot.h"

#include <stdio.h>
#include <stdlib.h>

enum { LAST_WAVE_PLAYED = 45, SECOND = 70, MOST_SEEDS = 10000 };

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

static void print_tally(const char *name, const outcome *games, int seeds, int wave) {
    double ticks = 0, foes = 0, things = 0, sparse = 0, lost = 0, reached = 0;
    for (const outcome *each = games; each < games + seeds; each++) {
        const tally *sums = wave ? &each->waves[wave - 1] : &each->first_minute;
        reached += sums->ticks > 0;
        ticks += sums->ticks;
        foes += sums->foes;
        things += sums->things;
        sparse += sums->sparse;
        lost += sums->ships_lost;
    }
    if (reached > 0)
        printf("| %s | %.1f | %.1f | %.0f%% | %.2f |\n", name, foes / ticks, things / ticks,
               100 * sparse / ticks, lost / reached);
}

static void print_liveliness(int seeds) {
    static outcome games[MOST_SEEDS];
    const bot player = {.taste = BUY_CHEAPEST, .reflex = ORDINARY_REFLEX};
    for (int i = 0; i < seeds; i++)
        games[i] = bot_play(player, (uint32_t)i + 1, NULL, TALLIED_WAVES, NULL);
    puts("| When | Targets and shots | Actors and particles | Three targets or fewer | Ships lost "
         "|\n| --- | --- | --- | --- | --- |");
    print_tally("First minute", games, seeds, 0);
    for (int wave = 1; wave <= TALLIED_WAVES; wave++) {
        char name[16];
        print_tally(ph_format(name, sizeof name, "Wave %d", wave), games, seeds, wave);
    }
}

int main(int count, char **arguments) {
    static const char *const names[TASTES] = {
        "Favours damage", "Favours fire rate", "Favours piercing",
        "Favours spread", "Favours speed",     "Favours shield",
        "Favours ships",  "No favourite",      "Buys nothing"};
    long seeds = count > 1 ? strtol(arguments[1], NULL, 10) : 200;
    if (seeds < 1 || seeds > MOST_SEEDS) {
        (void)fputs("usage: endless_balance [SEEDS], from 1 to 10000\n", stderr);
        return 2;
    }
    print_liveliness((int)seeds);
    puts("\n| Player | Mean waves cleared | Most | Wave 5 | Wave 10 | Wave 15 | Longest wave | "
         "Time-outs | Most actors |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    print_row("Stands still and fires", (bot){.taste = BUY_CHEAPEST}, (int)seeds);
    for (int taste = 0; taste < TASTES; taste++)
        print_row(names[taste], (bot){.taste = taste, .reflex = ORDINARY_REFLEX}, (int)seeds);
    return 0;
}

#include "waves.h"

#include "enemy.h"

/* clang-format off */
const foe foes[FOE_COUNT] = {
    /* kind        health points credits   1   2   3   4  5   6   7   8   9 10  11  12  13  14 15 */
    {&spikey_kind,     24,   100,     5, { 14, 14, 12, 12, 0, 14, 18, 10, 12, 0, 28, 10, 12, 16, 0}},
    {&gunner_kind,     36,   200,    10, {  0,  5,  5,  5, 0,  6,  5,  7,  5, 0,  6, 11,  5,  8, 0}},
    {&diver_kind,      18,   150,     5, {  0,  0,  8,  6, 0,  6,  6,  9,  8, 0, 15,  7,  9, 11, 0}},
    {&splitter_kind,   48,   200,     5, {  0,  0,  0,  5, 0,  4,  3,  3,  4, 0,  6,  3,  9,  5, 0}},
    {&warden_kind,     48,   300,    10, {  0,  0,  0,  0, 0,  6,  3,  3,  3, 0,  3,  8,  3,  5, 0}},
    {&miner_kind,      72,   300,    10, {  0,  0,  0,  0, 0,  0,  5,  2,  3, 0,  4,  2,  5,  3, 0}},
    {&lancer_kind,     48,   350,    10, {  0,  0,  0,  0, 0,  0,  0,  5,  3, 0,  2,  5,  3,  5, 0}},
    {&carrier_kind,   240,   800,    30, {  0,  0,  0,  0, 0,  0,  0,  0,  2, 0,  0,  2,  4,  3, 0}},
    {&ironclad_kind, 1800, 10000,   200, {  0,  0,  0,  0, 1,  0,  0,  0,  0, 0,  0,  0,  0,  0, 0}},
    {&gorgon_kind,   2400, 20000,   300, {  0,  0,  0,  0, 0,  0,  0,  0,  0, 1,  0,  0,  0,  0, 0}},
    {&serpent_kind,  5400, 40000,   400, {  0,  0,  0,  0, 0,  0,  0,  0,  0, 0,  0,  0,  0,  0, 1}},
    /* These come only out of others. */
    {&splinter_kind,   10,    50,     0, {0}},
    {&mine_kind,       10,    20,     0, {0}},
    {&drone_kind,       6,    30,     0, {0}},
    {&cannon_kind,    240,  1500,    25, {0}},
};
/* clang-format on */

enum {
    SENDING_TICKS = 1400, /* A wave's enemies come evenly over this time. */
    MOST_AT_ONCE = 24,    /* More would be no harder to hit, and too slow to draw on a 486. */
    HURRY = 8,            /* The clock runs this fast while the field is empty. */
    STAGGER = 8,          /* Kinds with the same rate take turns in this many steps. */
};

static int32_t lap_of(int32_t wave) {
    return (wave - 1) / WAVES_IN_LAP;
}

const foe *foe_of(const ph_kind *kind) {
    for (int i = 0; i < FOE_COUNT; i++)
        if (foes[i].kind == kind) return &foes[i];
    ph_fail("%s has no health or points; give it a row in the table of foes", kind->name);
}

int32_t foe_health(const foe *row, int32_t wave) {
    int32_t passed = wave - 1, steep = ph_min(passed, 100);
    return row->health * (100 + 5 * passed + steep * steep) / 100;
}

int32_t foe_points(const foe *row, int32_t wave) {
    return row->points * (1 + lap_of(wave));
}

int32_t foe_count(const foe *row, int32_t wave) {
    int32_t rate = row->rate[(wave - 1) % WAVES_IN_LAP];
    return wave_has_boss(wave) ? rate : rate * (1 + ph_min(lap_of(wave), 3));
}

bool wave_has_boss(int32_t wave) {
    return wave % WAVES_TO_BOSS == 0;
}

ph_fix wave_pace(int32_t wave) {
    return ph_ratio(50 + ph_min(wave - 1, 50), 50);
}

int32_t wave_time_limit(int32_t wave) {
    return ph_duration_ticks(ph_seconds(wave_has_boss(wave) ? 150 : 75));
}

bool schedule_advance(schedule *plan, int32_t wave) {
    int present = ph_count_in(ENEMIES);
    if (present >= MOST_AT_ONCE) return true;
    plan->clock += present > 0 ? 1 : HURRY;
    bool more = false;
    for (int i = 0; i < FOE_COUNT; i++) {
        int32_t count = foe_count(&foes[i], wave);
        if (plan->sent[i] == count) continue;
        more = true;
        int32_t turn = plan->sent[i] * STAGGER + i * 3 % STAGGER;
        if (!wave_has_boss(wave) && plan->clock * count * STAGGER < turn * SENDING_TICKS) continue;
        enemy_spawn(foes[i].kind, ph_vec_fix(enemy_station().x, PH_FIX(-20)));
        plan->sent[i]++;
    }
    return more;
}

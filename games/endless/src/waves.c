#include "waves.h"

#include "enemy.h"

enum {
    SENDING_TICKS = 1400, /* A wave's enemies come evenly over this time. */
    MOST_AT_ONCE = 24,    /* More would be no harder to hit, and too slow to draw on a 486. */
    HURRY = 8,            /* The clock runs this fast while the field is empty. */
    STAGGER = 8,          /* Kinds with the same rate take turns in this many steps. */
};

/* Moths come while there are fewer than BUSY targets and shots, up to MOST_FLIGHTS in a wave. */
enum { LAST_MOTH_WAVE = 4, BUSY = 16, TICKS_BETWEEN_FLIGHTS = 45, MOST_FLIGHTS = 24 };

static int32_t lap_of(int32_t wave) {
    return (wave - 1) / WAVES_IN_LAP;
}

const foe *foe_of(const ph_kind *kind) {
    ph_kind_id id = ph_id_of(kind->name);
    for (int i = 0; i < ph_data_count(DATA_FOES); i++)
        if (PH_DATA(foe, DATA_FOES, i)->kind == id) return PH_DATA(foe, DATA_FOES, i);
    ph_fail("%s has no health or points; give it a row in assets/foes.csv", kind->name);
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
    int rows = ph_data_count(DATA_FOES);
    if (rows > MOST_FOES) ph_fail("assets/foes.csv has %d rows; raise MOST_FOES", rows);
    for (int i = 0; i < rows; i++) {
        const foe *row = PH_DATA(foe, DATA_FOES, i);
        int32_t count = foe_count(row, wave);
        if (plan->sent[i] == count) continue;
        more = true;
        int32_t turn = plan->sent[i] * STAGGER + i * 3 % STAGGER;
        if (!wave_has_boss(wave) && plan->clock * count * STAGGER < turn * SENDING_TICKS) continue;
        enemy_spawn(ph_kind_from_id(row->kind), ph_vec_fix(enemy_station().x, PH_FIX(-20)));
        plan->sent[i]++;
    }
    return more;
}

void schedule_moths(schedule *plan, int32_t wave) {
    if (wave > LAST_MOTH_WAVE || plan->flights == MOST_FLIGHTS) return;
    if (ph_scene_age() < plan->next_flight || ph_count_in(ENEMIES | SHOTS | PREY) >= BUSY) return;
    plan->next_flight = ph_scene_age() + TICKS_BETWEEN_FLIGHTS;
    moths_send(wave + plan->flights++);
}

/* Who comes in each wave, and how the waves get harder. The table is assets/foes.csv. */
#ifndef ENDLESS_WAVES_H
#define ENDLESS_WAVES_H

#include "game.h"

/** The table has this many waves. Each time round it is a lap. */
enum { WAVES_IN_LAP = 15, WAVES_TO_BOSS = 5, MOST_FOES = 24 };

/** A row of the table. The numbers are those of wave 1, but for `rate`, which is how many come in
 *  each wave of the first lap. */
PH_FIELDS(foe, (ph_kind_id, kind), (int32_t, health), (int32_t, points), (int32_t, credits),
          (uint8_t, rate, WAVES_IN_LAP));

/** The row for `kind`. */
const foe *foe_of(const ph_kind *kind);

/** What one starts with in `wave`. */
int32_t foe_health(const foe *row, int32_t wave);

/** What one scores in `wave`. */
int32_t foe_points(const foe *row, int32_t wave);

/** How many come in `wave`. */
int32_t foe_count(const foe *row, int32_t wave);

/** Whether `wave` is a boss's. */
bool wave_has_boss(int32_t wave);

/** What the speeds of shots and of drifting enemies are multiplied by in `wave`. */
ph_fix wave_pace(int32_t wave);

/** The ticks after which what is left of `wave` withdraws, so that no wave can stall. */
int32_t wave_time_limit(int32_t wave);

/** How far a wave has got with sending its enemies. Zeroed, it is at its start. */
PH_FIELDS(schedule, (int32_t, clock), (int32_t, sent, MOST_FOES), (int32_t, flights),
          (int32_t, next_flight));

/** Advances by a tick, and spawns whoever is due. False once all have been sent. */
bool schedule_advance(schedule *plan, int32_t wave);

/** Sends a flight of Moths if `wave` is an early one, and the field has room. */
void schedule_moths(schedule *plan, int32_t wave);

#endif

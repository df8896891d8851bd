/* What the bosses have in common: phases, a weak point, and a long death. */
#ifndef ENDLESS_BOSS_H
#define ENDLESS_BOSS_H

#include "../enemy.h"

/** The fields of PH_KIND that make an actor a boss. */
#define BOSS                                                                                       \
    .group = ENEMIES | BOSSES, .mask = SHIP, .damage = 1, .layer = LAYER_BOSS,                     \
    .start = boss_arrive, .died = boss_died

/** A `start` hook: puts the boss above the middle of the field. */
void boss_arrive(ph_actor *self);

/** A `died` hook: ends the fight, and leaves a wreck that blows up and pays out. */
void boss_died(ph_actor *self);

/** The boss that is in the field, or NULL. */
ph_actor *boss_present(void);

/** The share of its health that it has left, up to PH_ONE. */
ph_fix boss_health_left(const ph_actor *self);

/** 1, then 2 from two thirds of its health, and 3 from one third. */
int boss_phase(const ph_actor *self);

/** For a `tick` hook: marks each new phase with a blast, and trails fire in the later ones. */
void boss_show_damage(ph_actor *self, int32_t *phase_shown);

/** Draws a frame of a boss's weak point, lit up if the boss has just been hurt. */
void boss_draw_core(const ph_actor *self, const ph_anim *core, int x, int y);

#endif

/* What the actors of a level share. DESIGN.md explains the numbers. */
#ifndef ESCAPE_PLAY_H
#define ESCAPE_PLAY_H

#include "game.h"
#include "medals.h"

/* Groups */
enum { HERO = 1, DEADLY = 2 };

/* Layers */
enum { FIXTURES = -2, PICKUPS = -1, GHOST_LAYER = 0, ENEMIES = 1, HERO_LAYER = 2, SHOTS = 3 };

enum { TANK = 660, BURN = 12, REFILL_IN_AIR = 1, REFILL_AT_REST = 16 };

/* In pixels off screen. */
enum { HEARING_MARGIN = 48, WAKING_MARGIN = 64 };

#define GRAVITY PH_FIX(0.17)
#define MAX_FALL PH_FIX(3.4)

PH_FIELDS(hero, (int32_t, fuel), (bool, thrusting), (bool, dry), (bool, crouching),
          (ph_fix, fall_speed));

/* `keys` has a bit for each colour. `since_won` counts ticks from 1, and is 0 during play. */
PH_FIELDS(play, (ph_handle, hero), (ph_vec2, restart_at), (int32_t, ticks), (int32_t, pages),
          (int32_t, pages_in_level), (int32_t, falls), (uint32_t, keys), (int32_t, since_won),
          (bool, best_time), (ph_handle, sign), (int32_t, chapter), (medal_times, medals),
          (ph_menu, results));

PH_FIELDS(sign, (char, text, 120));

enum { KEY_COLORS = 3, FRAMES_OF_A_KEY = 8 };

/* A key or door is ANIM_GOLD, ANIM_RED or ANIM_BLUE, so that a level can say "red". */
PH_FIELDS(lock, (ph_anim_id, color), (int32_t, raised));

/** The bit of play's `keys` for a key or door. */
uint32_t lock_bit(const ph_actor *key_or_door);

/** The hero, or NULL while he is down or has left. */
ph_actor *hero_now(void);

/** The middle of the hero's body, which is what enemies look for. */
ph_vec2 hero_chest(const ph_actor *self);

/** Whether the hero is within `range` pixels of `eye`, with nothing between. */
bool hero_in_sight(ph_vec2 eye, int range);

/** Adds to the hero's tank, up to the brim. */
void hero_refuel(ph_actor *self, int32_t amount);

/** Ends the level as won. */
void play_win(void);

/** Saves this run as the level's ghost, if a win in `ticks` beats the one that it has. */
void ghost_submit(int32_t ticks);

/** Runs the buttons under the results of a win. */
void results_tick(play *me);

void results_draw(const play *me);

/** Loops `sound` from the actor while the camera is near, which spares the mixer the rest. */
void hum(const ph_actor *self, ph_sound_id sound);

/** Stops an enemy's body while it is far off screen, and says whether it has. */
static inline bool dozes(ph_actor *self) {
    bool far = !ph_camera_sees(self->pos, WAKING_MARGIN);
    ph_body_sleep(self, far);
    return far;
}

/** The sound that a level gave an object, or else its usual one. */
static inline ph_sound_id sound_or(ph_sound_id own, ph_sound_id usual) {
    return own ? own : usual;
}

#endif

/* Sound effects and music. A game says what should be heard and never asks what is playing, so it
 * plays the same with any sound card, or with none.
 *
 *     ph_sound_play(SOUND_ZAP);
 *     ph_sound_play(SOUND_BOOM, .at = self->pos, .pitch = PH_FIX(0.8));
 *     ph_sound_loop(SOUND_ENGINE, .owner = self);
 *     ph_music_play(MUSIC_BOSS, .fade = ph_seconds(2));
 *
 * Loops and the choice of music are part of the game's state, so they rewind with it.
 */
#ifndef PHOSPHOR_SOUND_H
#define PHOSPHOR_SOUND_H

#include "fields.h"
#include "id.h"
#include "timer.h"
#include "vector.h"

struct ph_actor;

/** What may follow the id in ph_sound_play and ph_sound_loop. */
typedef struct ph_sound {
    ph_sound_id id;
    ph_fix volume;    /**< From 0, which is silent, to 4. PH_ONE if left out. */
    ph_fix pitch;     /**< Speed, from 1/16 to 16: 2 is an octave up. PH_ONE if left out. */
    ph_fix pan;       /**< From -1 (left) to 1 (right), added to that of `at` or `owner`. */
    int32_t priority; /**< From -100 to 100. When voices run out, the lowest gives way. */
    ph_vec2 at;       /**< A place in the world to be heard from; fainter when out of view. */
    const struct ph_actor *owner; /**< The sound follows this actor, and stops when it dies. */
} ph_sound;

/** Plays a sound once. */
#define ph_sound_play(...) PH_SOUND_CALL_(ph_sound_play_, __VA_ARGS__)

/** Repeats a sound until it is stopped, its owner dies or the scene ends. Calling it again with
 *  the same id and owner changes the volume, pitch and place, and does not start it again. */
#define ph_sound_loop(...) PH_SOUND_CALL_(ph_sound_loop_, __VA_ARGS__)

/** Stops the sounds and the loop with this id and owner. `owner` is NULL for those that have none,
 *  and `id` is 0 for all of the owner's. */
void ph_sound_stop(ph_sound_id id, const struct ph_actor *owner);

/** What may follow the id in ph_music_play. */
/* clang-format off */
PH_STRUCT_(ph_music,
    (ph_music_id, id),
    (ph_duration, fade), /**< Of a cross-fade. If left out, the new music starts at full volume. */
    (bool, once));       /**< Play to the end and stop, instead of looping. */
/* clang-format on */

/** Changes the music, which may be MIDI or a recording. It carries on from scene to scene, and
 *  asking for the music that is already looping does nothing. */
#define ph_music_play(...) ph_music_play_(&(ph_music){.id = __VA_ARGS__})

/** Fades the music out. */
void ph_music_stop(ph_duration fade);

typedef enum ph_bus { PH_BUS_EFFECTS, PH_BUS_MUSIC, PH_BUS_COUNT } ph_bus;

/** Sets the player's volume for all effects or all music, from 0 to PH_ONE. It is no part of the
 *  game's state. */
void ph_volume_set(ph_bus bus, ph_fix volume);

/* The macros' workings. Defaults are written first and overridden, so that a volume which a game
 * has worked out to be 0 is silent, and the place 0, 0 is a place. */
#define PH_NOWHERE_ PH_FIX_MIN
#define PH_SOUND_CALL_(function, ...)                                                              \
    do {                                                                                           \
        _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Woverride-init\"")       \
            function(&(ph_sound){                                                                  \
                .volume = PH_ONE, .pitch = PH_ONE, .at.x = PH_NOWHERE_, .id = __VA_ARGS__});       \
        _Pragma("GCC diagnostic pop")                                                              \
    } while (0)
void ph_sound_play_(const ph_sound *sound);
void ph_sound_loop_(const ph_sound *sound);
void ph_music_play_(const ph_music *asked);

#endif

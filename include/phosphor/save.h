/* A save is a value kept under a key from one run to the next: scores, progress, a difficulty.
 *
 *     PH_FIELDS(progress, (int32_t, level), (int32_t, best_times, 10));
 *
 *     progress mine = {.level = 1};
 *     PH_LOAD("progress", progress, &mine);
 *     mine.level++;
 *     PH_SAVE("progress", progress, &mine);
 *
 * The type is a struct from PH_FIELDS, or any type that a field may have. Fields are stored by
 * name, so old saves still open after you add, drop, reorder or retype some. A replay carries the
 * saves that its run began with, so a game may load them at any time. What another copy of the game
 * saves meanwhile is merged on the disk, and is there to load in the next run.
 */
#ifndef PHOSPHOR_SAVE_H
#define PHOSPHOR_SAVE_H

#include "fields.h"

/** The most bytes that a game's saves may take, with their keys and their fields' names. A save
 *  that would pass this stops the game. */
#define PH_SAVE_CAPACITY (4 << 20)

/** Keeps the `type` at `pointer` under `key`, a text of 1 to 63 bytes. It goes to the disk at the
 *  end of the frame. If it cannot, the player is told and earlier saves are intact. */
#define PH_SAVE(key, type, pointer) ph_save_(key, PH_TYPE(type), PH_POINTER_TO_(type, pointer))

/** Reads what was saved under `key` into the `type` at `pointer`. Fields that the save lacks stay
 *  as they were, so set your defaults first. False if there is no such save. */
#define PH_LOAD(key, type, pointer) ph_load_(key, PH_TYPE(type), PH_POINTER_TO_(type, pointer))

/** Saves the whole world under `key`, as it is at the end of this tick: the scene, its level, every
 *  actor, the game's fields and the random numbers. */
void ph_world_save(const char *key);

/** Has that world take the place of this one at the end of the tick, with no hook run. It loads
 *  after fields, kinds and assets have changed. False unless ph_world_saved. */
bool ph_world_load(const char *key);

/** Whether `key` holds a world whose scene and level the game still has. */
bool ph_world_saved(const char *key);

/** Forgets what was saved under `key`, if anything was. */
void ph_save_erase(const char *key);

/* A pointer to another type does not compile. */
#define PH_POINTER_TO_(type, pointer) _Generic(*(pointer), __typeof__(type) : (pointer))
void ph_save_(const char *key, const ph_type *type, const void *value);
bool ph_load_(const char *key, const ph_type *type, void *value);

#endif

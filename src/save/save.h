/* Saves and options as the runtime sees them.
 *
 * What a game loads depends only on the saves at the start of the run, which a replay carries, and
 * on what it has saved since, which is part of the state. Until ph_saves_open, no file is touched.
 */
#ifndef PH_SAVE_SAVE_H
#define PH_SAVE_SAVE_H

#include "save/store.h"

/** The game's saves. */
ph_store *ph_saves(void);

/** The player's volumes, bindings and the like. They are in a file of their own and in no replay,
 *  so the simulation must never depend on them. */
ph_store *ph_options(void);

/* Starting a run */

/** Starts a run from the saves and options on the disk, once the platform is open. */
void ph_saves_open(void);

/** Starts a run from what ph_saves_at_start once gave, or with size 0 from nothing, and with no
 *  options. No file is touched from now on. False if the bytes are damaged. */
bool ph_saves_supply(const void *bytes, uint32_t size);

/** The saves that this run started from: at most PH_SAVE_FILE_LIMIT bytes, and 0 if it had none. */
const void *ph_saves_at_start(uint32_t *size);

/** Gives a run that goes on after a reload the saves that it started from. Call ph_saves_open
 * first. */
bool ph_saves_resume(const void *bytes, uint32_t size);

/** Flushes, lets go of the attached bytes, and frees all else. Call it before ph_release_all. */
void ph_saves_stop(void);

/* The state */

/** Keeps what the run saves in `bytes`, which the world holds. */
void ph_saves_attach(ph_bytes *bytes);

/** Call this when those bytes have been replaced or emptied. False if they are damaged. */
bool ph_saves_restored(void);

/** While muted, what the game saves does not go to the disk. It is for ticks that are played again.
 */
void ph_saves_mute(bool muted);

/* The disk. Both calls cost nothing if nothing has changed. */

/** Writes what has changed, unless it is better left to a later frame. Call it in every frame. */
void ph_saves_update(void);

/** Writes what has changed now, waiting for any other copy of the game. Call it before exit. */
void ph_saves_flush(void);

/* Moving saves between browsers. `game` is the game's folder, and `path` is in PH_PLACE_PATH. */

/** Writes the saves, with any that could not be stored, to a file that says whose they are. */
bool ph_saves_export(const char *game, const char *path);

/** Merges such a file into the saves of the next run. Gives NULL, or why nothing has changed. */
const char *ph_saves_import(const char *game, const char *path);

#endif

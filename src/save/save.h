/* Saves and options as the runtime sees them.
 *
 * What a game loads depends only on the saves at the start of the run, which a replay carries, and
 * on what it has saved since, which is part of the state. Until ph_saves_open, no file is touched.
 */
#ifndef PH_SAVE_SAVE_H
#define PH_SAVE_SAVE_H

#include "save/store.h"

/** Starts a run from the saves and options on the disk, once the platform is open. */
void ph_saves_open(void);

/** Starts a run from what ph_saves_at_start once gave, or with size 0 from nothing, and with no
 *  options. No file is touched from now on. False if the bytes are damaged. */
bool ph_saves_supply(const void *bytes, uint32_t size);

/** The saves that this run started from: at most PH_SAVE_CAPACITY bytes, and 0 if it had none. */
const void *ph_saves_at_start(uint32_t *size);

/** Writes what has changed, and costs nothing if nothing has. Call it after each tick but those
 *  of a rewind or search, and before exit. A failure is logged as a warning. */
void ph_saves_flush(void);

/** The game's saves. */
ph_store *ph_saves(void);

/** The player's volumes, bindings and the like. They are in a file of their own and in no replay,
 *  so the simulation must never depend on them. */
ph_store *ph_options(void);

#endif

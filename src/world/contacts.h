/* Which actors touch, from tick to tick, and the hooks and damage that follow. */
#ifndef PH_WORLD_CONTACTS_H
#define PH_WORLD_CONTACTS_H

#include "world/stage.h"

/** Finds who touches whom after a move, and runs `leave`, `enter` and `stay`. */
void ph_contacts_update(void);

/** Ends the contacts of actors that have ended, and runs `leave` for those that live on. */
void ph_contacts_end(void);

#endif

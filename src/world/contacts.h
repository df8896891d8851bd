/* Which actors touch, from tick to tick, and the hooks and damage that follow. */
#ifndef PH_WORLD_CONTACTS_H
#define PH_WORLD_CONTACTS_H

#include <stdbool.h>

/** Finds who touches whom after a move, and runs `leave`, `enter` and `stay`. */
void ph_contacts_update(void);

/** Ends the contacts of actors that have ended, and runs `leave` for those that live on. */
void ph_contacts_end(void);

/** Drops those of the contacts read from a file whose actors were left out. */
void ph_contacts_drop_unknown(void);

/** Whether contacts that have been read from a file name actors, and are in order. */
bool ph_contacts_valid(void);

#endif

/* Saved worlds. A game asks for a save or a load during a tick, and it happens at the end of that
 * tick, when the state is whole. A slot is a save like any other, whose value is a stored state. */
#ifndef PH_WORLD_SLOTS_H
#define PH_WORLD_SLOTS_H

/** Makes the saves that have been asked for, and then the load. */
void ph_slots_update(void);

#endif

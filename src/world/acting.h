#ifndef PH_WORLD_ACTING_H
#define PH_WORLD_ACTING_H

/** Gives each actor its turn, and moves those that are neither bodies nor solids. */
void ph_actors_act(void);

#endif

#ifndef PH_WORLD_ACTIONS_H
#define PH_WORLD_ACTIONS_H

#include <phosphor/input.h>

/** Makes `input` the current tick's. */
void ph_input_advance(ph_input input);

#endif

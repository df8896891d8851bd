/* The autopilot, which flies the demos and measures the game's balance. */
#ifndef ENDLESS_PILOT_H
#define ENDLESS_PILOT_H

#include <phosphor.h>

/** The actions to hold now, as in ph_input, to dodge, aim and gather. It changes nothing. */
uint32_t pilot_choose(int player);

#endif

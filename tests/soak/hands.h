/* A player who does anything at all, with every kind of device, as the platform's events. */
#ifndef TESTS_SOAK_HANDS_H
#define TESTS_SOAK_HANDS_H

#include <phosphor.h>

/** Sends a few events. Most press what the actions are bound to, so that the game gets played. */
void hands_move(ph_stream *dice);

/** Lets go of the keys, and taps one. */
void hands_tap(ph_button key);

#endif

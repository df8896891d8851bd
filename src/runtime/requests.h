/* Passes what the game wants of the players' devices to those devices. The simulation only leaves
 * requests in ph_world, so ticks that are played again, as in a rewind, ask for nothing. */
#ifndef PH_RUNTIME_REQUESTS_H
#define PH_RUNTIME_REQUESTS_H

#include <stdbool.h>

/** What the platform has been told. Zeroed, it is as a platform starts out. */
typedef struct ph_requests_sent {
    int cursor_hidden, typing, right_stick;
} ph_requests_sent;

/** Tells the devices and the platform what is on the screen. Call it before taking events. */
void ph_requests_send_mode(ph_requests_sent *sent, bool debugging);

/** Carries out the rumbles and removals of the tick that has just run. */
void ph_requests_send_tick(void);

#endif

/* The host's rules for who plays. */
#ifndef PH_NET_SEATS_H
#define PH_NET_SEATS_H

#include "net/record.h"

/** Takes seats from those who have gone or hold the game up, gives them to those who are ready,
 *  and begins play once there are enough. */
void ph_session_update_seats(ph_session *session);

/** Has the tracks of empty seats keep up with the host's own. */
void ph_session_fill_empty_seats(ph_session *session);

#endif

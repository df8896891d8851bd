/* Online play as the flags and the stock screen start it. The game that is running stands still
 * until play begins, and then starts afresh from the host's seed, level and saves. */
#ifndef PH_RUNTIME_ONLINE_H
#define PH_RUNTIME_ONLINE_H

#include "net/transport.h"

typedef enum ph_online_stage {
    PH_OFFLINE,
    PH_ONLINE_WAITING, /**< For the host's answer, or for the other players. */
    PH_ONLINE_PLAYING,
    PH_ONLINE_STOPPED, /**< ph_online_status says why, until ph_online_leave. */
} ph_online_stage;

/** Hosts a game that begins once it has `players`. Both of these take over the transport. */
void ph_online_host(ph_transport transport, int players);

/** Joins the game at `host`, as a player if there is a place, unless it only `watches`. */
void ph_online_join(ph_transport transport, const ph_address *host, bool watches);

/** Says goodbye and closes the transport. If play had begun, the game starts afresh offline. */
void ph_online_leave(void);

/** The same at the end of the frame, for what a tick or a menu over one decides. */
void ph_online_leave_soon(void);

/** Stops play and tells the player why. A transport may call it while it receives. */
void ph_online_stop(const char *reason);

ph_online_stage ph_online_current_stage(void);

/** How many players there are, this one included. */
int ph_online_players(void);

/** A sentence for the player, such as "Waiting for players: 1 of 2"; "" if there is no news. */
const char *ph_online_status(void);

/** What two programs must share to play together. */
uint64_t ph_online_build(void);

#endif

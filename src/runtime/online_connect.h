/* Starts online play on the local network, or in a room of the relay that game.ini names. Each call
 * gives NULL, or a sentence that tells the player why it failed. */
#ifndef PH_RUNTIME_ONLINE_CONNECT_H
#define PH_RUNTIME_ONLINE_CONNECT_H

#include "net/room_code.h"
#include "platform/network.h"

/** What a beacon calls this game. */
uint32_t ph_online_game_id(void);

/** Hosts on any free port, and lets the local network know. */
const char *ph_online_host_nearby(int players);

const char *ph_online_join_nearby(const ph_address *host);

bool ph_online_has_relay(void);

const char *ph_online_open_room(int players);

const char *ph_online_join_room(const char *typed_code, bool watches);

/** The code of the room that the game is in, or "". */
const char *ph_online_room(void);

#endif

/* Finding games on the local network. A host broadcasts a beacon from the socket that it plays on,
 * and whoever looks for games only listens. Nothing is ever answered. */
#ifndef PH_NET_BEACON_H
#define PH_NET_BEACON_H

#include "platform/network.h"

enum { PH_BEACON_PORT = 7655, PH_BEACON_MICROSECONDS = 500000, PH_MAX_FOUND_GAMES = 8 };

typedef struct ph_beacon {
    char magic[4];
    uint32_t
        game; /**< The same in every build of a game, so that others can be told they differ. */
    uint32_t host; /**< A random number, by which a host on several networks is listed once. */
    uint16_t players, wanted;
} ph_beacon;

typedef struct ph_found_game {
    ph_address address;
    ph_beacon beacon;
    uint64_t heard_at;
} ph_found_game;

/** In the order in which they were first heard. */
typedef struct ph_found_games {
    ph_found_game items[PH_MAX_FOUND_GAMES];
    int count;
} ph_found_games;

ph_beacon ph_beacon_make(uint32_t game, int wanted);

/** Lists the sender of a datagram, if that is a beacon of `game`. */
void ph_found_games_add(ph_found_games *found, uint32_t game, uint64_t now, const ph_address *from,
                        const void *bytes, size_t size);

/** Forgets the hosts that have fallen silent. */
void ph_found_games_expire(ph_found_games *found, uint64_t now);

#endif

#include "net/beacon.h"

#include "base/bytes.h"

#include <phosphor/input.h>

#define MAGIC "PHLN"

enum { SILENT_MICROSECONDS = 6 * PH_BEACON_MICROSECONDS };

ph_beacon ph_beacon_make(uint32_t game, int wanted) {
    ph_beacon beacon = {.game = game, .players = 1, .wanted = (uint16_t)wanted};
    ph_copy(beacon.magic, MAGIC, sizeof beacon.magic);
    ph_network_random(&beacon.host, sizeof beacon.host);
    return beacon;
}

/* A listed host keeps its first address, so that nobody else can take over its row. */
void ph_found_games_add(ph_found_games *found, uint32_t game, uint64_t now, const ph_address *from,
                        const void *bytes, size_t size) {
    ph_beacon beacon;
    if (size != sizeof beacon) return;
    ph_copy(&beacon, bytes, size);
    if (!ph_same_bytes(beacon.magic, MAGIC, sizeof beacon.magic) || beacon.game != game ||
        beacon.players > PH_MAX_PLAYERS || beacon.wanted > PH_MAX_PLAYERS)
        return;
    int at = 0;
    for (; at < found->count; at++) {
        if (ph_same_bytes(&found->items[at].address, from, sizeof *from)) break;
        if (found->items[at].beacon.host == beacon.host) return;
    }
    if (at == PH_MAX_FOUND_GAMES) return;
    found->count += at == found->count;
    found->items[at] = (ph_found_game){*from, beacon, now};
}

void ph_found_games_expire(ph_found_games *found, uint64_t now) {
    int kept = 0;
    for (int i = 0; i < found->count; i++)
        if (now - found->items[i].heard_at < SILENT_MICROSECONDS)
            found->items[kept++] = found->items[i];
    found->count = kept;
}

/* The relay's end of net/relay_protocol.h, with no sockets and no clock of its own. */
#ifndef TOOLS_RELAY_ROOMS_H
#define TOOLS_RELAY_ROOMS_H

#include "net/relay_protocol.h"

enum {
    ROOMS_MOST = 8192,
    ROOMS_MOST_MEMBERS = 16,
    ROOMS_MOST_FROM_ONE_NETWORK = 64, /**< An IPv4 address, or an IPv6 /64; but not loopback. */
    ROOMS_IDLE_SECONDS = 60,          /**< Long enough to send a link from a phone. */
    ROOMS_ALONE_SECONDS = 30 * 60,
    ROOMS_BYTES_A_SECOND = 512 * 1024, /**< For each member, who may save up a second's worth. */
    ROOMS_MESSAGE_COST = 256, /**< Bytes that count against that besides a message's own. */
};

typedef struct rooms rooms;

typedef struct rooms_peer {
    ph_address address;
    void *connection; /**< NULL for UDP. */
} rooms_peer;

typedef void rooms_sender(void *context, const rooms_peer *to, const void *bytes, size_t size);

rooms *rooms_new(rooms_sender *send, void *context);
void rooms_free(rooms *all);

/** Acts on a message that came at `now`, in microseconds. True if it kept a member in its room. */
bool rooms_take(rooms *all, int64_t now, const rooms_peer *from, const void *bytes, size_t size);

/** Counts a new connection against its network's limit. False if that has been reached. */
bool rooms_connect(rooms *all, const rooms_peer *peer);

/** Undoes that, and takes the peer out of its room. */
void rooms_disconnect(rooms *all, const rooms_peer *peer);

/** Removes whoever has been silent or alone for too long. */
void rooms_expire(rooms *all, int64_t now);

int rooms_count(const rooms *all);

#endif

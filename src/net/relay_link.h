/* A game's end of relay_protocol.h. It enters a room, and then carries datagrams to and from the
 * other members. An address is a member's number; all zeros is the oldest as the link entered. */
#ifndef PH_NET_RELAY_LINK_H
#define PH_NET_RELAY_LINK_H

#include "net/relay_protocol.h"

typedef struct ph_relay_link {
    ph_socket *socket;
    ph_address relay;
    uint64_t token, cookie;
    uint64_t next_enter; /**< In microseconds. */
    int unanswered;      /**< How many ENTERs have had no WELCOME. */
    uint32_t host;       /**< 0 until the link is in the room. */
    ph_room_code code;
    const char *failure; /**< A sentence for the player, once the link is of no more use. */
} ph_relay_link;

/** Takes over `socket`. An empty `code` asks for a new room. */
ph_relay_link ph_relay_link_open(ph_socket *socket, const ph_address *relay, ph_room_code code);

void ph_relay_link_send(ph_relay_link *link, const ph_address *to, const void *bytes, size_t size);

/** As a transport's `receive`. It also does all the talking to the relay, so call it often. */
int ph_relay_link_receive(ph_relay_link *link, uint64_t now, ph_address *from, void *bytes);

/** What that does with each message. Gives the size of the datagram in it, or 0 if it has none. */
int ph_relay_link_take(ph_relay_link *link, const ph_relay_message *message, size_t size,
                       ph_address *from, void *bytes);

void ph_relay_link_close(ph_relay_link *link);

#endif

/* What online play asks of a machine, beyond platform.h. DOS has none of it. After a failure,
 * ph_platform_error says why. */
#ifndef PH_PLATFORM_NETWORK_H
#define PH_PLATFORM_NETWORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef PH_HAS_NETWORK
#define PH_HAS_NETWORK 1
#endif

/** Only its maker knows what the bytes mean. Equal addresses have equal bytes. Those of a UDP
 *  socket start with an IPv6 address, or the IPv4-mapped form of an IPv4 one. */
typedef struct ph_address {
    uint8_t bytes[24];
} ph_address;

typedef struct ph_socket ph_socket;

/** Fills `bytes` with what nobody can guess, or ends the game. */
void ph_network_random(void *bytes, size_t size);

/** Looks up a name or a numeric address. NULL stands for all of this machine's addresses. */
bool ph_network_resolve(const char *host, uint16_t port, ph_address *address);

/** Writes an address in numbers, without its port, and gives the port. */
uint16_t ph_network_describe(const ph_address *address, char *text, size_t capacity);

/** Opens a UDP socket that listens at `address`, or else one on any free port that can send to it.
 *  NULL on failure, as always in a page. */
ph_socket *ph_network_open(const ph_address *address, bool listens);

/** Sends a datagram without waiting. One that cannot go is lost. */
void ph_network_send(ph_socket *socket, const ph_address *to, const void *bytes, size_t size);

/** Takes the oldest datagram without waiting, and gives its size: -1 if there is none, and 0 for
 *  one that is over `capacity`. */
int ph_network_receive(ph_socket *socket, ph_address *from, void *bytes, size_t capacity);

/** Sleeps until a datagram comes, or for `microseconds`. */
void ph_network_wait(ph_socket *socket, uint32_t microseconds);

void ph_network_close(ph_socket *socket);

/* Outside a page */

/** Where `socket` listens. */
ph_address ph_network_address_of(const ph_socket *socket);

/** Sends a datagram to `port` on every machine of the local IPv4 networks. */
void ph_network_broadcast(ph_socket *socket, uint16_t port, const void *bytes, size_t size);

/** Opens a socket that hears those, as other programs on this machine may too. NULL on failure. */
ph_socket *ph_network_open_for_broadcasts(uint16_t port);

/* In a page */

/** Opens a WebSocket, whose messages are datagrams that need no address. NULL on failure. */
ph_socket *ph_network_open_websocket(const char *url);

/** Offers the player a link to the room `code` to copy, or with "" takes the offer away. */
void ph_network_offer_link(const char *code);

#endif

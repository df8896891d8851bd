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

/** Only its maker knows what the bytes mean. Equal addresses have equal bytes. */
typedef struct ph_address {
    uint8_t bytes[24];
} ph_address;

typedef struct ph_socket ph_socket;

/** Fills `bytes` with what nobody can guess, or ends the game. */
void ph_network_random(void *bytes, size_t size);

/** Looks up a name or a numeric address. NULL stands for all of this machine's addresses. */
bool ph_network_resolve(const char *host, uint16_t port, ph_address *address);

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

#endif

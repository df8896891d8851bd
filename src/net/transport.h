/* A transport carries datagrams between the machines of one game: directly over UDP, through a
 * relay, or through the made-up network of a test. It may lose, repeat and reorder them. */
#ifndef PH_NET_TRANSPORT_H
#define PH_NET_TRANSPORT_H

#include "platform/network.h"

/** The most bytes that a session sends at once. A relay's own header still fits in a packet. */
enum { PH_MAX_DATAGRAM = 1100 };

/** A machine has to have the same address for all the others, since the host passes addresses on
 *  for the guests to find each other if it goes. None of the calls but `wait` may block. */
typedef struct ph_transport {
    void *context;
    void (*send)(void *context, const ph_address *to, const void *bytes, size_t size);
    /** Takes the oldest datagram, of up to PH_MAX_DATAGRAM bytes, and gives its size; -1 for none.
     */
    int (*receive)(void *context, ph_address *from, void *bytes);
    /** Sleeps until a datagram comes, or for `microseconds`. It may be NULL. */
    void (*wait)(void *context, uint32_t microseconds);
    void (*close)(void *context);
} ph_transport;

/** A transport over `socket`, which it closes in the end. */
ph_transport ph_transport_over_udp(ph_socket *socket);

#endif

/* How a guest gets a link. All four greetings have one size, so an answer is never larger than the
 * datagram that asked for it.
 *
 *     guest: hello, with a random number     host: challenge, with a cookie for that address
 *     guest: join, with the cookie           host: a link's datagrams, or a refusal
 *
 * The host keeps nothing and sends nothing more until the cookie comes back, which shows that the
 * guest listens at its address. The cookie and the random number are then the link's key. */
#ifndef PH_NET_HANDSHAKE_H
#define PH_NET_HANDSHAKE_H

#include "net/record.h"

/** Starts to look for a host at `address`, for as long as `patience`. */
void ph_search_start(ph_session *session, const ph_address *address, int64_t patience);

/** Sends a hello or a join, if one is due. */
void ph_search_send(ph_session *session);

/** Takes in a datagram that starts with PH_GREETING. */
void ph_greeting_receive(ph_session *session, const ph_address *from, const uint8_t *bytes,
                         size_t size);

/** The host's link for an address, or NULL. */
ph_link *ph_link_at(const ph_session *session, const ph_address *address);

#endif

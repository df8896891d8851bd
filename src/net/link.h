/* The datagrams between the host and one guest.
 *
 *     sender's role | number | newest number heard | time since | status | roster | sections | tag
 *
 * The tag is a keyed hash of the rest, so nobody without the link's key can make one. The roster is
 * there only until the guest has it. A section is a channel, where in it the data belongs, the
 * data's size and the data.
 *
 * Each datagram repeats the last few changes of input, so that most losses cost nothing. When a
 * status shows that the other end lacks what it should have had by then, sending goes back there.
 */
#ifndef PH_NET_LINK_H
#define PH_NET_LINK_H

#include "net/record.h"

/** The first byte of a datagram. */
enum { PH_FROM_HOST = 1, PH_FROM_GUEST, PH_GREETING };

/** Makes a link, or starts `link` afresh if it is not NULL. */
ph_link *ph_link_open(const ph_session *session, ph_link *link, const ph_address *address,
                      const uint64_t key[2]);

/** Whether a datagram has the tag for `key`. */
bool ph_link_is_genuine(const uint64_t key[2], const uint8_t *bytes, size_t size);

/** Takes in a genuine datagram. */
void ph_link_receive(ph_session *session, ph_link *link, const uint8_t *bytes, size_t size);

/** Sends what is due. */
void ph_link_send(ph_session *session, ph_link *link);

void ph_link_say_goodbye(ph_session *session, ph_link *link);

#endif

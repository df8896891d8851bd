/* A session gives every machine of one game the same input for each tick. It knows no game, socket
 * or clock: it is handed a transport and the time.
 *
 * The host holds the true record: how the game starts, a track of input for each seat, and the hash
 * of the state after each tick. Each guest has a link to the host, over which it copies that record
 * and, while it has a seat, adds to one track. The host fills the tracks of empty seats with no
 * input, so a player who comes or goes is only a change of input. A tick is confirmed once every
 * track has it. If the host goes, the guest in the lowest seat takes over with its own copy, and a
 * new term begins.
 *
 * handshake.h opens links, link.h has their datagrams, seats.h the host's rules, and rollback.h
 * plays a game from the record. Times are in microseconds.
 */
#ifndef PH_NET_SESSION_H
#define PH_NET_SESSION_H

#include "net/record.h"

/** Hosts a game that begins when it has `players`. Every machine gets the bytes of `start`. */
void ph_session_host(ph_session *session, const ph_session_setup *setup, int players,
                     const void *start, uint32_t size);

void ph_session_join(ph_session *session, const ph_session_setup *setup, const ph_address *host,
                     bool watches);

/** Takes in the datagrams that have come, and acts on the time. Call it before playing. */
void ph_session_receive(ph_session *session, uint64_t time);

/** Sends what is due. Call it after playing. */
void ph_session_send(ph_session *session);

/** Whether it has stopped or played its last tick, and the others need no more from it. */
bool ph_session_finished(const ph_session *session);

/** Tells the others that this machine is leaving, so that they need not wait to find out. */
void ph_session_say_goodbye(ph_session *session);

/** Says goodbye, and frees its memory. The transport stays open. */
void ph_session_close(ph_session *session);

#endif

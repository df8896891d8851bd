/* The parts of a link's datagrams that carry the record. */
#ifndef PH_NET_SECTIONS_H
#define PH_NET_SECTIONS_H

#include "net/record.h"

/** How much of a channel there is to send over `link`, counted from its start. */
uint32_t ph_section_end(const ph_session *session, const ph_link *link, int channel);

/** Writes as much of what is unsent as fits. */
void ph_sections_write(const ph_session *session, ph_link *link, ph_wire_writer *out);

/** Adds what is new to the record. `turn` is that of the datagram's status. */
void ph_sections_read(ph_session *session, ph_link *link, uint32_t turn, ph_wire_reader in);

#endif

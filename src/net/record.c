#include "net/record.h"

#include "net/siphash.h"

uint32_t ph_session_known(const ph_session *session, int seat) {
    uint32_t count = session->tracks[seat].count;
    if (session->hosts || seat != session->seat || !session->turn) return count;
    return ph_least(count, ph_most(session->turn - 1, session->links[0]->said.have[seat]));
}

uint32_t ph_session_confirmed(const ph_session *session) {
    uint32_t confirmed = session->last_tick;
    for (int seat = 0; seat < session->setup.seats; seat++)
        confirmed = ph_least(confirmed, ph_session_known(session, seat));
    return confirmed;
}

ph_inputs ph_session_inputs(const ph_session *session, uint32_t tick) {
    ph_inputs inputs = {0};
    for (int seat = 0; seat < session->setup.seats; seat++)
        inputs.players[seat] = ph_track_at(&session->tracks[seat], tick);
    return inputs;
}

int ph_session_players(const ph_session *session) {
    int count = 0;
    for (uint32_t seats = session->seated; seats; seats &= seats - 1) count++;
    return count;
}

bool ph_session_has_start(const ph_session *session) {
    uint32_t size = 0, count = (uint32_t)session->start.count;
    if (count < sizeof size) return false;
    ph_copy(&size, session->start.items, sizeof size);
    return count - sizeof size == size;
}

uint64_t ph_session_random(ph_session *session) {
    session->random_count++;
    return ph_siphash(session->setup.secret, &session->random_count, sizeof session->random_count);
}

void ph_session_fail(ph_session *session, ph_session_fault fault) {
    if (session->fault) return;
    session->fault = fault;
    session->ended_at = session->now;
    session->search.active = false;
}

void ph_session_transmit(ph_session *session, const ph_address *to, const void *bytes,
                         size_t size) {
    session->bytes_sent += size;
    session->datagrams_sent++;
    session->setup.transport.send(session->setup.transport.context, to, bytes, size);
}

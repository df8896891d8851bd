#include "net/session.h"

#include "net/handshake.h"
#include "net/link.h"
#include "net/seats.h"

enum {
    LONGEST_STEP = 250000,
    MOST_DATAGRAMS_AT_ONCE = 4096,
    MOST_ANSWERS_AT_ONCE = 64,
    PATIENCE_FOR_HOST = 10000000,
    PATIENCE_FOR_HEIR = 2500000,
    PATIENCE_FOR_RETURN = 60000000,
    LONGEST_FAREWELL = 5000000,
};

static void begin(ph_session *session, const ph_session_setup *setup) {
    ph_fill(session, 0, sizeof *session);
    session->setup = *setup;
    session->now = PH_SILENCE;
    session->last_tick = PH_LONGEST_SESSION;
}

void ph_session_host(ph_session *session, const ph_session_setup *setup, int players,
                     const void *start, uint32_t size) {
    begin(session, setup);
    session->hosts = true;
    session->players_wanted = players;
    session->turn = session->seated = 1;
    session->term.id = ph_session_random(session);
    ph_bytes_add(&session->start, &size, sizeof size);
    ph_bytes_add(&session->start, start, size);
}

void ph_session_join(ph_session *session, const ph_session_setup *setup, const ph_address *host,
                     bool watches) {
    begin(session, setup);
    session->watches = watches;
    session->seat = PH_NO_SEAT;
    ph_search_start(session, host, PATIENCE_FOR_HOST);
}

static void drop_links(ph_session *session) {
    for (; session->link_count > 0; session->link_count--) {
        ph_release(session->links[session->link_count - 1]);
        session->links[session->link_count - 1] = NULL;
    }
}

/* Changing hosts */

/* Keeps what the two records have in common. If ticks that were played as confirmed are not among
 * that, the hashes go, and so the game is played again from the start. */
static void attach(ph_session *session) {
    const ph_search *search = &session->search;
    const uint32_t *fork = session->hosts ? session->term.fork : search->term.fork;
    uint32_t common = PH_LONGEST_SESSION;
    if (session->turn) ph_track_copy(&session->given, &session->tracks[session->seat]);
    for (int seat = 0; seat < session->setup.seats; seat++) {
        ph_track_cut(&session->tracks[seat], ph_least(ph_session_known(session, seat), fork[seat]));
        common = ph_least(common, session->tracks[seat].count);
    }
    if (ph_session_hash_count(session) > common + 1) session->hashes.count = 0;
    session->host_hashes.count = ph_min(session->host_hashes.count, (int32_t)(common + 1) * 4);
    session->checked = ph_least(session->checked, ph_session_hash_count(session));
    session->hosts = session->search.active = false;
    session->turn = 0;
    session->early_count = 0;
    session->term = search->term;
    session->roster = (ph_roster){0};
    drop_links(session);
    session->links[session->link_count++] =
        ph_link_open(session, NULL, &search->address, search->key);
}

static void take_over(ph_session *session) {
    session->term = (ph_term){.id = ph_session_random(session), .parent = session->term.id};
    for (int seat = 0; seat < session->setup.seats; seat++) {
        session->term.fork[seat] = ph_session_known(session, seat);
        bool expected = seat != session->seat && session->roster.seats >> seat & 1;
        session->held_until[seat] = expected ? session->now + PH_SILENCE : 0;
    }
    drop_links(session);
    session->hosts = true;
    session->turn = 1;
    if (session->may_return) ph_search_start(session, &session->former_host, PATIENCE_FOR_RETURN);
}

static void try_next_heir(ph_session *session) {
    ph_roster *roster = &session->roster;
    int heir = roster->seats ? __builtin_ctz(roster->seats) : session->seat;
    roster->seats &= roster->seats - 1;
    session->search.active = false;
    if (heir != session->seat)
        ph_search_start(session, &roster->addresses[heir], PATIENCE_FOR_HEIR);
    else if (heir != PH_NO_SEAT)
        take_over(session);
}

/* The old link stays, deaf, for what it says of the record. */
static void lose_host(ph_session *session, ph_link *link) {
    session->former_host = link->address;
    session->may_return = !link->said.leaving;
    session->seated &= session->roster.seats;
    link->said.leaving = true;
    link->heard = 0;
    if (!session->turn) session->seat = PH_NO_SEAT;
    if (session->playing)
        try_next_heir(session);
    else
        ph_session_fail(session, PH_SESSION_HOST_GONE);
}

/* Receiving */

static void take_datagram(ph_session *session, const ph_address *from, const uint8_t *bytes,
                          size_t size) {
    if (bytes[0] == PH_GREETING) ph_greeting_receive(session, from, bytes, size);
    const ph_search *search = &session->search;
    if (bytes[0] == PH_FROM_HOST && search->active && search->answered &&
        ph_link_is_genuine(search->key, bytes, size))
        attach(session);
    if (bytes[0] != (session->hosts ? PH_FROM_GUEST : PH_FROM_HOST)) return;
    /* A host with several addresses may answer from another than the one that it was asked at. */
    ph_link *link = session->hosts ? ph_link_at(session, from) : session->links[0];
    if (!link || !ph_link_is_genuine(link->key, bytes, size)) return;
    session->bytes_received += size;
    session->datagrams_received++;
    ph_link_receive(session, link, bytes, size);
}

static void note_difference(ph_session *session, uint32_t difference) {
    if (!difference || session->fault) return;
    session->difference = difference;
    ph_session_fail(session, PH_SESSION_DIFFERENT);
}

static void compare_hashes(ph_session *session) {
    uint32_t count = (uint32_t)ph_min(session->hashes.count, session->host_hashes.count) / 4;
    for (; session->checked < count; session->checked++) {
        size_t at = (size_t)session->checked * 4;
        if (ph_same_bytes(session->hashes.items + at, session->host_hashes.items + at, 4)) continue;
        note_difference(session, session->checked + 1);
        return;
    }
}

static void update_guest(ph_session *session) {
    ph_link *link = session->links[0];
    if (link) {
        session->playing |= link->said.playing && ph_session_has_start(session);
        compare_hashes(session);
        note_difference(session, link->said.difference);
    }
    if (session->ended_at) return;
    if (session->search.active) {
        if (session->now < session->search.deadline) return;
        if (link)
            try_next_heir(session);
        else
            ph_session_fail(session, PH_SESSION_NO_ANSWER);
    } else if (link && !ph_link_is_live(session, link)) {
        if (link->heard || !link->said.leaving)
            lose_host(session, link);
        else if (ph_session_hash_count(session) > ph_session_confirmed(session))
            ph_session_fail(session, PH_SESSION_HOST_GONE);
    }
}

/* Only a player's word can stop the game. One who has guests does not leave them for its old host.
 */
static void update_host(ph_session *session) {
    for (int i = 0; i < session->link_count; i++) {
        const ph_link *link = session->links[i];
        if (link->seat != PH_NO_SEAT) note_difference(session, link->said.difference);
        if (ph_link_is_live(session, link)) session->search.active = false;
    }
    if (session->now >= session->search.deadline) session->search.active = false;
    if (!session->ended_at) ph_session_update_seats(session);
}

void ph_session_receive(ph_session *session, uint64_t time) {
    uint64_t passed = session->last_time ? time - session->last_time : 0;
    session->now += passed < LONGEST_STEP ? (int64_t)passed : LONGEST_STEP;
    session->last_time = time;
    session->answers_left = MOST_ANSWERS_AT_ONCE;
    const ph_transport *transport = &session->setup.transport;
    for (int i = 0; i < MOST_DATAGRAMS_AT_ONCE; i++) {
        uint8_t bytes[PH_MAX_DATAGRAM];
        ph_address from;
        int size = transport->receive(transport->context, &from, bytes);
        if (size < 0) break;
        if (size > 0) take_datagram(session, &from, bytes, (size_t)size);
    }
    if (!session->hosts) update_guest(session);
    if (session->hosts) update_host(session);
}

/* Sending and ending */

void ph_session_send(ph_session *session) {
    if (session->hosts)
        ph_session_fill_empty_seats(session);
    else
        compare_hashes(session);
    if (!session->ended_at && ph_session_hash_count(session) > session->last_tick) {
        session->ended_at = session->now;
        session->search.active = false;
    }
    ph_search_send(session);
    for (int i = 0; i < session->link_count; i++)
        if (ph_link_is_live(session, session->links[i])) ph_link_send(session, session->links[i]);
}

static bool needs_more(const ph_session *session, const ph_link *link) {
    if (!ph_link_is_live(session, link) || link->said.difference) return false;
    if (session->fault) return session->difference && (session->hosts || session->turn);
    return (session->hosts ? link->said.checked : session->checked) <= session->last_tick;
}

bool ph_session_finished(const ph_session *session) {
    if (!session->ended_at) return false;
    for (int i = 0; i < session->link_count; i++)
        if (needs_more(session, session->links[i]))
            return session->now - session->ended_at >= LONGEST_FAREWELL;
    return true;
}

void ph_session_say_goodbye(ph_session *session) {
    for (int i = 0; i < session->link_count; i++)
        if (ph_link_is_live(session, session->links[i]))
            ph_link_say_goodbye(session, session->links[i]);
}

void ph_session_close(ph_session *session) {
    ph_session_say_goodbye(session);
    drop_links(session);
    for (int seat = 0; seat < PH_MAX_PLAYERS; seat++)
        PH_ARRAY_RELEASE(&session->tracks[seat].changes);
    for (int i = 0; i < PH_EARLY_DATAGRAMS; i++) PH_ARRAY_RELEASE(&session->early[i]);
    PH_ARRAY_RELEASE(&session->given.changes);
    PH_ARRAY_RELEASE(&session->start);
    PH_ARRAY_RELEASE(&session->hashes);
    PH_ARRAY_RELEASE(&session->host_hashes);
}

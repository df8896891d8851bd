#include "net/seats.h"

enum {
    NOTICE = 150000,       /* A new player's first tick is this far off, beyond the round trip. */
    CLOSE_BEHIND = 500000, /* A guest who is no further behind has caught up. */
    BAN = 5000000,         /* for each lapse after the first */
};

static bool is_held(const ph_session *session, int seat) {
    return session->now < session->held_until[seat];
}

static bool holds_game_up(const ph_session *session, ph_link *link) {
    uint32_t count = session->tracks[link->seat].count;
    if (count != link->last_count || count > ph_session_confirmed(session) ||
        count >= session->tracks[session->seat].count)
        link->moved_at = session->now;
    link->last_count = count;
    return session->now - link->moved_at >= PH_SILENCE;
}

static void unseat(const ph_session *session, ph_link *link) {
    link->wanted_seat = link->seat;
    link->seat = PH_NO_SEAT;
    link->turn = 0;
    link->banned_until = session->now + (int64_t)link->lapses++ * BAN;
}

static bool is_ready(const ph_session *session, const ph_link *link) {
    uint32_t slack = (uint32_t)ph_session_ticks_in(session, link->round_trip + CLOSE_BEHIND);
    return link->said.have[PH_CHANNEL_START] == (uint32_t)session->start.count &&
           session->now >= link->banned_until &&
           (!session->playing || link->said.tick + slack >= ph_session_confirmed(session));
}

static int free_seat(const ph_session *session, int wanted) {
    if (wanted != PH_NO_SEAT && !(session->seated >> wanted & 1)) return wanted;
    int seat = __builtin_ctz(~session->seated);
    return seat < session->setup.seats ? seat : PH_NO_SEAT;
}

static void offer_seat(ph_session *session, ph_link *link) {
    bool reclaims = link->wanted_seat != PH_NO_SEAT && is_held(session, link->wanted_seat);
    int seat = reclaims ? link->wanted_seat : free_seat(session, link->wanted_seat);
    if (seat == PH_NO_SEAT || !(reclaims || is_ready(session, link))) return;
    ph_track *track = &session->tracks[seat];
    if (session->playing && !reclaims) {
        uint32_t notice = (uint32_t)ph_session_ticks_in(session, link->round_trip + NOTICE);
        uint32_t first = ph_most(track->count + 1, session->tick + notice);
        if (first >= session->last_tick) return;
        ph_track_fill(track, (ph_input){0}, first);
    }
    session->held_until[seat] = 0;
    session->seated |= 1U << seat;
    link->seat = seat;
    link->turn = track->count + 1;
    link->moved_at = session->now;
}

static void update_roster(ph_session *session) {
    ph_roster roster = {.version = session->roster.version};
    for (int i = 0; i < session->link_count; i++) {
        const ph_link *link = session->links[i];
        if (link->seat == PH_NO_SEAT) continue;
        roster.seats |= 1U << link->seat;
        roster.addresses[link->seat] = link->address;
    }
    roster.version += !ph_same_bytes(&roster, &session->roster, sizeof roster);
    session->roster = roster;
}

void ph_session_update_seats(ph_session *session) {
    session->seated = 1U << session->seat;
    for (int seat = 0; seat < session->setup.seats; seat++)
        session->seated |= (uint32_t)is_held(session, seat) << seat;
    for (int i = 0; i < session->link_count; i++) {
        ph_link *link = session->links[i];
        if (link->seat == PH_NO_SEAT) continue;
        if (ph_link_is_live(session, link) && !holds_game_up(session, link))
            session->seated |= 1U << link->seat;
        else
            unseat(session, link);
    }
    for (int i = 0; i < session->link_count; i++) {
        ph_link *link = session->links[i];
        if (link->seat == PH_NO_SEAT && !link->watches && ph_link_is_live(session, link))
            offer_seat(session, link);
    }
    update_roster(session);
    session->playing |= ph_session_players(session) >= session->players_wanted;
    ph_session_fill_empty_seats(session);
}

void ph_session_fill_empty_seats(ph_session *session) {
    for (int seat = 0; seat < session->setup.seats; seat++)
        if (!(session->seated >> seat & 1))
            ph_track_fill(&session->tracks[seat], (ph_input){0},
                          session->tracks[session->seat].count);
}

#include "net/link.h"

#include "net/sections.h"
#include "net/siphash.h"

enum {
    TAG_SIZE = sizeof(uint64_t),
    INTERVAL = 30000, /* between datagrams: every other frame at 60 Hz */
    BURST = 4,        /* The most that go at once, to a guest who is catching up. */
    BURST_INTERVAL = INTERVAL / 2,
    MOST_UNANSWERED = PH_REMEMBERED_DATAGRAMS / 2,
    LONGEST_ROUND_TRIP = 1000000,
    CLOCK_JUMP = 150000,
    GOODBYES = 3,
};

enum { PLAYING = 1, LEAVING = 2, UNPACED = 4, HAS_ROSTER = 8, SEAT_SHIFT = 4 };

ph_link *ph_link_open(const ph_session *session, ph_link *link, const ph_address *address,
                      const uint64_t key[2]) {
    if (link)
        ph_fill(link, 0, sizeof *link);
    else
        link = ph_reserve(sizeof *link, "online play");
    link->address = *address;
    ph_copy(link->key, key, sizeof link->key);
    link->heard_at = session->now;
    link->seat = link->said.seat = PH_NO_SEAT;
    return link;
}

bool ph_link_is_genuine(const uint64_t key[2], const uint8_t *bytes, size_t size) {
    if (size <= TAG_SIZE) return false;
    uint64_t tag = 0;
    ph_copy(&tag, bytes + size - TAG_SIZE, TAG_SIZE);
    return tag == ph_siphash(key, bytes, size - TAG_SIZE);
}

/* Sending */

static void write_status(const ph_session *session, const ph_link *link, bool leaving,
                         ph_wire_writer *out) {
    bool has_roster = session->hosts && link->said.roster_version != session->roster.version;
    int seat = session->hosts ? link->seat : session->seat;
    ph_wire_put_number(out, (uint32_t)(session->playing * PLAYING | leaving * LEAVING |
                                       session->setup.unpaced * UNPACED | has_roster * HAS_ROSTER |
                                       (seat + 1) << SEAT_SHIFT));
    ph_wire_put_number(out, session->hosts ? link->turn : session->turn);
    ph_wire_put_number(out, session->seated);
    ph_wire_put_number(out, session->tick);
    ph_wire_put_number(out, session->difference);
    ph_wire_put_number(out, session->roster.version);
    for (int i = 0; i < session->setup.seats; i++)
        ph_wire_put_near(out, ph_session_known(session, i), session->tick);
    if (!session->hosts) {
        ph_wire_put_near(out, session->checked, session->tick);
        ph_wire_put_number(out, (uint32_t)session->start.count);
        ph_wire_put_number(out, (uint32_t)session->host_hashes.count);
    }
    if (has_roster) ph_wire_put(out, &session->roster, sizeof session->roster);
}

static void send_one(ph_session *session, ph_link *link, bool leaving) {
    uint8_t bytes[PH_MAX_DATAGRAM] = {session->hosts ? PH_FROM_HOST : PH_FROM_GUEST};
    ph_wire_writer out = {bytes + 1, bytes + sizeof bytes - TAG_SIZE};
    ph_wire_put_number(&out, ++link->sent);
    ph_wire_put_near(&out, link->heard, link->sent);
    ph_wire_put_number(&out, (uint32_t)((session->now - link->heard_at) / 1000));
    write_status(session, link, leaving, &out);
    if (link->heard) ph_sections_write(session, link, &out);
    uint64_t tag = ph_siphash(link->key, bytes, (size_t)(out.at - bytes));
    ph_wire_put(&out, &tag, sizeof tag);
    ph_session_transmit(session, &link->address, bytes, (size_t)(out.at - bytes));

    ph_sent_datagram *note = &link->log[link->sent % PH_REMEMBERED_DATAGRAMS];
    note->time = link->sent_at = session->now;
    ph_copy(note->ends, link->next, sizeof note->ends);
    link->owes_answer = false;
}

/* Roughly in bytes. */
static uint32_t unsent(const ph_session *session, const ph_link *link) {
    uint32_t total = 0;
    for (int channel = 0; link->heard && channel < PH_CHANNELS; channel++) {
        uint32_t end = ph_section_end(session, link, channel);
        total += end - ph_least(link->next[channel], end);
    }
    return total;
}

void ph_link_send(ph_session *session, ph_link *link) {
    int64_t waited = session->now - link->sent_at;
    bool has_room = link->sent - link->answered < MOST_UNANSWERED;
    uint32_t waiting = unsent(session, link);
    bool hurries = session->setup.unpaced ? waiting || link->owes_answer
                                          : waiting > PH_MAX_DATAGRAM && waited >= BURST_INTERVAL;
    if (waited < INTERVAL && !(hurries && has_room)) return;
    send_one(session, link, false);
    for (int i = 1; i < BURST && has_room && unsent(session, link); i++)
        send_one(session, link, false);
}

void ph_link_say_goodbye(ph_session *session, ph_link *link) {
    for (int i = 0; i < GOODBYES; i++) send_one(session, link, true);
}

/* Receiving */

static ph_status read_status(const ph_session *session, ph_roster *roster, ph_wire_reader *in) {
    uint32_t flags = ph_wire_take_number(in);
    ph_status status = {flags & PLAYING, flags & LEAVING, flags & UNPACED,
                        .seat = (int)(flags >> SEAT_SHIFT) - 1};
    status.turn = ph_wire_take_number(in);
    status.seated = ph_wire_take_number(in);
    status.tick = ph_wire_take_number(in);
    status.difference = ph_wire_take_number(in);
    status.roster_version = ph_wire_take_number(in);
    for (int i = 0; i < session->setup.seats; i++)
        status.have[i] = ph_wire_take_near(in, status.tick);
    if (session->hosts) {
        status.checked = ph_wire_take_near(in, status.tick);
        status.have[PH_CHANNEL_START] = ph_wire_take_number(in);
        status.have[PH_CHANNEL_HASHES] = ph_wire_take_number(in);
    } else if (flags & HAS_ROSTER) {
        ph_wire_take(in, roster, sizeof *roster);
    }
    in->failed |=
        status.seat >= session->setup.seats || (status.turn && status.seat == PH_NO_SEAT) ||
        (status.seated | roster->seats) >> session->setup.seats ||
        ph_most(status.tick, ph_most(status.turn, status.difference)) > PH_LONGEST_SESSION + 1;
    return status;
}

/* The other end had datagram `answered` some `milliseconds` before it sent its status. */
static void take_answer(const ph_session *session, ph_link *link, uint32_t answered,
                        uint32_t milliseconds) {
    if (answered <= link->answered || link->sent - answered >= PH_REMEMBERED_DATAGRAMS) return;
    const ph_sent_datagram *note = &link->log[answered % PH_REMEMBERED_DATAGRAMS];
    int64_t taken = session->now - note->time - (int64_t)milliseconds * 1000;
    int32_t sample = taken < 0                    ? 0
                     : taken > LONGEST_ROUND_TRIP ? LONGEST_ROUND_TRIP
                                                  : (int32_t)taken;
    link->round_trip += (sample - link->round_trip) / (link->answered ? 8 : 1);
    link->answered = answered;
    for (int channel = 0; channel < PH_CHANNELS; channel++) {
        if (link->said.have[channel] >= note->ends[channel] || answered <= link->resent_at[channel])
            continue;
        link->next[channel] = link->said.have[channel];
        link->resent_at[channel] = link->sent;
    }
}

/* The input that the host has not taken by the end of a turn never counted. */
static void follow_host(ph_session *session, const ph_link *link, const ph_status *status) {
    if (status->turn != session->turn || (status->turn && status->seat != session->seat)) {
        if (session->turn)
            ph_track_cut(&session->tracks[session->seat], ph_session_known(session, session->seat));
        session->turn = status->turn;
        if (status->turn) session->seat = status->seat;
    }
    session->seated = status->seated;
    int64_t began = session->now - link->round_trip / 2 -
                    (int64_t)status->tick * 1000000000 / session->setup.tick_rate;
    int64_t error = began - session->host_began;
    bool jumps = !link->said.playing || error > CLOCK_JUMP || error < -CLOCK_JUMP;
    session->host_began += jumps ? error : error / 8;
}

void ph_link_receive(ph_session *session, ph_link *link, const uint8_t *bytes, size_t size) {
    ph_wire_reader in = {bytes + 1, bytes + size - TAG_SIZE, false};
    uint32_t number = ph_wire_take_number(&in), answered = ph_wire_take_near(&in, number);
    uint32_t milliseconds = ph_wire_take_number(&in);
    ph_roster roster = session->roster;
    ph_status status = read_status(session, &roster, &in);
    if (in.failed || link->said.leaving) return;
    if (number > link->heard) {
        if (!session->hosts) follow_host(session, link, &status);
        session->roster = roster;
        link->said = status;
        link->heard = number;
        link->heard_at = session->now;
        take_answer(session, link, answered, milliseconds);
        for (int channel = 0; channel < PH_CHANNELS; channel++)
            link->next[channel] = ph_most(link->next[channel], status.have[channel]);
    }
    ph_sections_read(session, link, status.turn, in);
}

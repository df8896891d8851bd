#include "net/sections.h"

enum {
    REPEATED_CHANGES = 8, /* in a datagram, among all its tracks */
    LONGEST_HEADING = 2 * PH_LONGEST_NUMBER,
    LEAST_ROOM = 64,
    CHANNEL_BITS = 3,
    FURTHEST_AHEAD = 4096, /* The ticks by which a guest's input may lead the host's. */
};

uint32_t ph_section_end(const ph_session *session, const ph_link *link, int channel) {
    if (!session->hosts)
        return channel == session->seat && session->turn ? session->tracks[channel].count : 0;
    if (channel == PH_CHANNEL_START) return (uint32_t)session->start.count;
    if (channel == PH_CHANNEL_HASHES) return (uint32_t)session->hashes.count;
    return channel == link->seat ? link->turn - 1 : session->tracks[channel].count;
}

static void write_section(const ph_session *session, ph_link *link, int channel,
                          ph_wire_writer *out) {
    uint32_t first = link->next[channel], end = ph_section_end(session, link, channel);
    if (channel < PH_MAX_PLAYERS) {
        int tracks = session->hosts ? ph_max(session->setup.seats - 1, 1) : 1;
        first = ph_most(link->said.have[channel],
                        ph_track_back(&session->tracks[channel], first, REPEATED_CHANGES / tracks));
    }
    /* Losing what is sent again would cost another round trip, so it goes twice. */
    if (channel < PH_MAX_PLAYERS && link->sent <= link->resent_at[channel] + 2)
        first = link->said.have[channel];
    if (first >= end || out->end - out->at < LEAST_ROOM) return;
    uint8_t *data = out->at + LONGEST_HEADING;
    ph_wire_writer body = {data, out->end};
    if (channel < PH_MAX_PLAYERS) {
        end = ph_track_write(&session->tracks[channel], first, end, &body);
    } else {
        const ph_bytes *bytes = channel == PH_CHANNEL_START ? &session->start : &session->hashes;
        end = ph_least(end, first + (uint32_t)(body.end - body.at));
        ph_wire_put(&body, bytes->items + first, end - first);
    }
    uint32_t size = (uint32_t)(body.at - data);
    ph_wire_put_number(out, first << CHANNEL_BITS | (uint32_t)channel);
    ph_wire_put_number(out, size);
    ph_slide(out->at, data, size);
    out->at += size;
    link->next[channel] = ph_most(link->next[channel], end);
}

void ph_sections_write(const ph_session *session, ph_link *link, ph_wire_writer *out) {
    for (int channel = 0; channel < PH_CHANNELS; channel++)
        write_section(session, link, channel, out);
}

/* How far the other end may fill a channel. */
static uint32_t limit_of(const ph_session *session, const ph_link *link, uint32_t turn,
                         int channel) {
    if (session->hosts)
        return channel == link->seat && turn == link->turn
                   ? ph_least(session->tracks[session->seat].count + FURTHEST_AHEAD,
                              PH_LONGEST_SESSION)
                   : 0;
    if (channel == PH_CHANNEL_START) return ph_session_has_start(session) ? 0 : PH_LARGEST_START;
    if (channel == PH_CHANNEL_HASHES) return (PH_LONGEST_SESSION + 1) * sizeof(uint32_t);
    if (channel >= session->setup.seats) return 0;
    return channel == session->seat && session->turn ? session->turn - 1 : PH_LONGEST_SESSION;
}

/* False if the data starts past the channel's end. */
static bool read_section(ph_session *session, int channel, uint32_t first, uint32_t limit,
                         ph_wire_reader data) {
    if (channel < PH_MAX_PLAYERS) {
        if (first > session->tracks[channel].count) return false;
        ph_track_read(&session->tracks[channel], first, limit, &data);
        return true;
    }
    ph_bytes *bytes = channel == PH_CHANNEL_START ? &session->start : &session->host_hashes;
    uint32_t have = (uint32_t)bytes->count;
    uint32_t end = ph_least(first + (uint32_t)(data.end - data.at), limit);
    if (first <= have && end > have) ph_bytes_add(bytes, data.at + (have - first), end - have);
    return first <= have;
}

/* False if some of it has come too early. */
static bool read_all(ph_session *session, ph_link *link, uint32_t turn, ph_wire_reader in) {
    bool used = true;
    while (in.at < in.end) {
        uint32_t place = ph_wire_take_number(&in), size = ph_wire_take_number(&in);
        uint32_t first = place >> CHANNEL_BITS;
        int channel = (int)(place % (1 << CHANNEL_BITS));
        if (in.failed || channel >= PH_CHANNELS || size > (size_t)(in.end - in.at)) break;
        uint32_t limit = limit_of(session, link, turn, channel);
        if (first < limit)
            used &= read_section(session, channel, first, limit,
                                 (ph_wire_reader){in.at, in.at + size, false});
        in.at += size;
        link->owes_answer = true;
    }
    return used;
}

static void retry_early(ph_session *session, ph_link *link) {
    for (int i = 0; i < session->early_count;) {
        ph_bytes kept = session->early[i];
        if (!read_all(session, link, 0,
                      (ph_wire_reader){kept.items, kept.items + kept.count, false})) {
            i++;
            continue;
        }
        ph_slide(&session->early[i], &session->early[i + 1],
                 (size_t)(--session->early_count - i) * sizeof kept);
        session->early[session->early_count] = kept;
        i = 0;
    }
}

/* A guest keeps what comes early, or one who is catching up would gain little between losses. */
void ph_sections_read(ph_session *session, ph_link *link, uint32_t turn, ph_wire_reader in) {
    bool used = read_all(session, link, turn, in);
    if (session->hosts) return;
    retry_early(session, link);
    if (used || session->early_count == PH_EARLY_DATAGRAMS) return;
    ph_bytes *kept = &session->early[session->early_count++];
    kept->count = 0;
    ph_bytes_add(kept, in.at, (size_t)(in.end - in.at));
}

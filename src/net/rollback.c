#include "net/rollback.h"

enum {
    /* It outlasts the wait for a player who has gone, so that the rest do not stand still. */
    LONGEST_PREDICTION = PH_SILENCE + 500000,
    UNPACED_LEAD = 750000, /* Its delay, and also its longest prediction. */
    OUT_OF_STEP = 150000,  /* Past this, a guest jumps or waits, and does not only change pace. */
    BATCH = 64,            /* of ticks, when catching up */
    TICKS_TO_CONFIRM = 8,  /* with no wrong guess among them */
    SHORTEST_DELAY = 20000,
    LONGEST_DELAY = 70000,
    DELAY_LASTS = 1000000,
    MOST_HASTE = 40, /* in thousandths */
};

static uint32_t ticks_in(const ph_session *session, int64_t time) {
    return (uint32_t)ph_session_ticks_in(session, time);
}

/* The time by which this machine is ahead of the host. */
static int64_t lead(const ph_session *session) {
    const ph_link *link = session->links[0];
    if (session->hosts || session->setup.unpaced || !link || link->said.unpaced ||
        !ph_link_is_live(session, link))
        return 0;
    return (int64_t)session->tick * 1000000000 / session->setup.tick_rate -
           (session->now - session->host_began);
}

/* Within a tick of the host it keeps exact time, and so stays with its display. */
int32_t ph_rollback_tick_rate(const ph_session *session) {
    int64_t haste = -10 * ph_session_ticks_in(session, lead(session));
    haste = haste > MOST_HASTE ? MOST_HASTE : haste < -MOST_HASTE ? -MOST_HASTE : haste;
    return session->setup.tick_rate + (int32_t)(session->setup.tick_rate * haste / 1000);
}

/* The delay hides about half of the way to the furthest player, and rollback the rest. */
static void adapt_delay(ph_rollback *rollback, const ph_session *session) {
    int32_t time = 0;
    for (int i = 0; i < session->link_count; i++)
        if (!session->hosts || session->links[i]->seat != PH_NO_SEAT)
            time = ph_max(time, SHORTEST_DELAY + session->links[i]->round_trip / 4);
    uint32_t wanted = ticks_in(session, ph_min(time, LONGEST_DELAY));
    if (session->setup.unpaced) {
        rollback->delay = ticks_in(session, UNPACED_LEAD);
    } else if (!rollback->newest) {
        rollback->delay = wanted;
    } else if (wanted != rollback->delay &&
               session->now - rollback->delay_changed_at >= DELAY_LASTS) {
        rollback->delay = wanted > rollback->delay ? rollback->delay + 1 : rollback->delay - 1;
        rollback->delay_changed_at = session->now;
    }
}

static void add_input(const ph_rollback *rollback, ph_session *session, uint32_t until) {
    if (!session->turn) return;
    ph_track *track = &session->tracks[session->seat];
    while (track->count >= session->turn - 1 &&
           track->count < ph_least(until, session->last_tick)) {
        ph_input input = track->count < session->given.count
                             ? ph_track_at(&session->given, track->count)
                             : rollback->game.input(rollback->game.context, track->count);
        ph_track_fill(track, input, track->count + 1);
    }
}

static void add_hash(const ph_rollback *rollback, ph_session *session) {
    uint32_t hash = rollback->game.hash(rollback->game.context);
    ph_bytes_add(&session->hashes, &hash, sizeof hash);
}

static uint32_t played_confirmed(const ph_session *session) {
    return ph_session_hash_count(session) - 1;
}

static void play_tick(ph_rollback *rollback, ph_session *session, bool confirmed, bool hurried) {
    ph_played_tick tick = {ph_session_inputs(session, session->tick), confirmed,
                           session->tick < rollback->newest, hurried};
    rollback->halted = !rollback->game.tick(rollback->game.context, &tick);
    rollback->repeated_ticks += tick.repeated;
    rollback->newest = ph_most(rollback->newest, ++session->tick);
    if (!confirmed) return;
    add_hash(rollback, session);
    if (rollback->halted) session->last_tick = session->tick;
}

static void go_back(ph_rollback *rollback, ph_session *session) {
    if (session->tick == played_confirmed(session)) return;
    rollback->game.restore(rollback->game.context);
    rollback->rollbacks++;
    rollback->halted = false;
    session->tick = played_confirmed(session);
}

static void play_to(ph_rollback *rollback, ph_session *session, uint32_t target, bool hurried) {
    uint32_t confirmed = ph_least(ph_session_confirmed(session), target);
    bool wrong = false;
    for (int seat = 0; seat < session->setup.seats; seat++) {
        wrong |= session->tracks[seat].settled < session->tick;
        session->tracks[seat].settled = UINT32_MAX;
    }
    if (wrong || confirmed >= ph_least(session->tick, played_confirmed(session) + TICKS_TO_CONFIRM))
        go_back(rollback, session);
    while (session->tick < target && !rollback->halted) {
        bool from_confirmed = session->tick == played_confirmed(session);
        if (from_confirmed && session->tick >= confirmed)
            rollback->game.save(rollback->game.context);
        play_tick(rollback, session, from_confirmed && session->tick < confirmed, hurried);
    }
}

static void begin(ph_rollback *rollback, ph_session *session) {
    rollback->game.begin(rollback->game.context, session->start.items + sizeof(uint32_t),
                         (uint32_t)session->start.count - (uint32_t)sizeof(uint32_t));
    session->tick = rollback->newest = 0;
    rollback->halted = false;
    add_hash(rollback, session);
}

bool ph_rollback_play(ph_rollback *rollback, ph_session *session, uint32_t ticks) {
    if (!session->playing || session->ended_at) return false;
    if (!session->hashes.count) begin(rollback, session);
    adapt_delay(rollback, session);
    uint32_t confirmed = ph_session_confirmed(session), slack = ticks_in(session, OUT_OF_STEP);
    uint32_t reach = ticks_in(session, session->setup.unpaced ? UNPACED_LEAD : LONGEST_PREDICTION);
    uint32_t furthest = ph_least(confirmed + reach + 1, session->last_tick);
    int64_t ahead = lead(session);
    uint32_t wanted = session->tick + (ahead > OUT_OF_STEP ? 0 : ticks);
    if (ahead < -OUT_OF_STEP) wanted = ph_most(wanted, session->tick + ticks_in(session, -ahead));
    if (confirmed > wanted + slack) wanted = confirmed;
    if (session->setup.unpaced) wanted = furthest;
    wanted = ph_most(ph_least(wanted, furthest), session->tick);
    uint32_t target = ph_least(wanted, session->tick + ticks + BATCH), before = session->tick;
    if (target < session->last_tick)
        rollback->stalled_ticks += ticks - ph_least(ticks, target - before);

    add_input(rollback, session, target + rollback->delay);
    bool hurried = !session->setup.unpaced && wanted > before + ticks + 2 * slack;
    play_to(rollback, session, ph_least(target, session->last_tick), hurried);
    return session->tick > before && (target < wanted || session->setup.unpaced);
}

void ph_rollback_settle(ph_rollback *rollback, ph_session *session) {
    if (!session->hashes.count) return;
    uint32_t confirmed = ph_least(ph_session_confirmed(session), session->tick);
    go_back(rollback, session);
    while (session->tick < confirmed && !rollback->halted) play_tick(rollback, session, true, true);
}

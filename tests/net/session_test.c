#include "net/network.h"
#include "net/siphash.h"
#include "support/check.h"

#include <stdlib.h>

enum { ENDLESS = PH_LONGEST_SESSION };

static void start(int seats, int players, uint32_t ticks) {
    network_start(1, seats);
    network.delay = 40000;
    host(players, ticks);
    for (int i = 1; i < players; i++) join(i, false, ticks);
}

/* The script, played with no session. Only who was there on each tick is taken from `record`. */
static uint32_t offline_hash(uint32_t ticks, int players, const ph_session *record) {
    uint32_t state = ph_hash_bytes(PH_HASH_START, &network.seed, sizeof network.seed);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        ph_inputs inputs = {0};
        for (int seat = 0; seat < network.seats; seat++)
            if (record ? ph_track_at(&record->tracks[seat], tick).present : seat < players)
                inputs.players[seat] = scripted(seat, tick);
        state = advanced(state, &inputs);
    }
    return state;
}

static void assert_ended_on(int number, uint32_t ticks, uint32_t hash) {
    const machine *one = &machines[number];
    if (one->session.fault || one->confirmed_ticks != ticks || one->state != hash)
        fail_msg("seed %u: machine %d has fault %d and hash %08x after %u ticks, not %08x after %u",
                 network.seed, number, one->session.fault, one->state, one->confirmed_ticks, hash,
                 ticks);
}

static int pick(int least, int most) {
    return ph_stream_range(&network.random, least, most);
}

/* In one run of eight, somebody also comes late, stalls or vanishes, and it may be the host. */
static void seeded_run(uint32_t seed) {
    network_start(seed, 2 + (int)(seed % 3));
    network.delay = pick(0, 150000);
    network.jitter = pick(0, 60000);
    network.loss = pick(0, 15);
    network.duplicates = pick(0, 10);
    bool eventful = seed % 8 == 0;
    int players = pick(2, network.seats), gone = -1;
    uint32_t ticks = (uint32_t)(eventful ? pick(400, 500) : pick(60, 180));
    host(players, ticks);
    for (int i = 1; i < players; i++) join(i, false, ticks);
    for (int i = 0; i < players; i++) machines[i].clock_error = pick(-10000, 10000);
    if (eventful) {
        while (machines[0].ticks < 100) run_frame();
        int victim = pick(0, players - 1), event = pick(0, 3);
        if (event == 0) join(players, by_chance(50), ticks);
        if (event == 1) machines[gone = victim].running = false;
        if (event == 2) switch_off(gone = victim);
        machines[pick(1, players - 1)].frozen = event == 3;
        run_frames(pick(30, 180));
        for (int i = 0; i < players; i++) machines[i].frozen = false;
    }
    if (!run_to_the_end(ticks)) fail_msg("seed %u does not end", seed);
    uint32_t hash = offline_hash(ticks, players, eventful ? &machines[!gone].session : NULL);
    for (int i = 0; i < network.count; i++)
        if (i != gone) assert_ended_on(i, ticks, hash);
}

TEST(seeded_runs_on_bad_links_end_on_the_hash_of_offline_play) {
    const char *asked = getenv("PHOSPHOR_NET_RUNS");
    uint32_t runs = asked ? (uint32_t)strtoul(asked, NULL, 10) : 400, rollbacks = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        seeded_run(seed);
        rollbacks += machines[1].rollback.rollbacks;
    }
    assert_true(rollbacks > 10 * runs);
}

TEST(four_busy_players_keep_in_step_through_150_ms_and_5_percent_within_4_kb_a_second) {
    start(4, 4, ENDLESS);
    network.delay = 150000, network.jitter = 20000, network.loss = 5, network.busy = true;
    machines[1].clock_error = 5000, machines[2].clock_error = -5000;
    run_frames(3 * SECOND);
    uint32_t before = machines[0].ticks;
    run_frames(60 * SECOND);
    assert_int_equal(machines[0].ticks - before, 60 * SECOND);
    for (int i = 1; i < 4; i++) {
        const ph_session *guest = &machines[i].session;
        assert_near(machines[i].ticks, machines[0].ticks, 3);
        assert_int_equal(machines[i].rollback.stalled_ticks, 0);
        assert_in_range(guest->bytes_sent / 63, 500, 4000);
        assert_in_range(guest->bytes_received / 63, 500, 4000);
    }
}

TEST(the_input_delay_follows_the_link) {
    start(2, 2, ENDLESS);
    const int delays[] = {0, 150000, 0}, wanted[] = {1, 4, 1};
    for (int i = 0; i < PH_COUNT(delays); i++) {
        network.delay = delays[i];
        run_frames(8 * SECOND);
        assert_int_equal(machines[0].rollback.delay, wanted[i]);
        assert_int_equal(machines[1].rollback.delay, wanted[i]);
    }
}

TEST(whoever_drops_is_gone_within_three_seconds_and_the_rest_play_on) {
    for (int victim = 0; victim < 4; victim++) {
        start(4, 4, ENDLESS);
        network.delay = 150000;
        run_frames(3 * SECOND);
        uint32_t rest = 15 & ~(1U << machines[victim].session.seat);
        machines[victim].running = false;
        run_frames(3 * SECOND);
        uint32_t before = machines[!victim].ticks;
        for (int i = 0; i < 4; i++) assert_true(i == victim || machines[i].session.seated == rest);
        run_frames(3 * SECOND);
        for (int i = 0; i < 4; i++) {
            if (i == victim) continue;
            assert_int_equal(machines[i].session.seated, rest);
            assert_true(machines[i].confirmed_ticks > before + SECOND);
            assert_in_range(machines[i].rollback.stalled_ticks, 0, victim ? 0 : SECOND);
            const ph_session *own = &machines[i].session;
            assert_int_equal(machines[i].inputs_given, own->tracks[own->seat].count);
        }
    }
}

TEST(a_player_who_was_cut_off_plays_alone_and_then_comes_back) {
    start(2, 2, 1200);
    run_frames(2 * SECOND);
    machines[1].cut_off = true;
    run_frames(5 * SECOND);
    assert_true(machines[1].session.hosts && machines[1].confirmed_ticks > 3 * SECOND);
    machines[1].cut_off = false;
    assert_true(run_to_the_end(1200));
    assert_int_equal(machines[1].starts, 2);
    assert_false(ph_track_at(&machines[0].session.tracks[1], 300).present);
    assert_true(ph_track_at(&machines[0].session.tracks[1], 1199).present);
    for (int i = 0; i < 2; i++)
        assert_ended_on(i, 1200, offline_hash(1200, 0, &machines[0].session));
}

TEST(a_late_player_catches_up_on_ten_minutes_and_large_saves_through_a_bad_link) {
    static uint8_t saves[300000] = {1, 2, 3};
    network_start(1, 3);
    ph_session_setup setup = switch_on(0);
    ph_session_host(&machines[0].session, &setup, 2, saves, sizeof saves);
    join(1, false, ENDLESS);
    run_frames(600 * SECOND);
    network.delay = 150000, network.jitter = 30000, network.loss = 5;
    join(2, false, ENDLESS);
    run_frames(15 * SECOND);
    assert_int_equal(machines[0].session.seated, 7);
    assert_int_equal(machines[2].start_hash, machines[0].start_hash);
    assert_true(machines[2].session.checked > 610 * SECOND);
    assert_int_equal(machines[0].rollback.stalled_ticks, 0);
}

TEST(a_difference_stops_everyone_at_its_tick_but_a_spectators_stops_only_them) {
    start(3, 3, 600);
    join(3, true, 600);
    machines[3].flaw_at = 50;
    machines[2].flaw_at = 321;
    assert_true(run_to_the_end(600));
    for (int i = 0; i < 4; i++) {
        assert_int_equal(machines[i].session.fault, PH_SESSION_DIFFERENT);
        assert_int_equal(machines[i].session.difference - 1, i == 3 ? 50 : 321);
    }
}

TEST(another_build_and_one_guest_too_many_are_told_so_and_nobody_calls_for_ever) {
    start(2, 2, ENDLESS);
    machines[1].session.setup.build = 2;
    for (int i = 2; i < 18; i++) join(i, true, ENDLESS);
    run_frames(SECOND);
    assert_int_equal(machines[1].session.fault, PH_SESSION_OTHER_BUILD);
    assert_true(machines[0].session.other_builds && !machines[0].session.playing);
    int refused = 0;
    for (int i = 2; i < 18; i++) refused += machines[i].session.fault == PH_SESSION_FULL;
    assert_int_equal(refused, 2);
    join(1, false, ENDLESS);
    run_frames(SECOND);
    assert_true(machines[0].session.playing);

    network_start(1, 2);
    join(1, false, ENDLESS);
    assert_true(run_to_the_end(0));
    assert_int_equal(machines[1].session.fault, PH_SESSION_NO_ANSWER);
}

TEST(an_address_that_does_not_answer_gets_no_more_bytes_than_it_sent) {
    start(2, 1, ENDLESS);
    join(1, false, ENDLESS);
    run_frame();
    machines[1].running = false;
    uint8_t hello[64];
    assert_int_equal(machines[0].inbox[0].size, sizeof hello);
    memcpy(hello, machines[0].inbox[0].bytes, sizeof hello);
    hello[1] = 3; /* a join, with no cookie */
    deliver(2, 0, hello, sizeof hello);
    hello[1] = 1;
    deliver(2, 0, hello, sizeof hello - 1);
    run_frames(5 * SECOND);
    assert_int_equal(machines[1].bytes_to, sizeof hello);
    assert_int_equal(machines[2].bytes_to, 0);
    assert_int_equal(machines[0].session.link_count, 0);
    for (int i = 0; i < 1000; i++) deliver(2, 0, hello, sizeof hello);
    run_frames(SECOND);
    assert_int_equal(machines[2].bytes_to, 64 * sizeof hello);
}

/* The stranger also sees the real datagrams, and sends them again: changed, or from elsewhere. */
TEST(a_strangers_datagrams_neither_stall_nor_join_nor_change_the_game) {
    start(3, 2, 600);
    while (machines[0].running) {
        for (int to = 0; to < 2; to++) {
            datagram copy = machines[to].inbox[0];
            if (!copy.size) continue;
            deliver(5, to, copy.bytes, (size_t)copy.size);
            if (!machines[1].session.playing) continue;
            copy.bytes[pick(0, copy.size - 1)] ^= (uint8_t)pick(1, 255);
            deliver(!to, to, copy.bytes, (size_t)copy.size);
            for (int i = 1; i < PH_MAX_DATAGRAM; i++) copy.bytes[i] = (uint8_t)pick(0, 255);
            deliver(pick(0, 5), to, copy.bytes, (size_t)pick(0, PH_MAX_DATAGRAM));
        }
        run_frame();
    }
    assert_int_equal(machines[0].session.link_count, 1);
    assert_int_equal(machines[0].rollback.stalled_ticks, 0);
    assert_ended_on(0, 600, offline_hash(600, 2, NULL));
}

TEST(a_guest_who_talks_but_sends_no_input_loses_the_seat) {
    start(2, 2, ENDLESS);
    machines[1].quiet = true;
    run_frames(20 * SECOND);
    assert_int_equal(machines[0].session.seated, 1);
    assert_true(machines[0].confirmed_ticks > 15 * SECOND);
}

TEST(siphash_gives_the_value_in_its_paper) {
    const uint64_t key[2] = {0x0706050403020100, 0x0f0e0d0c0b0a0908};
    const uint8_t message[15] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    assert_true(ph_siphash(key, message, sizeof message) == 0xa129ca6149be45e5);
}

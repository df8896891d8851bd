/* A made-up network and clock, and machines that play a small game over them. */
#ifndef TESTS_NET_NETWORK_H
#define TESTS_NET_NETWORK_H

#include "base/hash.h"
#include "net/rollback.h"
#include "net/session.h"

#include <phosphor.h>
#include <string.h>

enum { MACHINES = 20, FRAME = 16667, IN_FLIGHT = 1024, SECOND = 60 };

typedef struct datagram {
    uint64_t due;
    int from, size;
    uint8_t bytes[PH_MAX_DATAGRAM];
} datagram;

typedef struct machine {
    ph_session session;
    ph_rollback rollback;
    uint32_t state, saved, ticks, saved_ticks;
    uint32_t confirmed_ticks, starts, flaw_at, start_hash, inputs_given;
    int64_t owed, clock_error; /* in millionths of a tick, and for each tick */
    uint64_t bytes_to;         /* All that has been sent to its address. */
    bool running, frozen, cut_off, quiet;
    int waiting;
    datagram inbox[IN_FLIGHT];
} machine;

static machine machines[MACHINES];

static struct network {
    uint64_t time;
    ph_stream random;
    uint32_t seed;
    int delay, jitter;    /* each way, in microseconds */
    int loss, duplicates; /* in percent */
    int seats, count;
    bool busy;      /* The sticks move on every tick. */
    bool one_batch; /* A machine that is behind plays no more in a frame. */
} network;

static inline ph_address address_of(int number) {
    return (ph_address){{(uint8_t)number}};
}

static inline bool by_chance(int percent) {
    return ph_stream_range(&network.random, 0, 99) < percent;
}

static inline void deliver(int from, int to, const void *bytes, size_t size) {
    machine *target = &machines[to];
    if (target->waiting == IN_FLIGHT) return;
    datagram *added = &target->inbox[target->waiting++];
    added->due = network.time +
                 (uint64_t)(network.delay + ph_stream_range(&network.random, 0, network.jitter));
    added->from = from;
    added->size = (int)size;
    memcpy(added->bytes, bytes, size);
}

static inline void send_made_up(void *context, const ph_address *to, const void *bytes,
                                size_t size) {
    machine *sender = context, *target = &machines[to->bytes[0] % MACHINES];
    target->bytes_to += size;
    if (sender->cut_off || target->cut_off || by_chance(network.loss)) return;
    for (int copies = 1 + by_chance(network.duplicates); copies > 0; copies--)
        deliver((int)(sender - machines), (int)(target - machines), bytes, size);
}

static inline int receive_made_up(void *context, ph_address *from, void *bytes) {
    machine *self = context;
    datagram *first = NULL;
    for (datagram *each = self->inbox; each < self->inbox + self->waiting; each++)
        if (each->due <= network.time && (!first || each->due < first->due)) first = each;
    if (!first) return -1;
    int size = first->size;
    *from = address_of(first->from);
    memcpy(bytes, first->bytes, (size_t)size);
    const datagram *last = &self->inbox[--self->waiting];
    memmove(first, last, offsetof(datagram, bytes) + (size_t)last->size);
    return size;
}

static inline void close_made_up(void *context) {
    ((machine *)context)->running = false;
}

static inline ph_transport transport_of(int number) {
    return (ph_transport){&machines[number], send_made_up, receive_made_up, NULL, close_made_up};
}

/** What a player does on a tick, with every part of the input now and then. */
static inline ph_input scripted(int seat, uint32_t tick) {
    uint32_t key = ph_hash_word(network.seed, (uint32_t)seat);
    uint32_t slow = ph_hash_word(ph_hash_word(key, tick / 13), 1);
    uint32_t quick = ph_hash_word(ph_hash_word(key, tick), 2);
    ph_input input = {.held = slow & 0x3f, .mouse_x = (int16_t)(slow >> 23), .present = true};
    if (network.busy || slow >> 8 & 1) {
        input.stick_x = (int8_t)quick;
        input.stick_y = (int8_t)(quick >> 8);
    }
    if (network.busy)
        input.right_stick_x = (int8_t)(quick >> 16), input.right_stick_y = (int8_t)(quick >> 24);
    if (quick % 61 == 0) memcpy(input.typed, "h\xc3\xa9", 3);
    if (quick % 67 == 0) input.wheel = -1, input.triggers[1] = (uint8_t)slow;
    return input;
}

static inline uint32_t advanced(uint32_t state, const ph_inputs *inputs) {
    return ph_hash_bytes(state, inputs, sizeof *inputs);
}

static inline void toy_begin(void *context, const uint8_t *start, uint32_t size) {
    machine *self = context;
    self->state = self->start_hash = ph_hash_bytes(PH_HASH_START, start, size);
    self->ticks = self->confirmed_ticks = 0;
    self->starts++;
}

static inline ph_input toy_input(void *context, uint32_t tick) {
    machine *self = context;
    self->inputs_given++;
    return scripted(self->session.seat, tick);
}

static inline bool toy_tick(void *context, const ph_played_tick *tick) {
    machine *self = context;
    self->state = advanced(self->state, &tick->inputs) + (++self->ticks == self->flaw_at);
    self->confirmed_ticks += tick->confirmed;
    return true;
}

static inline uint32_t toy_hash(void *context) {
    return ((machine *)context)->state;
}

static inline void toy_save(void *context) {
    machine *self = context;
    self->saved = self->state;
    self->saved_ticks = self->ticks;
}

static inline void toy_restore(void *context) {
    machine *self = context;
    self->state = self->saved;
    self->ticks = self->saved_ticks;
}

static inline void switch_off(int number) {
    if (machines[number].session.now) ph_session_close(&machines[number].session);
    machines[number].session.now = 0;
    machines[number].running = false;
}

static inline void network_start(uint32_t seed, int seats) {
    for (int i = 0; i < MACHINES; i++) switch_off(i);
    for (machine *each = machines; each < machines + MACHINES; each++) {
        each->bytes_to = 0;
        each->waiting = 0;
    }
    network = (struct network){FRAME, ph_stream_from(seed), seed, .seats = seats};
}

static inline ph_session_setup switch_on(int number) {
    machine *self = &machines[number];
    switch_off(number);
    memset(&self->rollback, 0, offsetof(machine, inbox) - offsetof(machine, rollback));
    self->running = true;
    self->rollback.game =
        (ph_rollback_game){self, toy_begin, toy_input, toy_tick, toy_hash, toy_save, toy_restore};
    network.count = ph_max(network.count, number + 1);
    uint64_t secret = ph_stream_next(&network.random);
    return (ph_session_setup){transport_of(number), 1,    {secret, (uint64_t)number}, 60000,
                              network.seats,        false};
}

/** Machine 0 hosts. */
static inline void host(int players, uint32_t last_tick) {
    ph_session_setup setup = switch_on(0);
    ph_session_host(&machines[0].session, &setup, players, &network.seed, sizeof network.seed);
    machines[0].session.last_tick = last_tick;
}

static inline void join(int number, bool watches, uint32_t last_tick) {
    ph_session_setup setup = switch_on(number);
    ph_address address = address_of(0);
    ph_session_join(&machines[number].session, &setup, &address, watches);
    machines[number].session.last_tick = last_tick;
}

/** A frame on each machine. One that has finished says goodbye, and keeps its record. */
static inline void run_frame(void) {
    network.time += FRAME;
    for (machine *self = machines; self < machines + network.count; self++) {
        if (!self->running || self->frozen) continue;
        ph_session_receive(&self->session, network.time);
        self->owed +=
            (int64_t)ph_rollback_tick_rate(&self->session) * 1000 / 60 + self->clock_error;
        uint32_t ticks = (uint32_t)(self->owed / 1000000);
        self->owed %= 1000000;
        while (!self->quiet && ph_rollback_play(&self->rollback, &self->session, ticks) &&
               !network.one_batch)
            ticks = 0;
        ph_session_send(&self->session);
        if (!ph_session_finished(&self->session)) continue;
        ph_session_say_goodbye(&self->session);
        self->running = false;
    }
}

static inline void run_frames(int count) {
    for (int i = 0; i < count; i++) run_frame();
}

/** False if some machine is still running after a minute more than `ticks`. */
static inline bool run_to_the_end(uint32_t ticks) {
    for (uint32_t frame = 0; frame < ticks + 60 * SECOND; frame++) {
        run_frame();
        bool any = false;
        for (int i = 0; i < network.count; i++) any |= machines[i].running;
        if (!any) return true;
    }
    return false;
}

#endif

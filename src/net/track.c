#include "net/track.h"

enum { LONGEST_STEP = 2 * PH_LONGEST_NUMBER + sizeof(ph_input) };

_Static_assert(sizeof(ph_input) < 32, "a number has a bit for each byte");

static int32_t changes_before(const ph_track *track, uint32_t tick) {
    int32_t low = 0, high = track->changes.count;
    if (high && track->changes.items[high - 1].tick < tick) return high;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (track->changes.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static ph_input after_changes(const ph_track *track, int32_t count) {
    return count ? track->changes.items[count - 1].input : (ph_input){0};
}

ph_input ph_track_at(const ph_track *track, uint32_t tick) {
    ph_input input = after_changes(track, changes_before(track, tick + 1));
    if (tick < track->count) return input;
    input.wheel = 0;
    ph_fill(input.typed, 0, sizeof input.typed);
    return input;
}

static void unsettle(ph_track *track) {
    if (track->count < track->settled) track->settled = track->count;
}

void ph_track_fill(ph_track *track, ph_input input, uint32_t count) {
    if (count <= track->count) return;
    ph_input guess = ph_track_at(track, track->count);
    ph_input last = after_changes(track, track->changes.count);
    if (!ph_same_bytes(&input, &guess, sizeof input)) unsettle(track);
    if (!ph_same_bytes(&input, &last, sizeof input))
        *PH_ARRAY_PUSH(&track->changes, "the players' input") =
            (ph_input_change){track->count, input};
    track->count = count;
}

void ph_track_cut(ph_track *track, uint32_t count) {
    if (count >= track->count) return;
    track->changes.count = changes_before(track, count);
    track->count = count;
    unsettle(track);
}

void ph_track_copy(ph_track *to, const ph_track *from) {
    ph_track_cut(to, 0);
    for (int32_t i = 0; i < from->changes.count; i++)
        *PH_ARRAY_PUSH(&to->changes, "the players' input") = from->changes.items[i];
    to->count = from->count;
}

uint32_t ph_track_back(const ph_track *track, uint32_t tick, int changes) {
    int32_t left_out = changes_before(track, tick) - changes;
    return left_out > 0 ? track->changes.items[left_out - 1].tick + 1 : 0;
}

static void write_change(const ph_input *before, const ph_input *after, ph_wire_writer *out) {
    uint8_t changed[sizeof *after];
    uint32_t bits = 0, count = 0;
    for (size_t i = 0; i < sizeof *after; i++) {
        if (((const uint8_t *)before)[i] == ((const uint8_t *)after)[i]) continue;
        bits |= 2U << i;
        changed[count++] = ((const uint8_t *)after)[i];
    }
    ph_wire_put_number(out, bits);
    ph_wire_put(out, changed, count);
}

uint32_t ph_track_write(const ph_track *track, uint32_t first, uint32_t end, ph_wire_writer *out) {
    uint32_t tick = first;
    for (int32_t next = changes_before(track, first);
         tick < end && out->end - out->at >= LONGEST_STEP; next++) {
        const ph_input_change *change =
            next < track->changes.count ? &track->changes.items[next] : NULL;
        uint32_t until = change && change->tick < end ? change->tick : end;
        if (until > tick) ph_wire_put_number(out, (until - tick) * 2 + 1);
        if (!change || until == end) return end;
        ph_input before = after_changes(track, next);
        write_change(&before, &change->input, out);
        tick = until + 1;
    }
    return tick;
}

/* A datagram may hold any byte where a bool should be. */
static void read_change(ph_input *input, uint32_t bits, ph_wire_reader *in) {
    uint8_t *bytes = (uint8_t *)input;
    in->failed |= bits >> sizeof *input != 0;
    for (; bits && !in->failed; bits &= bits - 1) ph_wire_take(in, bytes + __builtin_ctz(bits), 1);
    bytes[offsetof(ph_input, present)] &= 1;
    bytes[offsetof(ph_input, touch)] &= 1;
}

void ph_track_read(ph_track *track, uint32_t first, uint32_t limit, ph_wire_reader *in) {
    ph_input input = after_changes(track, changes_before(track, first));
    for (uint32_t tick = first; tick < limit && in->at < in->end;) {
        uint32_t number = ph_wire_take_number(in), ticks = number % 2 ? number / 2 : 1;
        if (number % 2 == 0) read_change(&input, number / 2, in);
        if (in->failed) return;
        tick += ticks < limit - tick ? ticks : limit - tick;
        ph_track_fill(track, input, tick);
    }
}

/* A track is one player's input on every tick from the start, stored as its changes.
 *
 * In a datagram it is a row of numbers. An odd one says for how many ticks nothing changes. An even
 * one is a tick, with a bit for each byte of ph_input that changes, and those bytes follow it. */
#ifndef PH_NET_TRACK_H
#define PH_NET_TRACK_H

#include "base/memory.h"
#include "net/wire.h"

#include <phosphor/input.h>

typedef struct ph_input_change {
    uint32_t tick;
    ph_input input;
} ph_input_change;

typedef struct ph_track {
    PH_ARRAY(ph_input_change) changes;
    uint32_t count;   /**< of ticks */
    uint32_t settled; /**< ph_track_at has not changed its answer for the ticks before this. */
} ph_track;

/** The input of `tick`. Past the end it is a guess: the last, without its typing or wheel. */
ph_input ph_track_at(const ph_track *track, uint32_t tick);

/** Adds `input` until there are `count` ticks. */
void ph_track_fill(ph_track *track, ph_input input, uint32_t count);

/** Drops any ticks past the first `count`. */
void ph_track_cut(ph_track *track, uint32_t count);

void ph_track_copy(ph_track *to, const ph_track *from);

/** The earliest tick from which there are at most `changes` changes before `tick`. */
uint32_t ph_track_back(const ph_track *track, uint32_t tick, int changes);

/** Writes the ticks from `first` up to `end`, or as many as fit, and gives where it stopped. */
uint32_t ph_track_write(const ph_track *track, uint32_t first, uint32_t end, ph_wire_writer *out);

/** Adds the ticks that are new and before `limit`. The track has to reach `first` already. */
void ph_track_read(ph_track *track, uint32_t first, uint32_t limit, ph_wire_reader *in);

#endif

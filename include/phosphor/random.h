/* Random numbers come from two streams that are part of the game's state. Use the play stream for
 * whatever changes the outcome and the looks stream for the rest: then a new spark does not move
 * the next enemy.
 *
 *     if (ph_random(100) < 5) drop_bonus(self);
 *     self->angle = (ph_angle)ph_random_looks(65536);
 *
 * A draw hook may use the looks stream. It gets numbers that are new on each tick, alike in all the
 * frames of one tick and after a rewind, and that change nothing in the state.
 *
 * Compilers evaluate arguments in different orders, so `f(ph_random(9), ph_random(9))` would play
 * differently on different targets. The build refuses it, inside helpers too: draw into variables
 * first.
 */
#ifndef PHOSPHOR_RANDOM_H
#define PHOSPHOR_RANDOM_H

#include "fixed.h"

/** A random stream of your own, such as for a level generator. */
typedef struct ph_stream {
    uint32_t counter, key;
} ph_stream;

/** The stream that `seed` selects. */
ph_stream ph_stream_from(uint32_t seed);

/** The stream's next 32 bits. */
uint32_t ph_stream_next(ph_stream *stream);

/** The stream's next number from `low` to `high`, both included, each equally likely. */
int32_t ph_stream_range(ph_stream *stream, int32_t low, int32_t high);

/** A whole number from 0 to `count` - 1, from the play stream. */
#define ph_random(count) ph_random_range(0, (count)-1)

/** A number from `low` to `high`, whole or fixed point, from the play stream. */
#define ph_random_range(low, high) ph_stream_range(ph_play_stream(), low, high)

/** A whole number from 0 to `count` - 1, from the looks stream. */
#define ph_random_looks(count) ph_random_looks_range(0, (count)-1)

/** A number from `low` to `high`, whole or fixed point, from the looks stream. */
#define ph_random_looks_range(low, high) ph_stream_range(ph_looks_stream(), low, high)

/** Restarts both random streams from `seed`, as a demo needs. */
void ph_random_seed(uint32_t seed);

/** The play stream. Not for use while drawing, which must not change the game. */
ph_stream *ph_play_stream(void);

/** The looks stream; while drawing, a stand-in for it that is no part of the state. */
ph_stream *ph_looks_stream(void);

#endif

#include "base/hash.h"

#include <phosphor/random.h>

static uint32_t scramble(uint32_t word) {
    return ph_hash_word(ph_hash_word(ph_hash_word(word, word >> 16), 0x68e31da4U), 0xb5297a4dU);
}

ph_stream ph_stream_from(uint32_t seed) {
    return (ph_stream){.counter = scramble(seed), .key = scramble(~seed)};
}

/* A keyed hash of a counter: 32-bit operations only, and a period of 2^32 from every seed. */
uint32_t ph_stream_next(ph_stream *stream) {
    stream->counter += 0x6d2b79f5U;
    return scramble(ph_hash_word(stream->counter, 0) + stream->key);
}

int32_t ph_stream_range(ph_stream *stream, int32_t low, int32_t high) {
    PH_REQUIRE(low <= high, "there is no number from %d to %d to pick; give the lower one first",
               (int)low, (int)high);
    if (low >= high) return low;
    uint32_t count = (uint32_t)high - (uint32_t)low + 1;
    if (count == 0) return (int32_t)(low + (int64_t)ph_stream_next(stream));
    for (;;) {
        uint64_t scaled = (uint64_t)ph_stream_next(stream) * count;
        /* Some results have one more way to come up than others: draw again on that way. */
        uint32_t fraction = (uint32_t)scaled;
        if (fraction >= count || fraction >= (0 - count) % count)
            return (int32_t)(low + (int64_t)(scaled >> 32));
    }
}

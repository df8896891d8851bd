/* A module of its own, as the tests that run on Linux cannot reach WebAssembly's resampler. */
#include "audio/cubic.h"
#include "base/hash.h"

/** How many of `trials` random blocks the two resamplers give alike. */
__attribute__((export_name("agreements"))) int agreements(int trials);

int agreements(int trials) {
    int16_t from[PH_PLAYHEAD_TAPS + 16 * PH_BLOCK_FRAMES];
    uint32_t noise = 1;
    int agreed = 0;
    for (int trial = 0; trial < trials; trial++) {
        for (int i = 0; i < PH_COUNT(from); i++) {
            noise = ph_hash_word(noise, (uint32_t)i);
            int16_t extreme = noise >> 31 ? INT16_MIN : INT16_MAX;
            from[i] = (int16_t)(trial % 2 ? extreme : (int32_t)(noise >> 16) + INT16_MIN);
        }
        uint32_t position = noise % PH_ONE, step = 1 + ph_hash_word(noise, 0) % (16 * PH_ONE);
        int16_t plain[PH_BLOCK_FRAMES], fast[PH_BLOCK_FRAMES];
        ph_cubic_plain(plain, from, position, step);
        ph_cubic(fast, from, position, step);
        int same = 0;
        for (int i = 0; i < PH_BLOCK_FRAMES; i++) same += plain[i] == fast[i];
        agreed += same == PH_BLOCK_FRAMES;
    }
    return agreed;
}

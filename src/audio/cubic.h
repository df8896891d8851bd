/* Resamples one block of a playhead, starting `position` 65,536ths of a frame into `from`. */
#ifndef PH_AUDIO_CUBIC_H
#define PH_AUDIO_CUBIC_H

#include "audio/playhead.h"
#include "base/simd.h"

/* A Catmull-Rom curve through four frames, as a weight in 16,384ths for each. All but the last
 * sum is in 16 bits, where vectors are twice as wide. The curve can overshoot, so it comes out
 * halved. */
static inline void ph_cubic_plain(int16_t *restrict to, const int16_t *restrict from,
                                  uint32_t position, uint32_t step) {
    for (int i = 0; i < PH_BLOCK_FRAMES; i++, position += step) {
        const int16_t *frames = from + (position >> 16);
        int32_t time = (int32_t)(position & 0xffff) >> 1, square = time * time >> 16;
        int32_t t1 = time >> 2, t2 = square >> 1, t3 = square * time >> 16;
        int32_t first = 2 * t2 - t3 - t1, third = 4 * t2 - 3 * t3 + t1;
        int32_t fourth = t3 - t2, second = 16384 - first - third - fourth;
        int32_t sum =
            frames[0] * first + frames[1] * second + frames[2] * third + frames[3] * fourth;
        to[i] = (int16_t)ph_shift_down(sum, 15);
    }
}

#if PH_HAS_VECTORS

/* Four results, from the weights of their early and their late pairs of frames. */
PH_INLINE ph_vi32 ph_cubic_four(const int16_t *from, uint32_t position, uint32_t step,
                                ph_vi16 early, ph_vi16 late) {
    ph_vu32 frames[2];
    PH_UNROLL for (int i = 0; i < 2; i++, position += 2 * step) frames[i] =
        (ph_vu32)ph_load8_twice(from + (position >> 16), from + ((position + step) >> 16));
    return (ph_vdot((ph_vi16)ph_valternate(frames[0], frames[1], false), early) +
            ph_vdot((ph_vi16)ph_valternate(frames[0], frames[1], true), late)) >>
           15;
}

#define PH_LOW_PAIRS(a, b) __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
#define PH_HIGH_PAIRS(a, b) __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)

/* The same results as ph_cubic_plain, eight at a time. */
static inline void ph_cubic(int16_t *restrict to, const int16_t *restrict from, uint32_t position,
                            uint32_t step) {
    ph_vu16 t = (uint16_t)position + (ph_vu16){0, 1, 2, 3, 4, 5, 6, 7} * (uint16_t)step;
    for (int i = 0; i < PH_BLOCK_FRAMES; i += 8, position += 8 * step, t += (uint16_t)(8 * step)) {
        ph_vi16 time = (ph_vi16)(t >> 1), square = ph_vmul_high(time, time);
        ph_vi16 t1 = time >> 2, t2 = square >> 1, t3 = ph_vmul_high(square, time);
        ph_vi16 first = 2 * t2 - t3 - t1, third = 4 * t2 - 3 * t3 + t1;
        ph_vi16 fourth = t3 - t2, second = 16384 - first - third - fourth;
        ph_vi32 low = ph_cubic_four(from, position, step, PH_LOW_PAIRS(first, second),
                                    PH_LOW_PAIRS(third, fourth));
        ph_vi32 high = ph_cubic_four(from, position + 4 * step, step, PH_HIGH_PAIRS(first, second),
                                     PH_HIGH_PAIRS(third, fourth));
        ph_vstore(to + i, (ph_vu8)ph_vnarrow(low, high));
    }
}

#else
#define ph_cubic ph_cubic_plain
#endif

#endif

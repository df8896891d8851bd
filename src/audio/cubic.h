/* Resamples one block of a playhead, starting `position` 65,536ths of a frame into `from`. */
#ifndef PH_AUDIO_CUBIC_H
#define PH_AUDIO_CUBIC_H

#include "audio/playhead.h"
#include "base/bytes.h"

static inline int16_t ph_high_half(int16_t a, int16_t b) {
    return (int16_t)ph_shift_down(a * b, 16);
}

/* A Catmull-Rom curve through four frames, as a weight in 16,384ths for each. All but the last
 * sum is in 16 bits, where vectors are twice as wide. The curve can overshoot, so it comes out
 * halved. */
static inline void ph_cubic_plain(int16_t *restrict to, const int16_t *restrict from,
                                  uint32_t position, uint32_t step) {
    int16_t early[PH_BLOCK_FRAMES][2], late[PH_BLOCK_FRAMES][2];
    uint16_t t = (uint16_t)position;
#pragma GCC unroll 64
    for (int i = 0; i < PH_BLOCK_FRAMES; i++, position += step) {
        ph_copy(early[i], from + (position >> 16), sizeof early[i]);
        ph_copy(late[i], from + (position >> 16) + 2, sizeof late[i]);
    }
    int16_t times[PH_BLOCK_FRAMES], squares[PH_BLOCK_FRAMES];
    for (int i = 0; i < PH_BLOCK_FRAMES; i++, t = (uint16_t)(t + step)) {
        times[i] = (int16_t)(t >> 1);
        squares[i] = ph_high_half(times[i], times[i]);
    }
    for (int i = 0; i < PH_BLOCK_FRAMES; i++) {
        int16_t t1 = (int16_t)ph_shift_down(times[i], 2),
                t2 = (int16_t)ph_shift_down(squares[i], 1);
        int16_t t3 = ph_high_half(squares[i], times[i]);
        int16_t first = (int16_t)(2 * t2 - t3 - t1), third = (int16_t)(4 * t2 - 3 * t3 + t1);
        int16_t fourth = (int16_t)(t3 - t2), second = (int16_t)(16384 - first - third - fourth);
        int32_t sum =
            early[i][0] * first + early[i][1] * second + late[i][0] * third + late[i][1] * fourth;
        to[i] = (int16_t)ph_shift_down(sum, 15);
    }
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

typedef int16_t ph_i16x8 __attribute__((vector_size(16)));
typedef uint16_t ph_u16x8 __attribute__((vector_size(16)));

static inline ph_i16x8 ph_high_halves(ph_i16x8 a, ph_i16x8 b) {
    return (ph_i16x8)wasm_i16x8_shuffle(wasm_i32x4_extmul_low_i16x8((v128_t)a, (v128_t)b),
                                        wasm_i32x4_extmul_high_i16x8((v128_t)a, (v128_t)b), 1, 3, 5,
                                        7, 9, 11, 13, 15);
}

/* Four results, from the weights of their early and their late pairs of frames. */
static inline v128_t ph_cubic_four(const int16_t *from, uint32_t position, uint32_t step,
                                   v128_t early, v128_t late) {
    v128_t frames[2];
    for (int i = 0; i < 2; i++, position += 2 * step)
        frames[i] = wasm_v128_load64_lane(from + ((position + step) >> 16),
                                          wasm_v128_load64_zero(from + (position >> 16)), 1);
    v128_t sums =
        wasm_i32x4_dot_i16x8(wasm_i32x4_shuffle(frames[0], frames[1], 0, 2, 4, 6), early) +
        wasm_i32x4_dot_i16x8(wasm_i32x4_shuffle(frames[0], frames[1], 1, 3, 5, 7), late);
    return wasm_i32x4_shr(sums, 15);
}

/* The same results as ph_cubic_plain, in which clang does not find WebAssembly's dot product. */
static inline void ph_cubic(int16_t *restrict to, const int16_t *restrict from, uint32_t position,
                            uint32_t step) {
    ph_u16x8 t = (uint16_t)position + (ph_u16x8){0, 1, 2, 3, 4, 5, 6, 7} * (uint16_t)step;
    for (int i = 0; i < PH_BLOCK_FRAMES; i += 8, position += 8 * step, t += (uint16_t)(8 * step)) {
        ph_i16x8 times = (ph_i16x8)(t >> 1), squares = ph_high_halves(times, times);
        ph_i16x8 t1 = times >> 2, t2 = squares >> 1, t3 = ph_high_halves(squares, times);
        ph_i16x8 first = 2 * t2 - t3 - t1, third = 4 * t2 - 3 * t3 + t1;
        ph_i16x8 fourth = t3 - t2, second = 16384 - first - third - fourth;
        v128_t low = ph_cubic_four(from, position, step,
                                   wasm_i16x8_shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11),
                                   wasm_i16x8_shuffle(third, fourth, 0, 8, 1, 9, 2, 10, 3, 11));
        v128_t high = ph_cubic_four(from, position + 4 * step, step,
                                    wasm_i16x8_shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15),
                                    wasm_i16x8_shuffle(third, fourth, 4, 12, 5, 13, 6, 14, 7, 15));
        wasm_v128_store(to + i, wasm_i16x8_narrow_i32x4(low, high));
    }
}
#else
#define ph_cubic ph_cubic_plain
#endif

#endif

/* Vectors for drawing, physics and sound. Kernels are written with the compiler's vector types and
 * operators; what those cannot express, or compile badly, is here once for each instruction set:
 * SSE2, AVX2, NEON and WebAssembly. No other file uses an intrinsic.
 *
 * A vector is PH_VECTOR_SIZE bytes: 16, or 32 if a file named *_avx2.c defines that first. AVX2
 * works on each 16 bytes separately, so where two vectors are joined into one, or one is spread
 * over two, its middle quarters change places; ph_vreorder changes them back. */
#ifndef PH_BASE_SIMD_H
#define PH_BASE_SIMD_H

#include "base/bytes.h"
#include "base/kernels.h"

#if PH_HAS_VECTORS

#ifndef PH_VECTOR_SIZE
#define PH_VECTOR_SIZE 16
#endif

typedef uint8_t ph_vu8 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef int8_t ph_vi8 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef uint16_t ph_vu16 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef int16_t ph_vi16 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef uint32_t ph_vu32 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef int32_t ph_vi32 __attribute__((vector_size(PH_VECTOR_SIZE)));
typedef uint64_t ph_vu64 __attribute__((vector_size(PH_VECTOR_SIZE)));

/* These are 16 bytes whatever the size of a vector. */
typedef uint8_t ph_u8x16 __attribute__((vector_size(16)));
typedef uint64_t ph_u64x2 __attribute__((vector_size(16)));

/* PH_BY_ISA picks one of three expressions: for x86, WebAssembly and NEON. In that for x86,
 * PH_X86 calls the intrinsic of the right width. */
#if PH_VECTOR_SIZE == 32
#include <immintrin.h>
#define PH_BY_ISA(x86, wasm, neon) x86
#define PH_X86(name, a, b) _mm256_##name((__m256i)(a), (__m256i)(b))
#elif defined(__SSE2__)
#include <emmintrin.h>
#define PH_BY_ISA(x86, wasm, neon) x86
#define PH_X86(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define PH_BY_ISA(x86, wasm, neon) wasm
#define PH_WASM(name, a, b) wasm_##name((v128_t)(a), (v128_t)(b))
#else
#include <arm_neon.h>
#define PH_BY_ISA(x86, wasm, neon) neon
#endif

/* Loads and stores, at any address */

PH_INLINE ph_vu8 ph_vload(const void *from) {
    ph_vu8 vector;
    ph_copy(&vector, from, sizeof vector);
    return vector;
}

PH_INLINE void ph_vstore(void *to, ph_vu8 vector) {
    ph_copy(to, &vector, sizeof vector);
}

PH_INLINE ph_u8x16 ph_load16(const void *from) {
    ph_u8x16 vector;
    ph_copy(&vector, from, sizeof vector);
    return vector;
}

PH_INLINE void ph_store16(void *to, ph_u8x16 vector) {
    ph_copy(to, &vector, sizeof vector);
}

/** The upper half is zero. */
PH_INLINE ph_u8x16 ph_load8(const void *from) {
    uint64_t half;
    ph_copy(&half, from, sizeof half);
    return (ph_u8x16)(ph_u64x2){half, 0};
}

PH_INLINE void ph_store8(void *to, ph_u8x16 vector) {
    uint64_t half = ((ph_u64x2)vector)[0];
    ph_copy(to, &half, sizeof half);
}

/** 8 bytes from each of two places. Left to itself, GCC takes two steps to move the second. */
PH_INLINE ph_u8x16 ph_load8_twice(const void *lower, const void *upper) {
#if defined(__SSE2__)
    return (ph_u8x16)_mm_loadh_pi((__m128)ph_load8(lower), upper);
#else
    return (ph_u8x16)__builtin_shufflevector((ph_u64x2)ph_load8(lower), (ph_u64x2)ph_load8(upper),
                                             0, 2);
#endif
}

/** The upper half is stored first. */
PH_INLINE void ph_store8_twice(void *lower, void *upper, ph_u8x16 vector) {
#if defined(__SSE2__)
    _mm_storeh_pi(upper, (__m128)vector);
#else
    ph_store8(upper, (ph_u8x16)__builtin_shufflevector((ph_u64x2)vector, (ph_u64x2)vector, 1, 1));
#endif
    ph_store8(lower, vector);
}

/** Whether single bytes can be put into a vector cheaply, which SSE2 cannot do. */
enum { PH_INSERTS_BYTES = PH_BY_ISA(PH_VECTOR_SIZE == 32, true, true) };

/* Arithmetic */

PH_INLINE ph_vi16 ph_vmin16(ph_vi16 a, ph_vi16 b) {
    return (ph_vi16)PH_BY_ISA(PH_X86(min_epi16, a, b), PH_WASM(i16x8_min, a, b), vminq_s16(a, b));
}

/** The lanes of both, clamped to 16 bits. */
PH_INLINE ph_vi16 ph_vnarrow(ph_vi32 a, ph_vi32 b) {
    return (ph_vi16)PH_BY_ISA(PH_X86(packs_epi32, a, b), PH_WASM(i16x8_narrow_i32x4, a, b),
                              vcombine_s16(vqmovn_s32(a), vqmovn_s32(b)));
}

#define PH_HIGH_HALVES(low, high)                                                                  \
    __builtin_shufflevector((ph_vu16)(low), (ph_vu16)(high), 1, 3, 5, 7, 9, 11, 13, 15)

/** The high 16 bits of each product. */
PH_INLINE ph_vu16 ph_vmul_high_unsigned(ph_vu16 a, ph_vu16 b) {
    return (ph_vu16)PH_BY_ISA(
        PH_X86(mulhi_epu16, a, b),
        PH_HIGH_HALVES(PH_WASM(u32x4_extmul_low_u16x8, a, b),
                       PH_WASM(u32x4_extmul_high_u16x8, a, b)),
        PH_HIGH_HALVES(vmull_u16(vget_low_u16(a), vget_low_u16(b)), vmull_high_u16(a, b)));
}

PH_INLINE ph_vi16 ph_vmul_high(ph_vi16 a, ph_vi16 b) {
    return (ph_vi16)PH_BY_ISA(
        PH_X86(mulhi_epi16, a, b),
        PH_HIGH_HALVES(PH_WASM(i32x4_extmul_low_i16x8, a, b),
                       PH_WASM(i32x4_extmul_high_i16x8, a, b)),
        PH_HIGH_HALVES(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

/** The sum of each two neighbouring products. */
PH_INLINE ph_vi32 ph_vdot(ph_vi16 a, ph_vi16 b) {
    return (ph_vi32)PH_BY_ISA(
        PH_X86(madd_epi16, a, b), PH_WASM(i32x4_dot_i16x8, a, b),
        vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

/** The sum of each two bytes, up to 255. */
PH_INLINE ph_vu8 ph_vadd8(ph_vu8 a, ph_vu8 b) {
    return (ph_vu8)PH_BY_ISA(PH_X86(adds_epu8, a, b), PH_WASM(u8x16_add_sat, a, b),
                             vqaddq_u8(a, b));
}

/** The even and the odd bytes times those lanes' factors, over 255 and rounded to the nearest. */
PH_INLINE ph_vu8 ph_vscale8(ph_vu8 bytes, ph_vu16 even, ph_vu16 odd) {
    even = ((ph_vu16)bytes & 0xff) * even + 128;
    odd = ((ph_vu16)bytes >> 8) * odd + 128;
#if defined(__SSE2__)
    const ph_vu16 by = (ph_vu16){0} + 257;
    return (ph_vu8)(ph_vmul_high_unsigned(even, by) | ph_vmul_high_unsigned(odd, by) << 8);
#else
    return (ph_vu8)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
#endif
}

/** The product of each two bytes, where 255 stands for 1. */
PH_INLINE ph_vu8 ph_vmultiply8(ph_vu8 a, ph_vu8 b) {
    return ph_vscale8(a, (ph_vu16)b & 0xff, (ph_vu16)b >> 8);
}

/* The rest differ with the width. Their comments are with the versions for 16 bytes. */

#if PH_VECTOR_SIZE == 16

/** A load whose result is used more than once. */
#define ph_vload_once ph_vload
#define ph_load16_once ph_load16

/** `lower`, and in a vector of 32 bytes then `upper`. */
PH_INLINE ph_vu8 ph_vjoin(ph_u8x16 lower, ph_u8x16 upper) {
    (void)upper;
    return lower;
}

/** `yes` in the bytes where the top bit of `by` is set, and `no` in the others. */
PH_INLINE ph_vu8 ph_vselect(ph_vu8 by, ph_vu8 yes, ph_vu8 no) {
    ph_vu8 mask = (ph_vu8)((ph_vi8)by < 0);
    return (yes & mask) | (no & ~mask);
}

/** `top`, with the bytes of `under` wherever it is zero. */
PH_INLINE ph_vu8 ph_vover(ph_vu8 top, ph_vu8 under) {
    return top | (under & (ph_vu8)(top == 0));
}

#define ph_over16 ph_vover

/** Each odd 16-bit lane, in its own place and the one before. */
PH_INLINE ph_vu16 ph_vrepeat_odd(ph_vu16 lanes) {
    return __builtin_shufflevector(lanes, lanes, 1, 1, 3, 3, 5, 5, 7, 7);
}

/** The 32-bit lanes, last first. */
PH_INLINE ph_vu8 ph_vreverse32(ph_vu8 vector) {
    return (ph_vu8)__builtin_shufflevector((ph_vu32)vector, (ph_vu32)vector, 3, 2, 1, 0);
}

/** Each 32-bit item from memory, in two lanes. It reads a whole vector. */
PH_INLINE ph_vu32 ph_vdouble32(const uint32_t *from) {
    ph_vu32 items = (ph_vu32)ph_vload(from);
    return __builtin_shufflevector(items, items, 0, 0, 1, 1);
}

/** One byte from memory for each 32-bit lane. It reads 8. */
PH_INLINE ph_vu32 ph_vwiden8(const uint8_t *from) {
    ph_vu16 wide = (ph_vu16)__builtin_shufflevector(ph_load8(from), (ph_vu8){0}, 0, 16, 1, 17, 2,
                                                    18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    return (ph_vu32)__builtin_shufflevector(wide, (ph_vu16){0}, 0, 8, 1, 9, 2, 10, 3, 11);
}

/** Picks four 32-bit lanes within each 16 bytes: 0 to 3 are those of `a`, and 4 to 7 of `b`. */
#define PH_VSHUFFLE(a, b, first, second, third, fourth)                                            \
    __builtin_shufflevector(a, b, first, second, third, fourth)

/** The even or the odd 32-bit lanes of both. */
PH_INLINE ph_vu32 ph_valternate(ph_vu32 a, ph_vu32 b, bool odd) {
    return odd ? PH_VSHUFFLE(a, b, 1, 3, 5, 7) : PH_VSHUFFLE(a, b, 0, 2, 4, 6);
}

PH_INLINE ph_vu32 ph_vreorder(ph_vu32 vector) {
    return vector;
}

PH_INLINE ph_vi32 ph_vmin32(ph_vi32 a, ph_vi32 b) {
    return (a & (a <= b)) | (b & (a > b));
}

/** A mask of the top bit of each 32-bit lane. */
PH_INLINE uint32_t ph_vmask(ph_vu32 vector) {
    return (uint32_t)PH_BY_ISA(_mm_movemask_ps((__m128)vector), wasm_i32x4_bitmask((v128_t)vector),
                               vaddvq_u32(vector >> 31 << (ph_vu32){0, 1, 2, 3}));
}

/** How many bits of such a mask are set. */
PH_INLINE size_t ph_mask_count(uint32_t mask) {
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[mask];
}

static const ph_vu32 ph_mask_table[] = {
    {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
    {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

/** The numbers of the lanes whose bits are set, lowest first, and then zeros. */
PH_INLINE ph_vu32 ph_mask_lanes(uint32_t mask) {
    return ph_mask_table[mask];
}

/** The items at `from` whose bits are set, and then any others. */
PH_INLINE ph_vu32 ph_vcompress(const uint32_t *from, uint32_t mask) {
    const ph_vu32 *at = &ph_mask_table[mask];
    return (ph_vu32){from[(*at)[0]], from[(*at)[1]], from[(*at)[2]], from[3]};
}

#else

/* After a plain load, GCC would read the memory again for each use. */
PH_INLINE ph_vu8 ph_vload_once(const void *from) {
    return (ph_vu8)_mm256_lddqu_si256(from);
}

PH_INLINE ph_u8x16 ph_load16_once(const void *from) {
    return (ph_u8x16)_mm_lddqu_si128(from);
}

PH_INLINE ph_vu8 ph_vjoin(ph_u8x16 lower, ph_u8x16 upper) {
    return (ph_vu8)_mm256_set_m128i((__m128i)upper, (__m128i)lower);
}

PH_INLINE ph_vu8 ph_vselect(ph_vu8 by, ph_vu8 yes, ph_vu8 no) {
    return (ph_vu8)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)by);
}

PH_INLINE ph_vu8 ph_vover(ph_vu8 top, ph_vu8 under) {
    return ph_vselect((ph_vu8)(top == 0), under, top);
}

PH_INLINE ph_u8x16 ph_over16(ph_u8x16 top, ph_u8x16 under) {
    return (ph_u8x16)_mm_blendv_epi8((__m128i)top, (__m128i)under, (__m128i)(top == 0));
}

PH_INLINE ph_vu16 ph_vrepeat_odd(ph_vu16 lanes) {
    return __builtin_shufflevector(lanes, lanes, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15,
                                   15);
}

PH_INLINE ph_vu8 ph_vreverse32(ph_vu8 vector) {
    return (ph_vu8)__builtin_shufflevector((ph_vu32)vector, (ph_vu32)vector, 7, 6, 5, 4, 3, 2, 1,
                                           0);
}

PH_INLINE ph_vu32 ph_vdouble32(const uint32_t *from) {
    ph_vu32 items = (ph_vu32)ph_vload(from);
    return __builtin_shufflevector(items, items, 0, 0, 1, 1, 2, 2, 3, 3);
}

PH_INLINE ph_vu32 ph_vwiden8(const uint8_t *from) {
    return (ph_vu32)_mm256_cvtepu8_epi32((__m128i)ph_load8(from));
}

#define PH_LOW(lane) ((lane) + (lane) / 4 * 4)
#define PH_VSHUFFLE(a, b, first, second, third, fourth)                                            \
    __builtin_shufflevector(a, b, PH_LOW(first), PH_LOW(second), PH_LOW(third), PH_LOW(fourth),    \
                            PH_LOW(first) + 4, PH_LOW(second) + 4, PH_LOW(third) + 4,              \
                            PH_LOW(fourth) + 4)

PH_INLINE ph_vu32 ph_valternate(ph_vu32 a, ph_vu32 b, bool odd) {
    return (ph_vu32)(odd ? _mm256_shuffle_ps((__m256)a, (__m256)b, _MM_SHUFFLE(3, 1, 3, 1))
                         : _mm256_shuffle_ps((__m256)a, (__m256)b, _MM_SHUFFLE(2, 0, 2, 0)));
}

PH_INLINE ph_vu32 ph_vreorder(ph_vu32 vector) {
    return (ph_vu32)_mm256_permute4x64_epi64((__m256i)vector, _MM_SHUFFLE(3, 1, 2, 0));
}

PH_INLINE ph_vi32 ph_vmin32(ph_vi32 a, ph_vi32 b) {
    return (ph_vi32)PH_X86(min_epi32, a, b);
}

PH_INLINE uint32_t ph_vmask(ph_vu32 vector) {
    return (uint32_t)_mm256_movemask_ps((__m256)vector);
}

PH_INLINE size_t ph_mask_count(uint32_t mask) {
    return (size_t)__builtin_popcountll(mask);
}

/* A table with a byte for each lane's number, placed after those of the set bits below it. */
#define PH_LANE(mask, i)                                                                           \
    ((uint64_t)((mask) >> (i)&1) * (i) << 8 * __builtin_popcount((mask) & ((1 << (i)) - 1)))
#define PH_LANES_1(n)                                                                              \
    (PH_LANE(n, 1) | PH_LANE(n, 2) | PH_LANE(n, 3) | PH_LANE(n, 4) | PH_LANE(n, 5) |               \
     PH_LANE(n, 6) | PH_LANE(n, 7))
#define PH_LANES_4(n) PH_LANES_1(n), PH_LANES_1((n) + 1), PH_LANES_1((n) + 2), PH_LANES_1((n) + 3)
#define PH_LANES_16(n) PH_LANES_4(n), PH_LANES_4((n) + 4), PH_LANES_4((n) + 8), PH_LANES_4((n) + 12)
#define PH_LANES_64(n)                                                                             \
    PH_LANES_16(n), PH_LANES_16((n) + 16), PH_LANES_16((n) + 32), PH_LANES_16((n) + 48)

PH_INLINE ph_vu32 ph_mask_lanes(uint32_t mask) {
    static const uint64_t lanes[] = {PH_LANES_64(0), PH_LANES_64(64), PH_LANES_64(128),
                                     PH_LANES_64(192)};
    return (ph_vu32)_mm256_cvtepu8_epi32((__m128i)ph_load8(&lanes[mask]));
}

PH_INLINE ph_vu32 ph_vcompress(const uint32_t *from, uint32_t mask) {
    return (ph_vu32)PH_X86(permutevar8x32_epi32, ph_vload(from), ph_mask_lanes(mask));
}

#endif
#endif
#endif

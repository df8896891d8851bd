/* Which set of inner loops runs. Every set gives the same results as the plain one. */
#ifndef PH_BASE_KERNELS_H
#define PH_BASE_KERNELS_H

#include <stdbool.h>

#if defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)
#define PH_HAS_VECTORS 1
#else
#define PH_HAS_VECTORS 0
#endif

#if defined(__x86_64__)
#define PH_HAS_AVX2 1
#else
#define PH_HAS_AVX2 0
#endif

/** DOS always draws in 256 colours, and carries no code for more. */
#ifndef PH_HAS_FULL_COLOR
#define PH_HAS_FULL_COLOR 1
#endif

/** Goes before a loop that compilers vectorise where they can, to unroll it where they cannot. */
#if PH_HAS_VECTORS
#define PH_UNROLL_SCALAR
#else
#define PH_UNROLL_SCALAR _Pragma("GCC unroll 8")
#endif

#define PH_INLINE static inline __attribute__((always_inline))
#define PH_UNROLL _Pragma("GCC unroll 16")

typedef enum ph_kernels {
    PH_KERNELS_PLAIN,
    PH_KERNELS_VECTOR, /**< 16 bytes wide: SSE2, NEON or wasm SIMD */
    PH_KERNELS_AVX2,
} ph_kernels;

/** The best set that this processor can run. It can run those before it too. */
ph_kernels ph_kernels_best(void);

/** The set in use: the best, unless another was chosen. */
ph_kernels ph_kernels_current(void);

/** The address of the set in use, among ph_plain_NAME, ph_vector_NAME and ph_avx2_NAME. Only those
 *  that this target has are linked. */
#if PH_HAS_AVX2
#define PH_CURRENT_SET(name)                                                                       \
    (ph_kernels_current() == PH_KERNELS_AVX2     ? &ph_avx2_##name                                 \
     : ph_kernels_current() == PH_KERNELS_VECTOR ? &ph_vector_##name                               \
                                                 : &ph_plain_##name)
#elif !PH_HAS_VECTORS
#define PH_CURRENT_SET(name) (&ph_plain_##name)
#else
#define PH_CURRENT_SET(name)                                                                       \
    (ph_kernels_current() == PH_KERNELS_VECTOR ? &ph_vector_##name : &ph_plain_##name)
#endif

/** Chooses a set, before anything is loaded or started. False if this processor lacks it. */
bool ph_kernels_choose(ph_kernels kernels);

/** "plain", "sse2", "avx2" and so on. */
const char *ph_kernels_name(ph_kernels kernels);

#endif

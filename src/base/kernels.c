#include "base/kernels.h"

/* One more than the set in use, or 0 until one is chosen. */
static unsigned chosen;

ph_kernels ph_kernels_best(void) {
#if PH_HAS_AVX2
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return PH_KERNELS_AVX2;
#endif
    return PH_HAS_VECTORS ? PH_KERNELS_VECTOR : PH_KERNELS_PLAIN;
}

bool ph_kernels_choose(ph_kernels kernels) {
    if (kernels > ph_kernels_best()) return false;
    chosen = kernels + 1U;
    return true;
}

ph_kernels ph_kernels_current(void) {
    if (!chosen) ph_kernels_choose(ph_kernels_best());
    return (ph_kernels)(chosen - 1);
}

const char *ph_kernels_name(ph_kernels kernels) {
#if defined(__ARM_NEON)
    static const char *const names[] = {"plain", "neon", "avx2"};
#elif defined(__wasm__)
    static const char *const names[] = {"plain", "simd128", "avx2"};
#else
    static const char *const names[] = {"plain", "sse2", "avx2"};
#endif
    return names[kernels];
}

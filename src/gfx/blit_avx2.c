#include "base/kernels.h"

#if PH_HAS_AVX2
#define PH_VECTOR_SIZE 32
#define BLITTER ph_avx2_blitter
#include "gfx/vector_blitter.h"
#endif

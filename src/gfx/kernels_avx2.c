#include "gfx/kernels.h"

#if PH_HAS_AVX2
#define LANES 32
#define KERNEL_SET ph_avx2_draw_kernels
#include "gfx/vectors.h"
#endif

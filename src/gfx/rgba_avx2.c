#include "base/kernels.h"

#if PH_HAS_AVX2 && PH_HAS_FULL_COLOR
#define PH_VECTOR_SIZE 32
#define KERNELS ph_avx2_rgba
#include "gfx/rgba_kernels.h"
#endif

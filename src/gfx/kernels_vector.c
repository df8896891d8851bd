#include "gfx/kernels.h"

#if PH_HAS_VECTORS
#define LANES 16
#define KERNEL_SET ph_vector_draw_kernels
#include "gfx/vectors.h"
#endif

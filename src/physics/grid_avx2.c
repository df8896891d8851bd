#include "physics/grid.h"

#if PH_HAS_AVX2
#define PH_VECTOR_SIZE 32
#define KERNEL_SET ph_avx2_grid_kernels
#include "physics/grid_vectors.h"
#endif

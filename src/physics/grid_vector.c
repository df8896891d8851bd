#include "physics/grid.h"

#if PH_HAS_VECTORS
#define KERNEL_SET ph_vector_grid_kernels
#include "physics/grid_vectors.h"
#endif

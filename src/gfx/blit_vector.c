#include "base/kernels.h"

#if PH_HAS_VECTORS
#define BLITTER ph_vector_blitter
#include "gfx/vector_blitter.h"
#endif

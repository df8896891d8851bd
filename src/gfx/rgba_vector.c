#include "base/kernels.h"

#if PH_HAS_VECTORS && PH_HAS_FULL_COLOR
#define KERNELS ph_vector_rgba
#include "gfx/rgba_kernels.h"
#endif

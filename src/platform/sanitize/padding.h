/* Comes ahead of each file of a game under `phosphor run --sanitize`. From here on, PH_FIELDS puts
 * padding on both sides of each array, for guards.c to watch. The engine's own structs are already
 * defined, and keep their layout. Bit-fields without names take no part in initializers. */
#include <phosphor.h>

/* clang-format off */
#define PH_PADDING_ uint64_t : 64, : 64, : 64, : 64;
/* clang-format on */

#undef PH_ARRAY_MEMBER_
#define PH_ARRAY_MEMBER_(declaration)                                                              \
    PH_PADDING_ declaration;                                                                       \
    PH_PADDING_

/* Comes ahead of each file of a game under `phosphor run --sanitize`. From here on, PH_FIELDS puts
 * padding on both sides of each array, for guards.c to watch. The engine's own structs are already
 * defined, and keep their layout. Bit-fields without names take no part in initializers. */
#include <phosphor.h>

/* clang-format off */
#define PH_PADDING_ uint64_t : 64, : 64, : 64, : 64;
/* clang-format on */

#undef PH_MEMBER_4
#undef PH_MEMBER_8
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these arguments are types and names */
#define PH_MEMBER_4(owner, type, field, count)                                                     \
    PH_PADDING_ type field[count];                                                                 \
    PH_PADDING_
#define PH_MEMBER_8(owner, type, field, count, ...) PH_MEMBER_4(owner, type, field, count)

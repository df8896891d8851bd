/* Comes ahead of each file of a game. Targets round floating point differently, and a 486 may have
 * none, so its keywords become errors that say what to use. */
#pragma GCC system_header

#include <stddef.h> /* which uses one itself */

#define float _Pragma("GCC error \"a game has no floating point; use ph_fix and PH_FIX\"") int
#define double float

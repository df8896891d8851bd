/* Numbers with a fraction are 16.16 fixed point, so every target computes the same game.
 *
 *     ph_fix speed = PH_FIX(1.5);
 *     speed = ph_mul(speed, PH_FIX(0.9)) + PH_FIX(level);
 *
 * Add, subtract and compare them, and multiply or divide them by whole numbers, with C's own
 * operators. They run from -32768 to just under 32768, in steps of 1/65536.
 *
 * Products and quotients round towards zero, so motion to the left mirrors motion to the right.
 * A result that does not fit becomes the nearest that does, and development builds log it.
 */
#ifndef PHOSPHOR_FIXED_H
#define PHOSPHOR_FIXED_H

#include "check.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t ph_fix;

#define PH_ONE ((ph_fix)65536)
#define PH_FIX_MAX INT32_MAX
#define PH_FIX_MIN INT32_MIN

/** `number` in fixed point: any whole number, or a constant with a fraction, to the nearest step.
 *  With a constant it can stand in an initializer. */
#define PH_FIX(number)                                                                             \
    (__builtin_constant_p(number) && PH_FITS_(PH_SCALED_CONSTANT_(number, 65536))                  \
         ? (ph_fix)PH_SCALED_CONSTANT_(number, 65536)                                              \
         : ph_fix_narrow(PH_WHOLE_(number) * 65536, "PH_FIX or ph_vec"))

/* The compiler works these out, so no floating point reaches the game. */
#define PH_SCALED_CONSTANT_(number, scale)                                                         \
    (((int64_t)((number) * (int64_t)(scale)*2) + ((number) > 0 ? 1 : -1)) / 2)
#define PH_FITS_(wide) ((uint64_t)(wide) + 0x80000000U <= 0xffffffffU)
#define PH_WHOLE_(number)                                                                          \
    _Generic((number), __typeof__(0.0F)                                                            \
             : ph_no_floats_(), __typeof__(0.0)                                                    \
             : ph_no_floats_(), default                                                            \
             : (int64_t)(number))
#if __has_attribute(error)
int64_t ph_no_floats_(void) __attribute__((
    error("a number with a fraction must be a constant in range; compute with ph_fix instead")));
#else
int64_t ph_no_floats_(void); /* Before clang 14, it is the link that fails. */
#endif

/* Logs an overflow in `operation` and returns the limit on the side of `wide`. */
ph_fix ph_fix_overflowed_(int64_t wide, const char *operation) __attribute__((cold));

/** A 16.16 value that was computed in 64 bits, held to the range of ph_fix. */
static inline ph_fix ph_fix_narrow(int64_t wide, const char *operation) {
    return wide >= PH_FIX_MIN && wide <= PH_FIX_MAX ? (ph_fix)wide
                                                    : ph_fix_overflowed_(wide, operation);
}

/** `a` times `b`. */
static inline ph_fix ph_mul(ph_fix a, ph_fix b) {
    return ph_fix_narrow((int64_t)a * b / 65536, "ph_mul");
}

/** `a` divided by `b`. Dividing by zero overflows. */
ph_fix ph_div(ph_fix a, ph_fix b);

/** The fraction `part` / `whole` of two whole numbers. */
static inline ph_fix ph_ratio(int32_t part, int32_t whole) {
    return ph_div(part, whole);
}

/** The square root, rounded down; 0 for a negative number. */
ph_fix ph_sqrt(ph_fix value);

/** The greatest whole number that is not above `value`. */
static inline int32_t ph_floor(ph_fix value) {
    return value < 0 ? ~(~value >> 16) : value >> 16;
}

/** The least whole number that is not below `value`. */
static inline int32_t ph_ceil(ph_fix value) {
    return ph_floor(value) + (((uint32_t)value & 0xffffU) != 0);
}

/** The nearest whole number; halves go up. */
static inline int32_t ph_round(ph_fix value) {
    return ph_floor(value) + (((uint32_t)value & 0x8000U) != 0);
}

/** The lesser of two numbers, whole or fixed point. */
static inline int32_t ph_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

/** The greater of two numbers, whole or fixed point. */
static inline int32_t ph_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/** `value`, held between `low` and `high`. */
static inline int32_t ph_clamp(int32_t value, int32_t low, int32_t high) {
    return ph_min(ph_max(value, low), high);
}

/** `value` without its sign. */
static inline int32_t ph_abs(int32_t value) {
    return value < 0 ? -ph_max(value, -INT32_MAX) : value;
}

/** -1, 0 or 1, as a whole number. */
static inline int32_t ph_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/** The point `amount` of the way from `from` to `to`; exactly `to` at PH_ONE. */
static inline ph_fix ph_lerp(ph_fix from, ph_fix to, ph_fix amount) {
    return ph_fix_narrow(from + ((int64_t)to - from) * amount / 65536, "ph_lerp");
}

/** `value` moved towards `target` by at most `step`. */
ph_fix ph_approach(ph_fix value, ph_fix target, ph_fix step);

#endif

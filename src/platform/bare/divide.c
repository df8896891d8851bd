/* 64-bit division and bit scans, under the names by which gcc calls them on a 32-bit processor. */
#include "base/wide.h"

uint64_t ph_unsigned_quotient(uint64_t a, uint64_t b) __asm__("__udivdi3");
uint64_t ph_unsigned_remainder(uint64_t a, uint64_t b) __asm__("__umoddi3");
uint64_t ph_unsigned_both(uint64_t a, uint64_t b, uint64_t *remainder) __asm__("__udivmoddi4");
int64_t ph_signed_quotient(int64_t a, int64_t b) __asm__("__divdi3");
int64_t ph_signed_remainder(int64_t a, int64_t b) __asm__("__moddi3");
int64_t ph_signed_both(int64_t a, int64_t b, int64_t *remainder) __asm__("__divmoddi4");

int ph_trailing_zeros(uint64_t value) __asm__("__ctzdi2");

int ph_trailing_zeros(uint64_t value) {
    uint32_t low = (uint32_t)value;
    return low ? __builtin_ctz(low) : 32 + __builtin_ctz((uint32_t)(value >> 32));
}

uint64_t ph_unsigned_both(uint64_t a, uint64_t b, uint64_t *remainder) {
    return ph_wide_divide(a, b, remainder);
}

uint64_t ph_unsigned_quotient(uint64_t a, uint64_t b) {
    uint64_t remainder = 0;
    return ph_wide_divide(a, b, &remainder);
}

uint64_t ph_unsigned_remainder(uint64_t a, uint64_t b) {
    uint64_t remainder = 0;
    ph_wide_divide(a, b, &remainder);
    return remainder;
}

static uint64_t negated_if(int negative, uint64_t value) {
    return negative ? 0 - value : value;
}

int64_t ph_signed_both(int64_t a, int64_t b, int64_t *remainder) {
    uint64_t left = 0;
    uint64_t quotient =
        ph_wide_divide(negated_if(a < 0, (uint64_t)a), negated_if(b < 0, (uint64_t)b), &left);
    *remainder = (int64_t)negated_if(a < 0, left);
    return (int64_t)negated_if((a < 0) != (b < 0), quotient);
}

int64_t ph_signed_quotient(int64_t a, int64_t b) {
    /* In fixed point, the divisor and the quotient nearly always fit in 32 bits. */
    uint64_t size = negated_if(a < 0, (uint64_t)a);
    if ((uint64_t)b >> 32 == 0 && (uint32_t)(size >> 32) < (uint32_t)b)
        return (int64_t)negated_if(
            a < 0, ph_wide_step((uint32_t)(size >> 32), (uint32_t)size, (uint32_t)b));
    int64_t remainder = 0;
    return ph_signed_both(a, b, &remainder);
}

int64_t ph_signed_remainder(int64_t a, int64_t b) {
    int64_t remainder = 0;
    ph_signed_both(a, b, &remainder);
    return remainder;
}

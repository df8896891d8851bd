/* clang calls this when it checks a product of 64 bits for overflow, and wasm has no library of its
 * helpers. It is written in halves and is not optimized, or it would call itself. */
#include <stdint.h>

typedef union wide {
    __uint128_t whole;
    struct {
        uint64_t low, high;
    };
} wide;

__uint128_t ph_wide_product(__uint128_t first, __uint128_t second) __asm__("__multi3");

__attribute__((optnone)) __uint128_t ph_wide_product(__uint128_t first, __uint128_t second) {
    wide a = {first}, b = {second};
    uint64_t a0 = (uint32_t)a.low, a1 = a.low >> 32, b0 = (uint32_t)b.low, b1 = b.low >> 32;
    uint64_t middle = a1 * b0 + (a0 * b0 >> 32), other = a0 * b1 + (uint32_t)middle;
    uint64_t carried = a1 * b1 + (middle >> 32) + (other >> 32);
    return (wide){.low = a.low * b.low, .high = carried + a.high * b.low + a.low * b.high}.whole;
}

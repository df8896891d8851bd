#include "codec/clib.h"

#include <stdint.h>

#define PI 3.14159265358979323846
#define LOG_OF_2 0.69314718055994530942

double ph_clib_floor(double value) {
    if (!(value > INT32_MIN && value < INT32_MAX)) return INT32_MAX - 1;
    double whole = (int32_t)value;
    return whole > value ? whole - 1 : whole;
}

double ph_clib_sin(double radians) {
    double half_turns = ph_clib_floor(radians / PI + 0.5);
    double rest = radians - half_turns * PI, sum = 1;
    for (int power = 15; power > 1; power -= 2) sum = 1 - sum * rest * rest / (power * (power - 1));
    return (int32_t)half_turns % 2 ? -sum * rest : sum * rest;
}

double ph_clib_cos(double radians) {
    return ph_clib_sin(radians + PI / 2);
}

double ph_clib_pow(double base, int exponent) {
    double result = 1;
    for (int left = exponent < 0 ? -exponent : exponent; left; left /= 2) {
        if (left % 2) result *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

double ph_clib_exp(double value) {
    double doublings = ph_clib_floor(value / LOG_OF_2);
    double rest = value - doublings * LOG_OF_2, sum = 1;
    for (int power = 16; power > 0; power--) sum = 1 + sum * rest / power;
    return sum * ph_clib_pow(2, (int)doublings);
}

double ph_clib_log(double value) {
    int halvings = 0;
    for (; value > 2 && halvings < 1024; halvings++) value /= 2;
    double ratio = (value - 1) / (value + 1), sum = 0;
    for (int power = 31; power > 0; power -= 2) sum = sum * ratio * ratio + 1.0 / power;
    return 2 * ratio * sum + halvings * LOG_OF_2;
}

static void swap(uint8_t *a, uint8_t *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        uint8_t kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

/* Shell's sort: no recursion and no memory. */
void ph_clib_sort(void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *)) {
    uint8_t *bytes = items;
    for (size_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (size_t i = gap; i < count; i++)
            for (size_t j = i; j >= gap && compare(bytes + (j - gap) * size, bytes + j * size) > 0;
                 j -= gap)
                swap(bytes + (j - gap) * size, bytes + j * size, size);
    }
}

/* The little of a C library that the Vorbis decoder needs to build its tables. */
#ifndef PH_CODEC_CLIB_H
#define PH_CODEC_CLIB_H

#include <stddef.h>

/** For `value` within the range of int. */
double ph_clib_floor(double value);
double ph_clib_sin(double radians);
double ph_clib_cos(double radians);
double ph_clib_exp(double value);
double ph_clib_log(double value);

/** For a whole exponent. */
double ph_clib_pow(double base, int exponent);

void ph_clib_sort(void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *));

#endif

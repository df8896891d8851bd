/* Estimates of how small or large an integer can be, from the way that ordinary C is written. They
 * prove nothing: a number about which the code shows nothing is taken to be a count. */
#ifndef TOOLS_PACKER_CODE_RANGES_H
#define TOOLS_PACKER_CODE_RANGES_H

#include "packer/code/syntax.h"

/** With `data_is_signed`, so may coordinates and the elements of arrays that are not constant. */
bool may_be_negative(const node *at, bool data_is_signed);

/** The most that a value made of constants and loop counters can be; for any other, INFINITY. */
double greatest_value(const node *at);

#endif

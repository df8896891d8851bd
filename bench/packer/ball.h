/* Made-up sprites for the benchmarks of packing and reloading. */
#ifndef BENCH_PACKER_BALL_H
#define BENCH_PACKER_BALL_H

#include <stdint.h>

/** Writes `stem`.png and its description: four 32-pixel frames of a ragged ball, in twelve of the
 *  first `colors` colours, with one pixel of `mark` if that is not 0. No two numbers look alike. */
void ball_write(const char *stem, int number, int colors, uint32_t mark);

#endif

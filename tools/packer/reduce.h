/* Choosing few colours to stand for many, with libimagequant.
 *
 * A palette here is a tally of 0xRRGGBB colours, in which the colour with the number n has the
 * slot n + 1.
 */
#ifndef TOOLS_PACKER_REDUCE_H
#define TOOLS_PACKER_REDUCE_H

#include "import/picture/picture.h"
#include "packer/cache.h"
#include "packer/tally.h"

/** Adds at most `capacity` colours to `palette`: the `wanted` that it lacks, or if they do not fit
 *  those that serve best for them. */
void reduce_into(color_tally *palette, const color_tally *wanted, int capacity, work_cache *cache);

/** The slot whose colour is nearest to `rgb`. */
uint8_t reduce_nearest(const color_tally *palette, uint32_t rgb);

/** Writes a slot for each pixel of an opaque picture, spreading the error to its neighbours. */
void reduce_dither(const color_tally *palette, const rgba_picture *picture, uint8_t *slots);

#endif

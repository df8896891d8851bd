/* Any frame in 256 colours, as a GIF needs it. */
#ifndef PH_PLATFORM_LIVE_QUANTIZE_H
#define PH_PLATFORM_LIVE_QUANTIZE_H

#include "pack/palette_format.h"
#include "platform/platform.h"

/** Writes a palette of 0xRRGGBB, and a slot for each pixel with no gap between rows. A frame that
 *  shows no more than 256 colours keeps them exactly. */
void ph_quantize(const ph_platform_frame *frame, uint32_t palette[PH_SLOTS], uint8_t *slots);

#endif

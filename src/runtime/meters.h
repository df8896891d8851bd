/* How fast ticks and frames have been coming. */
#ifndef PH_RUNTIME_METERS_H
#define PH_RUNTIME_METERS_H

#include <phosphor/fixed.h>

enum { PH_METER_HISTORY = 96 };

/** Counts a second, over half a second or so at a time. All are 0 until that has passed once. */
typedef struct ph_rate {
    ph_fix now, highest, lowest;
    int32_t count;
} ph_rate;

typedef struct ph_meters {
    ph_rate ticks, frames;
    int32_t elapsed;
    uint32_t frame_count;
    /** For each recent frame, at frame_count modulo their number: microseconds since the one
     *  before, and how many of them were work. */
    int32_t interval[PH_METER_HISTORY], work[PH_METER_HISTORY];
} ph_meters;

void ph_meters_add_frame(ph_meters *meters, int ticks, uint64_t interval, uint64_t work);

/** Draws the two rates in the top right corner, and gives the y below them. */
int ph_meters_draw(const ph_meters *meters);

#endif

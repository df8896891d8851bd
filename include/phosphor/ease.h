/* Easing bends steady progress into motion that speeds up, slows down or bounces.
 *
 *     logo_y = ph_lerp(top, rest, ph_ease_out(PH_EASE_BOUNCE, ph_ratio(age, 60)));
 *
 * Progress is held between 0 and PH_ONE. Every curve starts at exactly 0 and ends at PH_ONE.
 */
#ifndef PHOSPHOR_EASE_H
#define PHOSPHOR_EASE_H

#include "fixed.h"

typedef enum ph_curve {
    PH_EASE_LINEAR,
    PH_EASE_QUADRATIC,
    PH_EASE_CUBIC,
    PH_EASE_SINE,
    PH_EASE_BACK, /**< Overshoots by a tenth. */
    PH_EASE_BOUNCE,
} ph_curve;

/** The curve at the start of the motion. */
ph_fix ph_ease_in(ph_curve curve, ph_fix progress);

/** The curve at the end of the motion. */
ph_fix ph_ease_out(ph_curve curve, ph_fix progress);

/** The curve at both ends. */
ph_fix ph_ease_in_out(ph_curve curve, ph_fix progress);

#endif

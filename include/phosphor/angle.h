/* An angle is a fraction of a turn in 16 bits, so it wraps by itself. Zero points right, and
 * angles grow clockwise on the screen, where y points down.
 *
 *     self->angle += PH_DEGREES(3);
 *     self->vel.y = ph_sin(self->angle);
 */
#ifndef PHOSPHOR_ANGLE_H
#define PHOSPHOR_ANGLE_H

#include "fixed.h"

typedef uint16_t ph_angle;

/** An angle from degrees: any whole number, or a constant with a fraction. */
#define PH_DEGREES(degrees)                                                                        \
    ((ph_angle)(__builtin_constant_p(degrees) ? PH_SCALED_CONSTANT_(degrees, 65536) / 360          \
                                              : PH_WHOLE_(degrees) * 65536 / 360))

/** The sine, within two steps; exact at quarter turns. */
ph_fix ph_sin(ph_angle angle);

/** The cosine, within two steps; exact at quarter turns. */
ph_fix ph_cos(ph_angle angle);

/** The direction of the point (x, y), within two steps; 0 for the origin. */
ph_angle ph_atan2(ph_fix y, ph_fix x);

/** The shorter turn from `from` to `to`: -32768 to 32767, positive for clockwise. */
int32_t ph_angle_between(ph_angle from, ph_angle to);

/** `angle` turned the shorter way towards `target`, by at most `step`. */
ph_angle ph_angle_approach(ph_angle angle, ph_angle target, ph_angle step);

#endif

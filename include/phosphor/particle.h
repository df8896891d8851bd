/* Particles are sparks, smoke and debris: cheap, and never touched by anything.
 *
 *     static const ph_burst_def sparks = {
 *         .count = 12, .speed = PH_FIX(2), .life = 30,
 *         .colors = {PH_RGB(0xffffc0), PH_RGB(0xff8020), PH_RGB(0x602020)}};
 *     ph_burst(self->pos, &sparks);
 *
 * They use the looks stream, and are drawn over the actors.
 */
#ifndef PHOSPHOR_PARTICLE_H
#define PHOSPHOR_PARTICLE_H

#include "color.h"
#include "fields.h"
#include "id.h"
#include "vector.h"

enum { PH_PARTICLE_COLORS = 4 };

/* clang-format off */
PH_STRUCT_(ph_burst_def,
    (int, count),           /**< 0 for one */
    (int, life),            /**< Ticks: each lives from half of this to all of it. 0 for 30. */
    (ph_fix, speed),        /**< Pixels a tick: each gets from a quarter of this to all of it. */
    (ph_angle, direction),  /**< The middle of the cone that they fly in. */
    (ph_angle, spread),     /**< The width of the cone; 0 for all round. */
    (ph_fix, radius),       /**< Each starts up to this far along its way. */
    (ph_vec2, vel),         /**< Added to each one's own. */
    (ph_fix, gravity),      /**< Added to the downward speed on each tick. */
    (ph_fix, drag),         /**< The share of its speed that each loses on each tick. */
    (int, size),            /**< Pixels a side; 0 for one. */
    (ph_color, colors, PH_PARTICLE_COLORS), /**< Shown in turn over its life; none for white. */
    (ph_sprite_id, sprite), /**< Instead of colours: its frames, in turn. */
    (bool, unlit),          /**< In a lit scene they keep their own colours, as sparks do. */
    (ph_blend, blend));     /**< How they mix with what is under them. */
/* clang-format on */

/** Sends out particles from `pos`. */
void ph_burst(ph_vec2 pos, const ph_burst_def *def);

/** The number of particles in the air. */
int ph_particle_count(void);

#endif

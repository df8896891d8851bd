/* An animation plays a range of a sprite's frames, each for its own time. Every actor has one, and
 * you can keep one in any state of your own.
 *
 *     ph_anim_play(&self->anim, ph_held(PH_RIGHT) ? ANIM_WALK : ANIM_STAND);
 *
 *     me->flame = ph_anim_of(SPRITE_FLAME);     to start
 *     ph_anim_advance(&me->flame);              on each tick
 *     ph_anim_draw(&me->flame, x, y + 8);       when drawing
 */
#ifndef PHOSPHOR_ANIM_H
#define PHOSPHOR_ANIM_H

#include "fields.h"
#include "id.h"
#include "timer.h"

/** Read these, and change them through the calls below. */
/* clang-format off */
PH_STRUCT_(ph_anim,
    (int64_t, left), /**< The frame's remaining time, in millionths of a tick. */
    (ph_sprite_id, sprite),
    (ph_anim_id, range),      /**< 0 for the sprite's default */
    (uint16_t, frame),        /**< The sprite's frame that shows now. */
    (uint16_t, step),         /**< How far into the range that is. */
    (int32_t, flicker),       /**< Ticks of flicker left. */
    (int32_t, flicker_every), /**< Ticks between hiding and showing. */
    (bool, finished));        /**< It has frozen at its end. */
/* clang-format on */

/** An animation at the start of the sprite's default range. */
ph_anim ph_anim_of(ph_sprite_id sprite);

/** Starts a range, unless it is the current one. */
void ph_anim_play(ph_anim *anim, ph_anim_id range);

/** Starts a range from its first frame, even if it is the current one. */
void ph_anim_restart(ph_anim *anim, ph_anim_id range);

/** Stops, and shows the sprite's frame number `frame`. */
void ph_anim_show(ph_anim *anim, int frame);

/** Has the animation hide and show in turns of `every` ticks, for `length`. */
void ph_anim_flicker(ph_anim *anim, ph_duration length, int every);

/** Advances by one tick. Gives the event of a frame whose time began in that tick, or 0. */
ph_event_id ph_anim_advance(ph_anim *anim);

/** Whether there is a sprite that flicker does not hide just now. */
bool ph_anim_visible(const ph_anim *anim);

/** Draws the current frame, with the sprite's pivot at (x, y). */
void ph_anim_draw(const ph_anim *anim, int x, int y);

#endif

/* A tween is a number or a position that glides to where you send it. Make it a field of a kind, a
 * scene or the game, and the engine moves it on each tick.
 *
 *     PH_FIELDS(door, (ph_tween, slide));
 *
 *     ph_tween_to(&me->slide, ph_vec(160, 40), ph_seconds(0.5), .curve = PH_EASE_BOUNCE);
 *     PH_WAIT_UNTIL(self, ph_tween_done(&me->slide));
 *
 *     self->pos = ph_tween_pos(&me->slide);
 *
 * Zeroed, it rests at zero. It stops while the game is paused, and an actor's does while actors are
 * frozen. Read in a draw hook, it moves smoothly between ticks.
 */
#ifndef PHOSPHOR_TWEEN_H
#define PHOSPHOR_TWEEN_H

#include "ease.h"
#include "fields.h"
#include "timer.h"
#include "vector.h"

/** Which end of the motion has the curve: see ph_ease_out, ph_ease_in and ph_ease_in_out. */
typedef enum ph_easing { PH_EASE_OUT, PH_EASE_IN, PH_EASE_IN_OUT } ph_easing;

/* clang-format off */
PH_STRUCT_(ph_tween,
    (ph_vec2, from), /**< A number is kept in `x`. */
    (ph_vec2, to),
    (int32_t, age),  /**< In ticks; below 0 during a delay. */
    (int32_t, length),
    (uint8_t, curve),
    (uint8_t, easing));
/* clang-format on */

/** What follows the target in ph_tween_to. */
/* clang-format off */
PH_STRUCT_(ph_tween_def,
    (ph_duration, length),
    (ph_curve, curve),
    (ph_easing, easing),
    (ph_duration, delay)); /**< Before it sets off. */
/* clang-format on */

/** Sends the tween from where it is to `target`, a ph_fix or a ph_vec2, taking the ph_duration that
 *  follows. If that is its target already it goes on as it was, so call this as often as you like.
 */
#define ph_tween_to(tween, target, ...)                                                            \
    ph_tween_to_(tween, PH_TWEEN_TARGET_(target), &(ph_tween_def){.length = __VA_ARGS__})

/** Puts the tween at rest at `target`, a ph_fix or a ph_vec2. */
#define ph_tween_set(tween, target) ph_tween_set_(tween, PH_TWEEN_TARGET_(target))

/** Where a tween of positions is now. */
ph_vec2 ph_tween_pos(const ph_tween *tween);

/** Where a tween of numbers is now. */
static inline ph_fix ph_tween_value(const ph_tween *tween) {
    return ph_tween_pos(tween).x;
}

/** Whether it has reached its target. */
static inline bool ph_tween_done(const ph_tween *tween) {
    return tween->age >= tween->length;
}

static inline ph_vec2 ph_tween_of_vec_(ph_vec2 target) {
    return target;
}
static inline ph_vec2 ph_tween_of_fix_(ph_fix target) {
    return ph_vec_fix(target, 0);
}
#define PH_TWEEN_TARGET_(target)                                                                   \
    _Generic((target), ph_vec2 : ph_tween_of_vec_, default : ph_tween_of_fix_)(target)
void ph_tween_to_(ph_tween *tween, ph_vec2 target, const ph_tween_def *def);
void ph_tween_set_(ph_tween *tween, ph_vec2 target);

#endif

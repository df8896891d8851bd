/* An actor is anything in a scene that moves, is drawn or can be hit. Its kind (kind.h) says how.
 *
 *     ph_spawn(&bullet_kind, self->pos)->vel = ph_vec(0, -4);
 *     PH_EACH(enemy, &spikey_kind) ph_hurt(enemy, 10, self);
 *
 * A pointer to an actor is good until the end of the tick, even if the actor dies. To remember one
 * for longer, keep its `handle`. Spawning and killing are safe anywhere but in drawing. A call that
 * needs an actor and is given NULL stops the game, and says so.
 */
#ifndef PHOSPHOR_ACTOR_H
#define PHOSPHOR_ACTOR_H

#include "anim.h"
#include "script.h"
#include "shape.h"

typedef struct ph_kind ph_kind;

/** An actor's own fields, as (type, name). A level's properties can set those that are marked. */
/* clang-format off */
PH_STRUCT_(ph_actor,
    (ph_script, script),
    (ph_anim, anim),
    (ph_vec2, pos),  /**< of the sprite's pivot */
    (ph_vec2, vel),  /**< Added to `pos` on each tick, after the actor's hooks. */
    (ph_vec2, size), /**< If not zero, a box of this size about `pos` is the actor's only shape. */
    (int32_t, health, PH_SETTABLE_), /**< At 0 or below, damage does not kill it. */
    (int32_t, damage, PH_SETTABLE_), /**< What it does to the actors that it touches and hurts. */
    (uint32_t, group),               /**< Bits that say what it is. */
    (uint32_t, mask),                /**< The groups whose touch it notices. */
    (uint32_t, hurts),               /**< The groups that it damages; 0 for those of `mask`. */
    /** PH_ONE at first. At 0 or below it is not drawn and has no shapes. Shapes follow `scale`,
     *  `angle` and the flips. */
    (ph_fix, scale, PH_SETTABLE_),
    (ph_fix, transparency, PH_SETTABLE_), /**< 0 is solid and PH_ONE unseen. */
    (ph_angle, angle, PH_SETTABLE_),
    (int8_t, layer, PH_SETTABLE_),   /**< Higher layers are drawn later, as are younger actors. */
    (uint8_t, pierce, PH_SETTABLE_), /**< A projectile hits this many targets after its first. */
    (uint8_t, pose, PH_SETTABLE_),   /**< Which of its kind's `poses` it shows. */
    (bool, flip_x, PH_SETTABLE_),    /**< Mirrored; with poses, facing left. */
    (bool, flip_y, PH_SETTABLE_),
    (bool, hidden, PH_SETTABLE_),
    (uint8_t, flash), /**< Ticks for which it is drawn in its kind's flash colour. */

    /* Read these, but leave them to the engine. */
    (uint8_t, hits), /**< The targets that this projectile has hit. */
    (uint8_t, stage_of_life, PH_DERIVED_),
    (uint8_t, waiting_blows, PH_DERIVED_),
    (int32_t, invulnerable), /**< Ticks left of ph_protect. */
    (int32_t, age),          /**< in ticks */
    (ph_handle, handle, PH_INTERNAL_),
    (int32_t, kind_index, PH_DERIVED_),
    (int32_t, index, PH_DERIVED_),        /**< Its place among all actors, from the oldest. */
    (ph_vec2, previous, PH_UNHASHED_),    /**< `pos` a tick ago, for drawing between ticks */
    (ph_vec2, moved_from, PH_UNHASHED_)); /**< `pos` before the engine last moved it */
/* clang-format on */

/** Makes an actor, and runs none of its hooks yet, so you can set it up first. */
ph_actor *ph_spawn(const ph_kind *kind, ph_vec2 pos) __attribute__((returns_nonnull));

/** Ends an actor, and has its `died` hook run before the tick is over: after its `start`, if that
 *  has yet to run. NULL is fine. */
void ph_kill(ph_actor *actor);

/** Ends an actor without its `died` hook, or a `start` that has yet to run. NULL is fine. */
void ph_remove(ph_actor *actor);

/** Whether `actor` is neither NULL nor ended. */
bool ph_alive(const ph_actor *actor);

/** The living actor that `handle` names, or NULL. */
ph_actor *ph_actor_of(ph_handle handle);

/** The actor's kind. */
const ph_kind *ph_kind_of(const ph_actor *actor) __attribute__((returns_nonnull));

/** The actor's state, as the struct `name` that its kind declares. */
#define PH_STATE(actor, name) ((struct name *)ph_state_of_(actor, PH_TYPE(name)))
void *ph_state_of_(const ph_actor *actor, const ph_type *type) __attribute__((returns_nonnull));

/** The oldest living actor of `kind`, or NULL. Here and below, a NULL `kind` means any. */
ph_actor *ph_first(const ph_kind *kind);

/** The living actor of `kind` that was spawned next after `actor`, or NULL. */
ph_actor *ph_next(const ph_actor *actor, const ph_kind *kind);

/** Runs the statement that follows for each living actor of `kind`, as the variable `name`.
 *  Actors that the statement spawns are left out. */
#define PH_EACH(name, kind)                                                                        \
    for (ph_actor *name##_end_ = ph_youngest_(), *(name) = ph_first(kind);                         \
         (name) && (name)->index <= name##_end_->index; (name) = ph_next(name, kind))
ph_actor *ph_youngest_(void);

/** The number of living actors of `kind`. */
int ph_count(const ph_kind *kind);

/** The number of living actors in any of `groups`. */
int ph_count_in(uint32_t groups);

/** The living actor in any of `groups` whose position is nearest to `pos`, or NULL. */
ph_actor *ph_nearest(ph_vec2 pos, uint32_t groups);

/** Takes `damage` from the actor's health through its `hurt` hook, flashes it, and kills it at 0.
 *  `by` may be NULL. False if it is dead or invulnerable. A blow that comes back round to an actor
 *  whose hook is running lands after the first blow has. */
bool ph_hurt(ph_actor *actor, int32_t damage, ph_actor *by);

/** Makes the actor invulnerable for `length`, and has it flicker. Projectiles pass through it. */
void ph_protect(ph_actor *actor, ph_duration length);

/** Whether any shape of `a` touches any of `b`, whatever their groups. */
bool ph_actors_touch(const ph_actor *a, const ph_actor *b);

/** The oldest living actor in any of `groups` that touches `sensor`, or NULL. */
ph_actor *ph_touching(ph_shape sensor, uint32_t groups);

/** Whether `sensor` touches any of the actor's shapes. */
bool ph_actor_touches(const ph_actor *actor, ph_shape sensor);

/** Whether the actor is more than `margin` pixels outside the view, sprite and all. */
bool ph_off_screen(const ph_actor *actor, int margin);

/** Draws the actor's sprite as the engine would, for a `draw` hook that adds to it. */
void ph_actor_draw(const ph_actor *actor, int x, int y);

#endif

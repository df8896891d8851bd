/* A body is a box that moves through a level's tiles and solid actors, and stops flush against
 * them.
 *
 *     static void run(ph_actor *self) {
 *         if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(4));
 *     }
 *     PH_KIND(hero, .tick = run,
 *             .body = {.box = PH_BOX_SHAPE(-4, -14, 8, 14), .gravity = PH_FIX(0.25)});
 *
 * Each tick, gravity is added to the actor's `vel`, and it moves by that as far as it can. The part
 * of `vel` that runs into something becomes zero, or bounces.
 */
#ifndef PHOSPHOR_BODY_H
#define PHOSPHOR_BODY_H

#include "fields.h"
#include "shape.h"

struct ph_actor;

/** The sides of a body, as bits. */
typedef enum ph_side {
    PH_SIDE_LEFT = 1,
    PH_SIDE_TOP = 2,
    PH_SIDE_RIGHT = 4,
    PH_SIDE_BOTTOM = 8,
    PH_SIDE_WALL = PH_SIDE_LEFT | PH_SIDE_RIGHT,
} ph_side;

/** The `.body` of a kind. A kind has a body if this has a box. */
typedef struct ph_body_def {
    ph_shape box;    /**< From the actor's position. It is not mirrored when the actor turns. */
    ph_fix gravity;  /**< In pixels a tick, each tick. Below zero, ceilings are its ground. */
    ph_fix max_fall; /**< The speed past which gravity adds no more; 0 for no limit. */
    /** The tallest step that it walks up and down, in pixels. A slope has a step each pixel. 0
     * means 2 with gravity (slopes of up to 63 degrees) and none without; -1 means none. */
    int16_t step;
    int16_t corner;      /**< How many pixels it may be nudged aside to clear a corner. */
    int16_t jump_grace;  /**< For how many ticks after leaving the ground it can still jump. */
    int16_t jump_buffer; /**< For how many ticks a jump waits for the ground. */
    ph_fix bounce;       /**< The share of its speed that it keeps when it runs into something. */
    uint32_t keep_from;  /**< The groups whose bodies it does not walk into, and is eased out of. */
    const char *ladder;  /**< The class of the tiles that it can climb, and stand on top of. */
    /** Called when a moving solid squeezes it against something. NULL kills the actor. */
    void (*crushed)(struct ph_actor *self);
} ph_body_def;

/** The `.solid` of a kind: bodies cannot enter it, and it carries and pushes them as it moves, by
 *  its `vel` or by a change to its `pos` of up to 64 pixels. */
/* clang-format off */
PH_STRUCT_(ph_solid_def,
    /** From the actor's position. A kind is solid if this is a box. If the actor has a `size`, as
     *  a rectangle in a level does, that takes its place. */
    (ph_shape, box),
    (bool, one_way)); /**< It stops only what comes down on it. */
/* clang-format on */

/** What a body's last tick came to. */
/* clang-format off */
PH_STRUCT_(ph_body,
    (ph_bounds, box, PH_INTERNAL_), /**< From the actor's position. */
    (uint8_t, hit),   /**< The sides, of ph_side, on which it was stopped. */
    (bool, grounded), /**< It stands on something. */
    (bool, landed),   /**< It does, and did not a tick before. */
    (bool, jumped),   /**< A ph_body_jump took effect. */
    (bool, crushed),  /**< A moving solid squeezed it against something. */
    (bool, stuck),    /**< It is inside something with no room nearby, and does not move. */
    (bool, asleep),   /**< See ph_body_sleep. */
    (bool, climbing), /**< It is on a ladder. */

    /* The engine's own. */
    (bool, dropping),
    (ph_handle, met, 4, PH_INTERNAL_),
    (ph_handle, floor),
    (ph_handle, drop_solid, PH_INTERNAL_),
    (ph_fix, drop_line, PH_INTERNAL_),
    (ph_fix, jump_speed, PH_INTERNAL_),
    (uint16_t, jump_wait, PH_INTERNAL_),
    (uint16_t, grace, PH_INTERNAL_),
    (ph_vec2, placed, PH_INTERNAL_),
    (ph_bounds, solid_box, PH_INTERNAL_));
/* clang-format on */

/** The actor's body. */
const ph_body *ph_body_of(const struct ph_actor *actor) __attribute__((returns_nonnull));

/** The solid actor that stopped it on one `side`, or that it stands on. NULL for tiles or none. */
struct ph_actor *ph_body_met(const struct ph_actor *actor, ph_side side);

/** Jumps at `speed` pixels a tick, and returns true, if it is on the ground or within its
 *  `jump_grace`. Otherwise it jumps if it lands within its `jump_buffer`. */
bool ph_body_jump(struct ph_actor *actor, ph_fix speed);

/** Climbs at `speed` pixels a tick, downwards if that is positive, and returns whether it is on a
 *  ladder. Call it on every tick: it takes hold of one when `speed` leads along it, and lets go at
 *  either end, by walking off or by jumping. */
bool ph_body_climb(struct ph_actor *actor, ph_fix speed);

/** Lets it fall through what it stands on. False unless all of that is one-way. */
bool ph_body_drop(struct ph_actor *actor);

/** While it is asleep it makes no move of its own, which costs little, and keeps its `vel` and what
 *  it last hit. Solids still carry and push it. For enemies that are far off screen. */
void ph_body_sleep(struct ph_actor *actor, bool asleep);

/** Moves it at once by as much of `motion`, in pixels, as it can, and leaves its `vel` alone.
 *  Returns the sides, of ph_side, on which it was stopped. */
int ph_body_move(struct ph_actor *actor, ph_vec2 motion);

/** Gives it another box. False, with nothing changed, if that would be inside something solid. */
bool ph_body_resize(struct ph_actor *actor, ph_shape box);

/** Whether it is on the ground, and that goes on, level or sloping, to `distance` pixels past its
 *  side or to a wall. A negative distance looks left, and 0 the way that its `flip_x` faces. */
bool ph_body_floor_ahead(const struct ph_actor *actor, ph_fix distance);

/** Whether a tile or solid fills the pixel at `point`, leaving out all that is one-way. */
bool ph_solid_at(ph_vec2 point);

/** Where a ray ended. */
typedef struct ph_ray_hit {
    ph_vec2 point;
    ph_vec2 normal;         /**< Out of the face that it hit; zero if it started inside a tile. */
    struct ph_actor *solid; /**< NULL for a tile. */
} ph_ray_hit;

/** Whether a tile or solid stops a ray, other than a solid that it starts in. What is one-way stops
 *  it only from above. `hit`, which may be NULL, gets where it ended: at `to` if nothing did. */
bool ph_ray_cast(ph_vec2 from, ph_vec2 to, ph_ray_hit *hit);

/** Whether no tile or solid is between two points, leaving out solids that either is in and all
 *  that is one-way. */
bool ph_line_of_sight(ph_vec2 a, ph_vec2 b);

#endif

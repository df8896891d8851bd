/* A body is a box that moves through a level's tiles and solid actors, and stops flush against
 * them.
 *
 *     static void run(ph_actor *self) {
 *         if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(4));
 *     }
 *     PH_KIND(hero, .update = run,
 *             .body = {.box = PH_BOX_SHAPE(-4, -14, 8, 14), .gravity = PH_FIX(0.25)});
 *
 * Each tick, gravity is added to the actor's `vel`, and it moves by that as far as it can. The part
 * of `vel` that runs into something becomes zero.
 */
#ifndef PHOSPHOR_BODY_H
#define PHOSPHOR_BODY_H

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
    ph_fix gravity;  /**< In pixels a tick, each tick. */
    ph_fix max_fall; /**< The speed past which gravity adds no more; 0 for no limit. */
    /** The tallest step that it walks up and down, in pixels. A slope has a step each pixel. 0
     * means 2 with gravity (slopes of up to 63 degrees) and none without; -1 means none. */
    int16_t step;
    int16_t corner;      /**< How many pixels it may be nudged aside to clear a corner. */
    int16_t jump_grace;  /**< For how many ticks after leaving the ground it can still jump. */
    int16_t jump_buffer; /**< For how many ticks a jump waits for the ground. */
    /** Called when a moving solid squeezes it against something. NULL kills the actor. */
    void (*on_crush)(struct ph_actor *self);
} ph_body_def;

/** The `.solid` of a kind: bodies cannot enter it, and it carries and pushes them as it moves. */
typedef struct ph_solid_def {
    ph_shape box; /**< From the actor's position. A kind is solid if this is a box. */
    bool one_way; /**< It stops only what comes down on it. */
} ph_solid_def;

/** What a body's last tick came to. Read it; the calls below change it. */
typedef struct ph_body {
    ph_bounds box;     /**< From the actor's position. */
    uint32_t met[4];   /**< The solid on the left, top, right and bottom; 0 for tiles or nothing. */
    ph_fix jump_speed; /**< Of a jump that is waiting. */
    uint16_t jump_wait; /**< Ticks for which it will still wait. */
    uint16_t grace;     /**< Ticks for which it can still jump. */
    uint8_t hit;        /**< The sides, of ph_side, on which it was stopped. */
    bool grounded;      /**< It stands on something. */
    bool landed;        /**< It does, and did not a tick ago. */
    bool stuck;         /**< It is inside something, with no room nearby. */
} ph_body;

#endif

/* A scene with an ambient colour is dark, and lights brighten it. A cave with torches is:
 *
 *     PH_KIND(torch, .sprite = SPRITE_TORCH,
 *             .light = {.radius = 72, .color = PH_ORANGE, .flicker = PH_FIX(0.1), .shadows =
 * true}); PH_SCENE(cave, .level = LEVEL_CAVE, .ambient = PH_RGB(0x202038));
 *
 * The lights are added to the ambient colour, and the world is multiplied by the sum, so white
 * shows the art as it was drawn. The `draw` hooks of the scene and the game stay unlit, as do kinds
 * and particles with `.unlit`, and layers with the property `unlit`. Light never affects the game.
 */
#ifndef PHOSPHOR_LIGHT_H
#define PHOSPHOR_LIGHT_H

#include "color.h"
#include "fields.h"
#include "vector.h"

enum { PH_MAX_LIGHT_RADIUS = 2000 };

/** A kind's light follows its actor's `angle`, flips, `scale` and `transparency`. */
/* clang-format off */
PH_STRUCT_(ph_light,
    (int32_t, radius),     /**< The pixels at which it has faded to nothing; 0 for no light. */
    (ph_color, color),     /**< 0 for white. A translucent colour is that much dimmer. */
    (ph_fix, flicker),     /**< The share of its radius that comes and goes, up to PH_ONE. */
    (ph_angle, cone),      /**< The whole width of a beam; 0 to shine all round. */
    (ph_angle, direction), /**< of the beam */
    (ph_vec2, offset),     /**< From the actor, or from the position that it is drawn at. */
    (bool, shadows));      /**< Solid tiles stop it. */
/* clang-format on */

/** Adds a light at (x, y) in the world for this frame. Call it from the `draw_lights` hook of a
 *  kind or a scene, for a light that changes or that has no actor. */
void ph_light_draw(int x, int y, const ph_light *light);

/** Replaces the scene's ambient colour for the rest of the scene. 0 goes back to its own. */
void ph_light_set_ambient(ph_color color);

#endif

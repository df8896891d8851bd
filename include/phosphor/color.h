/* Games name colours by red, green and blue.
 *
 *     static const ph_color gold = PH_RGB(0xffc832);
 *     ph_draw_rect(panel, ph_color_translucent(PH_BLACK, PH_FIX(0.5)));
 *
 * In full colour each is drawn exactly. In 256 colours, as under DOS, each PH_RGB in a game's
 * source gets a slot of its own where there is room, and any other is drawn as the nearest in the
 * palette.
 */
#ifndef PHOSPHOR_COLOR_H
#define PHOSPHOR_COLOR_H

#include "fixed.h"

/** Zero means none, or in a descriptor the default. */
typedef uint32_t ph_color;

/** The colour 0xRRGGBB. It can stand in an initializer. */
#define PH_RGB(rgb) ((ph_color)(0xff000000U | (uint32_t)(rgb)))

/* These are in every palette. */
#define PH_BLACK PH_RGB(0x000000)
#define PH_DARK_GRAY PH_RGB(0x30343f)
#define PH_GRAY PH_RGB(0x707888)
#define PH_LIGHT_GRAY PH_RGB(0xb8c0cc)
#define PH_WHITE PH_RGB(0xffffff)
#define PH_RED PH_RGB(0xe83b3b)
#define PH_ORANGE PH_RGB(0xf7902a)
#define PH_YELLOW PH_RGB(0xffdd44)
#define PH_GREEN PH_RGB(0x48d058)
#define PH_DARK_GREEN PH_RGB(0x1e6e42)
#define PH_CYAN PH_RGB(0x50dce8)
#define PH_BLUE PH_RGB(0x3a6ee8)
#define PH_NAVY PH_RGB(0x161c40)
#define PH_MAGENTA PH_RGB(0xd850c8)
#define PH_BROWN PH_RGB(0x84502c)

/** How what is drawn mixes with what is under it. */
typedef enum ph_blend {
    PH_BLEND_NORMAL,
    PH_BLEND_ADD,      /**< Adds light, for glows and fire. */
    PH_BLEND_MULTIPLY, /**< Darkens, for shadows and stained glass. */
    PH_BLEND_SCREEN,   /**< Lightens without burning out, for fog and beams. */
} ph_blend;

/** The colour `amount` of the way from `from` to `to`, from 0 to PH_ONE. */
ph_color ph_color_mix(ph_color from, ph_color to, ph_fix amount);

/** `color`, letting through what is under it: none of it at 0, all of it at PH_ONE. In 256 colours
 *  it is drawn at the nearest step that has a blend table; there is always one for each quarter. */
ph_color ph_color_translucent(ph_color color, ph_fix transparency);

#endif

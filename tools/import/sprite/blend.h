/* Aseprite's blend modes, rounded as Aseprite rounds them. */
#ifndef TOOLS_IMPORT_SPRITE_BLEND_H
#define TOOLS_IMPORT_SPRITE_BLEND_H

#include "import/picture/picture.h"

/** As its files number them. */
enum {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_DODGE,
    BLEND_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOR,
    BLEND_LUMINOSITY,
    BLEND_ADD,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
    BLEND_COUNT,
};

/** `value` times `amount` / 255, to about the nearest. */
static inline int blend_scale(int value, int amount) {
    int product = value * amount + 128;
    return (product + (product >> 8)) >> 8;
}

/** Lays `count` pixels of `front` over `back`, with an opacity from 0 to 255. */
void blend_row(rgba *back, const rgba *front, int count, int mode, int opacity);

#endif

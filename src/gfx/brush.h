/* A colour, made ready for filling pixels. */
#ifndef PH_GFX_BRUSH_H
#define PH_GFX_BRUSH_H

#include <phosphor/draw.h>

typedef struct ph_brush {
    uint8_t slot;         /**< 0 if the colour would not be seen. */
    const uint8_t *blend; /**< For a translucent colour, what it makes of each slot. */
} ph_brush;

ph_brush ph_brush_of(ph_color color);

/** Fills what the clip leaves of a rectangle of screen pixels. */
void ph_brush_fill(ph_brush brush, ph_rect rect);

#endif

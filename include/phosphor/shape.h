/* Hit shapes: boxes, circles and lines. */
#ifndef PHOSPHOR_SHAPE_H
#define PHOSPHOR_SHAPE_H

#include "id.h"
#include "vector.h"

typedef enum ph_form { PH_NO_FORM, PH_BOX, PH_CIRCLE, PH_LINE } ph_form;

/** Packs store shapes as they are here. */
typedef struct ph_shape {
    uint32_t form;    /**< a ph_form */
    ph_shape_id name; /**< 0 for none */
    ph_vec2 a;        /**< A box's top left, a circle's centre, or a line's start. */
    ph_vec2 b;        /**< A box's size, a circle's radius in `x`, or a line's end. */
} ph_shape;

#endif

/* A shape in the one form that the exact tests share: a core (a box, a line or a point) and a
 * radius around it, in numbers wide enough that no sum of coordinates overflows. */
#ifndef PH_PHYSICS_FIGURE_H
#define PH_PHYSICS_FIGURE_H

#include <phosphor/shape.h>

typedef struct ph_offset {
    int64_t x, y;
} ph_offset;

typedef struct ph_figure {
    ph_offset a, b; /**< A line's ends; otherwise the top left and bottom right. */
    int64_t radius;
    bool line;
} ph_figure;

static inline ph_offset ph_offset_of(ph_vec2 vector) {
    return (ph_offset){vector.x, vector.y};
}

static inline ph_offset ph_offset_add(ph_offset a, ph_offset b) {
    return (ph_offset){a.x + b.x, a.y + b.y};
}

static inline ph_offset ph_offset_sub(ph_offset a, ph_offset b) {
    return (ph_offset){a.x - b.x, a.y - b.y};
}

static inline ph_offset ph_offset_back(ph_offset a) {
    return (ph_offset){-a.x, -a.y};
}

/** `a` after a quarter turn. */
static inline ph_offset ph_offset_across(ph_offset a) {
    return (ph_offset){-a.y, a.x};
}

static inline int64_t ph_magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

/** `value`, clamped to the range of ph_fix with no error: nothing lies beyond it to be met. */
static inline ph_fix ph_fix_saturated(int64_t value) {
    return value < PH_FIX_MIN ? PH_FIX_MIN : value > PH_FIX_MAX ? PH_FIX_MAX : (ph_fix)value;
}

/** The dot product; INT64_MAX, with the right sign, if it is larger. */
int64_t ph_offset_dot(ph_offset a, ph_offset b);

/** Whether a shape overlaps nothing: it has no form, or has shrunk past zero. A development build
 *  stops at one that is malformed. */
static inline bool ph_shape_is_empty(const ph_shape *shape) {
    PH_REQUIRE(shape->form <= PH_LINE &&
                   (shape->form != PH_CIRCLE || shape->b.x <= PH_MAX_RADIUS * PH_ONE),
               "a shape has a radius over %d or an unknown form; make shapes with ph_box, "
               "ph_circle and ph_line",
               PH_MAX_RADIUS);
    if (shape->form == PH_BOX) return (shape->b.x | shape->b.y) < 0;
    return shape->form == PH_CIRCLE ? shape->b.x < 0 : shape->form != PH_LINE;
}

ph_figure ph_figure_of(const ph_shape *shape);

/** How far `a`'s core must move along `direction` to reach `b`'s, times the length of `direction`.
 *  Negative if it reaches past already. */
int64_t ph_figure_gap(const ph_figure *a, const ph_figure *b, ph_offset direction);

/** Whether `a` overlaps `b` anywhere on its way as it moves by `motion`. */
bool ph_figure_meets(const ph_figure *a, ph_offset motion, const ph_figure *b);

#endif

/* The modes are those of the W3C's "Compositing and Blending", with add, subtract and divide. */
#include "import/sprite/blend.h"

#include <math.h>

typedef struct real_color {
    double of[3];
} real_color;

/* `part` / `whole` on a scale of 255, where 0 / 0 is 0. */
static int quotient(int part, int whole) {
    if (part == 0) return 0;
    return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

static int screen(int back, int front) {
    return back + front - blend_scale(back, front);
}

static int hard_light(int lit, int light) {
    return light < 128 ? blend_scale(lit, 2 * light) : screen(lit, 2 * light - 255);
}

static int soft_light(int back, int front) {
    double lit = back / 255.0, light = front / 255.0;
    double lifted = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : sqrt(lit);
    double reach = light <= 0.5 ? lit * (1 - lit) : lifted - lit;
    return (int)lround((lit + (2 * light - 1) * reach) * 255);
}

static int mix_channel(int mode, int back, int front) {
    switch (mode) {
    case BLEND_MULTIPLY: return blend_scale(back, front);
    case BLEND_SCREEN: return screen(back, front);
    case BLEND_OVERLAY: return hard_light(front, back);
    case BLEND_DARKEN: return MIN(back, front);
    case BLEND_LIGHTEN: return MAX(back, front);
    case BLEND_DODGE: return quotient(back, 255 - front);
    case BLEND_BURN: return 255 - quotient(255 - back, front);
    case BLEND_HARD_LIGHT: return hard_light(back, front);
    case BLEND_SOFT_LIGHT: return soft_light(back, front);
    case BLEND_DIFFERENCE: return ABS(back - front);
    case BLEND_EXCLUSION: return back + front - 2 * blend_scale(back, front);
    case BLEND_ADD: return MIN(back + front, 255);
    case BLEND_SUBTRACT: return MAX(back - front, 0);
    default: return quotient(back, front);
    }
}

static real_color to_real(rgba color) {
    return (real_color){{color.r / 255.0, color.g / 255.0, color.b / 255.0}};
}

static double least(real_color color) {
    return fmin(color.of[0], fmin(color.of[1], color.of[2]));
}

static double greatest(real_color color) {
    return fmax(color.of[0], fmax(color.of[1], color.of[2]));
}

static double luminosity(real_color color) {
    return 0.3 * color.of[0] + 0.59 * color.of[1] + 0.11 * color.of[2];
}

static real_color with_luminosity_of(real_color color, real_color other) {
    double change = luminosity(other) - luminosity(color);
    for (int i = 0; i < 3; i++) color.of[i] += change;
    double light = luminosity(color), low = least(color), high = greatest(color);
    for (int i = 0; i < 3; i++) {
        if (low < 0 && light > low)
            color.of[i] = light + (color.of[i] - light) * light / (light - low);
        if (high > 1 && high > light)
            color.of[i] = light + (color.of[i] - light) * (1 - light) / (high - light);
    }
    return color;
}

static real_color with_saturation_of(real_color color, real_color other) {
    double low = least(color), high = greatest(color), wanted = greatest(other) - least(other);
    /* Aseprite departs from the definition: where green ties for the least channel, the first of
     * the tied channels keeps its value. Artists see that picture, so it is the right one. */
    int kept = color.of[1] != low ? -1 : color.of[0] == low ? 0 : color.of[2] == low ? 1 : -1;
    for (int i = 0; i < 3; i++) {
        if (i == kept) continue;
        double level = color.of[i];
        color.of[i] = level == low    ? 0
                      : level == high ? wanted
                                      : (level - low) * wanted / (high - low);
    }
    return color;
}

static uint8_t level_of(double share) {
    return (uint8_t)CLAMP(255 * share, 0, 255);
}

/* The colour that `mode` makes, with the alpha of `front`. */
static rgba mix(int mode, rgba back, rgba front) {
    if (mode < BLEND_HUE || mode > BLEND_LUMINOSITY)
        return (rgba){(uint8_t)mix_channel(mode, back.r, front.r),
                      (uint8_t)mix_channel(mode, back.g, front.g),
                      (uint8_t)mix_channel(mode, back.b, front.b), front.a};
    real_color under = to_real(back), above = to_real(front);
    real_color tint = mode == BLEND_HUE          ? with_saturation_of(above, under)
                      : mode == BLEND_SATURATION ? with_saturation_of(under, above)
                      : mode == BLEND_COLOR      ? above
                                                 : under;
    real_color lit = with_luminosity_of(tint, mode == BLEND_LUMINOSITY ? above : under);
    return (rgba){level_of(lit.of[0]), level_of(lit.of[1]), level_of(lit.of[2]), front.a};
}

static rgba over(rgba back, rgba front) {
    int alpha = screen(back.a, front.a);
    return (rgba){(uint8_t)(back.r + (front.r - back.r) * front.a / alpha),
                  (uint8_t)(back.g + (front.g - back.g) * front.a / alpha),
                  (uint8_t)(back.b + (front.b - back.b) * front.a / alpha), (uint8_t)alpha};
}

static rgba lerp(rgba from, rgba to, int amount) {
    return (rgba){(uint8_t)(from.r + blend_scale(to.r - from.r, amount)),
                  (uint8_t)(from.g + blend_scale(to.g - from.g, amount)),
                  (uint8_t)(from.b + blend_scale(to.b - from.b, amount)), from.a};
}

/* Aseprite moves from normal blending towards the mode's result twice: by the backdrop's alpha,
 * and then by the product of the two alphas. */
static rgba blend_pixel(int mode, rgba back, rgba front) {
    rgba plain = over(back, front);
    if (mode == BLEND_NORMAL) return plain;
    rgba mixed = over(back, mix(mode, back, front));
    return lerp(lerp(plain, mixed, back.a), mixed, blend_scale(back.a, front.a));
}

void blend_row(rgba *back, const rgba *front, int count, int mode, int opacity) {
    for (int i = 0; i < count; i++) {
        if (front[i].a == 0) continue;
        if (mode == BLEND_NORMAL && (front[i].a & opacity) == 255) {
            back[i] = front[i];
            continue;
        }
        rgba pixel = front[i];
        pixel.a = (uint8_t)blend_scale(pixel.a, opacity);
        back[i] = back[i].a == 0 ? pixel : blend_pixel(mode, back[i], pixel);
    }
}

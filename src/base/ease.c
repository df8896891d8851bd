#include <phosphor/angle.h>
#include <phosphor/ease.h>

/* A dropped ball that keeps half its speed at each bounce. The fall and the three arcs last 4, 4,
 * 2 and 1 elevenths of the time. */
static ph_fix ball_height(ph_fix progress) {
    static const struct { int peak, end; } arcs[] = {{0, 8}, {12, 16}, {18, 20}, {21, 22}};
    ph_fix time = progress * 22;
    int arc = 0;
    while (time > arcs[arc].end * PH_ONE) arc++;
    ph_fix half = (arcs[arc].end - arcs[arc].peak) * PH_ONE, away = time - arcs[arc].peak * PH_ONE;
    return (ph_mul(half, half) - ph_mul(away, away)) / 64;
}

ph_fix ph_ease_in(ph_curve curve, ph_fix progress) {
    ph_fix t = ph_clamp(progress, 0, PH_ONE), square = ph_mul(t, t);
    switch (curve) {
    case PH_EASE_LINEAR: break;
    case PH_EASE_QUADRATIC: return square;
    case PH_EASE_CUBIC: return ph_mul(square, t);
    case PH_EASE_SINE: return PH_ONE - ph_cos((ph_angle)(t / 4));
    case PH_EASE_BACK: return ph_mul(square, t + ph_mul(PH_FIX(1.7), t - PH_ONE));
    case PH_EASE_BOUNCE: return ball_height(PH_ONE - t);
    }
    return t;
}

ph_fix ph_ease_out(ph_curve curve, ph_fix progress) {
    return PH_ONE - ph_ease_in(curve, PH_ONE - ph_clamp(progress, 0, PH_ONE));
}

ph_fix ph_ease_in_out(ph_curve curve, ph_fix progress) {
    ph_fix twice = 2 * ph_clamp(progress, 0, PH_ONE);
    if (twice < PH_ONE) return ph_ease_in(curve, twice) / 2;
    return (PH_ONE + ph_ease_out(curve, twice - PH_ONE)) / 2;
}

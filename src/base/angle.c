#include <phosphor/angle.h>

enum { QUARTER_TURN = 16384, HALF_TURN = 32768, FULL_TURN = 65536 };

/* round(65536 sin(i / 256 of a quarter turn)) */
static const int32_t sines[257] = {
    0,     402,   804,   1206,  1608,  2010,  2412,  2814,  3216,  3617,  4019,  4420,  4821,
    5222,  5623,  6023,  6424,  6824,  7224,  7623,  8022,  8421,  8820,  9218,  9616,  10014,
    10411, 10808, 11204, 11600, 11996, 12391, 12785, 13180, 13573, 13966, 14359, 14751, 15143,
    15534, 15924, 16314, 16703, 17091, 17479, 17867, 18253, 18639, 19024, 19409, 19792, 20175,
    20557, 20939, 21320, 21699, 22078, 22457, 22834, 23210, 23586, 23961, 24335, 24708, 25080,
    25451, 25821, 26190, 26558, 26925, 27291, 27656, 28020, 28383, 28745, 29106, 29466, 29824,
    30182, 30538, 30893, 31248, 31600, 31952, 32303, 32652, 33000, 33347, 33692, 34037, 34380,
    34721, 35062, 35401, 35738, 36075, 36410, 36744, 37076, 37407, 37736, 38064, 38391, 38716,
    39040, 39362, 39683, 40002, 40320, 40636, 40951, 41264, 41576, 41886, 42194, 42501, 42806,
    43110, 43412, 43713, 44011, 44308, 44604, 44898, 45190, 45480, 45769, 46056, 46341, 46624,
    46906, 47186, 47464, 47741, 48015, 48288, 48559, 48828, 49095, 49361, 49624, 49886, 50146,
    50404, 50660, 50914, 51166, 51417, 51665, 51911, 52156, 52398, 52639, 52878, 53114, 53349,
    53581, 53812, 54040, 54267, 54491, 54714, 54934, 55152, 55368, 55582, 55794, 56004, 56212,
    56418, 56621, 56823, 57022, 57219, 57414, 57607, 57798, 57986, 58172, 58356, 58538, 58718,
    58896, 59071, 59244, 59415, 59583, 59750, 59914, 60075, 60235, 60392, 60547, 60700, 60851,
    60999, 61145, 61288, 61429, 61568, 61705, 61839, 61971, 62101, 62228, 62353, 62476, 62596,
    62714, 62830, 62943, 63054, 63162, 63268, 63372, 63473, 63572, 63668, 63763, 63854, 63944,
    64031, 64115, 64197, 64277, 64354, 64429, 64501, 64571, 64639, 64704, 64766, 64827, 64884,
    64940, 64993, 65043, 65091, 65137, 65180, 65220, 65259, 65294, 65328, 65358, 65387, 65413,
    65436, 65457, 65476, 65492, 65505, 65516, 65525, 65531, 65535, 65536};

/* round(atan(i / 64)), in quarters of an angle step */
static const int32_t arctangents[65] = {
    0,     652,   1303,  1954,  2604,  3253,  3900,  4545,  5188,  5829,  6467,  7101,  7733,
    8361,  8985,  9605,  10221, 10832, 11439, 12040, 12637, 13228, 13814, 14394, 14968, 15537,
    16100, 16656, 17206, 17750, 18288, 18819, 19344, 19862, 20374, 20879, 21378, 21870, 22355,
    22834, 23306, 23771, 24230, 24682, 25128, 25568, 26001, 26427, 26848, 27262, 27670, 28072,
    28467, 28857, 29241, 29619, 29991, 30357, 30718, 31073, 31423, 31767, 32106, 32439, 32768};

/* A rising table at `position`, which has `bits` bits between one entry and the next. */
static int32_t interpolate(const int32_t *table, int32_t position, int bits) {
    int32_t index = position >> bits, between = position & ((1 << bits) - 1);
    if (between == 0) return table[index];
    return table[index] +
           (((table[index + 1] - table[index]) * between + (1 << (bits - 1))) >> bits);
}

ph_fix ph_sin(ph_angle angle) {
    int32_t in_half = angle % HALF_TURN;
    ph_fix size = interpolate(sines, in_half > QUARTER_TURN ? HALF_TURN - in_half : in_half, 6);
    return angle < HALF_TURN ? size : -size;
}

ph_fix ph_cos(ph_angle angle) {
    return ph_sin((ph_angle)(angle + QUARTER_TURN));
}

ph_angle ph_atan2(ph_fix y, ph_fix x) {
    ph_fix across = ph_abs(x), down = ph_abs(y);
    if (across == 0 && down == 0) return 0;
    ph_fix slope = ph_div(ph_min(across, down), ph_max(across, down));
    int32_t angle = (interpolate(arctangents, slope, 10) + 2) / 4;
    if (down > across) angle = QUARTER_TURN - angle;
    if (x < 0) angle = HALF_TURN - angle;
    return (ph_angle)(y < 0 ? -angle : angle);
}

int32_t ph_angle_between(ph_angle from, ph_angle to) {
    int32_t clockwise = (ph_angle)(to - from);
    return clockwise < HALF_TURN ? clockwise : clockwise - FULL_TURN;
}

ph_angle ph_angle_approach(ph_angle angle, ph_angle target, ph_angle step) {
    return (ph_angle)(angle + ph_clamp(ph_angle_between(angle, target), -step, step));
}

#include "support/check.h"

#include "base/wide.h"

#include <math.h>

static ph_stream stream = {1, 2};

/* Numbers of every magnitude are equally likely. */
static uint64_t any_wide(void) {
    uint64_t high = ph_stream_next(&stream);
    uint64_t bits = high << 32 | ph_stream_next(&stream);
    return bits >> ph_stream_range(&stream, 0, 63);
}

static ph_fix any_fix(void) {
    ph_fix value = ph_stream_range(&stream, INT32_MIN, INT32_MAX);
    return value / (1 << ph_stream_range(&stream, 0, 30));
}

TEST(constants_round_to_the_nearest_step) {
    static const ph_fix table[] = {PH_FIX(1.5), PH_FIX(-0.1), PH_FIX(0.1), PH_FIX(-32768)};
    assert_int_equal(table[0], 98304);
    assert_int_equal(table[1], -6554);
    assert_int_equal(table[2], 6554);
    assert_int_equal(table[3], INT32_MIN);
    volatile int at_run_time = -7;
    assert_int_equal(PH_FIX(at_run_time), -458752);
    assert_int_equal(PH_DEGREES(at_run_time), PH_DEGREES(-7));
    assert_int_equal(PH_DEGREES(22.5), 4096);
}

/* It is the build, with its warnings, that this holds to account. */
TEST(any_whole_type_converts_without_a_warning) {
    volatile uint8_t small = 200;
    volatile uint16_t medium = 30000;
    volatile unsigned large = 7;
    assert_int_equal(PH_FIX(small) + PH_FIX(medium) + PH_FIX(large), 30207 * 65536);
}

TEST(products_and_quotients_round_towards_zero) {
    assert_int_equal(ph_mul(3, PH_ONE / 2), 1);
    assert_int_equal(ph_mul(-3, PH_ONE / 2), -1);
    assert_int_equal(ph_div(PH_FIX(2), PH_FIX(3)), 43690);
    assert_int_equal(ph_div(PH_FIX(-2), PH_FIX(3)), -43690);
    assert_int_equal(ph_ratio(1, 4), 16384);
    assert_int_equal(ph_lerp(PH_FIX(-30000), PH_FIX(30000), PH_FIX(0.75)), PH_FIX(15000));
}

TEST(whole_parts_match_the_c_library) {
    for (int i = 0; i < 100000; i++) {
        ph_fix value = any_fix();
        assert_int_equal(ph_floor(value), (int)floor(value / 65536.0));
        assert_int_equal(ph_ceil(value), (int)ceil(value / 65536.0));
        assert_int_equal(ph_round(value), (int)floor(value / 65536.0 + 0.5));
        assert_int_equal(ph_sqrt(value), value < 0 ? 0 : (int)sqrt(value * 65536.0));
    }
}

TEST(overflow_saturates_and_is_reported) {
    log_capture();
    assert_int_equal(ph_mul(PH_FIX(182), PH_FIX(182)), PH_FIX_MAX);
    assert_logged("ph_mul overflowed");
    assert_int_equal(ph_div(-1, 0), PH_FIX_MIN);
    assert_logged("division by zero");
    assert_int_equal(ph_vec(PH_ONE, 0).x, PH_FIX_MAX);
    assert_logged("converted twice");
    assert_int_equal(ph_abs(PH_FIX_MIN), PH_FIX_MAX);
}

TEST(approach_stops_at_its_target) {
    assert_int_equal(ph_approach(0, 10, 3), 3);
    assert_int_equal(ph_approach(9, 10, 3), 10);
    assert_int_equal(ph_approach(PH_FIX_MAX, PH_FIX_MIN, 5), PH_FIX_MAX - 5);
    assert_int_equal(ph_angle_approach(65530, 100, 10), 4);
    assert_int_equal(ph_angle_between(PH_DEGREES(90), 0), -16384);
}

TEST(wide_arithmetic_matches_128_bit_integers) {
    for (int i = 0; i < 300000; i++) {
        uint64_t a = any_wide(), b = any_wide() | 1, remainder = 0;
        unsigned __int128 exact = (unsigned __int128)a * b;
        ph_wide product = ph_wide_product(a, b);
        assert_true(product.high == (uint64_t)(exact >> 64) && product.low == (uint64_t)exact);
        assert_int_equal(ph_wide_compare(product, ph_wide_product(b, b)), (a > b) - (a < b));
        assert_int_equal(ph_wide_divide(a, b, &remainder), a / b);
        assert_int_equal(remainder, a % b);
        unsigned __int128 root = ph_wide_sqrt(a);
        assert_true(root * root <= a && (root + 1) * (root + 1) > a);
    }
    assert_int_equal(ph_wide_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(angles_match_the_c_library) {
    for (int angle = 0; angle < 65536; angle++) {
        assert_near(ph_sin((ph_angle)angle), llround(65536 * sin(angle * M_PI / 32768)), 1);
        assert_near(ph_cos((ph_angle)angle), llround(65536 * cos(angle * M_PI / 32768)), 1);
        ph_fix x = any_fix(), y = any_fix();
        ph_angle wanted = (ph_angle)llround(atan2(y, x) * 32768 / M_PI);
        assert_near(ph_angle_between(ph_atan2(y, x), wanted), 0, 1);
    }
}

TEST(vectors_scale_blend_and_multiply_part_by_part) {
    assert_true(ph_vec_equal(ph_vec_scale(ph_vec(3, -5), PH_FIX(1.5)), ph_vec(4.5, -7.5)));
    assert_true(ph_vec_equal(ph_vec_lerp(ph_vec(2, 8), ph_vec(6, -8), PH_FIX(0.25)), ph_vec(3, 4)));
    assert_int_equal(ph_vec_dot(ph_vec(300, -2), ph_vec(400, 5)), 119990LL << 32);
}

TEST(a_wide_result_is_narrowed_and_an_overflow_names_its_operation) {
    log_capture();
    assert_int_equal(ph_fix_narrow(INT32_MIN, "a fit"), PH_FIX_MIN);
    assert_string_equal(log_captured(), "");
    assert_int_equal(ph_fix_narrow(INT32_MAX + 1LL, "my sum"), PH_FIX_MAX);
    assert_logged("my sum overflowed");
}

TEST(far_points_are_far_apart) {
    assert_int_equal(ph_vec_distance(ph_vec(-20000, 0), ph_vec(20000, 0)), PH_FIX_MAX);
    assert_int_equal(ph_vec_length(ph_vec(3000, -4000)), PH_FIX(5000));
    ph_vec2 aim = ph_vec_toward(ph_vec(-20000, 0), ph_vec(20000, 0), PH_FIX(2));
    assert_true(ph_vec_equal(aim, ph_vec(2, 0)));
}

TEST(aiming_keeps_direction_and_length_at_any_distance) {
    for (int i = 0; i < 20000; i++) {
        ph_vec2 from = {0, 0}, to = {0, 0};
        from.x = any_fix();
        to.x = any_fix();
        to.y = any_fix() | 1;
        double x = (double)to.x - from.x, scale = 65536 * 5 / hypot(x, to.y);
        ph_vec2 aim = ph_vec_toward(from, to, PH_FIX(5));
        assert_near(aim.x, llround(x * scale), 1);
        assert_near(aim.y, llround(to.y * scale), 1);
    }
}

TEST(turning_is_clockwise_on_the_screen) {
    assert_true(ph_vec_equal(ph_vec_rotate(ph_vec(2, 1), PH_DEGREES(90)), ph_vec(-1, 2)));
    assert_true(ph_vec_equal(ph_vec_polar(PH_DEGREES(90), PH_FIX(3)), ph_vec(0, 3)));
    assert_int_equal(ph_vec_angle(ph_vec(-1, -1)), PH_DEGREES(225));
    assert_true(ph_vec_cross(ph_vec(1, 0), ph_vec(0, 1)) > 0);
}

TEST(every_curve_runs_from_zero_to_one_without_a_jump) {
    ph_fix (*const ends[])(ph_curve, ph_fix) = {ph_ease_in, ph_ease_out, ph_ease_in_out};
    for (ph_curve curve = PH_EASE_LINEAR; curve <= PH_EASE_BOUNCE; curve++)
        for (int end = 0; end < 3; end++) {
            assert_int_equal(ends[end](curve, -5), 0);
            assert_int_equal(ends[end](curve, PH_ONE), PH_ONE);
            for (ph_fix t = 0; t < PH_ONE; t += 64)
                assert_near(ends[end](curve, t), ends[end](curve, t + 64), 64 * 6);
        }
    assert_int_equal(ph_ease_in(PH_EASE_CUBIC, PH_FIX(0.5)), PH_FIX(0.125));
    assert_int_equal(ph_ease_out(PH_EASE_QUADRATIC, PH_FIX(0.5)), PH_FIX(0.75));
}

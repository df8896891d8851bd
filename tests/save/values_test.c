#include "save/save.h"
#include "support/check.h"

#include <string.h>

#define PUT(key, type, ...) ph_store_put(ph_saves(), key, PH_TYPE(type), &(type){__VA_ARGS__})
#define GET(key, type, value) ph_store_get(ph_saves(), key, PH_TYPE(type), value)

PH_FIELDS(score, (char, name, 8), (int32_t, points));
PH_FIELDS(before, (int16_t, level), (int32_t, dropped), (score, best, 2), (int32_t, speed),
          (ph_fix, time), (int32_t, place), (uint8_t, lives), (int8_t, keys, 3));

PH_FIELDS(new_score, (bool, cheated), (int64_t, points), (char, name, 4));
PH_FIELDS(after, (int32_t, added), (int8_t, keys, 2), (new_score, best, 3), (int64_t, level),
          (ph_fix, speed), (int32_t, time), (ph_vec2, place), (bool, lives));

TEST(a_save_opens_after_fields_are_added_dropped_reordered_and_retyped) {
    ph_saves_supply(NULL, 0);
    PUT("game", before, -7, 99, {{"Zoë", 1200}, {"Al", -5}}, 3, PH_FIX(-2.75), 44, 2, {1, 2, 3});
    after now = {.added = 11, .best[2].points = 22, .place = PH_VEC(3, 4)};
    assert_true(GET("game", after, &now));
    assert_int_equal(now.added, 11);
    assert_int_equal(now.level, -7);
    assert_int_equal(now.keys[1], 2);
    assert_string_equal(now.best[0].name, "Zo");
    assert_string_equal(now.best[1].name, "Al");
    assert_int_equal(now.best[1].points, -5);
    assert_int_equal(now.best[2].points, 22);
    assert_int_equal(now.speed, 3 * 65536);
    assert_int_equal(now.time, -3);
    assert_int_equal(now.place.x, 3 * 65536);
    assert_true(now.lives);
}

TEST(a_number_that_no_longer_fits_becomes_the_nearest_that_does) {
    static const struct {
        int64_t saved;
        int8_t small;
        uint16_t positive;
        ph_fix fix;
    } cases[] = {{300, 127, 300, 300 * 65536},
                 {-128, -128, 0, -128 * 65536},
                 {70000, 127, 65535, INT32_MAX},
                 {INT64_MIN, -128, 0, INT32_MIN},
                 {INT64_MAX, 127, 65535, INT32_MAX}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        int8_t small = 1;
        uint16_t positive = 1;
        ph_fix fix = 1;
        int64_t same = 1;
        PUT("n", int64_t, cases[i].saved);
        assert_true(GET("n", int8_t, &small) && GET("n", uint16_t, &positive));
        assert_true(GET("n", ph_fix, &fix) && GET("n", int64_t, &same));
        assert_int_equal(small, cases[i].small);
        assert_int_equal(positive, cases[i].positive);
        assert_int_equal(fix, cases[i].fix);
        assert_int_equal(same, cases[i].saved);
    }
}

TEST(a_missing_or_erased_key_leaves_the_defaults) {
    int32_t value = 5;
    assert_false(GET("never", int32_t, &value));
    PUT("once", int32_t, 6);
    ph_store_erase(ph_saves(), "once");
    assert_false(GET("once", int32_t, &value));
    assert_int_equal(value, 5);
}

PH_FIELDS(renamed, (int32_t, stage, PH_WAS(level)));

TEST(a_renamed_field_finds_its_value_by_its_former_name) {
    PUT("game", before, .level = 7);
    renamed now = {0};
    assert_true(GET("game", renamed, &now));
    assert_int_equal(now.stage, 7);
}

PH_FIELDS(map, (uint8_t, cells, 3 << 20));

TEST(a_save_past_the_limit_stops_the_game_and_loses_nothing) {
    static map large;
    ph_saves_supply(NULL, 0);
    for (large.cells[0] = 0; large.cells[0] < 3; large.cells[0]++)
        ph_store_put(ph_saves(), "a", PH_TYPE(map), &large);
    assert_stops(ph_store_put(ph_saves(), "b", PH_TYPE(map), &large), "\"b\" cannot be saved");
    assert_logged("limit of 4 MB");
    assert_stops(PUT("", int32_t, 1), "1 to 63 bytes");
    assert_true(GET("a", map, &large));
    assert_int_equal(large.cells[0], 2);
    ph_store_erase(ph_saves(), "a");
    ph_store_put(ph_saves(), "b", PH_TYPE(map), &large);
    assert_true(GET("b", map, &large));
}

TEST(keys_that_come_and_go_take_no_lasting_memory) {
    ph_saves_supply(NULL, 0);
    PUT("stays", int32_t, 5);
    for (int i = 0; i < 20000; i++) {
        char key[16];
        PUT(ph_format(key, sizeof key, "key %d", i), int32_t, i);
        ph_store_erase(ph_saves(), key);
    }
    int32_t value = 0;
    assert_true(GET("stays", int32_t, &value) && value == 5);
    assert_in_range(ph_records_bytes(&ph_saves()->changes)->count, 1, 10000);
}

#include "base/serialize.h"
#include "support/check.h"

#include <string.h>

static ph_bytes stored;

static void store(const ph_type *type, const void *value) {
    stored.count = 0;
    ph_serialize(&stored, type, value);
    assert_true(ph_serialized_valid(stored.items, (size_t)stored.count));
}

static void load(const ph_type *type, void *value) {
    ph_deserialize(stored.items, (size_t)stored.count, type, value);
}

PH_FIELDS(padded, (bool, on), (int32_t, number), (int16_t, pair, 2));

TEST(a_value_is_its_description_and_then_its_data_without_padding) {
    store(PH_TYPE(padded), &(padded){true, 0x01020304, {-1, 5}});
    static const char expected[] = "s\3on\0\1\0b\1number\0\1\0i\4pair\0\2\0i\2"
                                   "\1\4\3\2\1\xff\xff\5\0";
    assert_int_equal(stored.count, sizeof expected - 1);
    assert_memory_equal(stored.items, expected, sizeof expected - 1);
}

PH_FIELDS(before, (int32_t, gold), (int32_t, best, 2), (int32_t, hp));
PH_FIELDS(after, (int16_t, health, PH_WAS(life, hp)), (int32_t, times, 3, PH_WAS(best)),
          (ph_fix, coins, PH_WAS(gold)), (int32_t, lives));

TEST(a_renamed_field_takes_what_was_stored_under_any_former_name) {
    store(PH_TYPE(before), &(before){7, {8, 9}, 10});
    after got = {.times = {1, 2, 3}, .lives = 4};
    load(PH_TYPE(after), &got);
    assert_int_equal(got.coins, PH_FIX(7));
    assert_memory_equal(got.times, ((int32_t[]){8, 9, 3}), sizeof got.times);
    assert_int_equal(got.health, 10);
    assert_int_equal(got.lives, 4);
}

PH_FIELDS(huge, (uint8_t, cells, 200000), (int32_t, last));

TEST(an_array_may_have_more_items_than_two_bytes_count) {
    static huge written, got;
    written.cells[199999] = 3;
    written.last = 9;
    store(PH_TYPE(huge), &written);
    load(PH_TYPE(huge), &got);
    assert_memory_equal(&got, &written, sizeof got);
}

PH_LIST_TYPE(padded_list, padded);
PH_FIELDS(holder, (padded_list, list), (char, name, 6));

static void store_a_list(void) {
    padded items[] = {{true, 1, {2, 3}}, {false, 4, {5, 6}}};
    store(PH_TYPE(holder), &(holder){{.items = items, .count = 2}, "Ann"});
}

TEST(a_list_is_read_in_place_of_what_it_held) {
    store_a_list();
    holder got = {0};
    PH_ARRAY_EXTEND(&got.list, 5, "a test");
    load(PH_TYPE(holder), &got);
    assert_int_equal(got.list.count, 2);
    assert_int_equal(got.list.items[1].number, 4);
    assert_int_equal(got.list.items[1].pair[1], 6);
    assert_string_equal(got.name, "Ann");
}

TEST(bytes_that_are_cut_off_are_invalid_and_damaged_ones_are_read_within_bounds) {
    store_a_list();
    size_t size = (size_t)stored.count;
    for (size_t cut = 0; cut < size; cut++) assert_false(ph_serialized_valid(stored.items, cut));
    holder got = {0};
    for (size_t at = 0; at < size; at++)
        for (int turn = 0; turn < 256; turn++) {
            stored.items[at]++;
            load(PH_TYPE(holder), &got);
            assert_in_range(got.list.count, 0, size);
        }
}

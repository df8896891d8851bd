#include "base/serialize.h"
#include "support/check.h"
#include "world/world.h"

typedef enum { IDLE, CHASE, FLEE = -1 } mood;
enum suit { CLUBS, HEARTS };
PH_FIELDS(card, (enum suit, suit), (unsigned char, rank));
PH_LIST(pile, card, 4);
PH_LIST(short_pile, struct card, 2);
PH_LIST(numbers, int, 3);
PH_FIELDS(narrow, (mood, mood), (uint8_t, grid, 2, 3), (char, names, 2, 8), (ph_rect, room));
PH_FIELDS(wide, (short, mood), (int, cells, 3, 4, PH_WAS(grid)), (char, names, 2, 4),
          (ph_rect, room));

static void convert(const ph_type *from_type, const void *from, const ph_type *to_type, void *to) {
    ph_bytes bytes = {0};
    ph_serialize(&bytes, from_type, from);
    ph_deserialize(bytes.items, (size_t)bytes.count, to_type, to);
    PH_ARRAY_RELEASE(&bytes);
}

TEST(a_grid_that_changes_size_keeps_each_cell_in_its_place) {
    narrow before = {FLEE, {{1, 2, 3}, {4, 5, 6}}, {"Ann", "Robert"}, {1, 2, 3, 4}};
    wide after = {0};
    convert(PH_TYPE(narrow), &before, PH_TYPE(wide), &after);
    const int cells[3][4] = {{1, 2, 3}, {4, 5, 6}};
    assert_memory_equal(after.cells, cells, sizeof cells);
    assert_int_equal(after.mood, -1);
    assert_string_equal(after.names[0], "Ann");
    assert_string_equal(after.names[1], "Rob");
    assert_int_equal(after.room.height, 4);
}

/* Replays of version 2 know a struct by the names of its fields' types. */
TEST(a_field_of_type_int_keeps_that_name) {
    assert_string_equal(PH_TYPE(numbers)->fields[0].type->name, "int32_t");
    assert_string_equal(PH_TYPE(numbers)->fields[1].type->name, "int");
}

TEST(a_list_adds_and_takes_items_in_order) {
    numbers list = {0};
    PH_PUSH(&list, 1);
    PH_PUSH(&list, 3);
    assert_false(PH_FULL(&list));
    PH_INSERT(&list, 1, 2);
    assert_true(PH_FULL(&list));
    PH_PUSH(&list, PH_REMOVE(&list, 0));
    assert_int_equal(PH_POP(&list), 1);
    const numbers left = {2, {2, 3}};
    assert_memory_equal(&list, &left, sizeof left);
}

TEST(a_list_stops_the_game_before_it_loses_or_invents_an_item) {
    static numbers full = {3, {1, 2, 3}}, empty;
    assert_stops(PH_PUSH(&full, 4), "the list full is full at 3 items");
    assert_stops(PH_POP(&empty), "the list empty has 0 items");
    assert_stops(PH_INSERT(&empty, 1, 4), "no place 1");
    assert_stops(PH_REMOVE(&full, 3), "no place 3");
}

TEST(a_list_that_has_shrunk_holds_no_more_than_it_can) {
    pile before = {0};
    for (unsigned char rank = 1; rank <= 4; rank++) PH_PUSH(&before, (card){HEARTS, rank});
    short_pile after = {0};
    convert(PH_TYPE(pile), &before, PH_TYPE(short_pile), &after);
    assert_int_equal(after.count, 2);
    assert_int_equal(after.items[1].rank, 2);
}

static int by_x(const void *a, const void *b) {
    return ((const ph_point *)a)->x - ((const ph_point *)b)->x;
}

TEST(sorting_keeps_equals_in_order) {
    ph_stream stream = ph_stream_from(1);
    for (int32_t count = 0; count < 100; count++) {
        ph_point points[100];
        int32_t sum = 0;
        for (int32_t i = 0; i < count; i++)
            points[i] = (ph_point){ph_stream_range(&stream, 0, 9), i};
        PH_SORT(points, count, by_x);
        for (int32_t i = 1; i < count; i++)
            assert_true(points[i - 1].x * 100 + points[i - 1].y < points[i].x * 100 + points[i].y);
        for (int32_t i = 0; i < count; i++) sum += points[i].y;
        assert_int_equal(sum, count * (count - 1) / 2);
    }
}

TEST(every_order_of_a_shuffle_is_as_likely) {
    int seen[27] = {0};
    ph_random_seed(1);
    for (int i = 0; i < 6000; i++) {
        int16_t items[] = {0, 1, 2};
        PH_SHUFFLE(items, 3);
        seen[items[0] * 9 + items[1] * 3 + items[2]]++;
    }
    const int orders[] = {5, 7, 11, 15, 19, 21};
    for (int i = 0; i < PH_COUNT(orders); i++) assert_in_range(seen[orders[i]], 900, 1100);
}

TEST(scratch_memory_is_zeroed_and_is_given_back) {
    (void)PH_SCRATCH(char, 0);
    ph_scratch_release();
    size_t before = ph_reserved();
    for (int tick = 0; tick < 2; tick++) {
        int32_t *cells = PH_SCRATCH(int32_t, 100000);
        assert_int_equal(cells[99999]++, 0);
        ph_scratch_release();
    }
    assert_int_equal(ph_reserved(), before);
    assert_stops((void)PH_SCRATCH(char, -1), "-1 items");
}

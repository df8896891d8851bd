#include "base/memory.h"
#include "platform/bare/heap.h"
#include "support/check.h"

#include <string.h>

TEST(an_array_keeps_its_items_as_it_grows) {
    size_t before = ph_reserved();
    PH_ARRAY(int32_t) squares = {0};
    for (int32_t i = 0; i < 10000; i++) *PH_ARRAY_PUSH(&squares, "a test") = i * i;
    assert_int_equal(squares.count, 10000);
    for (int32_t i = 0; i < 10000; i++) assert_int_equal(squares.items[i], i * i);
    assert_in_range(ph_reserved() - before, 40000, 61000);
    PH_ARRAY_RELEASE(&squares);
    assert_int_equal(ph_reserved(), before);
}

TEST(an_array_that_cannot_grow_stops_the_game_with_a_sentence) {
    static ph_bytes bytes;
    assert_stops(PH_ARRAY_RESERVE(&bytes, (size_t)INT32_MAX + 1, "its treasure"),
                 "there is not enough memory");
    assert_logged("2097153 KB more for its treasure");
}

TEST(the_bare_heap_gives_zeroed_blocks_apart_and_is_whole_again_afterwards) {
    enum { SIZE = 1 << 16, SLOTS = 40 };
    static _Alignas(16) uint8_t memory[SIZE];
    ph_heap heap = {0};
    ph_heap_add(&heap, memory + SIZE / 2, SIZE / 2);
    ph_heap_add(&heap, memory, SIZE / 2);
    uint8_t *blocks[SLOTS] = {0};
    size_t sizes[SLOTS] = {0};
    int refused = 0;
    ph_stream stream = ph_stream_from(1);
    for (int step = 0; step < 5000; step++) {
        int slot = ph_stream_range(&stream, 0, SLOTS - 1);
        for (size_t at = 0; at < sizes[slot]; at++) assert_int_equal(blocks[slot][at], slot + 1);
        if (blocks[slot]) ph_heap_free(&heap, blocks[slot]);
        size_t size = (size_t)ph_stream_range(&stream, 0, 3500);
        blocks[slot] = ph_heap_allocate(&heap, size);
        sizes[slot] = blocks[slot] ? size : 0;
        refused += !blocks[slot];
        for (size_t at = 0; at < sizes[slot]; at++) assert_int_equal(blocks[slot][at], 0);
        if (blocks[slot]) memset(blocks[slot], slot + 1, size);
    }
    assert_in_range(refused, 1, 2500);
    for (int slot = 0; slot < SLOTS; slot++)
        if (blocks[slot]) ph_heap_free(&heap, blocks[slot]);
    assert_null(ph_heap_allocate(&heap, SIZE));
    assert_null(ph_heap_allocate(&heap, SIZE_MAX));
    assert_non_null(ph_heap_allocate(&heap, SIZE - PH_HEAP_OVERHEAD));
}

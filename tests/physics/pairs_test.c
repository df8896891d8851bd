#include "support/check.h"

#include "base/kernels.h"
#include "base/memory.h"
#include "physics/pairs.h"

#include <stdlib.h>
#include <string.h>

enum { MANY = 400, MOST = 1400, MOST_PAIRS = MOST * MOST / 2 };

static ph_stream stream = {3, 4};
static ph_collider colliders[MOST];
static ph_pair wanted[MOST_PAIRS], kept[MOST_PAIRS];
static void *memory;

static int32_t any(int32_t low, int32_t high) {
    return ph_stream_range(&stream, low, high);
}

/* In memory of just the stated size, so that a sanitizer sees an overrun. */
static ph_pair_finder *finder_for(int32_t max_colliders, int32_t max_pairs) {
    size_t size = ph_pair_finder_size(max_colliders, max_pairs);
    free(memory);
    memory = malloc(size);
    ph_arena arena = ph_arena_over(memory, size);
    ph_pair_finder *finder = ph_pair_finder_in(&arena, max_colliders, max_pairs);
    assert_non_null(finder);
    return finder;
}

static ph_fix any_within(int bits) {
    return any(INT32_MIN, INT32_MAX) >> (31 - bits);
}

static ph_fix any_edge_after(ph_fix edge, int bits) {
    int64_t size = (uint32_t)any(INT32_MIN, INT32_MAX) >> (32 - bits);
    return edge + size > INT32_MAX ? INT32_MAX : (ph_fix)(edge + size);
}

/* Any spread and size, with a few sorts of collider and a few that are huge, thin or far away. */
static int32_t make_scene(void) {
    int32_t count = any(0, any(0, 1) ? 70 : any(0, 19) ? MANY : MOST), odd = any(0, 3) * 10;
    int x_bits = any(17, 31), y_bits = any(17, 31), size_bits = any(14, 26), sorts = any(1, 4);
    int commonest = any(0, 1) * 90;
    ph_collider sort[4] = {0};
    for (int i = 0; i < sorts; i++) {
        sort[i].group = (uint32_t)any(0, 7) << 29;
        sort[i].mask = (uint32_t)any(0, 7) << 29 & (any(0, 1) ? ~sort[i].group : ~0U);
    }
    for (int32_t i = 0; i < count; i++) {
        colliders[i] = sort[any(0, 99) < commonest ? 0 : any(0, sorts - 1)];
        ph_bounds *bounds = &colliders[i].bounds;
        bounds->left = any_within(any(0, 199) < odd ? 31 : x_bits);
        bounds->top = any_within(any(0, 199) < odd ? 31 : y_bits);
        bounds->right = any_edge_after(bounds->left, any(0, 99) < odd ? any(1, 32) : size_bits);
        bounds->bottom = any_edge_after(bounds->top, any(0, 99) < odd ? any(1, 32) : size_bits);
    }
    return count;
}

static int32_t all_pairs(int32_t count) {
    int32_t found = 0;
    for (int32_t a = 0; a < count; a++)
        for (int32_t b = a + 1; b < count; b++) {
            ph_collider p = colliders[a], q = colliders[b];
            if (p.bounds.left >> 16 <= q.bounds.right >> 16 &&
                q.bounds.left >> 16 <= p.bounds.right >> 16 &&
                p.bounds.top >> 16 <= q.bounds.bottom >> 16 &&
                q.bounds.top >> 16 <= p.bounds.bottom >> 16 &&
                ((p.mask & q.group) || (q.mask & p.group)))
                wanted[found++] = (ph_pair){a, b};
        }
    return found;
}

static void assert_pairs(ph_pairs found, const ph_pair *pairs, int32_t count) {
    assert_int_equal(found.count, count);
    assert_true(memcmp(found.list, pairs, (size_t)count * sizeof *pairs) == 0);
}

TEST(the_grid_finds_what_all_pairs_does) {
    int64_t total = 0;
    for (int scene = 0; scene < 3000; scene++) {
        int32_t count = make_scene(), pairs = all_pairs(count);
        ph_pair_finder *finder = finder_for(count, pairs);
        ph_pairs found = ph_pairs_find(finder, colliders, count);
        assert_false(found.overflowed);
        ph_pairs_sort(finder, found.count);
        assert_pairs(found, wanted, pairs);
        total += pairs;
    }
    assert_true(total > 100000);
}

TEST(a_finder_that_grows_gives_every_pair_whatever_it_held_before) {
    ph_pair_finder *used = NULL;
    for (int scene = 0; scene < 200; scene++) {
        int32_t count = make_scene(), pairs = all_pairs(count);
        ph_pair_finder *fresh = NULL;
        assert_true(ph_kernels_choose((ph_kernels)(scene % ((int)ph_kernels_best() + 1))));
        assert_pairs(ph_pairs_find_all(&fresh, colliders, count), wanted, pairs);
        assert_pairs(ph_pairs_find_all(&used, colliders, count), wanted, pairs);
        ph_release(fresh);
    }
    for (int32_t i = 0; i < MOST; i++) colliders[i] = (ph_collider){.group = 1, .mask = 1};
    assert_int_equal(ph_pairs_find_all(&used, colliders, MOST).count, MOST * (MOST - 1) / 2);
}

TEST(every_kernel_set_gives_the_same_list_even_when_it_overflows) {
    for (int scene = 0; scene < 1000; scene++) {
        int32_t count = make_scene(), pairs = all_pairs(count), capacity = any(0, 2 * pairs);
        ph_pair_finder *finder = finder_for(count, capacity);
        for (ph_kernels set = PH_KERNELS_PLAIN; set <= ph_kernels_best(); set++) {
            assert_true(ph_kernels_choose(set));
            ph_pairs found = ph_pairs_find(finder, colliders, count);
            assert_int_equal(found.overflowed, pairs > capacity);
            if (set == PH_KERNELS_PLAIN)
                memcpy(kept, found.list, (size_t)found.count * sizeof *kept);
            assert_pairs(found, kept, ph_min(pairs, capacity));
        }
    }
}

TEST(colliders_that_all_straddle_a_strip_still_fit) {
    for (int32_t y = 0; y < 130; y++) {
        for (int32_t i = 0; i < MOST; i++) {
            ph_shape box = ph_box(i * 4, i ? y : 0, 2, i % 50 == 1 ? 300 : 1);
            colliders[i] = (ph_collider){ph_shape_bounds(&box), 1, 1};
        }
        assert_int_equal(ph_pairs_find(finder_for(MOST, 1), colliders, MOST).count, 0);
    }
}

TEST(a_collider_as_large_as_the_world_meets_each_other_once) {
    static const ph_bounds world = {PH_FIX_MIN, PH_FIX_MIN, PH_FIX_MAX, PH_FIX_MAX};
    for (int32_t count = 2; count < 600; count += count < 80 ? 1 : 73)
        for (uint32_t turn = 0; turn < 4 * (ph_kernels_best() + 1U); turn++) {
            assert_true(ph_kernels_choose((ph_kernels)(turn / 4)));
            /* All are alike; or the last is unlike the rest, and the first may be as large. */
            ph_collider small = {.group = 1, .mask = turn % 4 ? 2 : 1};
            for (int32_t i = 0; i < count; i++) {
                colliders[i] = small;
                colliders[i].bounds = (ph_bounds){PH_FIX(i * 9), 0, PH_FIX(i * 9 + 4), 0};
            }
            colliders[count - 1] = (ph_collider){world, turn % 4 ? 2 : 1, 1};
            if (turn % 4 > 1) colliders[0].bounds = world;
            if (turn % 4 > 2) colliders[count - 1].mask = 3;
            assert_int_equal(ph_pairs_find(finder_for(count, count), colliders, count).count,
                             count - 1);
        }
}

static void swap_at_random(ph_fix *a, ph_fix *b) {
    ph_fix first = *a;
    if (any(0, 1)) *a = *b, *b = first;
}

TEST(edges_may_come_in_either_order) {
    for (int scene = 0; scene < 300; scene++) {
        int32_t count = make_scene(), pairs = all_pairs(count);
        for (int32_t i = 0; i < count; i++) {
            swap_at_random(&colliders[i].bounds.left, &colliders[i].bounds.right);
            swap_at_random(&colliders[i].bounds.top, &colliders[i].bounds.bottom);
        }
        assert_true(ph_kernels_choose(scene % 2 ? ph_kernels_best() : PH_KERNELS_PLAIN));
        ph_pair_finder *finder = finder_for(count, pairs);
        ph_pairs found = ph_pairs_find(finder, colliders, count);
        ph_pairs_sort(finder, found.count);
        assert_pairs(found, wanted, pairs);
    }
}

TEST(a_hundred_thousand_tall_colliders_fit) {
    enum { CROWD = 100000 };
    static ph_collider many[CROWD];
    for (int32_t i = 0; i < CROWD; i++) {
        ph_fix x = PH_FIX(i / 2 - CROWD / 4);
        many[i] = (ph_collider){{x, PH_FIX(-21475), x, PH_FIX(21475)}, 1, 1};
    }
    assert_int_equal(ph_pairs_find(finder_for(CROWD, CROWD), many, CROWD).count, CROWD / 2);
}

TEST(a_hundred_thousand_colliders_in_one_place_stop_the_game_with_the_limit) {
    static ph_collider heap[100000];
    static ph_pair_finder *finder;
    for (int i = 0; i < PH_COUNT(heap); i++) heap[i] = (ph_collider){.group = 1, .mask = 1};
    assert_stops(ph_pairs_find_all(&finder, heap, PH_COUNT(heap)), "more than 16000000 pairs");
    ph_release(finder);
}

TEST(memory_is_in_proportion_to_the_limits) {
    assert_true(ph_pair_finder_size(200, 200) <= 200 * (88 + 16) + 2048);
    assert_true(ph_pair_finder_size(100000, 100000) < 500 * ph_pair_finder_size(200, 200));
    uint8_t little[256];
    ph_arena arena = ph_arena_over(little, sizeof little);
    assert_null(ph_pair_finder_in(&arena, 200, 200));
}

TEST(misuse_of_a_finder_is_explained) {
    ph_pair_finder *finder = finder_for(2, 2);
    assert_stops(ph_pairs_find(finder, colliders, 3), "make a larger one");
    assert_stops(ph_pairs_sort(finder, 1), "but 0 were found");
    assert_stops(ph_pair_finder_size(-1, 0), "a pair finder holds");
}

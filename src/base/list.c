#include "base/bytes.h"
#include "base/memory.h"

#include <phosphor/list.h>

static uint8_t *item_at(void *items, int32_t index, size_t size) {
    return (uint8_t *)items + (size_t)index * size;
}

static void require_index(int32_t index, int32_t end, int32_t count, const char *name) {
    if (index < 0 || index >= end)
        ph_fail("the list %s has %d items, and so no place %d; look at its count first",
                name + (*name == '&'), (int)count, (int)index);
}

void ph_list_open_(int32_t *count, void *items, int32_t capacity, size_t size, int32_t index,
                   const char *name) {
    if (*count >= capacity)
        ph_fail("the list %s is full at %d items; raise that in its PH_LIST, or ask PH_FULL first",
                name + (*name == '&'), (int)capacity);
    require_index(index, *count + 1, *count, name);
    uint8_t *place = item_at(items, index, size);
    __builtin_memmove(place + size, place, (size_t)((*count)++ - index) * size);
}

void *ph_list_take_(int32_t *count, void *items, size_t size, int32_t index, void *taken,
                    const char *name) {
    require_index(index, *count, *count, name);
    uint8_t *place = item_at(items, index, size);
    ph_copy(taken, place, size);
    __builtin_memmove(place, place + size, (size_t)(--*count - index) * size);
    ph_fill(item_at(items, *count, size), 0, size); /* Equal lists then have equal bytes. */
    return taken;
}

/* Most items are a word or two, which need no call to copy. */
static void copy_item(uint8_t *to, const uint8_t *from, size_t size) {
    if (size == 4)
        ph_copy(to, from, 4);
    else if (size == 8)
        ph_copy(to, from, 8);
    else
        ph_copy(to, from, size);
}

/* A merge sort. `spare` has room for half of the items. */
static void sort(uint8_t *items, int32_t count, size_t size,
                 int (*compare)(const void *, const void *), uint8_t *spare) {
    if (count < 2) return;
    uint8_t *right = item_at(items, count / 2, size), *end = item_at(items, count, size);
    sort(items, count / 2, size, compare, spare);
    sort(right, count - count / 2, size, compare, spare);
    const uint8_t *left = spare, *left_end = item_at(spare, count / 2, size);
    ph_copy(spare, items, (size_t)(right - items));
    for (; left < left_end && right < end; items += size) {
        bool from_right = compare(left, right) > 0;
        copy_item(items, from_right ? right : left, size);
        right += from_right ? size : 0;
        left += from_right ? 0 : size;
    }
    ph_copy(items, left, (size_t)(left_end - left));
}

void ph_sort_(void *items, int32_t count, size_t size, int (*compare)(const void *, const void *)) {
    if (count < 2) return;
    uint8_t *spare = ph_reserve((size_t)(count / 2) * size, "sorting");
    sort(items, count, size, compare, spare);
    ph_release(spare);
}

void ph_shuffle_(ph_stream *stream, void *items, int32_t count, size_t size) {
    for (int32_t last = count - 1; last > 0; last--) {
        uint8_t *a = item_at(items, last, size);
        uint8_t *b = item_at(items, ph_stream_range(stream, 0, last), size);
        for (size_t i = 0; i < size; i++) {
            uint8_t kept = a[i];
            a[i] = b[i], b[i] = kept;
        }
    }
}

#include "base/sort.h"

enum { FEW = 24 };

static void sort_few(uint64_t *items, int32_t count, uint64_t key_bits) {
    for (int32_t i = 1; i < count; i++) {
        uint64_t item = items[i];
        int32_t at = i;
        for (; at > 0 && (items[at - 1] & key_bits) > (item & key_bits); at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

uint64_t *ph_sort(uint64_t *items, uint64_t *spare, int32_t count, int low_bit) {
    if (count <= FEW) {
        sort_few(items, count, UINT64_MAX << low_bit);
        return items;
    }
    uint64_t differing = 0;
    for (int32_t i = 1; i < count; i++) differing |= items[i] ^ items[0];
    for (int shift = low_bit; shift < 64; shift += 8) {
        if ((uint8_t)(differing >> shift) == 0) continue;
        int32_t starts[257] = {0};
        for (int32_t i = 0; i < count; i++) starts[(uint8_t)(items[i] >> shift) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (int32_t i = 0; i < count; i++)
            spare[starts[(uint8_t)(items[i] >> shift)]++] = items[i];
        uint64_t *sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}

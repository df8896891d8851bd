#include "packer/tally.h"

static uint32_t *place_of(const color_tally *tally, uint32_t color) {
    uint32_t mask = (1U << tally->bits) - 1;
    for (uint32_t i = (color * 0x9e3779b1U) >> (32 - tally->bits);; i++) {
        uint32_t *place = &tally->places[i & mask];
        if (*place == 0 || tally->colors[*place - 1] == color) return place;
    }
}

static void resize(color_tally *tally, int bits) {
    size_t length = (size_t)1 << bits;
    tally->bits = bits;
    tally->colors = g_renew(uint32_t, tally->colors, length / 2);
    tally->weights = g_renew(uint64_t, tally->weights, length / 2);
    g_free(tally->places);
    tally->places = g_new0(uint32_t, length);
    for (uint32_t i = 0; i < tally->count; i++) *place_of(tally, tally->colors[i]) = i + 1;
}

color_tally *tally_new(void) {
    color_tally *tally = g_new0(color_tally, 1);
    resize(tally, 8);
    return tally;
}

void tally_free(color_tally *tally) {
    g_free(tally->colors);
    g_free(tally->weights);
    g_free(tally->places);
    g_free(tally);
}

uint32_t tally_add(color_tally *tally, uint32_t color, uint64_t weight) {
    if (tally->count == 1U << (tally->bits - 1)) resize(tally, tally->bits + 1);
    uint32_t *place = place_of(tally, color);
    if (*place == 0) {
        tally->colors[tally->count] = color;
        tally->weights[tally->count] = 0;
        *place = ++tally->count;
    }
    tally->weights[*place - 1] += weight;
    return *place - 1;
}

void tally_merge(color_tally *tally, const color_tally *other) {
    for (uint32_t i = 0; i < other->count; i++)
        tally_add(tally, other->colors[i], other->weights[i]);
}

int tally_find(const color_tally *tally, uint32_t color) {
    return (int)*place_of(tally, color) - 1;
}

color_tally *tally_without(const color_tally *tally, const color_tally *known) {
    color_tally *rest = tally_new();
    for (uint32_t i = 0; i < tally->count; i++)
        if (tally_find(known, tally->colors[i]) < 0)
            tally_add(rest, tally->colors[i], tally->weights[i]);
    return rest;
}

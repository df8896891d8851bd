/* Counts the pixels of each colour, and numbers the colours in the order that they were met. */
#ifndef TOOLS_PACKER_TALLY_H
#define TOOLS_PACKER_TALLY_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct color_tally {
    uint32_t count;
    uint32_t *colors;
    uint64_t *weights;
    uint32_t *places; /**< A hash table of numbers plus one, twice as long as the arrays. */
    int bits;         /**< of the table's length */
} color_tally;

color_tally *tally_new(void);

void tally_free(color_tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(color_tally, tally_free)

/** Adds `weight` to a colour, and gives its number. */
uint32_t tally_add(color_tally *tally, uint32_t color, uint64_t weight);

/** Adds all of `other`. */
void tally_merge(color_tally *tally, const color_tally *other);

/** A colour's number, or -1. */
int tally_find(const color_tally *tally, uint32_t color);

/** The colours of `tally` that `known` lacks. */
color_tally *tally_without(const color_tally *tally, const color_tally *known);

#endif

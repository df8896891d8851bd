/* Which cells of a grid are blocked, at a bit for each. The bits are kept twice, by rows and by
 * columns, so that a search can look along either a word at a time. */
#ifndef PH_PHYSICS_CELL_MAP_H
#define PH_PHYSICS_CELL_MAP_H

#include "base/bytes.h"
#include "base/memory.h"

#include <phosphor/draw.h>

/** The costs of steps are as 1 to the square root of 2, within two parts in a million. No path
 *  through a map of the largest size overflows 32 bits. */
enum { PH_STRAIGHT_COST = 408, PH_DIAGONAL_COST = 577, PH_MAX_MAP_CELLS = 8 << 20 };

/** The rows, or the columns, end to end. Blocked bits lie between them and all round them. */
typedef struct ph_bit_lines {
    ph_bytes bytes;
    uint32_t pitch; /**< The bits from one line to the next: a multiple of 8. */
} ph_bit_lines;

/** A zeroed one has no cells. */
typedef struct ph_cell_map {
    int32_t width, height;
    ph_bit_lines rows, columns;
} ph_cell_map;

/** Gives the map a size, with every cell blocked. */
void ph_cell_map_reset(ph_cell_map *map, int32_t width, int32_t height);

/** Blocks or opens a cell. True if that is a change. */
bool ph_cell_map_set(ph_cell_map *map, ph_point cell, bool blocked);

/** Makes `map` the map for a box of `size` cells: one is open if the box, with its top left there,
 *  covers only cells that are open in `from`. */
void ph_cell_map_for_size(ph_cell_map *map, const ph_cell_map *from, ph_point size);

/** The number of the bit for place `along` of a line. Either may be one outside the map. */
static inline uint32_t ph_bit_number(const ph_bit_lines *lines, int32_t line, int32_t along) {
    return (uint32_t)(line + 1) * lines->pitch + (uint32_t)(along + 64);
}

static inline bool ph_bit_at(const ph_bit_lines *lines, uint32_t bit) {
    return lines->bytes.items[bit / 8] >> bit % 8 & 1;
}

/** At least 57 bits from number `bit` on, with that one lowest. */
static inline uint64_t ph_bits_from(const ph_bit_lines *lines, uint32_t bit) {
    uint64_t word = 0;
    ph_copy(&word, lines->bytes.items + bit / 8, sizeof word);
    return word >> bit % 8;
}

/** At least 57 bits up to number `bit`, with that one highest. */
static inline uint64_t ph_bits_up_to(const ph_bit_lines *lines, uint32_t bit) {
    uint64_t word = 0;
    ph_copy(&word, lines->bytes.items + bit / 8 - 7, sizeof word);
    return word << (7 - bit % 8);
}

/** Whether a cell is open. It may be one outside the map, where none is. */
static inline bool ph_cell_is_open(const ph_cell_map *map, int32_t x, int32_t y) {
    return !ph_bit_at(&map->rows, ph_bit_number(&map->rows, y, x));
}

#endif

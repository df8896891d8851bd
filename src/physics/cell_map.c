#include "physics/cell_map.h"

static void reset_lines(ph_bit_lines *lines, int32_t count, int32_t length) {
    lines->pitch = (uint32_t)ph_align((size_t)length + 1, 8);
    size_t size = ph_bit_number(lines, count + 1, 64) / 8;
    lines->bytes.count = 0;
    ph_fill(PH_ARRAY_EXTEND(&lines->bytes, size, "finding paths"), 0xff, size);
}

void ph_cell_map_reset(ph_cell_map *map, int32_t width, int32_t height) {
    map->width = width;
    map->height = height;
    reset_lines(&map->rows, height, width);
    reset_lines(&map->columns, width, height);
}

static void flip(ph_bit_lines *lines, int32_t line, int32_t along) {
    uint32_t bit = ph_bit_number(lines, line, along);
    lines->bytes.items[bit / 8] ^= (uint8_t)(1U << bit % 8);
}

bool ph_cell_map_set(ph_cell_map *map, ph_point cell, bool blocked) {
    if (ph_cell_is_open(map, cell.x, cell.y) != blocked) return false;
    flip(&map->rows, cell.y, cell.x);
    flip(&map->columns, cell.x, cell.y);
    return true;
}

/* Each pass blocks the bits before a blocked one: first along the lines, and then across them. */
static void spread(ph_bit_lines *lines, const ph_bit_lines *from, int32_t along, int32_t across) {
    lines->pitch = from->pitch;
    lines->bytes.count = 0;
    ph_bytes_add(&lines->bytes, from->bytes.items, (size_t)from->bytes.count);
    uint8_t *bytes = lines->bytes.items;
    int32_t count = lines->bytes.count, pitch = (int32_t)lines->pitch / 8;
    for (; along > 1; along--)
        for (int32_t i = 0; i + 1 < count; i++)
            bytes[i] |= (uint8_t)(bytes[i] >> 1 | bytes[i + 1] << 7);
    for (; across > 1; across--)
        for (int32_t i = 0; i + pitch < count; i++) bytes[i] |= bytes[i + pitch];
}

void ph_cell_map_for_size(ph_cell_map *map, const ph_cell_map *from, ph_point size) {
    map->width = from->width;
    map->height = from->height;
    spread(&map->rows, &from->rows, size.x, size.y);
    spread(&map->columns, &from->columns, size.y, size.x);
}

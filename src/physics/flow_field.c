#include "physics/flow_field.h"

#include "base/kernels.h"

/* A step is stored as its place in a square of three by three, row by row. */
enum { NO_STEP = 4, LEAST_TO_SLIDE = 256 };

static const char purpose[] = "a flow field";

void ph_flow_field_start(ph_flow_field *field, const ph_cell_map *map, const ph_point *goals,
                         int32_t count) {
    size_t cells = ph_bit_number(&map->rows, map->height, 0);
    PH_ARRAY_RESERVE(&field->costs, cells, purpose);
    PH_ARRAY_RESERVE(&field->steps, cells, purpose);
    ph_fill(field->costs.items, 0xff, cells * sizeof(uint32_t));
    field->straight.first = field->straight.entries.count = 0;
    field->diagonal.first = field->diagonal.entries.count = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t cell = ph_bit_number(&map->rows, goals[i].y, goals[i].x);
        field->costs.items[cell] = 0;
        field->steps.items[cell] = NO_STEP;
        *PH_ARRAY_PUSH(&field->straight.entries, purpose) = (ph_flow_entry){cell, 0};
    }
}

static inline uint32_t first_cost(const ph_flow_queue *queue) {
    return queue->first < queue->entries.count ? queue->entries.items[queue->first].cost
                                               : UINT32_MAX;
}

static inline ph_flow_entry take_first(ph_flow_queue *queue) {
    ph_flow_entry entry = queue->entries.items[queue->first++];
    int32_t left = queue->entries.count - queue->first;
    if (queue->first >= LEAST_TO_SLIDE && queue->first >= 4 * left) {
        ph_slide(queue->entries.items, queue->entries.items + queue->first,
                 (size_t)left * sizeof entry);
        queue->entries.count = left;
        queue->first = 0;
    }
    return entry;
}

static inline void spread_from(ph_flow_field *field, const ph_bit_lines *rows, ph_flow_entry from) {
    uint32_t pitch = rows->pitch, *costs = field->costs.items;
    uint32_t blocked = (uint32_t)((ph_bits_from(rows, from.cell - pitch - 1) & 7) |
                                  (ph_bits_from(rows, from.cell - 1) & 7) << 3 |
                                  (ph_bits_from(rows, from.cell + pitch - 1) & 7) << 6);
    PH_UNROLL
    for (int32_t step = 0; step < 9; step++) {
        int32_t dx = step % 3 - 1, dy = step / 3 - 1;
        uint32_t crossed = 1U << step | 1U << (NO_STEP + dx) | 1U << (NO_STEP + 3 * dy);
        if (step == NO_STEP || blocked & crossed) continue;
        ph_flow_entry to = {from.cell + (uint32_t)dy * pitch + (uint32_t)dx,
                            from.cost + (dx && dy ? PH_DIAGONAL_COST : PH_STRAIGHT_COST)};
        if (costs[to.cell] <= to.cost) continue;
        costs[to.cell] = to.cost;
        field->steps.items[to.cell] = (uint8_t)(2 * NO_STEP - step);
        *PH_ARRAY_PUSH(&(dx && dy ? &field->diagonal : &field->straight)->entries, purpose) = to;
    }
}

bool ph_flow_field_step(ph_flow_field *field, const ph_cell_map *map, ph_point from,
                        ph_point *step) {
    const uint32_t *costs = field->costs.items;
    uint32_t cell = ph_bit_number(&map->rows, from.y, from.x);
    for (;;) {
        uint32_t straight = first_cost(&field->straight), diagonal = first_cost(&field->diagonal);
        if (straight >= costs[cell] && diagonal >= costs[cell]) break;
        ph_flow_entry next = take_first(straight <= diagonal ? &field->straight : &field->diagonal);
        if (next.cost == costs[next.cell]) spread_from(field, &map->rows, next);
    }
    if (costs[cell] == UINT32_MAX) return false;
    *step = (ph_point){field->steps.items[cell] % 3 - 1, field->steps.items[cell] / 3 - 1};
    return true;
}

/* Finds the pairs in a grid. Whether a test passes is what a processor cannot foresee, so each
 * stage takes a batch, and keeps what passes by advancing a count instead of by branching. */
#include "physics/lanes.h"

enum { BATCH = PH_GRID_SPARE_PAIRS - PH_GRID_LANES };

typedef uint32_t lanes __attribute__((vector_size(4 * PH_GRID_LANES)));

/* Each of `askers`, a member, meets the entry at the same place in `met`. */
typedef struct search {
    const ph_grid *grid;
    const ph_collider *colliders;
    ph_pair *next, *full;
    uint32_t askers[BATCH + PH_GRID_LANES], met[BATCH + PH_GRID_LANES];
} search;

static bool is_over(const search *self) {
    return self->next > self->full;
}

PH_KERNEL void keep(search *self, size_t count, bool by_group) {
    const ph_collider *colliders = self->colliders;
    const ph_grid_entry *entries = self->grid->entries;
    ph_pair *next = self->next;
    for (size_t i = 0; i < count; i++) {
        uint32_t asker = self->askers[i], other = entries[self->met[i]].member;
        const ph_collider *a = &colliders[asker / 2], *b = &colliders[other / 2];
        bool wanted = !by_group || ((a->group & b->mask) | (a->mask & b->group));
        uint32_t lower = asker < other ? asker : other;
        *next = (ph_pair){(int32_t)(lower / 2), (int32_t)((asker + other - lower) / 2)};
        next += wanted & ~(asker & other) & PH_GRID_REPEAT;
    }
    self->next = next;
}

static void keep_wanted(search *self, size_t count) {
    if (is_over(self)) return;
    if (self->grid->all_pair)
        keep(self, count, false);
    else
        keep(self, count, true);
}

/* For each four bits, the places of those that are set, and their number. */
static const lanes places_of[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                    {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                    {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
static const uint8_t number_of[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

PH_KERNEL size_t note_lanes(search *self, size_t noted, uint32_t member, uint32_t first,
                            uint32_t bits) {
    lanes askers = (lanes){0} + member, met = places_of[bits] + first;
    ph_copy(self->askers + noted, &askers, sizeof askers);
    ph_copy(self->met + noted, &met, sizeof met);
    return noted + number_of[bits];
}

/* Notes what `member` meets among the entries from `first` up to `end`, which is not before it. */
PH_KERNEL size_t scan_run(search *self, const ph_grid_box *boxes, size_t noted, uint32_t member,
                          ph_grid_box box, uint32_t first, uint32_t end, bool vectors) {
    do {
        if (vectors) {
            uint32_t within =
                (1U << (end - first < PH_GRID_LANES ? end - first : PH_GRID_LANES)) - 1;
            noted = note_lanes(self, noted, member, first,
                               ph_meets_vector(box, boxes + first) & within);
        } else if (first < end && ph_meets_plain(&box, boxes + first)) {
            self->askers[noted] = member;
            self->met[noted++] = first;
        }
        if (__builtin_expect(noted >= BATCH, 0)) {
            keep_wanted(self, noted);
            noted = 0;
        }
        first += vectors ? PH_GRID_LANES : 1;
    } while (first < end);
    return noted;
}

PH_KERNEL size_t scan_entries(search *self, size_t noted, uint32_t from, bool vectors) {
    const ph_grid grid = *self->grid; /* A copy, so that stores are known not to change it. */
    uint32_t busy[BATCH], to = grid.count - from < BATCH ? grid.count : from + BATCH;
    size_t count = 0;
    for (size_t i = from; i < to; i++) {
        busy[count] = (uint32_t)i;
        count += grid.cell_end[grid.entries[i].last_cell] > (uint32_t)i + 1 ? 1 : 0;
    }
    for (size_t i = 0; i < count; i++) {
        ph_grid_entry entry = grid.entries[busy[i]];
        noted = scan_run(self, grid.entry_boxes, noted, entry.member, grid.entry_boxes[busy[i]],
                         busy[i] + 1, grid.cell_end[entry.last_cell], vectors);
    }
    return noted;
}

PH_KERNEL size_t scan_visitors(search *self, size_t noted, uint32_t from, uint32_t total,
                               bool vectors) {
    const ph_grid grid = *self->grid;
    uint32_t busy[BATCH], to = total - from < BATCH ? total : from + BATCH;
    size_t count = 0, tall_count = 0;
    for (size_t i = from; i < to; i++) {
        busy[count] = (uint32_t)i;
        count += grid.cell_reach[grid.spans[i].first] < grid.cell_end[grid.spans[i].last] ? 1 : 0;
    }
    uint32_t columns = grid.layout.columns, low[BATCH];
    size_t low_count = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = low[low_count] = busy[tall_count] = busy[i];
        bool tall = grid.spans[index].last - grid.spans[index].first >= columns;
        tall_count += tall ? 1 : 0;
        low_count += tall ? 0 : 1;
    }
    for (size_t i = 0; i < low_count; i++) {
        ph_grid_span span = grid.spans[low[i]];
        noted = scan_run(self, grid.entry_boxes, noted, low[i] * 2, grid.boxes[low[i]],
                         grid.cell_reach[span.first], grid.cell_end[span.last], vectors);
    }
    for (size_t i = 0; i < tall_count; i++) {
        uint32_t member = busy[i] * 2, last = grid.spans[busy[i]].last;
        for (ph_grid_span part = ph_grid_first_strip(grid.spans[busy[i]], columns);
             part.last <= last; part = (ph_grid_span){part.first + columns, part.last + columns}) {
            uint32_t first = grid.cell_reach[part.first], end = grid.cell_end[part.last];
            noted = scan_run(self, grid.entry_boxes, noted, member, grid.boxes[busy[i]],
                             first < end ? first : end, end, vectors);
            member |= PH_GRID_REPEAT;
        }
    }
    return noted;
}

PH_KERNEL void scan_all(search *self, uint32_t count, bool vectors) {
    const ph_grid *grid = self->grid;
    size_t noted = 0;
    for (uint32_t from = 0; grid->has_pairs && from < grid->count && !is_over(self); from += BATCH)
        noted = scan_entries(self, noted, from, vectors);
    for (uint32_t from = 0; grid->has_visitors && from < count && !is_over(self); from += BATCH)
        noted = scan_visitors(self, noted, from, count, vectors);
    keep_wanted(self, noted);
}

int32_t ph_grid_scan(const ph_grid *grid, const ph_collider *colliders, uint32_t count,
                     ph_pair *pairs, int32_t room) {
    search self; /* The batch is not cleared: that would cost more than a small search. */
    self.grid = grid;
    self.colliders = colliders;
    self.next = pairs;
    self.full = pairs + room;
    if (ph_grid_uses_vectors())
        scan_all(&self, count, true);
    else
        scan_all(&self, count, false);
    return (int32_t)(self.next - pairs);
}

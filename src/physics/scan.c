/* Tests runs of entries, eight at a time. Whether a test hits is what a processor cannot foresee,
 * so results are noted without a branch, and turned into pairs in batches. */
#include "physics/scan.h"

#include "base/bytes.h"
#include "base/kernels.h"

#if defined(__SSE2__)
typedef char byte_lanes __attribute__((vector_size(16)));
#endif

#define KERNEL static inline __attribute__((always_inline))

enum { BATCH = 128 };

/* The entries from `first` that `member` meets, a bit each. */
typedef struct meeting {
    uint32_t member, first, lanes;
} meeting;

typedef struct search {
    const ph_grid *grid;
    const ph_collider *colliders;
    ph_pair *pairs;
    int32_t found, room;
    meeting batch[BATCH];
} search;

KERNEL uint32_t lanes_met_plain(const ph_grid *grid, ph_pixel_bounds bounds, uint32_t first,
                                uint32_t end) {
    uint32_t lanes = 0;
    for (uint32_t i = first; i < end && i < first + PH_GRID_LANES; i++)
        if (grid->top[i] <= bounds.bottom && grid->bottom[i] >= bounds.top &&
            grid->left[i] <= bounds.right && grid->right[i] >= bounds.left)
            lanes |= 1U << (i - first);
    return lanes;
}

#if PH_HAS_VECTORS
typedef int16_t edge_lanes __attribute__((vector_size(16)));

KERNEL edge_lanes edges_at(const int16_t *edges) {
    edge_lanes lanes;
    ph_copy(&lanes, edges, sizeof lanes);
    return lanes;
}

KERNEL uint32_t lane_bits(edge_lanes truths) {
#if defined(__SSE2__)
    byte_lanes bytes = (byte_lanes)__builtin_ia32_packsswb128(truths, (edge_lanes){0});
    return (uint32_t)__builtin_ia32_pmovmskb128(bytes);
#else
    typedef uint64_t halves __attribute__((vector_size(16)));
    halves bits = (halves)(truths & (edge_lanes){1, 2, 4, 8, 16, 32, 64, 128});
    return (uint32_t)((bits[0] | bits[1]) * 0x0001000100010001U >> 48);
#endif
}

KERNEL uint32_t lanes_met_vector(const ph_grid *grid, ph_pixel_bounds bounds, uint32_t first,
                                 uint32_t end) {
    edge_lanes apart = (edges_at(grid->top + first) > (int16_t)bounds.bottom) |
                       (edges_at(grid->bottom + first) < (int16_t)bounds.top) |
                       (edges_at(grid->left + first) > (int16_t)bounds.right) |
                       (edges_at(grid->right + first) < (int16_t)bounds.left);
    return ~lane_bits(apart) &
           ((1U << ph_clamp((int32_t)end - (int32_t)first, 0, PH_GRID_LANES)) - 1);
}
#else
#define lanes_met_vector lanes_met_plain
#endif

/* Turns the batch, up to `end`, into pairs. False once there are too many. */
static bool flush(search *self, const meeting *end) {
    const ph_collider *colliders = self->colliders;
    const uint32_t *members = self->grid->member;
    ph_pair *pair = self->pairs + self->found, *full = self->pairs + self->room;
    for (const meeting *met = self->batch; met < end && pair <= full; met++) {
        uint32_t member = met->member, lanes = met->lanes;
        int32_t a = (int32_t)(member / 2);
        uint32_t group = colliders[a].group, mask = colliders[a].mask;
        const uint32_t *others = members + met->first;
        do {
            uint32_t other = others[__builtin_ctz(lanes)];
            int32_t b = (int32_t)(other / 2);
            bool wanted = (colliders[b].group & mask) | (colliders[b].mask & group);
            *pair = (ph_pair){ph_min(a, b), ph_max(a, b)};
            pair += wanted & ~(member & other) & PH_GRID_REPEAT;
        } while (lanes &= lanes - 1);
    }
    self->found = (int32_t)(pair - self->pairs);
    return pair <= full;
}

/* Notes what `member` meets among the entries from `first` up to `end`, in the batch at `next`.
 * Returns where the next note goes, or NULL if the search is over. */
KERNEL meeting *scan_run(search *self, const ph_grid *grid, meeting *next, uint32_t member,
                         ph_pixel_bounds bounds, uint32_t first, uint32_t end, bool vectors) {
    do {
        uint32_t lanes = vectors ? lanes_met_vector(grid, bounds, first, end)
                                 : lanes_met_plain(grid, bounds, first, end);
        if (vectors || lanes) {
            *next = (meeting){member, first, lanes};
            next += lanes != 0;
            if (next == self->batch + BATCH) {
                if (!flush(self, next)) return NULL;
                next = self->batch;
            }
        }
        first += PH_GRID_LANES;
    } while (first < end);
    return next;
}

KERNEL meeting *scan_entries(search *self, const ph_grid *grid, meeting *next, bool vectors) {
    for (uint32_t i = 0; i < grid->count && next; i++) {
        ph_pixel_bounds bounds = {grid->left[i], grid->top[i], grid->right[i], grid->bottom[i]};
        next = scan_run(self, grid, next, grid->member[i], bounds, i + 1,
                        grid->cell_end[grid->last_cell[i]], vectors);
    }
    return next;
}

KERNEL meeting *scan_visitor(search *self, const ph_grid *grid, meeting *next, uint32_t index,
                             bool vectors) {
    const ph_grid_layout *layout = &grid->layout;
    ph_collider_require(&self->colliders[index]);
    ph_pixel_bounds bounds = ph_pixel_bounds_of(&self->colliders[index]);
    int32_t left = ph_max(bounds.left, layout->extent.left);
    int32_t top = ph_max(bounds.top, layout->extent.top);
    int32_t right = ph_min(bounds.right, layout->extent.right);
    int32_t bottom = ph_min(bounds.bottom, layout->extent.bottom);
    if (left > right || top > bottom) return next;
    const uint32_t *firsts = grid->cell_reach + ph_grid_column(layout, left);
    const uint32_t *ends = grid->cell_end + ph_grid_column(layout, right);
    uint32_t strip = ph_grid_strip(layout, top), last_strip = ph_grid_strip(layout, bottom);
    for (uint32_t member = index * 2;; member |= PH_GRID_REPEAT, strip += layout->columns) {
        next = scan_run(self, grid, next, member, bounds, firsts[strip], ends[strip], vectors);
        if (!next || strip == last_strip) return next;
    }
}

KERNEL void scan_all(search *self, const uint32_t *visitors, uint32_t count, bool vectors) {
    const ph_grid grid = *self->grid; /* A copy, so that stores are known not to change it. */
    meeting *next = self->batch;
    if (grid.has_pairs) next = scan_entries(self, &grid, next, vectors);
    while (count > 0 && next) next = scan_visitor(self, &grid, next, visitors[--count], vectors);
    if (next) flush(self, next);
}

int32_t ph_grid_scan(const ph_grid *grid, const ph_collider *colliders, const uint32_t *visitors,
                     uint32_t visitor_count, ph_pair *pairs, int32_t room) {
    search self; /* The batch is not cleared: on a 486 that would show. */
    self.grid = grid;
    self.colliders = colliders;
    self.pairs = pairs;
    self.found = 0;
    self.room = room;
    if (PH_HAS_VECTORS && ph_kernels_current() != PH_KERNELS_PLAIN)
        scan_all(&self, visitors, visitor_count, true);
    else
        scan_all(&self, visitors, visitor_count, false);
    return self.found;
}

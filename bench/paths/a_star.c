#include "paths.h"

enum { STRAIGHT = 10000, DIAGONAL = 14142 };

typedef struct entry {
    uint64_t key; /* the estimate, and then the cost inverted */
    int x, y;
} entry;

struct a_star {
    grid_map map;
    ph_point goal;
    uint32_t *costs, *searches, search;
    entry *heap;
    int count;
};

a_star *a_star_new(const grid_map *map) {
    size_t cells = (size_t)map->width * (size_t)map->height;
    a_star made = {*map, .costs = g_new0(uint32_t, cells), .searches = g_new0(uint32_t, cells),
                   .heap = g_new(entry, 8 * cells)};
    return g_memdup2(&made, sizeof made);
}

void a_star_free(a_star *self) {
    g_free(self->costs);
    g_free(self->searches);
    g_free(self->heap);
    g_free(self);
}

static inline void place(entry *heap, int hole, entry item) {
    for (; hole > 0 && item.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = item;
}

static inline entry take_least(a_star *self) {
    entry *heap = self->heap, least = heap[0];
    int hole = 0, count = --self->count;
    for (int child = 1; child < count; hole = child, child = 2 * hole + 1) {
        if (heap[child + 1].key < heap[child].key) child++;
        heap[hole] = heap[child];
    }
    place(heap, hole, heap[count]);
    return least;
}

static inline void reach(a_star *self, int x, int y, uint32_t cost) {
    int cell = y * self->map.width + x;
    if (self->searches[cell] == self->search && self->costs[cell] <= cost) return;
    self->searches[cell] = self->search;
    self->costs[cell] = cost;
    int across = ABS(x - self->goal.x), down = ABS(y - self->goal.y);
    int rest = STRAIGHT * MAX(across, down) + (DIAGONAL - STRAIGHT) * MIN(across, down);
    place(self->heap, self->count++,
          (entry){(uint64_t)(cost + (uint32_t)rest) << 32 | ~cost, x, y});
}

static inline bool is_open(const grid_map *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height && map->open[y * map->width + x];
}

double a_star_length(a_star *self, const journey *trip) {
    const grid_map map = self->map;
    self->search++;
    self->count = 0;
    self->goal = trip->to;
    reach(self, trip->from.x, trip->from.y, 0);
    while (self->count) {
        entry at = take_least(self);
        uint32_t cost = ~(uint32_t)at.key;
        if (cost != self->costs[at.y * map.width + at.x]) continue;
        if (at.x == trip->to.x && at.y == trip->to.y) return (double)cost / STRAIGHT;
        for (int y = at.y - 1; y <= at.y + 1; y++)
            for (int x = at.x - 1; x <= at.x + 1; x++)
                if ((x != at.x || y != at.y) && is_open(&map, x, y) && is_open(&map, x, at.y) &&
                    is_open(&map, at.x, y))
                    reach(self, x, y, cost + (x != at.x && y != at.y ? DIAGONAL : STRAIGHT));
    }
    return -1;
}

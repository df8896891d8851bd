#include "physics/path_search.h"

#include "base/kernels.h"

enum { STRIDE = 56 };

static const char purpose[] = "finding paths";

typedef struct searching {
    ph_path_search *memory;
    ph_cell_map map;
    ph_point goal;
    int32_t parent; /* The node that is being expanded. */
} searching;

/* The open list is a binary heap. A key is a node's estimate, and then its number inverted, so that
 * of equals the newest comes first. */

static inline void heap_raise(uint64_t *heap, int32_t hole, uint64_t key) {
    for (; hole > 0 && key < heap[(hole - 1) / 2]; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = key;
}

/* Sinking the hole to the bottom first needs no branch that a processor could guess wrong. */
static uint64_t heap_pop(ph_path_search *memory) {
    uint64_t *heap = memory->heap.items, least = heap[0];
    int32_t count = --memory->heap.count, hole = 0;
    for (int32_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
    }
    heap_raise(heap, hole, heap[count]);
    return least;
}

static uint32_t *cost_at(const searching *self, int32_t x, int32_t y) {
    return &self->memory->costs.items[y * self->map.width + x];
}

static void reach(searching *self, ph_point cell, int32_t dx, int32_t dy, uint32_t cost) {
    ph_path_search *memory = self->memory;
    uint32_t *least = cost_at(self, cell.x, cell.y);
    if (*least <= cost) return;
    *least = cost;
    int32_t across = ph_abs(cell.x - self->goal.x), down = ph_abs(cell.y - self->goal.y);
    uint32_t rest = (uint32_t)(PH_STRAIGHT_COST * ph_max(across, down) +
                               (PH_DIAGONAL_COST - PH_STRAIGHT_COST) * ph_min(across, down));
    uint64_t key = (uint64_t)(cost + rest) << 32 | ~(uint32_t)memory->nodes.count;
    *PH_ARRAY_PUSH(&memory->nodes, purpose) = (ph_path_node){
        (int16_t)cell.x, (int16_t)cell.y, (int16_t)dx, (int16_t)dy, cost, self->parent};
    PH_ARRAY_PUSH(&memory->heap, purpose);
    heap_raise(memory->heap.items, memory->heap.count - 1, key);
}

/* Looks along a line from `bit`, forwards if `way` is 1 and backwards if it is -1. Gives the
 * distance to the first jump point, or minus that to a blocked cell if that comes first. */
PH_INLINE int32_t scan(const ph_bit_lines *lines, uint32_t bit, int32_t way) {
    const uint64_t valid = UINT64_MAX >> (63 - STRIDE);
    for (int32_t gone = 0;; gone += STRIDE, bit += (uint32_t)(way * STRIDE)) {
        if (way > 0) {
            uint64_t here = ph_bits_from(lines, bit), one = ph_bits_from(lines, bit - lines->pitch),
                     other = ph_bits_from(lines, bit + lines->pitch);
            uint64_t stops = (here | (one << 1 & ~one) | (other << 1 & ~other)) & valid;
            if (!stops) continue;
            int32_t first = __builtin_ctzll(stops);
            return here >> first & 1 ? -(gone + first) : gone + first;
        }
        uint64_t here = ph_bits_up_to(lines, bit), one = ph_bits_up_to(lines, bit - lines->pitch),
                 other = ph_bits_up_to(lines, bit + lines->pitch);
        uint64_t stops = (here | (one >> 1 & ~one) | (other >> 1 & ~other)) & valid
                                                                                  << (63 - STRIDE);
        if (!stops) continue;
        int32_t first = __builtin_clzll(stops);
        return here << first >> 63 ? -(gone + first) : gone + first;
    }
}

/* Reaches the next jump point, or the goal, along a row or a column. False if the very first step
 * is blocked. */
PH_INLINE bool jump(searching *self, ph_point from, int32_t dx, int32_t dy, uint32_t cost) {
    const ph_bit_lines *lines = dx ? &self->map.rows : &self->map.columns;
    int32_t line = dx ? from.y : from.x, along = dx ? from.x : from.y, way = dx + dy;
    int32_t distance = scan(lines, ph_bit_number(lines, line, along), way);
    if (line == (dx ? self->goal.y : self->goal.x)) {
        int32_t to_goal = ((dx ? self->goal.x : self->goal.y) - along) * way;
        if (to_goal >= 0 && to_goal < ph_abs(distance)) {
            reach(self, self->goal, dx, dy, cost + (uint32_t)to_goal * PH_STRAIGHT_COST);
            return false; /* Nothing beyond the goal matters. */
        }
    }
    if (distance > 0)
        reach(self, (ph_point){from.x + dx * distance, from.y + dy * distance}, dx, dy,
              cost + (uint32_t)distance * PH_STRAIGHT_COST);
    return distance != -1;
}

/* Goes along a diagonal whose first step has both its sides open. */
PH_INLINE void sweep(searching *self, ph_point at, int32_t dx, int32_t dy, uint32_t cost) {
    for (bool goes_on = true; goes_on;) {
        at = (ph_point){at.x + dx, at.y + dy};
        if (!ph_cell_is_open(&self->map, at.x, at.y)) return;
        cost += PH_DIAGONAL_COST;
        goes_on = jump(self, at, dx, 0, cost);
        goes_on &= jump(self, at, 0, dy, cost);
    }
}

/* A path that has come by (dx, dy) goes straight on, or round the end of a wall on either side. */
PH_INLINE void expand(searching *self, ph_point at, int32_t dx, int32_t dy, uint32_t cost) {
    bool ahead = jump(self, at, dx, dy, cost);
    PH_UNROLL
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t x = dx ? 0 : side, y = dx ? side : 0;
        if (ph_cell_is_open(&self->map, at.x + x - dx, at.y + y - dy)) continue;
        if (jump(self, at, x, y, cost) && ahead) sweep(self, at, dx + x, dy + y, cost);
    }
}

static void expand_start(searching *self, ph_point at) {
    for (int32_t dy = -1; dy <= 1; dy += 2)
        for (int32_t dx = -1; dx <= 1; dx += 2) {
            bool across = jump(self, at, dx, 0, 0), down = jump(self, at, 0, dy, 0);
            if (across && down) sweep(self, at, dx, dy, 0);
        }
}

static ph_point heading(ph_point from, ph_point to) {
    return (ph_point){ph_sign(to.x - from.x), ph_sign(to.y - from.y)};
}

static void add_corner(ph_path_search *memory, ph_point cell) {
    int32_t count = memory->corners.count;
    ph_point *corners = memory->corners.items;
    if (count > 0 && corners[count - 1].x == cell.x && corners[count - 1].y == cell.y) return;
    if (count > 1) {
        ph_point before = heading(corners[count - 2], corners[count - 1]);
        ph_point after = heading(corners[count - 1], cell);
        memory->corners.count -= before.x == after.x && before.y == after.y;
    }
    *PH_ARRAY_PUSH(&memory->corners, purpose) = cell;
}

/* From its parent, a node is reached along a diagonal and then a straight line. */
static void trace_back(ph_path_search *memory, const ph_path_node *node) {
    add_corner(memory, (ph_point){node->x, node->y});
    for (const ph_path_node *parent; node->parent >= 0; node = parent) {
        parent = &memory->nodes.items[node->parent];
        ph_point from = {parent->x, parent->y}, way = heading(from, (ph_point){node->x, node->y});
        int32_t diagonal = ph_min(ph_abs(node->x - from.x), ph_abs(node->y - from.y));
        add_corner(memory, (ph_point){from.x + way.x * diagonal, from.y + way.y * diagonal});
        add_corner(memory, from);
    }
}

void ph_path_search_run(ph_path_search *search, const ph_cell_map *map, ph_point from,
                        ph_point to) {
    size_t more = (size_t)ph_max(map->width * map->height - search->costs.count, 0);
    ph_fill(PH_ARRAY_EXTEND(&search->costs, more, purpose), 0xff, more * sizeof(uint32_t));
    search->nodes.count = search->heap.count = search->corners.count = 0;
    searching self = {search, *map, to, .parent = -1};
    reach(&self, from, 0, 0, 0);
    while (search->heap.count) {
        self.parent = (int32_t) ~(uint32_t)heap_pop(search);
        ph_path_node node = search->nodes.items[self.parent];
        ph_point at = {node.x, node.y};
        if (node.cost != *cost_at(&self, at.x, at.y)) continue;
        if (at.x == to.x && at.y == to.y) {
            trace_back(search, &node);
            break;
        }
        /* With the direction a constant, each of these compiles to code of its own. */
        if (node.dx > 0)
            expand(&self, at, 1, 0, node.cost);
        else if (node.dx < 0)
            expand(&self, at, -1, 0, node.cost);
        else if (node.dy > 0)
            expand(&self, at, 0, 1, node.cost);
        else if (node.dy < 0)
            expand(&self, at, 0, -1, node.cost);
        else
            expand_start(&self, at);
    }
    for (int32_t i = 0; i < search->nodes.count; i++)
        *cost_at(&self, search->nodes.items[i].x, search->nodes.items[i].y) = UINT32_MAX;
}

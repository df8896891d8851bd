#include "physics/path_search.h"

#include "base/kernels.h"

enum { STRIDE = 56, BUCKET_WIDTH = 128, BUCKETS_AT_ONCE = 32, NO_NODE = -1 };

static const char purpose[] = "finding paths";

typedef struct searching {
    ph_path_search *memory;
    ph_cell_map map;
    ph_point goal;
    uint32_t least_estimate; /* That of the start, where the first bucket begins. */
    int32_t parent;          /* The node that is being expanded. */
    int32_t arrival;         /* The best node at the goal so far. */
} searching;

static uint32_t *cost_at(const searching *self, int32_t x, int32_t y) {
    return &self->memory->costs.items[y * self->map.width + x];
}

static inline uint32_t cost_to_goal(const searching *self, ph_point cell) {
    int32_t across = cell.x - self->goal.x, down = cell.y - self->goal.y;
    across = ph_max(across, -across), down = ph_max(down, -down);
    return (uint32_t)(PH_STRAIGHT_COST * ph_max(across, down) +
                      (PH_DIAGONAL_COST - PH_STRAIGHT_COST) * ph_min(across, down));
}

static void add_node(searching *self, ph_point cell, int32_t dx, int32_t dy, uint32_t cost) {
    ph_path_search *memory = self->memory;
    uint32_t rest = cost_to_goal(self, cell);
    int32_t bucket = (int32_t)((cost + rest - self->least_estimate) / BUCKET_WIDTH);
    while (bucket >= memory->buckets.count)
        ph_fill(PH_ARRAY_EXTEND(&memory->buckets, BUCKETS_AT_ONCE, purpose), 0xff,
                BUCKETS_AT_ONCE * sizeof(int32_t));
    int32_t *first = &memory->buckets.items[bucket], number = memory->nodes.count;
    *PH_ARRAY_PUSH(&memory->nodes, purpose) = (ph_path_node){
        (int16_t)cell.x, (int16_t)cell.y, (int8_t)dx, (int8_t)dy, cost, self->parent, *first};
    *(rest ? first : &self->arrival) = number;
}

PH_INLINE void reach(searching *self, ph_point cell, int32_t dx, int32_t dy, uint32_t cost) {
    uint32_t *least = cost_at(self, cell.x, cell.y);
    if (*least <= cost) return;
    *least = cost;
    add_node(self, cell, dx, dy, cost);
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
    for (const ph_path_node *parent; node->parent != NO_NODE; node = parent) {
        parent = &memory->nodes.items[node->parent];
        ph_point from = {parent->x, parent->y}, way = heading(from, (ph_point){node->x, node->y});
        int32_t diagonal = ph_min(ph_abs(node->x - from.x), ph_abs(node->y - from.y));
        add_corner(memory, (ph_point){from.x + way.x * diagonal, from.y + way.y * diagonal});
        add_corner(memory, from);
    }
}

/* With the direction a constant, each of these compiles to code of its own. */
static inline void expand_node(searching *self, ph_path_node node) {
    ph_point at = {node.x, node.y};
    if (node.dx > 0)
        expand(self, at, 1, 0, node.cost);
    else if (node.dx < 0)
        expand(self, at, -1, 0, node.cost);
    else if (node.dy > 0)
        expand(self, at, 0, 1, node.cost);
    else if (node.dy < 0)
        expand(self, at, 0, -1, node.cost);
    else
        expand_start(self, at);
}

static void empty_bucket(searching *self, int32_t bucket, const uint32_t *best) {
    ph_path_search *memory = self->memory;
    while ((self->parent = memory->buckets.items[bucket]) != NO_NODE) {
        ph_path_node node = memory->nodes.items[self->parent];
        memory->buckets.items[bucket] = node.next;
        if (node.cost == *cost_at(self, node.x, node.y) &&
            (self->arrival == NO_NODE ||
             node.cost + cost_to_goal(self, (ph_point){node.x, node.y}) < *best))
            expand_node(self, node);
    }
}

void ph_path_search_run(ph_path_search *search, const ph_cell_map *map, ph_point from,
                        ph_point to) {
    size_t more = (size_t)ph_max(map->width * map->height - search->costs.count, 0);
    ph_fill(PH_ARRAY_EXTEND(&search->costs, more, purpose), 0xff, more * sizeof(uint32_t));
    search->nodes.count = search->buckets.count = search->corners.count = 0;
    searching self = {search, *map, to, .parent = NO_NODE, .arrival = NO_NODE};
    uint32_t estimate = self.least_estimate = cost_to_goal(&self, from);
    const uint32_t *best = cost_at(&self, to.x, to.y);
    reach(&self, from, 0, 0, 0);
    for (int32_t i = 0; i < search->buckets.count && estimate < *best;
         i++, estimate += BUCKET_WIDTH)
        if (search->buckets.items[i] != NO_NODE) empty_bucket(&self, i, best);
    if (self.arrival != NO_NODE) trace_back(search, &search->nodes.items[self.arrival]);
    for (int32_t i = 0; i < search->nodes.count; i++)
        *cost_at(&self, search->nodes.items[i].x, search->nodes.items[i].y) = UINT32_MAX;
}

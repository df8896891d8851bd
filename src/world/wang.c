#include "world/wang.h"

#include "base/bytes.h"

enum { PLACES = PH_WANG_PLACES };

static const ph_point around[PLACES] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

typedef struct painting {
    const ph_wang_brush *brush;
    const ph_wang_tile *tiles;
    uint32_t count;
    uint8_t color;
    ph_rect cells;
    bool erase;
} painting;

static bool is_in(ph_rect cells, int32_t x, int32_t y) {
    return x >= cells.x && y >= cells.y && x < cells.x + cells.width && y < cells.y + cells.height;
}

static const ph_wang_tile *tile_at(const painting *job, ph_point cell) {
    uint32_t tile = job->brush->get(job->brush->context, cell), first = 0;
    for (uint32_t end = job->count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (job->tiles[middle].tile < tile)
            first = middle + 1;
        else
            end = middle;
    }
    return first < job->count && job->tiles[first].tile == tile ? &job->tiles[first] : NULL;
}

/* A tile with no colours at all is the terrain's lone tile. */
static bool is_member(const painting *job, ph_point cell) {
    if (is_in(job->cells, cell.x, cell.y)) return !job->erase;
    const ph_wang_tile *tile = tile_at(job, cell);
    bool lone = tile != NULL;
    for (int place = 0; tile && place < PLACES; place++) {
        if (tile->colors[place] == job->color) return true;
        lone &= !tile->colors[place];
    }
    return lone;
}

/* The sum of the weights of the places that differ, four places at a time. */
static int cost_of(const uint8_t *colors, const uint8_t *wanted, const uint8_t *weights) {
    uint32_t sums = 0;
    for (int place = 0; place < PLACES; place += 4)
        sums += ph_word_at(weights + place) &
                ph_nonzero_bytes(ph_word_at(colors + place) ^ ph_word_at(wanted + place));
    return (int)(sums * PH_EACH_BYTE >> 24);
}

/* Among equals the choice depends on the cell alone, so painting over it again changes nothing. */
static void set_best_tile(const painting *job, ph_point cell, const uint8_t *wanted,
                          const uint8_t *weights) {
    uint32_t random = (uint32_t)cell.x * 0x9e3779b1U ^ (uint32_t)cell.y * 0x85ebca77U;
    uint32_t best = 0, total = 0;
    int least = PLACES * PLACES;
    for (const ph_wang_tile *tile = job->tiles; tile < job->tiles + job->count; tile++) {
        int cost = cost_of(tile->colors, wanted, weights);
        if (cost > least) continue;
        if (cost < least) least = cost, total = 0, best = tile->tile;
        total += tile->weight;
        random = (random ^ random >> 15) * 0x2c1b3c6dU + 1;
        if ((uint64_t)random * total >> 32 < tile->weight) best = tile->tile;
    }
    job->brush->set(job->brush->context, cell, best);
}

/* In a set of corners, the brush colours the four corners of each of its cells. */
static void match_corners(const painting *job, ph_point cell) {
    const ph_wang_tile *old = tile_at(job, cell);
    ph_rect corners = {job->cells.x, job->cells.y, job->cells.width + 1, job->cells.height + 1};
    uint8_t wanted[PLACES] = {0}, any = 0;
    uint8_t weights[PLACES] = {0};
    for (int place = 1; place < PLACES; place += 2) {
        bool touched =
            is_in(corners, cell.x + (around[place].x > 0), cell.y + (around[place].y > 0));
        wanted[place] = old ? old->colors[place] : 0;
        if (touched) wanted[place] = job->erase ? 0 : job->color;
        weights[place] = touched ? PLACES : 1;
        any |= wanted[place];
    }
    if (old && ph_same_bytes(old->colors, wanted, PLACES)) return;
    if (any)
        set_best_tile(job, cell, wanted, weights);
    else if (old)
        job->brush->set(job->brush->context, cell, 0);
}

/* In a set with edges, a cell joins those of its neighbours that are of the terrain. */
static void match_neighbours(const painting *job, ph_point cell) {
    if (!is_member(job, cell)) return;
    const ph_wang_tile *old = tile_at(job, cell);
    bool members[PLACES];
    for (int place = 0; place < PLACES; place++)
        members[place] =
            is_member(job, (ph_point){cell.x + around[place].x, cell.y + around[place].y});
    uint8_t wanted[PLACES];
    uint8_t weights[PLACES];
    for (int place = 0; place < PLACES; place++) {
        bool joins = members[place] &&
                     (place % 2 == 0 || (job->brush->terrain->has_corners && members[place - 1] &&
                                         members[(place + 1) % PLACES]));
        uint8_t other = old && old->colors[place] != job->color ? old->colors[place] : 0;
        wanted[place] = joins ? job->color : other;
        weights[place] = (uint8_t)((place % 2 ? 1 : 4) * (joins ? 2 : 1));
    }
    if (!old || !ph_same_bytes(old->colors, wanted, PLACES))
        set_best_tile(job, cell, wanted, weights);
}

void ph_wang_paint(const ph_wang_brush *brush, ph_rect cells, bool erase) {
    const ph_level_terrain *terrain = brush->terrain;
    painting job = {
        brush, brush->tiles + terrain->tiles.first, terrain->tiles.count, terrain->color, cells,
        erase};
    for (int32_t y = cells.y - 1; y <= cells.y + cells.height; y++)
        for (int32_t x = cells.x - 1; x <= cells.x + cells.width; x++) {
            if (erase && is_in(cells, x, y)) brush->set(brush->context, (ph_point){x, y}, 0);
            (terrain->has_edges ? match_neighbours : match_corners)(&job, (ph_point){x, y});
        }
}

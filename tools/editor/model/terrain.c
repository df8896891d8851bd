#include "editor/model/terrain.h"

#include "common/intern.h"

enum { PLACES = 8 };

/* Clockwise from the top edge, so edges are even and corners odd. */
static const ph_point around[PLACES] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

typedef struct wang_tile {
    uint32_t gid;
    uint8_t colors[PLACES];
    double probability;
} wang_tile;

static GArray *tiles_of(const level_tileset *tileset, const tiled_node *set) {
    GArray *tiles = g_array_new(false, false, sizeof(wang_tile));
    uint32_t count = level_tile_count(tileset);
    TILED_EACH_NAMED (node, set, "wangtile") {
        g_auto(GStrv) words = g_strsplit(tiled_get(node, "wangid", ""), ",", -1);
        if (g_strv_length(words) != PLACES) continue;
        uint32_t id = (uint32_t)tiled_int(node, "tileid", 0);
        if (id >= count) continue; /* Its gid would be another tileset's. */
        wang_tile tile = {.gid = tileset->first_tile + id,
                          .probability =
                              tiled_number(level_tile_in(tileset, id)->handle, "probability", 1)};
        for (int i = 0; i < PLACES; i++)
            tile.colors[i] = (uint8_t)g_ascii_strtoull(words[i], NULL, 10);
        g_array_append_val(tiles, tile);
    }
    return tiles;
}

static void add_set(GArray *list, GArray *tiles, const tiled_node *set) {
    int color = 0;
    TILED_EACH_NAMED (node, set, "wangcolor") {
        const char *name = tiled_get(*tiled_get(node, "name", "") ? node : set, "name", "");
        terrain brush = {.name = text_intern(name), .color = ++color};
        guint most = 0;
        ARRAY_EACH (const wang_tile, tile, tiles) {
            guint count = 0;
            for (int place = 0; place < PLACES; place++) {
                count += tile->colors[place] == color;
                *(place % 2 ? &brush.corners : &brush.edges) |= tile->colors[place] != 0;
            }
            if (count > most) most = count, brush.gid = tile->gid;
        }
        if (!brush.gid) continue;
        brush.tiles = g_array_ref(tiles);
        g_array_append_val(list, brush);
    }
}

static void terrain_clear(void *brush) {
    g_array_unref(((terrain *)brush)->tiles);
}

GArray *terrains_list(const document *level) {
    GArray *list = g_array_new(false, false, sizeof(terrain));
    g_array_set_clear_func(list, terrain_clear);
    for (guint i = 0; i < level->model->tilesets->len; i++) {
        TILED_EACH (set, tiled_child(TILESET_AT(level, i)->source.handle, "wangsets")) {
            g_autoptr(GArray) tiles = tiles_of(TILESET_AT(level, i), set);
            add_set(list, tiles, set);
        }
    }
    return list;
}

typedef struct painting {
    document *level;
    tiled_node *layer;
    const terrain *brush;
    ph_point at;
    bool erase;
} painting;

static const wang_tile *tile_at(const painting *job, int x, int y) {
    uint32_t gid = tiles_get(job->level, job->layer, x, y) & ~CELL_FLAGS;
    ARRAY_EACH (const wang_tile, tile, job->brush->tiles)
        if (tile->gid == gid) return tile;
    return NULL;
}

/* A tile with no colours at all is the terrain's lone tile. */
static bool is_member(const painting *job, int x, int y) {
    static const uint8_t lone[PLACES];
    if (x == job->at.x && y == job->at.y) return !job->erase;
    const wang_tile *tile = tile_at(job, x, y);
    return tile && (memchr(tile->colors, job->brush->color, PLACES) ||
                    memcmp(tile->colors, lone, PLACES) == 0);
}

/* Among equals the choice depends on the cell alone, so painting over it again changes nothing. */
static uint32_t best_tile(const terrain *brush, const uint8_t *wanted, const int *weights,
                          ph_point at) {
    uint32_t best = 0, random = (uint32_t)at.x * 0x9e3779b1U ^ (uint32_t)at.y * 0x85ebca77U;
    int least = INT_MAX;
    double total = 0;
    ARRAY_EACH (const wang_tile, tile, brush->tiles) {
        int cost = 0;
        for (int place = 0; place < PLACES; place++)
            cost += (tile->colors[place] != wanted[place]) * weights[place];
        if (cost > least) continue;
        if (cost < least) least = cost, total = 0, best = tile->gid;
        total += tile->probability;
        random = (random ^ random >> 15) * 0x2c1b3c6dU + 1;
        if (random / (UINT32_MAX + 1.0) * total < tile->probability) best = tile->gid;
    }
    return best;
}

/* In a set of corners, the brush colours the four corners of its cell. */
static void match_corners(const painting *job, ph_point cell) {
    const wang_tile *old = tile_at(job, cell.x, cell.y);
    uint8_t wanted[PLACES] = {0}, any = 0;
    int weights[PLACES] = {0};
    for (int place = 1; place < PLACES; place += 2) {
        bool touched = ABS(2 * (cell.x - job->at.x) + around[place].x) == 1 &&
                       ABS(2 * (cell.y - job->at.y) + around[place].y) == 1;
        wanted[place] = old ? old->colors[place] : 0;
        if (touched) wanted[place] = job->erase ? 0 : (uint8_t)job->brush->color;
        weights[place] = touched ? PLACES : 1;
        any |= wanted[place];
    }
    if (old ? memcmp(old->colors, wanted, PLACES) != 0 : any)
        tiles_set(job->level, job->layer, cell.x, cell.y,
                  any ? best_tile(job->brush, wanted, weights, cell) : 0);
}

/* In a set with edges, a cell joins those of its neighbours that are of the terrain. */
static void match_neighbours(const painting *job, ph_point cell) {
    if (!is_member(job, cell.x, cell.y)) return;
    const wang_tile *old = tile_at(job, cell.x, cell.y);
    uint8_t wanted[PLACES] = {0}, color = (uint8_t)job->brush->color;
    int weights[PLACES];
    for (int place = 0; place < PLACES; place++) {
        ph_point to = {cell.x + around[place].x, cell.y + around[place].y};
        bool joins = is_member(job, to.x, to.y) && is_member(job, to.x, cell.y) &&
                     is_member(job, cell.x, to.y) && (place % 2 == 0 || job->brush->corners);
        uint8_t other = old && old->colors[place] != color ? old->colors[place] : 0;
        wanted[place] = joins ? color : other;
        weights[place] = (place % 2 ? 1 : 4) * (joins ? 2 : 1);
    }
    if (!old || memcmp(old->colors, wanted, PLACES) != 0)
        tiles_set(job->level, job->layer, cell.x, cell.y,
                  best_tile(job->brush, wanted, weights, cell));
}

void terrain_paint(document *level, tiled_node *layer, ph_point at, const terrain *brush,
                   bool erase) {
    painting job = {level, layer, brush, at, erase};
    if (erase) tiles_set(level, layer, at.x, at.y, 0);
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            (brush->edges ? match_neighbours : match_corners)(&job, (ph_point){x, y});
}

#include "editor/model/tiles.h"

#include "common/limits.h"

#include <math.h>

static size_t stamp_size(int width, int height) {
    return sizeof(tile_stamp) + (size_t)width * (size_t)height * sizeof(uint32_t);
}

tile_stamp *stamp_new(int width, int height) {
    tile_stamp *pattern = g_malloc0(stamp_size(width, height));
    pattern->width = width;
    pattern->height = height;
    return pattern;
}

tile_stamp *stamp_copy(const tile_stamp *pattern) {
    return g_memdup2(pattern, stamp_size(pattern->width, pattern->height));
}

static uint32_t gid_turned(uint32_t gid, stamp_turn turn) {
    if (!gid) return 0;
    if (turn != STAMP_CLOCKWISE) return gid ^ (turn == STAMP_FLIP_X ? TILED_FLIP_X : TILED_FLIP_Y);
    uint32_t flips =
        (gid & TILED_FLIP_X ? TILED_FLIP_Y : 0) | (gid & TILED_FLIP_Y ? 0 : TILED_FLIP_X);
    return ((gid & ~(TILED_FLIP_X | TILED_FLIP_Y)) ^ TILED_SWAP_XY) | flips;
}

tile_stamp *stamp_turned(const tile_stamp *pattern, stamp_turn turn) {
    int width = pattern->width, height = pattern->height;
    tile_stamp *turned =
        turn == STAMP_CLOCKWISE ? stamp_new(height, width) : stamp_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            ph_point to = turn == STAMP_FLIP_X   ? (ph_point){width - 1 - x, y}
                          : turn == STAMP_FLIP_Y ? (ph_point){x, height - 1 - y}
                                                 : (ph_point){height - 1 - y, x};
            turned->gids[to.y * turned->width + to.x] =
                gid_turned(pattern->gids[y * width + x], turn);
        }
    return turned;
}

/* A layer's blocks. Chunks as Tiled makes them are found by their place, and others by a search. */
typedef struct block_index {
    GArray *all, *irregular;
    GHashTable *chunks; /* from chunk_key to cells */
} block_index;

static uint64_t chunk_key(int x, int y) {
    return (uint64_t)((uint32_t)x / TILED_CHUNK_SIDE * 0x9e3779b1U) << 32 |
           (uint32_t)y / TILED_CHUNK_SIDE;
}

static void index_block(block_index *index, tiled_block block) {
    uint64_t key = chunk_key(block.x, block.y);
    if (block.width == TILED_CHUNK_SIDE && block.height == TILED_CHUNK_SIDE &&
        block.x % TILED_CHUNK_SIDE == 0 && block.y % TILED_CHUNK_SIDE == 0)
        g_hash_table_insert(index->chunks, g_memdup2(&key, sizeof key), block.node->cells);
    else
        g_array_append_val(index->irregular, block);
}

static void index_free(void *data) {
    block_index *index = data;
    g_array_unref(index->all);
    g_array_unref(index->irregular);
    g_hash_table_unref(index->chunks);
    g_free(index);
}

static guint key_hash(const void *key) {
    return (guint)(*(const uint64_t *)key >> 32 ^ *(const uint64_t *)key);
}

static block_index *index_of(document *level, const tiled_node *layer) {
    if (!level->blocks) level->blocks = g_hash_table_new_full(NULL, NULL, NULL, index_free);
    if (level->blocks_made != level->edits->structure) g_hash_table_remove_all(level->blocks);
    level->blocks_made = level->edits->structure;
    block_index *index = g_hash_table_lookup(level->blocks, layer);
    if (index) return index;
    index = g_new(block_index, 1);
    *index = (block_index){tiled_blocks(tiled_is(layer, "layer") ? layer : NULL),
                           g_array_new(false, false, sizeof(tiled_block)),
                           g_hash_table_new_full(key_hash, g_int64_equal, g_free, NULL)};
    for (guint i = 0; i < index->all->len; i++)
        index_block(index, g_array_index(index->all, tiled_block, i));
    g_hash_table_insert(level->blocks, (void *)layer, index);
    return index;
}

const GArray *tiles_blocks(document *level, const tiled_node *layer) {
    return index_of(level, layer)->all;
}

static uint32_t *cell_at(document *level, const tiled_node *layer, int x, int y) {
    const block_index *index = index_of(level, layer);
    for (guint i = index->irregular->len; i-- > 0;) {
        const tiled_block *block = &g_array_index(index->irregular, tiled_block, i);
        int64_t column = (int64_t)x - block->x, row = (int64_t)y - block->y;
        if (column >= 0 && column < block->width && row >= 0 && row < block->height)
            return &block->node->cells[row * block->width + column];
    }
    uint32_t *chunk = g_hash_table_lookup(index->chunks, &(uint64_t){chunk_key(x, y)});
    return chunk ? chunk + (uint32_t)y % TILED_CHUNK_SIDE * TILED_CHUNK_SIDE +
                       (uint32_t)x % TILED_CHUNK_SIDE
                 : NULL;
}

uint32_t tiles_get(document *level, const tiled_node *layer, int x, int y) {
    const uint32_t *cell = cell_at(level, layer, x, y);
    return cell ? *cell : 0;
}

/* Has the importer make the chunk, or the cells of a layer that has none, apart from the tree. */
static void make_room(document *level, tiled_node *layer, int x, int y) {
    tiled_node *data = tiled_child(layer, "data");
    if ((data && data->cells) || MAX(ABS(x), ABS(y)) > MAX_LEVEL_SIDE) return;
    g_autoptr(tiled_node) apart = tiled_node_new("layer", layer->file);
    tiled_set(apart, "width", tiled_get(level->map, "width", "0"));
    tiled_set(apart, "height", tiled_get(level->map, "height", "0"));
    if (!tiled_cell_set(level->map, apart, x, y, 0)) return;
    tiled_node *made = tiled_child(apart, "data");
    if (data && !made->cells) {
        /* The index is kept up, since making it afresh for each chunk would make a fill quadratic.
         */
        block_index *index = index_of(level, layer);
        g_autoptr(GArray) added = tiled_blocks(apart);
        history_insert(level->edits, data, NULL, g_ptr_array_steal_index(made->children, 0));
        g_array_append_vals(index->all, added->data, 1);
        index_block(index, g_array_index(added, tiled_block, 0));
        level->blocks_made = level->edits->structure;
        return;
    }
    tiled_set(made, "encoding", "csv");
    history_remove(level->edits, layer, data);
    history_insert(level->edits, layer, NULL, g_ptr_array_steal_index(apart->children, 0));
    history_set(level->edits, layer, "width", tiled_get(apart, "width", NULL));
    history_set(level->edits, layer, "height", tiled_get(apart, "height", NULL));
}

void tiles_set(document *level, tiled_node *layer, int x, int y, uint32_t gid) {
    uint32_t *cell = cell_at(level, layer, x, y);
    if (!cell && gid) {
        make_room(level, layer, x, y);
        cell = cell_at(level, layer, x, y);
    }
    if (cell) history_set_cell(level->edits, cell, gid);
}

tile_stamp *tiles_copy(document *level, const tiled_node *layer, picture_area area) {
    tile_stamp *pattern = stamp_new(area.width, area.height);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            pattern->gids[y * area.width + x] = tiles_get(level, layer, area.x + x, area.y + y);
    return pattern;
}

static int wrapped(int value, int length) {
    return (value % length + length) % length;
}

static void paint(document *level, tiled_node *layer, ph_point at, ph_point origin,
                  const tile_stamp *pattern) {
    uint32_t gid = pattern
                       ? pattern->gids[wrapped(at.y - origin.y, pattern->height) * pattern->width +
                                       wrapped(at.x - origin.x, pattern->width)]
                       : 0;
    if (gid || !pattern) tiles_set(level, layer, at.x, at.y, gid);
}

void tiles_rectangle(document *level, tiled_node *layer, picture_area area,
                     const tile_stamp *pattern) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            paint(level, layer, (ph_point){x, y}, (ph_point){area.x, area.y}, pattern);
}

void tiles_stamp(document *level, tiled_node *layer, ph_point at, const tile_stamp *pattern) {
    picture_area area = {at.x, at.y, pattern ? pattern->width : 1, pattern ? pattern->height : 1};
    tiles_rectangle(level, layer, area, pattern);
}

static bool is_inside(picture_area area, ph_point at) {
    return at.x >= area.x && at.y >= area.y && at.x < area.x + area.width &&
           at.y < area.y + area.height;
}

GArray *tiles_patch(document *level, const tiled_node *layer, ph_point at, picture_area limit) {
    static const ph_point sides[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    GArray *patch = g_array_new(false, false, sizeof(ph_point));
    if (!is_inside(limit, at) || (int64_t)limit.width * limit.height > MAX_LEVEL_CELLS)
        return patch;
    uint32_t gid = tiles_get(level, layer, at.x, at.y);
    g_autofree bool *met = g_new0(bool, (size_t)limit.width *(size_t)limit.height);
    for (guint done = 0; done == 0 || done < patch->len; done++) {
        ph_point cell = done ? g_array_index(patch, ph_point, done) : at;
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            ph_point next = {cell.x + sides[i].x, cell.y + sides[i].y};
            if (!is_inside(limit, next)) continue;
            bool *seen = &met[(next.y - limit.y) * limit.width + next.x - limit.x];
            if (!*seen && tiles_get(level, layer, next.x, next.y) == gid)
                g_array_append_val(patch, next);
            *seen = true;
        }
    }
    return patch;
}

void tiles_fill(document *level, tiled_node *layer, ph_point at, picture_area limit,
                const tile_stamp *pattern) {
    g_autoptr(GArray) patch = tiles_patch(level, layer, at, limit);
    for (guint i = 0; i < patch->len; i++)
        paint(level, layer, g_array_index(patch, ph_point, i), at, pattern);
}

GArray *tiles_line(ph_point from, ph_point to) {
    GArray *cells = g_array_new(false, false, sizeof(ph_point));
    int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    for (int i = 0; i <= steps; i++) {
        double part = (double)i / MAX(steps, 1);
        ph_point cell = {from.x + (int)lround((to.x - from.x) * part),
                         from.y + (int)lround((to.y - from.y) * part)};
        g_array_append_val(cells, cell);
    }
    return cells;
}

picture_area tiles_between(ph_point one, ph_point other) {
    return (picture_area){MIN(one.x, other.x), MIN(one.y, other.y), ABS(one.x - other.x) + 1,
                          ABS(one.y - other.y) + 1};
}

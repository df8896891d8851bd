#include "editor/model/tiles.h"

#include "common/limits.h"
#include "import/tiled/cells.h"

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
    if (turn != STAMP_CLOCKWISE) return gid ^ (turn == STAMP_FLIP_X ? CELL_FLIP_X : CELL_FLIP_Y);
    uint32_t flips = (gid & CELL_FLIP_X ? CELL_FLIP_Y : 0) | (gid & CELL_FLIP_Y ? 0 : CELL_FLIP_X);
    return ((gid & ~(CELL_FLIP_X | CELL_FLIP_Y)) ^ CELL_SWAP_XY) | flips;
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
    GArray *irregular;
    GHashTable *chunks; /* from chunk_key to cells */
} block_index;

static uint64_t chunk_key(int x, int y) {
    return (uint64_t)((uint32_t)x / TILED_CHUNK_SIDE * 0x9e3779b1U) << 32 |
           (uint32_t)y / TILED_CHUNK_SIDE;
}

static void index_block(block_index *index, level_block block) {
    uint64_t key = chunk_key(block.x, block.y);
    if (block.width == TILED_CHUNK_SIDE && block.height == TILED_CHUNK_SIDE &&
        block.x % TILED_CHUNK_SIDE == 0 && block.y % TILED_CHUNK_SIDE == 0)
        g_hash_table_insert(index->chunks, g_memdup2(&key, sizeof key), block.cells);
    else
        g_array_append_val(index->irregular, block);
}

static void index_free(void *data) {
    block_index *index = data;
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
    *index = (block_index){g_array_new(false, false, sizeof(level_block)),
                           g_hash_table_new_full(key_hash, g_int64_equal, g_free, NULL)};
    g_autoptr(GArray) blocks = tiled_blocks(layer);
    ARRAY_EACH (const level_block, block, blocks) index_block(index, *block);
    g_hash_table_insert(level->blocks, (void *)layer, index);
    return index;
}

static uint32_t *cell_at(document *level, const tiled_node *layer, int x, int y) {
    const block_index *index = index_of(level, layer);
    for (guint i = index->irregular->len; i-- > 0;) {
        const level_block *block = &g_array_index(index->irregular, level_block, i);
        int64_t column = (int64_t)x - block->x, row = (int64_t)y - block->y;
        if (column >= 0 && column < block->width && row >= 0 && row < block->height)
            return &block->cells[row * block->width + column];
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

static void give_cells(tiled_node *node, uint32_t *cells, picture_area size) {
    g_free(node->cells);
    node->cell_count = (size_t)size.width * (size_t)size.height;
    node->cells = cells ? g_memdup2(cells, node->cell_count * sizeof *cells)
                        : g_new0(uint32_t, node->cell_count);
}

void tiles_resize(document *level, tiled_node *layer, picture_area wanted) {
    tiled_node *old = tiled_child(layer, "data");
    tiled_node *data = old ? tiled_node_copy(old) : tiled_node_new("data", layer->file);
    if (!old) tiled_set(data, "encoding", "csv");
    if (!level->model->chunk_side) {
        g_autofree tile_stamp *kept =
            old ? tiles_copy(level, layer,
                             (picture_area){-wanted.x, -wanted.y, wanted.width, wanted.height})
                : NULL;
        if (!data->cells)
            g_ptr_array_set_size(data->children, 0); /* Any chunks have been copied. */
        give_cells(data, kept ? kept->gids : NULL, wanted);
    }
    history_insert(level->edits, layer, old, data);
    history_remove(level->edits, layer, old);
    history_set_number(level->edits, layer, "width", wanted.width);
    history_set_number(level->edits, layer, "height", wanted.height);
}

/* Adds the chunk that holds a cell, or all the cells of a layer that has none. */
static void add_cells(document *level, tiled_node *layer, int x, int y) {
    const tiled_node *data = tiled_child(layer, "data");
    if ((data && data->cells) || MAX(ABS(x), ABS(y)) > MAX_LEVEL_SIDE) return;
    const level_model *model = level->model;
    if (!data || !model->chunk_side)
        tiles_resize(level, layer,
                     (picture_area){0, 0, MAX(model->columns, 1), MAX(model->rows, 1)});
    if (!model->chunk_side) return;
    block_index *index = index_of(level, layer);
    picture_area area = {x - (int)((unsigned)x % TILED_CHUNK_SIDE),
                         y - (int)((unsigned)y % TILED_CHUNK_SIDE), TILED_CHUNK_SIDE,
                         TILED_CHUNK_SIDE};
    tiled_node *chunk = history_add(level->edits, tiled_child(layer, "data"), NULL, "chunk");
    tiled_set_number(chunk, "x", area.x);
    tiled_set_number(chunk, "y", area.y);
    tiled_set_number(chunk, "width", area.width);
    tiled_set_number(chunk, "height", area.height);
    give_cells(chunk, NULL, area);
    /* Making the index afresh for each new chunk would make a fill quadratic. */
    index_block(index, (level_block){area.x, area.y, area.width, area.height, chunk->cells});
    level->blocks_made = level->edits->structure;
}

void tiles_set(document *level, tiled_node *layer, int x, int y, uint32_t gid) {
    uint32_t *cell = cell_at(level, layer, x, y);
    if (!cell && gid) {
        add_cells(level, layer, x, y);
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
    ARRAY_EACH (const ph_point, cell, patch) paint(level, layer, *cell, at, pattern);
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

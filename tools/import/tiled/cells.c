#include "cells.h"

#include "common/limits.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { ZLIB_WINDOW = 15, ZLIB_WRITE_GZIP = 16, ZLIB_READ_EITHER = 32 };

/* The nodes that hold a layer's cells: its chunks, or else its <data>. */
static GPtrArray *block_nodes(const tiled_node *layer) {
    GPtrArray *nodes = g_ptr_array_new();
    tiled_node *data = tiled_child(layer, "data");
    TILED_EACH_NAMED (chunk, data, "chunk") g_ptr_array_add(nodes, chunk);
    if (data && !nodes->len && (data->cells || data->text)) g_ptr_array_add(nodes, data);
    return nodes;
}

static level_block block_of(const tiled_node *layer, const tiled_node *node) {
    const tiled_node *sized = tiled_is(node, "chunk") ? node : layer;
    return (level_block){tiled_int(sized, "x", 0), tiled_int(sized, "y", 0),
                         tiled_int(sized, "width", 0), tiled_int(sized, "height", 0), node->cells};
}

GArray *tiled_blocks(const tiled_node *layer) {
    GArray *blocks = g_array_new(false, false, sizeof(level_block));
    g_autoptr(GPtrArray) nodes = block_nodes(layer);
    for (guint i = 0; i < nodes->len; i++) {
        level_block block = block_of(layer, nodes->pdata[i]);
        g_array_append_val(blocks, block);
    }
    return blocks;
}

static bool decode_csv(const char *text, uint32_t *cells, size_t count) {
    size_t found = 0;
    for (;;) {
        while (g_ascii_isspace(*text) || *text == ',') text++;
        if (!g_ascii_isdigit(*text)) return !*text && found == count;
        uint64_t gid = 0;
        while (g_ascii_isdigit(*text) && gid <= UINT32_MAX)
            gid = gid * 10 + (uint64_t)*text++ - '0';
        if (gid > UINT32_MAX || found == count) return false;
        cells[found++] = (uint32_t)gid;
    }
}

static bool inflate_exactly(const uint8_t *from, size_t from_size, void *to, size_t size) {
    z_stream stream = {
        .next_in = from, .avail_in = (uInt)from_size, .next_out = to, .avail_out = (uInt)size};
    if (inflateInit2(&stream, ZLIB_WINDOW + ZLIB_READ_EITHER) != Z_OK) return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool decode_base64(const tiled_node *data, char *text, uint32_t *cells, size_t count) {
    if (strlen(text) < 2) return false;
    size_t size = count * sizeof *cells, stored_size = 0;
    const uint8_t *stored = g_base64_decode_inplace(text, &stored_size);
    if (tiled_says(data, "compression", "zstd"))
        return ZSTD_decompress(cells, size, stored, stored_size) == size;
    if (!tiled_says(data, "compression", ""))
        return inflate_exactly(stored, stored_size, cells, size);
    if (stored_size == size) memcpy(cells, stored, size);
    return stored_size == size;
}

static bool decode_block(const tiled_node *layer, tiled_node *node, GError **error) {
    const tiled_node *data = tiled_child(layer, "data");
    level_block block = block_of(layer, node);
    g_autoptr(GString) text = node->text ? g_steal_pointer(&node->text) : g_string_new("");
    node->cell_count = (size_t)block.width * (size_t)block.height;
    if (!node->cell_count && !text->len) return true;
    node->cells = g_try_new(uint32_t, MAX(node->cell_count, 1));
    if (node->cells && (tiled_says(data, "encoding", "base64")
                            ? decode_base64(data, text->str, node->cells, node->cell_count)
                            : decode_csv(text->str, node->cells, node->cell_count)))
        return true;
    return tiled_mistake(
        error, node, "layer \"%s\" %s %d by %d cells; %s", tiled_get(layer, "name", ""),
        node->cells ? "has data that is not its" : "has no memory for its", block.width,
        block.height, node->cells ? "save it again in Tiled" : "make it smaller");
}

static bool check_layer(const tiled_node *layer, int64_t *total, GError **error) {
    const tiled_node *data = tiled_child(layer, "data");
    const char *name = tiled_get(layer, "name", "");
    if (!tiled_says(data, "encoding", "") && !tiled_says(data, "encoding", "csv") &&
        !tiled_says(data, "encoding", "base64"))
        return tiled_mistake(error, data, "layer \"%s\" has the encoding \"%s\"; use csv or base64",
                             name, tiled_get(data, "encoding", ""));
    if (!tiled_says(data, "compression", "") && !tiled_says(data, "compression", "zlib") &&
        !tiled_says(data, "compression", "gzip") && !tiled_says(data, "compression", "zstd"))
        return tiled_mistake(error, data,
                             "layer \"%s\" has the compression \"%s\"; use zlib, gzip or zstd",
                             name, tiled_get(data, "compression", ""));
    g_autoptr(GArray) blocks = tiled_blocks(layer);
    ARRAY_EACH (const level_block, block, blocks) {
        if (block->width < 0 || block->height < 0)
            return tiled_mistake(error, layer, "layer \"%s\" has a negative size; correct it",
                                 name);
        *total += (int64_t)block->width * block->height;
        if (*total > MAX_LEVEL_CELLS)
            return tiled_mistake(error, layer,
                                 "the layers are past the limit of %d million cells in all; split "
                                 "the level",
                                 MAX_LEVEL_CELLS / 1000000);
    }
    return true;
}

/** Checks the layers under `parent` and adds their cells to `total`, or with NULL decodes them. */
static bool visit_layers(tiled_node *parent, int64_t *total, GError **error) {
    TILED_EACH (layer, parent) {
        if (tiled_is(layer, "group") && !visit_layers(layer, total, error)) return false;
        if (!tiled_is(layer, "layer")) continue;
        if (total && !check_layer(layer, total, error)) return false;
        g_autoptr(GPtrArray) nodes = block_nodes(layer);
        for (guint i = 0; !total && i < nodes->len; i++)
            if (!decode_block(layer, nodes->pdata[i], error)) return false;
    }
    return true;
}

bool tiled_cells_decode(tiled_node *map, GError **error) {
    int64_t width = (int64_t)tiled_int(map, "width", 0) * tiled_int(map, "tilewidth", 0);
    int64_t height = (int64_t)tiled_int(map, "height", 0) * tiled_int(map, "tileheight", 0);
    if (!tiled_flag(map, "infinite", false) && MAX(width, height) > MAX_LEVEL_SIDE)
        return tiled_mistake(error, map,
                             "the level is past the limit of %d pixels a side; split it",
                             MAX_LEVEL_SIDE);
    int64_t total = 0;
    return visit_layers(map, &total, error) && visit_layers(map, NULL, error);
}

static size_t deflate_all(const void *from, size_t size, uint8_t *to, size_t capacity, int window) {
    z_stream stream = {
        .next_in = from, .avail_in = (uInt)size, .next_out = to, .avail_out = (uInt)capacity};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY) !=
            Z_OK ||
        deflate(&stream, Z_FINISH) != Z_STREAM_END)
        g_error("zlib has run out of memory");
    deflateEnd(&stream);
    return stream.total_out;
}

char *tiled_cells_base64(const tiled_node *data, const tiled_node *block) {
    size_t size = block->cell_count * sizeof *block->cells;
    if (tiled_says(data, "compression", "")) return g_base64_encode((guchar *)block->cells, size);
    size_t capacity = ZSTD_compressBound(size) + 64; /* which is more than deflate needs */
    g_autofree uint8_t *stored = g_malloc(capacity);
    int window = ZLIB_WINDOW + (tiled_says(data, "compression", "gzip") ? ZLIB_WRITE_GZIP : 0);
    size_t stored_size =
        tiled_says(data, "compression", "zstd")
            ? ZSTD_compress(stored, capacity, block->cells, size, ZSTD_CLEVEL_DEFAULT)
            : deflate_all(block->cells, size, stored, capacity, window);
    if (ZSTD_isError(stored_size)) g_error("zstd has run out of memory");
    return g_base64_encode(stored, stored_size);
}

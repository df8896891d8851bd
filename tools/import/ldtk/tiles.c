/* A layer of LDtk can have several tiles in one cell, tiles between cells, tiles of another size
 * than its grid, and an IntGrid value under them. All that falls on a cell is composed here into
 * one tile, and cells that get the same pieces and value share it. The engine then draws an
 * ordinary layer, and changing a cell changes its art and its value together. */
#include "base/hash.h"
#include "base/log.h"
#include "common/limits.h"
#include "import/sprite/blend.h"
#include "reading.h"

enum { MAX_PIECES = 8000000, COMPOSED_PER_PIECE = 64 };

/** The pixels that may be composed for a whole project. */
#define MAX_COMPOSED 4000000000

/* A tile as it falls on one cell. */
typedef struct piece {
    int32_t cell;
    int32_t x, y;             /**< From the cell's top left to the tile's. */
    int32_t sheet_x, sheet_y; /**< Where the tile is in its picture. */
    int32_t flips, opacity;
    int32_t id; /**< In its tileset if its middle is in this cell; otherwise -1. */
} piece;

typedef struct composer {
    ldtk_reading *in;
    const level_layer *layer;
    const json_t *definition;
    const rgba_picture *sheet;
    int side, tile_side;
    double opacity; /**< LDtk applies it to each tile, and not to the layer as a whole. */
    level_block block;
    GArray *pieces;
    level_tileset *tileset;
    GHashTable *known;  /**< The cell for each value and list of pieces. */
    GHashTable *labels; /**< The level_property that each tile's tags and data make, by its id. */
} composer;

static bool past_limit(const composer *job, const char *what, long long limit) {
    return level_mistake(level_error(job->in->model), job->layer->source,
                         "layer \"%s\" of \"%s\" is past the limit of %lld %s; split it",
                         job->layer->name, job->in->model->source.label, limit, what);
}

static int cells_before(double pixel, int side) {
    return (int)floor(pixel / side);
}

/* The cells cover the level wherever the layer's offset puts them. */
static bool make_block(composer *job) {
    level_point offset = job->layer->offset, size = job->in->model->size;
    int left = cells_before(-offset.x, job->side), top = cells_before(-offset.y, job->side);
    job->block = (level_block){left, top, cells_before(size.x - 1 - offset.x, job->side) + 1 - left,
                               cells_before(size.y - 1 - offset.y, job->side) + 1 - top, NULL};
    int64_t count = (int64_t)job->block.width * job->block.height;
    if ((job->in->project->cells += count) > MAX_LEVEL_CELLS)
        return past_limit(job, "cells in a project", MAX_LEVEL_CELLS);
    job->block.cells = level_own(job->in->model, g_new0(uint32_t, (gsize)count), g_free);
    return true;
}

static void add_pieces(composer *job, const json_t *tile) {
    int side = job->side, size = job->tile_side;
    double pivot_x = json_number_of(job->definition, "tilePivotX", 0);
    double pivot_y = json_number_of(job->definition, "tilePivotY", 0);
    double alpha = json_number_of(tile, "a", 1);
    int x = json_whole(json_item_of(tile, "px", 0)) - job->block.x * side +
            nearest_pixel(CLAMP(pivot_x, 0, 1) * (side - size));
    int y = json_whole(json_item_of(tile, "px", 1)) - job->block.y * side +
            nearest_pixel(CLAMP(pivot_y, 0, 1) * (side - size));
    int right = MIN(cells_before(x + size - 1, side), job->block.width - 1);
    int bottom = MIN(cells_before(y + size - 1, side), job->block.height - 1);
    for (int row = MAX(cells_before(y, side), 0); row <= bottom; row++)
        for (int column = MAX(cells_before(x, side), 0); column <= right; column++) {
            bool has_middle = column == cells_before(x + size / 2.0, side) &&
                              row == cells_before(y + size / 2.0, side);
            piece part = {row * job->block.width + column,
                          x - column * side,
                          y - row * side,
                          json_whole(json_item_of(tile, "src", 0)),
                          json_whole(json_item_of(tile, "src", 1)),
                          json_whole_of(tile, "f"),
                          nearest_pixel(CLAMP(alpha, 0, 1) * job->opacity * 255),
                          has_middle ? json_whole_of(tile, "t") : -1};
            g_array_append_val(job->pieces, part);
        }
}

static int compare_cells(const void *a, const void *b) {
    return ((const piece *)a)->cell - ((const piece *)b)->cell;
}

/* Lists the pieces by cell, and in each cell from the back. */
static bool gather_pieces(composer *job, const json_t *instance) {
    for (const char *const *list = INI_WORDS("autoLayerTiles", "gridTiles"); *list; list++)
        JSON_EACH (tile, instance, *list) {
            add_pieces(job, tile);
            if (job->pieces->len > MAX_PIECES) return past_limit(job, "tiles", MAX_PIECES);
        }
    g_array_sort(job->pieces, compare_cells);
    job->in->project->composed += (int64_t)job->pieces->len * COMPOSED_PER_PIECE;
    return true;
}

static void paint_piece(const composer *job, const piece *part, rgba_picture *into) {
    int size = job->tile_side;
    picture_area area =
        picture_overlap((picture_area){part->x, part->y, size, size}, picture_whole(into));
    rgba line[LDTK_MAX_GRID];
    for (int y = area.y; y < area.y + area.height; y++) {
        int row = part->sheet_y + (part->flips & 2 ? size - 1 - (y - part->y) : y - part->y);
        if (row < 0 || row >= job->sheet->height) continue;
        for (int i = 0; i < area.width; i++) {
            int x = area.x + i - part->x;
            int column = part->sheet_x + (part->flips & 1 ? size - 1 - x : x);
            line[i] = column >= 0 && column < job->sheet->width
                          ? picture_row(job->sheet, row)[column]
                          : (rgba){0};
        }
        blend_row(picture_row(into, y) + area.x, line, area.width, BLEND_NORMAL, part->opacity);
    }
}

static void add_label(composer *job, int id, level_property label) {
    GArray *labels = g_hash_table_lookup(job->labels, GINT_TO_POINTER(id));
    if (!labels) labels = level_array_new(job->in->model, sizeof(level_property));
    g_hash_table_insert(job->labels, GINT_TO_POINTER(id), g_array_append_val(labels, label));
}

/* The tile's class is the name of its value, or else the first tag of the frontmost piece. */
static void take_labels(const composer *job, const piece *part, level_tile *tile) {
    const GArray *labels = g_hash_table_lookup(job->labels, GINT_TO_POINTER(part->id));
    ARRAY_EACH (const level_property, label, labels) {
        if (!tile->properties)
            tile->properties = level_array_new(job->in->model, sizeof(level_property));
        if (level_property_named(tile->properties, label->name)) continue;
        g_array_append_val(tile->properties, *label);
        if (label->type != PH_PROPERTY_BOOL) continue;
        if (!*tile->class_name) tile->class_name = label->name;
        if (!tile->solid) tile->solid = ldtk_solidity(job->in->project, label->name);
    }
}

static void take_value(const composer *job, int value, level_tile *tile) {
    level_property number = ldtk_number(job->in->model, "value", value);
    tile->properties = level_array_new(job->in->model, sizeof(level_property));
    g_array_append_val(tile->properties, number);
    JSON_EACH (meaning, job->definition, "intGridValues") {
        if (json_whole_of(meaning, "value") != value) continue;
        tile->class_name = json_text_of(meaning, "identifier");
        tile->solid = ldtk_value_solidity(job->in->project, job->definition, meaning);
        uint32_t color = job->in->is_sketch ? ldtk_color(json_text_of(meaning, "color")) : 0;
        for (int i = 0; color && i < job->side * job->side; i++)
            tile->image->picture->pixels[i] =
                (rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
        return;
    }
}

static bool count_tile(const composer *job, int pieces) {
    int64_t area = (int64_t)job->side * job->side;
    if (++job->in->tiles >= PH_MAX_LEVEL_TILES)
        return past_limit(job, "different cells in a level", PH_MAX_LEVEL_TILES - 1);
    if ((job->in->pixels += area) > MAX_PICTURE_PIXELS)
        return past_limit(job, "pixels of different cells in a level", MAX_PICTURE_PIXELS);
    return (job->in->project->composed += area * (pieces + 1)) <= MAX_COMPOSED ||
           past_limit(job, "pixels of tiles in a project", MAX_COMPOSED);
}

/* The cell that holds a value and these pieces, or 0 after a mistake. It changes their `cell`. */
static uint32_t cell_for(composer *job, int value, piece *parts, int count) {
    for (int i = 0; i < count; i++) parts[i].cell = value;
    g_autoptr(GBytes) key = count ? g_bytes_new(parts, (gsize)count * sizeof *parts)
                                  : g_bytes_new(&value, sizeof value);
    uint32_t cell = GPOINTER_TO_UINT(g_hash_table_lookup(job->known, key));
    if (cell || !count_tile(job, count)) return cell;
    cell = job->in->tiles;
    level_tile *tile = level_tile_in(job->tileset, cell - job->tileset->first_tile);
    tile->identity = ph_hash_bytes(ph_id_of(job->layer->name), g_bytes_get_data(key, NULL),
                                   g_bytes_get_size(key));
    g_hash_table_insert(job->known, g_steal_pointer(&key), GUINT_TO_POINTER(cell));
    tile->image =
        level_own(job->in->model, g_new0(level_image, 1), (GDestroyNotify)level_image_free);
    tile->image->picture = picture_new(job->side, job->side);
    tile->area = picture_whole(tile->image->picture);
    if (value) take_value(job, value, tile);
    for (int i = count - 1; i >= 0; i--) take_labels(job, &parts[i], tile);
    for (int i = 0; i < count; i++) paint_piece(job, &parts[i], tile->image->picture);
    /* On an IntGrid layer, the layer's name stands for its values and not for the art round them.
     */
    if (!tile->solid && !json_item_of(job->definition, "intGridValues", 0) &&
        (ldtk_lists(job->in->project, LIST_SOLID, job->layer->name) ||
         ldtk_lists(job->in->project, LIST_ONE_WAY, job->layer->name)))
        tile->solid = ldtk_solidity(job->in->project, job->layer->name);
    if (*tile->class_name) g_ptr_array_add(job->tileset->described, tile);
    return cell;
}

/* Reads the tileset's tags and data, and makes the first tile of each tag for ph_tile_of_class. */
static void read_labels(composer *job, const json_t *tileset) {
    JSON_EACH (tag, tileset, "enumTags") {
        level_property label = ldtk_number(job->in->model, json_text_of(tag, "enumValueId"), 1);
        label.type = PH_PROPERTY_BOOL;
        JSON_EACH (id, tag, "tileIds") add_label(job, json_whole(id), label);
    }
    JSON_EACH (data, tileset, "customData")
        add_label(job, json_whole_of(data, "tileId"),
                  ldtk_text("data", json_text_of(data, "data")));
    int columns = json_whole_of(tileset, "__cWid"), padding = json_whole_of(tileset, "padding");
    int64_t step = job->tile_side + json_whole_of(tileset, "spacing");
    JSON_EACH (tag, tileset, "enumTags") {
        int id = json_whole(json_item_of(tag, "tileIds", 0));
        if (columns < 1 || !json_item_of(tag, "tileIds", 0)) continue;
        int64_t x = padding + id % columns * step, y = padding + id / columns * step;
        piece whole = {.sheet_x = (int32_t)CLAMP(x, 0, MAX_PICTURE_SIDE),
                       .sheet_y = (int32_t)CLAMP(y, 0, MAX_PICTURE_SIDE),
                       .opacity = nearest_pixel(job->opacity * 255),
                       .id = id};
        cell_for(job, 0, &whole, 1);
    }
}

static bool open_tileset(composer *job, const json_t *instance) {
    level_model *model = job->in->model;
    const json_t *tileset = ldtk_definition(job->in->project, instance, "__tilesetDefUid");
    bool has_tiles =
        json_item_of(instance, "gridTiles", 0) || json_item_of(instance, "autoLayerTiles", 0);
    level_image *image = ldtk_image(job->in->project, json_text_of(tileset, "relPath"));
    job->sheet = level_picture(image, has_tiles ? level_error(model) : NULL);
    job->tile_side = json_whole_of(tileset, "tileGridSize");
    if (has_tiles && !image)
        ph_log(PH_LOG_WARNING,
               "%s: layer \"%s\" is not drawn, as its tileset has no picture in the project; give "
               "it one in LDtk",
               job->in->project->path, job->layer->name);
    if (!job->sheet) return !model->error;
    if (job->tile_side < 1 || job->tile_side > LDTK_MAX_GRID)
        return level_mistake(level_error(model), job->layer->source,
                             "tileset \"%s\" has tiles of %d; make them from 1 to the limit of %d",
                             json_text_of(tileset, "identifier"), job->tile_side, LDTK_MAX_GRID);
    read_labels(job, tileset);
    return gather_pieces(job, instance);
}

static void fill_cells(composer *job, const json_t *instance) {
    const json_t *values = json_object_get(instance, "intGridCsv");
    int64_t columns = json_whole_of(instance, "__cWid");
    level_block block = job->block;
    guint end = 0;
    for (int cell = 0; cell < block.width * block.height && !job->in->model->error; cell++) {
        int64_t x = block.x + cell % block.width, y = block.y + cell / block.width;
        int value = x >= 0 && x < columns && y >= 0
                        ? json_whole(json_array_get(values, (size_t)(y * columns + x)))
                        : 0;
        guint first = end;
        while (end < job->pieces->len && g_array_index(job->pieces, piece, end).cell == cell) end++;
        piece *parts = end > first ? &g_array_index(job->pieces, piece, first) : NULL;
        if (value || parts) block.cells[cell] = cell_for(job, value, parts, (int)(end - first));
    }
    /* The game may ask for a value that this level does not hold. */
    JSON_EACH (meaning, job->definition, "intGridValues")
        cell_for(job, json_whole_of(meaning, "value"), NULL, 0);
}

void ldtk_read_tiles(ldtk_reading *in, const json_t *instance, level_layer *layer) {
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(piece));
    g_autoptr(GHashTable) labels = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    composer job = {in,
                    layer,
                    ldtk_definition(in->project, instance, "layerDefUid"),
                    .side = json_whole_of(instance, "__gridSize"),
                    .opacity = fmin(fmax(json_number_of(instance, "__opacity", 1), 0), 1),
                    .pieces = pieces,
                    .tileset = level_tileset_new(in->model),
                    .known = known,
                    .labels = labels};
    job.tileset->source = layer->source;
    job.tileset->first_tile = in->tiles + 1;
    job.tileset->cell_side = job.side;
    g_ptr_array_add(in->model->tilesets, job.tileset);
    if (!make_block(&job) || !open_tileset(&job, instance)) return;
    fill_cells(&job, instance);
    layer->cell_side = job.side;
    layer->blocks = level_array_new(in->model, sizeof(level_block));
    g_array_append_val(layer->blocks, job.block);
}

#include "reader.h"

#include "cells.h"
#include "common/limits.h"
#include "file.h"
#include "level/model/geometry.h"
#include "level/model/tiles.h"
#include "value.h"
#include "wang.h"

typedef struct reader {
    level_model *model;
    tiled_library *library;
    GHashTable *tilesets; /**< by node, so that a template shares the map's */
} reader;

static level_point point_of(const tiled_node *node, const char *x, const char *y,
                            double otherwise) {
    return (level_point){tiled_number(node, x, otherwise), tiled_number(node, y, otherwise)};
}

/* A node's own properties, and the defaults of its class if that is meant for this `use`. */
static GArray *properties_of(const reader *in, const tiled_node *node, const char *use) {
    const tiled_node *type = tiled_library_class(in->library, tiled_class(node), use);
    return tiled_properties(in->model, in->library, (const tiled_node *[]){node, type, NULL});
}

static level_tileset *read_tileset(const reader *in, const tiled_node *entry, bool for_template);

/* An object's attribute is its own if it has one, and otherwise that of its template. */
static double inherited(const tiled_node *node, const tiled_node *base, const char *name,
                        double otherwise) {
    return tiled_number(node, name, tiled_number(base, name, otherwise));
}

static bool read_shape(const reader *in, const tiled_node *node, level_object *object) {
    static const char *const names[] = {
        [SHAPE_BOX] = "text",        [SHAPE_POINT] = "point",     [SHAPE_ELLIPSE] = "ellipse",
        [SHAPE_CAPSULE] = "capsule", [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline"};
    TILED_EACH (child, node)
        for (level_shape shape = 0; shape < G_N_ELEMENTS(names); shape++) {
            if (!tiled_is(child, names[shape])) continue;
            object->shape = shape;
            if (shape >= SHAPE_POLYGON)
                object->points =
                    level_own(in->model, tiled_parse_points(tiled_get(child, "points", "")),
                              (GDestroyNotify)g_array_unref);
            return true;
        }
    return false;
}

static void align(const level_model *model, level_object *object) {
    static const char *const names[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    int column = model->orientation == PH_ISOMETRIC, row = 2;
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++)
        if (tiled_says(object->tile->tileset->source.handle, "objectalignment", names[i]))
            column = i % 3, row = i / 3;
    object->left = -object->width * column / 2;
    object->top = -object->height * row / 2;
}

/* A gid that comes from a template is counted in the template's own tileset. */
static bool read_tile_object(const reader *in, const tiled_node *template, level_object *object,
                             GError **error) {
    uint32_t own = tiled_gid(object->source.handle);
    uint32_t gid = own ? own : tiled_gid(tiled_child(template, "object"));
    uint32_t number = gid & ~CELL_FLAGS;
    if (!number) return true;
    const tiled_node *entry = tiled_child(template, "tileset");
    uint32_t first = (uint32_t)tiled_int(entry, "firstgid", 1);
    if (own)
        object->tile = level_tile_of(in->model, gid);
    else if (entry && number >= first)
        object->tile = level_tile_in(read_tileset(in, entry, true), number - first);
    if (!object->tile)
        return level_mistake(error, object->source,
                             "tile %u is in no tileset; add its tileset, or erase it", number);
    object->flips = gid & CELL_FLAGS;
    object->stands = true;
    if (!*object->class_name) object->class_name = object->tile->class_name;
    if (object->width == 0 || object->height == 0) {
        level_point size = level_tile_size(object->tile, error);
        if (size.x == 0) return false;
        if (object->width == 0) object->width = size.x;
        if (object->height == 0) object->height = size.y;
    }
    align(in->model, object);
    return true;
}

static solidity solidity_of(const reader *in, const tiled_node *node, solidity otherwise) {
    return level_solidity(tiled_class(node), properties_of(in, node, "object"), otherwise);
}

/* An object overrides its template, which overrides its tile, which overrides its class. */
static void read_object_properties(const reader *in, const tiled_node *base, level_object *object) {
    const tiled_node *owners[5] = {object->source.handle}, **end = owners + 1;
    object->solid = object->tile ? object->tile->solid : SOLID_UNSET;
    if (!object->spawns)
        object->solid = solidity_of(in, owners[0], solidity_of(in, base, object->solid));
    if (base) *end++ = base;
    if (object->tile && object->tile->handle) *end++ = object->tile->handle;
    *end = tiled_library_class(in->library, object->class_name, "object");
    if (!*end && object->tile) *end = tiled_library_class(in->library, object->class_name, "tile");
    object->properties = tiled_properties(in->model, in->library, owners);
}

/* Tiled measures objects along the axes of isometric cells, in units of a cell's height. */
static void project_objects(GArray *objects, level_point cell, level_point origin) {
    ARRAY_EACH (level_object, object, objects) {
        level_point at = point_project((level_point){object->x, object->y}, cell.x / cell.y);
        object->x = origin.x + at.x;
        object->y = origin.y + at.y;
        if (!object->tile) object->isometric = cell.x / cell.y;
    }
}

/* A tileset with an isometric grid has its shapes drawn on one cell at the foot of each tile. */
static void project_shapes(const level_tile *tile) {
    const tiled_node *grid = tiled_child(tile->tileset->source.handle, "grid");
    level_point cell = point_of(grid, "width", "height", 0);
    if (tile->shapes && tiled_says(grid, "orientation", "isometric") && cell.x >= 1 && cell.y >= 1)
        project_objects(tile->shapes, cell,
                        (level_point){cell.x / 2, level_tile_size(tile, NULL).y - cell.y});
}

/* Reads the objects of `layer`; or if that is NULL, a tile's collision shapes. */
static GArray *read_objects(const reader *in, const tiled_node *group, const level_layer *layer) {
    GArray *objects = group ? level_array_new(in->model, sizeof(level_object)) : NULL;
    TILED_EACH_NAMED (node, group, "object") {
        GError *error = NULL;
        const char *written = tiled_get(node, "template", "");
        const tiled_node *template =
            *written ? tiled_library_file(in->library, node, written, "template", &error) : NULL;
        const tiled_node *base = tiled_child(template, "object");
        level_object object = {
            .source = tiled_source_of(node),
            .id = (uint32_t)MAX(tiled_int(node, "id", 0), 0),
            .name = tiled_get(*tiled_get(node, "name", "") ? node : base, "name", ""),
            .class_name = tiled_class(*tiled_class(node) ? node : base),
            .x = tiled_number(node, "x", 0),
            .y = tiled_number(node, "y", 0),
            .width = inherited(node, base, "width", 0),
            .height = inherited(node, base, "height", 0),
            .rotation = inherited(node, base, "rotation", 0),
            .opacity = fmin(fmax(inherited(node, base, "opacity", 1), 0), 1),
            .visible = tiled_flag(node, "visible", tiled_flag(base, "visible", true))};
        if (!read_shape(in, node, &object)) read_shape(in, base, &object);
        if (layer && !error) read_tile_object(in, template, &object, &error);
        object.spawns = layer && level_class_spawns(object.class_name);
        read_object_properties(in, base, &object);
        if (layer) level_object_resolve(&object, layer);
        object.mistake = level_own(in->model, error, (GDestroyNotify)g_error_free);
        g_array_append_val(objects, object);
    }
    level_point cell = {in->model->tile_width, in->model->tile_height};
    if (layer && in->model->orientation == PH_ISOMETRIC)
        project_objects(objects, cell, (level_point){floor(in->model->rows * cell.x / 2), 0});
    return objects;
}

static void read_tile(const reader *in, level_tileset *tileset, tiled_node *node) {
    level_tile *tile = level_tile_in(tileset, (uint32_t)tiled_int(node, "id", 0));
    g_ptr_array_add(tileset->described, tile);
    tile->handle = node;
    tile->class_name = tiled_class(node);
    tile->properties = properties_of(in, node, "tile");
    tile->solid = level_solidity(tile->class_name, tile->properties, SOLID_UNSET);
    tile->image = tiled_library_image(in->library, node);
    tile->area = (picture_area){tiled_int(node, "x", 0), tiled_int(node, "y", 0),
                                tiled_int(node, "width", MAX_PICTURE_SIDE),
                                tiled_int(node, "height", MAX_PICTURE_SIDE)};
    tile->shapes = read_objects(in, tiled_child(node, "objectgroup"), NULL);
    project_shapes(tile);
    TILED_EACH_NAMED (step, tiled_child(node, "animation"), "frame") {
        level_tile_frame frame = {(uint32_t)tiled_int(step, "tileid", 0),
                                  tiled_int(step, "duration", 0)};
        if (!tile->frames) tile->frames = level_array_new(in->model, sizeof(level_tile_frame));
        g_array_append_val(tile->frames, frame);
    }
}

/* A tileset whose file cannot be read is empty, so that its cells show no other tileset's tiles. */
static level_tileset *read_tileset(const reader *in, const tiled_node *entry, bool for_template) {
    const char *written = tiled_get(entry, "source", "");
    const tiled_node *file = *written ? tiled_library_file(in->library, entry, written, "tileset",
                                                           level_error(in->model))
                                      : NULL;
    const tiled_node *node = file ? file : entry;
    level_tileset *tileset = for_template ? g_hash_table_lookup(in->tilesets, node) : NULL;
    if (tileset) return tileset;
    tileset = level_tileset_new(in->model);
    g_hash_table_insert(in->tilesets, (void *)node, tileset);
    tileset->source = tiled_source_of(node);
    tileset->first_tile = (uint32_t)tiled_int(entry, "firstgid", 1);
    tileset->sheet = tiled_library_image(in->library, node);
    tileset->tile_width = tiled_int(node, "tilewidth", 0);
    tileset->tile_height = tiled_int(node, "tileheight", 0);
    tileset->margin = tiled_int(node, "margin", 0);
    tileset->spacing = tiled_int(node, "spacing", 0);
    /* Like Tiled, this trusts the recorded width of the picture more than `columns`. */
    tileset->recorded_size = point_of(tiled_child(node, "image"), "width", "height", 0);
    int width = nearest_pixel(tileset->recorded_size.x);
    int columns = width > 0 ? level_tiles_along(tileset, tileset->tile_width, width)
                            : tiled_int(node, "columns", 0);
    tileset->columns = CLAMP(columns, 0, MAX_PICTURE_SIDE);
    tileset->offset = point_of(tiled_child(node, "tileoffset"), "x", "y", 0);
    tileset->fits_grid = tiled_says(node, "tilerendersize", "grid");
    tileset->keeps_aspect = tiled_says(node, "fillmode", "preserve-aspect-fit");
    TILED_EACH_NAMED (tile, node, "tile") read_tile(in, tileset, tile);
    return tileset;
}

/* Before version 0.15, Tiled gave an image layer's place as x and y. */
level_point tiled_layer_offset(const tiled_node *layer) {
    bool is_old = tiled_is(layer, "imagelayer") && !tiled_get(layer, "offsetx", NULL);
    return point_add(point_of(layer, "offsetx", "offsety", 0),
                     point_of(is_old ? layer : NULL, "x", "y", 0));
}

static level_layer layer_of(const reader *in, const tiled_node *node) {
    uint32_t tint = tiled_color(node, "tintcolor", UINT32_MAX);
    double opacity = CLAMP(tiled_number(node, "opacity", 1), 0, 1);
    level_layer layer = {.source = tiled_source_of(node),
                         .type = tiled_layer_type(node),
                         .name = tiled_get(node, "name", ""),
                         .hidden = !tiled_flag(node, "visible", true),
                         .locked = tiled_flag(node, "locked", false),
                         .repeat_x = tiled_flag(node, "repeatx", false),
                         .repeat_y = tiled_flag(node, "repeaty", false),
                         .sorts_by_y = !tiled_says(node, "draworder", "index"),
                         .offset = tiled_layer_offset(node),
                         .parallax = point_of(node, "parallaxx", "parallaxy", 1),
                         .tint = {(tint >> 16 & 255) / 255.0, (tint >> 8 & 255) / 255.0,
                                  (tint & 255) / 255.0, (tint >> 24) / 255.0 * opacity},
                         .properties = properties_of(in, node, "layer")};
    if (layer.type == LAYER_TILES)
        layer.blocks = level_own(in->model, tiled_blocks(node), (GDestroyNotify)g_array_unref);
    if (layer.type == LAYER_IMAGE) layer.image = tiled_library_image(in->library, node);
    return layer;
}

/* A layer with no mode of its own has its group's. */
static ph_blend blend_of(const reader *in, const tiled_node *node, const level_layer *layer,
                         const level_layer *group) {
    static const char *const names[] = {"normal", "add", "multiply", "screen"};
    for (int mode = PH_BLEND_NORMAL + 1; mode < PH_COUNT(names); mode++)
        if (tiled_says(node, "mode", names[mode])) return (ph_blend)mode;
    if (!layer->hidden && !tiled_says(node, "mode", "") && !tiled_says(node, "mode", names[0]))
        mistake(level_error(in->model), node->file, node->line,
                "layer \"%s\" has the blend mode \"%s\", which cannot be drawn; make it normal, "
                "add, multiply or screen",
                layer->name, tiled_get(node, "mode", ""));
    return group ? group->blend : PH_BLEND_NORMAL;
}

static void read_layers(const reader *in, const tiled_node *parent, const level_layer *group) {
    TILED_EACH (node, parent) {
        if (tiled_is(node, TILED_OTHER_LAYER))
            mistake(level_error(in->model), node->file, node->line,
                    "layer \"%s\" has the type \"%s\"; make it tilelayer, objectgroup, imagelayer "
                    "or group",
                    tiled_get(node, "name", ""), tiled_get(node, "type", ""));
        if (!tiled_is_layer(node)) continue;
        level_layer layer = layer_of(in, node);
        level_layer_resolve(in->model, &layer, tiled_class(node), group);
        layer.blend = blend_of(in, node, &layer, group);
        if (layer.type == LAYER_OBJECTS) layer.objects = read_objects(in, node, &layer);
        if (layer.type == LAYER_GROUP) read_layers(in, node, &layer);
        g_array_append_val(in->model->layers, layer);
    }
}

static bool check_tile_size(const tiled_node *node, GError **error) {
    int width = tiled_int(node, "tilewidth", 0), height = tiled_int(node, "tileheight", 0);
    return (MIN(width, height) >= 1 && MAX(width, height) <= MAX_LEVEL_SIDE) ||
           tiled_mistake(error, node,
                         "the tiles are %d by %d; make each side from 1 to the limit of %d", width,
                         height, MAX_LEVEL_SIDE);
}

static bool check_map(const tiled_node *map, GError **error) {
    if (!tiled_is(map, "map"))
        return tiled_mistake(error, map, "this is not a Tiled map; give a map");
    return check_tile_size(map, error);
}

static void read_stagger(level_model *model, const tiled_node *map) {
    bool columns = tiled_says(map, "staggeraxis", "x");
    int side = model->is_hexagonal ? tiled_int(map, "hexsidelength", 0) : 0;
    int *length = columns ? &model->tile_width : &model->tile_height;
    int *breadth = columns ? &model->tile_height : &model->tile_width;
    model->orientation = columns ? PH_STAGGERED_COLUMNS : PH_STAGGERED_ROWS;
    model->shifts_even = tiled_says(map, "staggerindex", "even");
    model->hexagon_side = CLAMP(side, 0, *length);
    /* Tiled drops a pixel where that makes the two ends of a cell alike. */
    *length = MAX(*length - (*length - model->hexagon_side) % 2, 2);
    *breadth = MAX(*breadth - *breadth % 2, 2);
}

static bool read_orientation(level_model *model, const tiled_node *map, GError **error) {
    model->is_hexagonal = tiled_says(map, "orientation", "hexagonal");
    if (model->is_hexagonal || tiled_says(map, "orientation", "staggered"))
        read_stagger(model, map);
    if (tiled_says(map, "orientation", "isometric")) model->orientation = PH_ISOMETRIC;
    return model->orientation != PH_ORTHOGONAL || tiled_says(map, "orientation", "orthogonal") ||
           tiled_says(map, "orientation", "") ||
           tiled_mistake(error, map,
                         "the map is %s; make it orthogonal, isometric, staggered or hexagonal",
                         tiled_get(map, "orientation", ""));
}

level_model *tiled_read_model(const tiled_node *map, tiled_library *library, GError **error) {
    if (!check_map(map, error)) return NULL;
    g_autoptr(level_model) model = level_model_new();
    g_autoptr(GHashTable) tilesets = g_hash_table_new(NULL, NULL);
    const reader in = {model, library, tilesets};
    bool left_up = tiled_says(map, "renderorder", "left-up");
    model->source = tiled_source_of(map);
    model->columns = tiled_int(map, "width", 0);
    model->rows = tiled_int(map, "height", 0);
    model->tile_width = tiled_int(map, "tilewidth", 0);
    model->tile_height = tiled_int(map, "tileheight", 0);
    if (!read_orientation(model, map, error)) return NULL;
    model->chunk_side = tiled_flag(map, "infinite", false) ? TILED_CHUNK_SIDE : 0;
    model->leftwards = left_up || tiled_says(map, "renderorder", "left-down");
    model->upwards = left_up || tiled_says(map, "renderorder", "right-up");
    model->background = tiled_color(map, "backgroundcolor", 0);
    model->parallax_origin = point_of(map, "parallaxoriginx", "parallaxoriginy", 0);
    model->properties = properties_of(&in, map, "map");
    TILED_EACH_NAMED (entry, map, "tileset")
        g_ptr_array_add(model->tilesets, read_tileset(&in, entry, false));
    read_layers(&in, map, NULL);
    return g_steal_pointer(&model);
}

level_model *tiled_read_level(tiled_library *library, const char *path, GError **error) {
    tiled_node *map = tiled_read(path, error);
    if (!map) return NULL;
    g_ptr_array_add(library->files, map);
    return tiled_library_read_project(library, path, error) ? tiled_read_model(map, library, error)
                                                            : NULL;
}

level_model *tiled_tileset_model(const tiled_node *node, tiled_library *library, GError **error) {
    if (!check_tile_size(node, error)) return NULL;
    level_model *model = level_model_new();
    g_autoptr(GHashTable) tilesets = g_hash_table_new(NULL, NULL);
    const reader in = {.model = model, .library = library, .tilesets = tilesets};
    level_tileset *tileset = read_tileset(&in, node, false);
    g_ptr_array_add(model->tilesets, tileset);
    model->source = tileset->source;
    model->columns = model->rows = 1;
    model->tile_width = tileset->tile_width;
    model->tile_height = tileset->tile_height;
    model->properties = properties_of(&in, node, "tileset");
    model->terrains = level_own(model, tiled_terrains_new(), (GDestroyNotify)g_array_unref);
    tiled_read_terrains(tileset, model->terrains);
    return model;
}

level_model *tiled_read_tileset(tiled_library *library, const char *path, GError **error) {
    tiled_node *node = tiled_read(path, error);
    if (!node) return NULL;
    g_ptr_array_add(library->files, node);
    return tiled_library_read_project(library, path, error)
               ? tiled_tileset_model(node, library, error)
               : NULL;
}

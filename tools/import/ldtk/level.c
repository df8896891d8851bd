/* One level of a project: its file, its background, and its layers. */
#include "common/limits.h"
#include "common/source.h"
#include "reading.h"

static bool is_entities(const json_t *instance) {
    return strcmp(json_text_of(instance, "__type"), "Entities") == 0;
}

/* The level's own file, if the project keeps its levels apart. NULL with `error`. */
static const json_t *load_level(ldtk_reading *in, const json_t *listed, GError **error) {
    const char *written = json_text_of(listed, "externalRelPath");
    if (!*written || json_is_array(json_object_get(listed, "layerInstances"))) return listed;
    char *path = level_own(in->model, level_find_file(in->model->source, written, error), g_free);
    g_autoptr(GBytes) bytes = path ? source_read(path, error) : NULL;
    if (!bytes) return NULL;
    in->model->source.file = path;
    return level_own(in->model, ldtk_parse(in->project, path, bytes, error),
                     (GDestroyNotify)json_delete);
}

/* The part of a picture that starts at `corner`, with each pixel `scale` times as large. */
static void stretch(rgba_picture *into, const rgba_picture *from, level_point corner,
                    level_point scale) {
    for (int y = 0; y < into->height; y++) {
        double row = CLAMP(corner.y + (y + 0.5) / scale.y, 0, from->height - 1);
        for (int x = 0; x < into->width; x++) {
            double column = CLAMP(corner.x + (x + 0.5) / scale.x, 0, from->width - 1);
            picture_row(into, y)[x] = picture_row(from, (int)row)[(int)column];
        }
    }
}

static level_point pair_of(const json_t *object, const char *name, size_t first) {
    return (level_point){json_number_value(json_item_of(object, name, first)),
                         json_number_value(json_item_of(object, name, first + 1))};
}

/* Crops and scales the layer's picture as `position` says. */
static void fit_background(ldtk_reading *in, const json_t *position, level_layer *layer) {
    level_point scale = pair_of(position, "scale", 0), crop = pair_of(position, "cropRect", 2);
    if (MIN(scale.x, scale.y) <= 0) return;
    level_image *whole = layer->image;
    layer->offset = pair_of(position, "topLeftPx", 0);
    layer->image = level_own(in->model, g_new0(level_image, 1), (GDestroyNotify)level_image_free);
    layer->image->path = g_strdup(whole->path);
    layer->image->picture =
        picture_create(whole->path, MAX(nearest_pixel(crop.x * scale.x), 1),
                       MAX(nearest_pixel(crop.y * scale.y), 1), &layer->image->error);
    if (layer->image->picture)
        stretch(layer->image->picture, whole->picture, pair_of(position, "cropRect", 0), scale);
}

static void add_background(ldtk_reading *in) {
    level_layer layer = {.source = in->model->source,
                         .type = LAYER_IMAGE,
                         .name = "background",
                         .parallax = {1, 1},
                         .tint = {1, 1, 1, 1},
                         .side = SIDE_BEHIND,
                         .image = ldtk_image(in->project, json_text_of(in->level, "bgRelPath"))};
    const rgba_picture *picture = level_picture(layer.image, level_error(in->model));
    if (!picture) return;
    layer.repeat_x = layer.repeat_y = strcmp(json_text_of(in->level, "bgPos"), "Repeat") == 0;
    if (layer.repeat_x)
        layer.offset = (level_point){
            json_number_of(in->level, "bgPivotX", 0) * (in->model->size.x - picture->width),
            json_number_of(in->level, "bgPivotY", 0) * (in->model->size.y - picture->height)};
    else
        fit_background(in, json_object_get(in->level, "__bgPos"), &layer);
    g_array_append_val(in->model->layers, layer);
}

/* `is_above` says whether it is over every layer of entities. */
static void add_layer(ldtk_reading *in, const json_t *instance, bool is_above) {
    const ldtk_project *project = in->project;
    const json_t *definition = ldtk_definition(project, instance, "layerDefUid");
    const char *name = json_text_of(instance, "__identifier");
    level_layer layer = {.source = ldtk_source_of(in, instance),
                         .type = is_entities(instance) ? LAYER_OBJECTS : LAYER_TILES,
                         .name = name,
                         .hidden = json_is_false(json_object_get(instance, "visible")),
                         .offset = {json_whole_of(instance, "__pxTotalOffsetX"),
                                    json_whole_of(instance, "__pxTotalOffsetY")},
                         .parallax = {1 - json_number_of(definition, "parallaxFactorX", 0),
                                      1 - json_number_of(definition, "parallaxFactorY", 0)},
                         .tint = {1, 1, 1, 1}};
    level_layer_resolve(in->model, &layer, "", NULL);
    layer.unlit = ldtk_lists(project, LIST_UNLIT, name);
    if (layer.type == LAYER_TILES) layer.side = is_above ? SIDE_IN_FRONT : SIDE_BEHIND;
    if (ldtk_lists(project, LIST_FRONT, name)) layer.side = SIDE_IN_FRONT;
    if (ldtk_lists(project, LIST_BEHIND, name)) layer.side = SIDE_BEHIND;
    (layer.type == LAYER_TILES ? ldtk_read_tiles : ldtk_read_entities)(in, instance, &layer);
    g_array_append_val(in->model->layers, layer);
}

/* The level's own grid is that of its solids, or failing that of its values or its tiles. */
static int grid_rank(const ldtk_project *project, const json_t *instance) {
    const json_t *definition = ldtk_definition(project, instance, "layerDefUid");
    JSON_EACH (value, definition, "intGridValues")
        if (ldtk_value_solidity(project, definition, value)) return 4;
    return json_item_of(instance, "intGridCsv", 0) ? 3 : is_entities(instance) ? 1 : 2;
}

/* Gives the level its grid, and sees whether it has any art. */
static bool survey(ldtk_reading *in, GError **error) {
    level_model *model = in->model;
    int best = 0, side = 16;
    in->is_sketch = !*json_text_of(in->level, "bgRelPath");
    JSON_EACH (instance, in->level, "layerInstances") {
        int grid = json_whole_of(instance, "__gridSize"), rank = grid_rank(in->project, instance);
        if (grid < 1 || grid > LDTK_MAX_GRID)
            return level_mistake(error, ldtk_source_of(in, instance),
                                 "layer \"%s\" has a grid of %d; make it from 1 to the limit of %d",
                                 json_text_of(instance, "__identifier"), grid, LDTK_MAX_GRID);
        if (rank > best) best = rank, side = grid;
        if (json_item_of(instance, "gridTiles", 0) || json_item_of(instance, "autoLayerTiles", 0))
            in->is_sketch = false;
    }
    model->tile_width = model->tile_height = side;
    model->columns = (int)ceil(model->size.x / side);
    model->rows = (int)ceil(model->size.y / side);
    return true;
}

static bool check_level(const ldtk_reading *in, GError **error) {
    const level_model *model = in->model;
    const json_t *layers = json_object_get(in->level, "layerInstances");
    if (!json_is_array(layers) || json_array_size(layers) > LDTK_MAX_LAYERS)
        return level_mistake(error, model->source,
                             "level \"%s\" has no list of layers, or one past the limit of %d; "
                             "save it again in LDtk",
                             model->source.label, LDTK_MAX_LAYERS);
    return (MIN(model->size.x, model->size.y) >= 1 &&
            MAX(model->size.x, model->size.y) <= MAX_LEVEL_SIDE) ||
           level_mistake(error, model->source,
                         "level \"%s\" is %.0f by %.0f; make each side from 1 to the limit of %d",
                         model->source.label, model->size.x, model->size.y, MAX_LEVEL_SIDE);
}

/* LDtk lists layers from the front. */
static void add_layers(ldtk_reading *in) {
    const json_t *layers = json_object_get(in->level, "layerInstances");
    size_t count = json_array_size(layers), above = 0;
    while (above < count && !is_entities(json_array_get(layers, above))) above++;
    for (size_t i = count; i-- > 0 && !in->model->error;)
        add_layer(in, json_array_get(layers, i), i < above && above < count);
}

level_model *ldtk_read_level(ldtk_project *project, const ldtk_level *level, GError **error) {
    g_autoptr(level_model) model = level_model_new();
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) shown = g_hash_table_new(g_str_hash, g_str_equal);
    ldtk_reading in = {project, model, .ids = ids, .taken = taken, .shown = shown};
    model->source = (level_source){.file = project->path, .label = level->name};
    in.level = load_level(&in, level->json, error);
    if (!in.level) return NULL;
    model->source.line = ldtk_source_of(&in, in.level).line;
    model->size = (level_point){json_whole_of(in.level, "pxWid"), json_whole_of(in.level, "pxHei")};
    if (!check_level(&in, error) || !survey(&in, error)) return NULL;
    model->background = ldtk_color(json_text_of(in.level, "__bgColor"));
    model->parallax_origin = point_scale(model->size, 0.5);
    model->spawns_in_order = true;
    model->properties = ldtk_level_fields(&in);
    add_background(&in);
    add_layers(&in);
    return g_steal_pointer(&model);
}

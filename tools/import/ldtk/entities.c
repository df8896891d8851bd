/* Entities become objects, and their fields properties. A point becomes an object of its own, so
 * that it fills a field as one of Tiled's would. */
#include "base/hash.h"
#include "reading.h"

enum { MAX_PROPERTIES = 10000 };

/* The owner of the fields that are being read. */
typedef struct owner {
    ldtk_reading *in;
    level_source source;
    const char *iid;
    level_point middle;
    int grid;
    GArray *objects; /**< of its layer; NULL for the level itself */
    GArray *properties;
    bool is_default; /**< The field in hand was left as its definition has it. */
} owner;

static const char *text_of(level_model *model, const char *format, ...) G_GNUC_PRINTF(2, 3);
static const char *text_of(level_model *model, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return level_own(model, text, g_free);
}

level_property ldtk_text(const char *name, const char *text) {
    level_property property = {.name = name, .text = text, .id = ph_id_of(name)};
    char *end = NULL;
    property.number = g_ascii_strtod(text, &end);
    property.is_number = end != text && !*end && isfinite(property.number);
    property.color = ldtk_color(text);
    return property;
}

level_property ldtk_number(level_model *model, const char *name, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    level_property property = ldtk_text(
        name, text_of(model, "%s", g_ascii_formatd(digits, sizeof digits, "%.12g", number)));
    property.type = number == floor(number) ? PH_PROPERTY_INT : PH_PROPERTY_FLOAT;
    return property;
}

/* An id is a hash of the iid, so it outlasts edits, and another level can know it. */
static uint32_t hash_of(const char *iid) {
    return ph_hash_bytes(PH_HASH_START, iid, strlen(iid)) % INT32_MAX + 1;
}

static uint32_t id_of(ldtk_reading *in, const char *iid) {
    uint32_t id = GPOINTER_TO_UINT(g_hash_table_lookup(in->ids, iid));
    if (id) return id;
    for (id = hash_of(iid); !g_hash_table_add(in->taken, GUINT_TO_POINTER(id));)
        id = id % INT32_MAX + 1;
    g_hash_table_insert(in->ids, g_strdup(iid), GUINT_TO_POINTER(id));
    return id;
}

static void add(owner *of, level_property property, ph_property_role role) {
    property.source = of->source;
    property.is_default = of->is_default;
    property.role = role;
    if (of->properties->len < MAX_PROPERTIES)
        g_array_append_val(of->properties, property);
    else
        mistake(level_error(of->in->model), of->source.file, of->source.line,
                "\"%s\" is past the limit of %d fields and items of them; take some out",
                of->source.label, MAX_PROPERTIES);
}

static level_point middle_of_cell(const owner *of, const json_t *cell) {
    return (level_point){(json_whole_of(cell, "cx") + 0.5) * of->grid,
                         (json_whole_of(cell, "cy") + 0.5) * of->grid};
}

/* Adds a point, or with `points` a polyline, and a property that names it. */
static void add_place(owner *of, const char *name, level_point at, GArray *points,
                      ph_property_role role) {
    if (!of->objects) return;
    g_autofree char *iid = g_strjoin("/", of->iid, name, NULL);
    level_object place = {.source = of->source,
                          .id = id_of(of->in, iid),
                          .name = "",
                          .class_name = "",
                          .solid = SOLID_NEVER,
                          .shape = points ? SHAPE_POLYLINE : SHAPE_POINT,
                          .x = at.x,
                          .y = at.y,
                          .points = points};
    g_array_append_val(of->objects, place);
    level_property property = ldtk_number(of->in->model, name, place.id);
    property.type = PH_PROPERTY_OBJECT;
    add(of, property, role);
}

/* A reference in the field `to` also fills a field `to_level`, if the kind has one. */
static void add_reference(owner *of, const char *name, const json_t *value) {
    ldtk_reading *in = of->in;
    const char *iid = json_text_of(value, "entityIid"), *home = json_text_of(value, "levelIid");
    bool is_here = strcmp(home, json_text_of(in->level, "iid")) == 0;
    level_property property = ldtk_number(in->model, name, is_here ? id_of(in, iid) : hash_of(iid));
    property.type = is_here ? PH_PROPERTY_OBJECT : PH_PROPERTY_FAR_OBJECT;
    add(of, property, PH_ROLE_PLAIN);
    const char *level = g_hash_table_lookup(in->project->level_names, home);
    if (!level) return;
    g_autofree char *file = g_path_get_basename(in->project->path);
    int stem = (int)strcspn(name, ".");
    property = ldtk_text(text_of(in->model, "%.*s_level%s", stem, name, name + stem),
                         text_of(in->model, "%s#%s", file, level));
    property.type = PH_PROPERTY_FILE;
    add(of, property, PH_ROLE_OPTIONAL);
}

/* An enum's value is its name, and its place in the enum from 0. `type` is like LocalEnum.Item. */
static void number_enum(const ldtk_project *project, const char *type, level_property *property) {
    const char *name = strchr(type, '.') + 1;
    g_autofree char *wanted = g_strndup(name, strcspn(name, ">"));
    JSON_EACH (each, json_object_get(project->root, "defs"),
               strstr(type, "Extern") ? "externalEnums" : "enums") {
        if (strcmp(json_text_of(each, "identifier"), wanted) != 0) continue;
        JSON_EACH (value, each, "values")
            if (strcmp(json_text_of(value, "id"), property->text) == 0) {
                property->is_number = true;
                property->number = (double)value_index;
            }
    }
}

/* A tile is its number in its sheet, which is its frame if that picture is a sprite too. */
static double tile_number(const ldtk_project *project, const json_t *rectangle) {
    const json_t *tileset = ldtk_definition(project, rectangle, "tilesetUid");
    double padding = json_whole_of(tileset, "padding");
    double step =
        MAX(json_whole_of(tileset, "tileGridSize") + json_whole_of(tileset, "spacing"), 1);
    return floor((json_whole_of(rectangle, "y") - padding) / step) *
               json_whole_of(tileset, "__cWid") +
           floor((json_whole_of(rectangle, "x") - padding) / step);
}

static void add_text(owner *of, const char *name, const char *type, const char *text) {
    level_property property = ldtk_text(name, text);
    if (strstr(type, "Enum."))
        number_enum(of->in->project, type, &property);
    else if (strstr(type, "Color"))
        property.type = PH_PROPERTY_COLOR;
    else if (strstr(type, "FilePath"))
        property.type = PH_PROPERTY_FILE;
    add(of, property, PH_ROLE_PLAIN);
}

/* A null leaves its field as it is. */
static void add_value(owner *of, const char *name, const char *type, const json_t *value) {
    level_model *model = of->in->model;
    if (json_is_string(value)) {
        add_text(of, name, type, json_string_value(value));
    } else if (json_is_number(value)) {
        add(of, ldtk_number(model, name, json_number_value(value)), PH_ROLE_PLAIN);
    } else if (json_is_boolean(value)) {
        level_property flag = ldtk_number(model, name, json_is_true(value));
        flag.type = PH_PROPERTY_BOOL;
        flag.text = json_is_true(value) ? "true" : "false";
        add(of, flag, PH_ROLE_PLAIN);
    } else if (json_object_get(value, "cx")) {
        add_place(of, name, middle_of_cell(of, value), NULL,
                  strchr(name, '.') ? PH_ROLE_PATH_POINT : PH_ROLE_PLAIN);
    } else if (json_object_get(value, "entityIid")) {
        add_reference(of, name, value);
    } else if (json_object_get(value, "tilesetUid")) {
        add(of, ldtk_number(model, name, tile_number(of->in->project, value)), PH_ROLE_PLAIN);
    }
}

/* An array of points is also a path, which starts at the entity as LDtk draws it. */
static void add_array(owner *of, const char *name, const char *type, const json_t *field) {
    level_model *model = of->in->model;
    size_t count = json_array_size(json_object_get(field, "__value"));
    JSON_EACH (item, field, "__value")
        if (!model->error) add_value(of, text_of(model, "%s.%zu", name, item_index), type, item);
    add(of, ldtk_number(model, text_of(model, "%s.count", name), (double)count), PH_ROLE_OPTIONAL);
    if (strcmp(type, "Array<Point>") != 0) return;
    GArray *points = g_array_append_val(level_array_new(model, sizeof(level_point)), of->middle);
    JSON_EACH (item, field, "__value") {
        level_point point = middle_of_cell(of, item);
        g_array_append_val(points, point);
    }
    add_place(of, name, (level_point){0, 0}, points, PH_ROLE_PATH);
}

static GArray *read_fields(owner of, const json_t *instance) {
    if (!json_item_of(instance, "fieldInstances", 0)) return NULL;
    of.properties = level_array_new(of.in->model, sizeof(level_property));
    JSON_EACH (field, instance, "fieldInstances") {
        const char *name = json_text_of(field, "__identifier");
        const char *type = json_text_of(field, "__type");
        const json_t *value = json_object_get(field, "__value");
        of.is_default = json_object_get(field, "realEditorValues") && !json_is_array(value) &&
                        !json_is_object(json_item_of(field, "realEditorValues", 0));
        if (json_is_array(value))
            add_array(&of, name, type, field);
        else
            add_value(&of, name, type, value);
    }
    return of.properties;
}

GArray *ldtk_level_fields(ldtk_reading *in) {
    return read_fields((owner){.in = in, .source = in->model->source}, in->level);
}

/* The tile that LDtk shows for an entity, which is drawn if it spawns nothing. Before version 1.0
 * its rectangle was an array. */
static const level_tile *tile_of(ldtk_reading *in, const json_t *entity) {
    const json_t *shown = json_object_get(entity, "__tile");
    const json_t *tileset = ldtk_definition(in->project, shown, "tilesetUid");
    level_image *image = ldtk_image(in->project, json_text_of(tileset, "relPath"));
    int sides[4];
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        sides[i] = json_object_get(shown, "srcRect")
                       ? json_whole(json_item_of(shown, "srcRect", i))
                       : json_whole_of(shown, INI_WORDS("x", "y", "w", "h")[i]);
    picture_area area = {sides[0], sides[1], sides[2], sides[3]};
    const rgba_picture *sheet = level_picture(image, NULL);
    if (!sheet || !picture_overlap(area, picture_whole(sheet)).width) return NULL;
    const char *mode =
        json_text_of(ldtk_definition(in->project, entity, "defUid"), "tileRenderMode");
    bool keeps_aspect = strcmp(mode, "FitInside") == 0 || g_str_has_prefix(mode, "FullSize");
    const char *key = text_of(in->model, "%s %d %d %d %d %d", json_text_of(tileset, "relPath"),
                              sides[0], sides[1], sides[2], sides[3], keeps_aspect);
    level_tile *tile = g_hash_table_lookup(in->shown, key);
    if (tile) return tile;
    level_tileset *own = level_tileset_new(in->model);
    own->source = ldtk_source_of(in, entity);
    own->keeps_aspect = keeps_aspect;
    tile = level_tile_in(own, 0);
    tile->image = image;
    tile->area = area;
    g_hash_table_insert(in->shown, (char *)key, tile);
    return tile;
}

static void add_entity(ldtk_reading *in, const json_t *entity, int grid, level_layer *layer) {
    const char *name = json_text_of(entity, "__identifier"), *iid = json_text_of(entity, "iid");
    if (!*iid) iid = text_of(in->model, "%s %u", layer->name, layer->objects->len); /* before 1.0 */
    double pivot_x = json_number_value(json_item_of(entity, "__pivot", 0));
    double pivot_y = json_number_value(json_item_of(entity, "__pivot", 1));
    level_object object = {.source = ldtk_source_of(in, entity),
                           .id = id_of(in, iid),
                           .name = name,
                           .class_name = name,
                           .solid = ldtk_solidity(in->project, name),
                           .x = json_whole(json_item_of(entity, "px", 0)),
                           .y = json_whole(json_item_of(entity, "px", 1)),
                           .width = json_whole_of(entity, "width"),
                           .height = json_whole_of(entity, "height"),
                           .opacity = 1,
                           .visible = true,
                           .stands = pivot_y >= 1,
                           .tile = tile_of(in, entity)};
    object.left = -CLAMP(pivot_x, -1, 2) * object.width;
    object.top = -CLAMP(pivot_y, -1, 2) * object.height;
    object.spawns = *name && !object.solid && !ldtk_lists(in->project, LIST_PLACES, name);
    level_object_resolve(&object, layer);
    level_point middle = object_point(&object, (level_point){0, 0}, object_anchor(&object));
    object.properties = read_fields(
        (owner){in, object.source, iid, middle, .grid = grid, .objects = layer->objects}, entity);
    g_array_append_val(layer->objects, object);
}

void ldtk_read_entities(ldtk_reading *in, const json_t *instance, level_layer *layer) {
    layer->objects = level_array_new(in->model, sizeof(level_object));
    JSON_EACH (entity, instance, "entityInstances")
        add_entity(in, entity, json_whole_of(instance, "__gridSize"), layer);
}

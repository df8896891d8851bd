#include "editor/model/catalog.h"

#include "base/types.h"
#include "common/spelling.h"
#include "import/font/font.h"
#include "import/sound/sound.h"
#include "import/sprite/sprite.h"
#include "import/tiled/value.h"
#include "level/level.h"
#include "packer/code.h"
#include "packer/files.h"
#include "packer/settings.h"
#include "world/property.h"

#include <math.h>

#define WHOLE(type, least, most, hint)                                                             \
    { NULL, type, FIELD_WHOLE, false, least, most, hint, NULL }
#define NUMBER(type, hint)                                                                         \
    { NULL, type, FIELD_NUMBER, false, INT16_MIN, INT16_MAX, hint, NULL }
#define PLAIN(type, sort, hint, prefix)                                                            \
    { NULL, type, sort, false, 0, INT32_MAX, hint, prefix }

static const field_entry types[] = {
    PLAIN("_Bool", FIELD_FLAG, "true or false", NULL),
    WHOLE("int", INT32_MIN, INT32_MAX, "a whole number"),
    WHOLE("int32_t", INT32_MIN, INT32_MAX, "a whole number"),
    WHOLE("int64_t", INT32_MIN, INT32_MAX, "a whole number"),
    WHOLE("int16_t", INT16_MIN, INT16_MAX, "a whole number from -32768 to 32767"),
    WHOLE("int8_t", INT8_MIN, INT8_MAX, "a whole number from -128 to 127"),
    WHOLE("uint8_t", 0, UINT8_MAX, "a whole number from 0 to 255"),
    WHOLE("uint16_t", 0, UINT16_MAX, "a whole number from 0 to 65535"),
    WHOLE("uint32_t", 0, INT32_MAX, "a whole number from 0"),
    WHOLE("uint64_t", 0, INT32_MAX, "a whole number from 0"),
    NUMBER("ph_fix", "a number from -32768 to 32767"),
    NUMBER("ph_angle", "a number of degrees"),
    NUMBER("ph_duration", "a number of seconds"),
    PLAIN("char", FIELD_TEXT, "text that fits the field", NULL),
    PLAIN("ph_color", FIELD_COLOR, "a colour such as #ffc832", NULL),
    PLAIN("ph_handle", FIELD_OBJECT, "an object that spawns a kind", NULL),
    PLAIN("ph_object_id", FIELD_OBJECT, "an object of the level", NULL),
    PLAIN("ph_vec2", FIELD_OBJECT, "an object of the level", NULL),
    PLAIN("ph_sprite_id", FIELD_ASSET, "the name of a sprite", "SPRITE"),
    PLAIN("ph_font_id", FIELD_ASSET, "the name of a font", "FONT"),
    PLAIN("ph_level_id", FIELD_ASSET, "the name of a level", "LEVEL"),
    PLAIN("ph_sound_id", FIELD_ASSET, "the name of a sound", "SOUND"),
    PLAIN("ph_music_id", FIELD_ASSET, "the name of a piece of music", "MUSIC"),
    PLAIN("ph_anim_id", FIELD_TEXT, "the name of an animation", NULL),
    PLAIN("ph_event_id", FIELD_TEXT, "the name of an event", NULL),
    PLAIN("ph_shape_id", FIELD_TEXT, "the name of a shape", NULL),
    PLAIN("ph_id", FIELD_TEXT, "a name", NULL),
    {NULL, "float", FIELD_NUMBER, false, -INFINITY, INFINITY, "a number", NULL},
};

static field_entry field_of(const char *name, const char *type) {
    field_entry field = PLAIN(NULL, FIELD_OTHER, "set part by part", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (strcmp(types[i].type, type) == 0) field = types[i];
    field.name = g_intern_string(name);
    field.type = g_intern_string(type);
    return field;
}

field_entry field_of_tiled_type(const char *name, const char *type) {
    static const char *const pairs[][2] = {
        {"", "char"},      {"string", "char"},    {"file", "char"},
        {"bool", "_Bool"}, {"color", "ph_color"}, {"object", "ph_object_id"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (tiled_parse_word(type, pairs[i][0])) return field_of(name, pairs[i][1]);
    return field_of(name, type);
}

const char *field_tiled_type(const field_entry *field) {
    static const char *const names[FIELD_OTHER + 1] = {[FIELD_FLAG] = "bool",
                                                       [FIELD_WHOLE] = "int",
                                                       [FIELD_NUMBER] = "float",
                                                       [FIELD_COLOR] = "color",
                                                       [FIELD_OBJECT] = "object"};
    return names[field->sort];
}

/* The game's own structs and short arrays are listed part by part, so that each part has its type.
 */
static void add_field(GArray *fields, const ph_field *declared, const char *outer, int depth) {
    enum { MOST_ITEMS = 8, MOST_DEPTH = 2, MOST_FIELDS = 200 };
    g_autofree char *name = g_strconcat(outer, declared->name, NULL);
    field_entry field = field_of(name, declared->type->name), item = field;
    bool is_text = declared->type->meaning == PH_MEANS_TEXT, has_room = fields->len < MOST_FIELDS;
    bool is_array = declared->count > 1 && !is_text;
    if (is_text) field.most = declared->count - 1;
    if (is_array) field.sort = FIELD_OTHER;
    g_array_append_val(fields, field);
    for (uint32_t n = 0; is_array && has_room && n < MIN(declared->count, MOST_ITEMS); n++) {
        g_autofree char *part = g_strdup_printf("%s.%u", name, n);
        item.name = g_intern_string(part);
        g_array_append_val(fields, item);
    }
    g_autofree char *inner = g_strconcat(name, ".", NULL);
    if (is_array || !has_room || depth == MOST_DEPTH || g_str_has_prefix(field.type, "ph_")) return;
    PH_EACH_FIELD (member, declared->type) add_field(fields, member, inner, depth + 1);
}

static void add_fields(kind_entry *kind, const ph_type *own) {
    if (own)
        PH_EACH_FIELD (field, own) add_field(kind->fields, field, "", 0);
    for (int i = 0; ph_settable_field(i); i++) {
        field_entry field = field_of(ph_settable_field(i)->name, ph_settable_field(i)->type->name);
        field.stock = true;
        if (!catalog_field(kind, field.name)) g_array_append_val(kind->fields, field);
    }
}

/* The frame that an actor shows first. */
static const sprite_frame *first_frame(const sprite_model *sprite, const char *anim) {
    const sprite_clip *shown = sprite_clip_at(sprite, 0);
    for (int i = 1; anim && i < (int)sprite->clips->len; i++) {
        g_autofree char *spelling = spelling_of("ANIM", sprite_clip_at(sprite, i)->name);
        if (g_strcmp0(spelling, anim) == 0) shown = sprite_clip_at(sprite, i);
    }
    return sprite_frame_at(sprite, g_array_index(shown->steps, sprite_step, 0).frame);
}

static void load_sprite(kind_entry *kind, const GPtrArray *files) {
    for (guint i = 0; kind->sprite && !kind->picture && i < files->len; i++) {
        const char *path = files->pdata[i];
        g_autofree char *spelling = spelling_of_file("SPRITE", path);
        if (g_strcmp0(spelling, kind->sprite) != 0 || !FILE_ENDS_IN(path, SPRITE_ENDINGS, "json"))
            continue;
        g_autoptr(sprite_model) sprite = sprite_load(path, NULL);
        if (!sprite) continue;
        const sprite_frame *frame = first_frame(sprite, kind->anim);
        if (frame->picture->width) kind->picture = picture_ref(frame->picture);
        kind->pivot_x = frame->pivot_x - frame->x;
        kind->pivot_y = frame->pivot_y - frame->y;
    }
}

static void kind_clear(void *data) {
    kind_entry *kind = data;
    if (kind->picture) picture_unref(kind->picture);
    g_array_unref(kind->fields);
}

catalog *catalog_load(const char *project) {
    /* `phosphor check` reports what is wrong with the project's other files. */
    g_autoptr(GPtrArray) ignored = texts_new();
    g_autoptr(work_cache) cache = cache_open(NULL);
    g_autoptr(game_code) code = code_scan(&(code_request){.folder = project}, cache, ignored);
    g_autofree char *assets = project ? files_find(project, "assets") : NULL;
    g_autofree char *ini = project ? files_find(project, "game.ini") : NULL;
    game_settings settings = settings_load(ini, NULL, ignored);
    g_free(settings.palette);
    catalog *game = g_new(catalog, 1);
    *game = (catalog){code->complete, g_array_new(false, false, sizeof(kind_entry)),
                      assets ? files_under(assets, NULL, ignored) : texts_new(),
                      (int)settings.stored.width, (int)settings.stored.height};
    g_array_set_clear_func(game->kinds, kind_clear);
    for (guint i = 0; i < code->kinds->len; i++) {
        const code_kind *found = &g_array_index(code->kinds, code_kind, i);
        kind_entry kind = {.name = found->name,
                           .sprite = found->sprite,
                           .anim = found->anim,
                           .fields = g_array_new(false, false, sizeof(field_entry))};
        add_fields(&kind, found->fields);
        load_sprite(&kind, game->files);
        g_array_append_val(game->kinds, kind);
    }
    return game;
}

void catalog_free(catalog *game) {
    g_array_unref(game->kinds);
    g_ptr_array_unref(game->files);
    g_free(game);
}

const kind_entry *catalog_kind(const catalog *game, const char *name) {
    ph_id id = ph_id_of(name);
    for (guint i = 0; *name && i < game->kinds->len; i++) {
        const kind_entry *kind = &g_array_index(game->kinds, kind_entry, i);
        if (ph_id_of(kind->name) == id) return kind;
    }
    return NULL;
}

const field_entry *catalog_field(const kind_entry *kind, const char *name) {
    ph_id id = ph_id_of(name);
    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const field_entry *field = &g_array_index(kind->fields, field_entry, i);
        if (ph_id_of(field->name) == id) return field;
    }
    return NULL;
}

static bool may_be(const char *prefix, const char *path) {
    if (strcmp(prefix, "LEVEL") == 0) return level_is_map(path);
    if (strcmp(prefix, "SPRITE") == 0) return FILE_ENDS_IN(path, SPRITE_ENDINGS);
    if (strcmp(prefix, "FONT") == 0) return FILE_ENDS_IN(path, FONT_ENDINGS, PICTURE_ENDINGS);
    return sound_has_extension(path) ||
           (strcmp(prefix, "MUSIC") == 0 && FILE_ENDS_IN(path, "mid", "midi", "kar", "rmi"));
}

static char *asset_name(const char *path) {
    g_autofree char *spelling = spelling_of_file("X", path);
    return g_ascii_strdown(spelling ? spelling + strlen("X_") : "", -1);
}

GPtrArray *catalog_assets(const catalog *game, const char *prefix) {
    GPtrArray *names = texts_new();
    for (guint i = 0; i < game->files->len; i++)
        if (may_be(prefix, game->files->pdata[i]))
            g_ptr_array_add(names, asset_name(game->files->pdata[i]));
    texts_sort_unique(names);
    return names;
}

static bool has_asset(const catalog *game, const char *prefix, const char *text) {
    g_autoptr(GPtrArray) names = catalog_assets(game, prefix);
    g_autofree char *path = g_strdelimit(g_strdup(text), "\\", '/');
    g_autofree char *name = asset_name(path);
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

bool field_takes(const catalog *game, const field_entry *field, const char *text) {
    double number = 0;
    bool flag = false;
    uint32_t color = 0;
    bool is_number = tiled_parse_number(text, &number) || tiled_parse_flag(text, &flag);
    bool fits = is_number && number >= field->least && number <= field->most;
    switch (field->sort) {
    case FIELD_TEXT: return (double)strlen(text) <= field->most;
    case FIELD_FLAG: return is_number;
    case FIELD_OBJECT:
    case FIELD_WHOLE: return fits && number == floor(number);
    case FIELD_NUMBER: return fits;
    case FIELD_COLOR: return !*text || tiled_parse_color(text, &color);
    case FIELD_ASSET: return !*text || has_asset(game, field->prefix, text);
    default: return true;
    }
}

char *field_cleaned(const catalog *game, const field_entry *field, const char *typed) {
    if (field->sort == FIELD_TEXT) return field_takes(game, field, typed) ? g_strdup(typed) : NULL;
    g_autofree char *text = g_strstrip(g_strdup(typed));
    if (!*text) return g_steal_pointer(&text);
    double number = 0;
    bool counts =
        field->sort == FIELD_WHOLE || field->sort == FIELD_NUMBER || field->sort == FIELD_OBJECT;
    if (!field_takes(game, field, text) || (counts && !tiled_parse_number(text, &number)))
        return NULL;
    if (counts) return g_strdup(tiled_format_number(number).text);
    return g_strconcat(field->sort == FIELD_COLOR && *text != '#' ? "#" : "", text, NULL);
}

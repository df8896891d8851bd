#include "editor/model/catalog.h"

#include "base/types.h"
#include "common/intern.h"
#include "common/spelling.h"
#include "import/sprite/sprite.h"
#include "import/tiled/value.h"
#include "level/level.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/naming.h"
#include "packer/objects.h"
#include "packer/settings.h"

#include <phosphor.h>

/* How the editor offers each type. Whole numbers go by their meaning. */
static const struct {
    const ph_type *type;
    field_sort sort;
    const char *hint, *prefix;
} forms[] = {
    {PH_TYPE(_Bool), FIELD_FLAG, "true or false", NULL},
    {PH_TYPE(ph_fix), FIELD_NUMBER, "a number from -32768 to 32767", NULL},
    {PH_TYPE(ph_angle), FIELD_NUMBER, "a number of degrees", NULL},
    {PH_TYPE(ph_duration), FIELD_NUMBER, "a number of seconds", NULL},
    {PH_TYPE(char), FIELD_TEXT, "text that fits the field", NULL},
    {PH_TYPE(ph_color), FIELD_COLOR, "a colour such as #ffc832", NULL},
    {PH_TYPE(ph_handle), FIELD_OBJECT, "an object that spawns a kind", NULL},
    {PH_TYPE(ph_object_id), FIELD_OBJECT, "an object of the level", NULL},
    {PH_TYPE(ph_vec2), FIELD_OBJECT, "an object of the level", NULL},
    {PH_TYPE(ph_sprite_id), FIELD_ASSET, "the name of a sprite", "SPRITE"},
    {PH_TYPE(ph_font_id), FIELD_ASSET, "the name of a font", "FONT"},
    {PH_TYPE(ph_level_id), FIELD_ASSET, "the name of a level", "LEVEL"},
    {PH_TYPE(ph_sound_id), FIELD_ASSET, "the name of a sound", "SOUND"},
    {PH_TYPE(ph_music_id), FIELD_ASSET, "the name of a piece of music", "MUSIC"},
    {PH_TYPE(ph_anim_id), FIELD_TEXT, "the name of an animation", NULL},
    {PH_TYPE(ph_event_id), FIELD_TEXT, "the name of an event", NULL},
    {PH_TYPE(ph_shape_id), FIELD_TEXT, "the name of a shape", NULL},
    {PH_TYPE(ph_id), FIELD_TEXT, "a name", NULL},
};

static const char *whole_number_hint(const ph_type *type) {
    int range = 1 << 8 * MIN(type->size, 2),
        least = type->meaning == PH_MEANS_SIGNED ? -range / 2 : 0;
    if (type->size > 2) return least ? "a whole number" : "a whole number from 0";
    g_autofree char *hint =
        g_strdup_printf("a whole number from %d to %d", least, least + range - 1);
    return text_intern(hint);
}

static field_entry field_of(const char *name, const ph_type *type, uint32_t count) {
    field_entry field = {.name = text_intern(name),
                         .type = type->name,
                         .sort = FIELD_OTHER,
                         .table = type,
                         .count = count,
                         .hint = "set part by part"};
    if (count > 1 && type->meaning != PH_MEANS_TEXT) return field;
    if (type->meaning == PH_MEANS_SIGNED || type->meaning == PH_MEANS_UNSIGNED) {
        field.sort = FIELD_WHOLE;
        field.hint = whole_number_hint(type);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (forms[i].type != type) continue;
        field.sort = forms[i].sort;
        field.hint = forms[i].hint;
        field.prefix = forms[i].prefix;
    }
    return field;
}

field_entry field_of_tiled_type(const char *name, const char *type) {
    static const struct {
        const char *word;
        const ph_type *type;
    } pairs[] = {{"bool", PH_TYPE(_Bool)},
                 {"int", PH_TYPE(int)},
                 {"color", PH_TYPE(ph_color)},
                 {"object", PH_TYPE(ph_object_id)}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (tiled_parse_word(type, pairs[i].word)) return field_of(name, pairs[i].type, 1);
    bool is_number = tiled_parse_word(type, "float");
    bool is_text = !*type || tiled_parse_word(type, "string") || tiled_parse_word(type, "file");
    return (field_entry){.name = text_intern(name),
                         .type = text_intern(type),
                         .least = -G_MAXDOUBLE,
                         .most = G_MAXDOUBLE,
                         .sort = is_number ? FIELD_NUMBER
                                 : is_text ? FIELD_TEXT
                                           : FIELD_OTHER,
                         .hint = is_number ? "a number"
                                 : is_text ? "any text"
                                           : "set part by part"};
}

const char *field_tiled_type(const field_entry *field) {
    static const char *const names[FIELD_OTHER + 1] = {[FIELD_FLAG] = "bool",
                                                       [FIELD_WHOLE] = "int",
                                                       [FIELD_NUMBER] = "float",
                                                       [FIELD_COLOR] = "color",
                                                       [FIELD_OBJECT] = "object"};
    return names[field->sort];
}

/* A struct of the game's own, or a short array, is listed part by part as well. */
static void add_field(GArray *fields, const ph_field *declared, const char *outer, int depth) {
    enum { MOST_ITEMS = 8, MOST_DEPTH = 2, MOST_FIELDS = 200 };
    g_autofree char *name = g_strconcat(outer, declared->name, NULL);
    field_entry field = field_of(name, declared->type, declared->count);
    g_array_append_val(fields, field);
    if (field.sort != FIELD_OTHER || fields->len > MOST_FIELDS) return;
    for (uint32_t n = 0; field.count > 1 && n < MIN(field.count, MOST_ITEMS); n++) {
        g_autofree char *part = g_strdup_printf("%s.%u", name, n);
        const ph_field *row = ph_row_of(declared->type);
        field_entry item =
            row ? field_of(part, row->type, row->count) : field_of(part, declared->type, 1);
        g_array_append_val(fields, item);
    }
    if (field.count > 1 || depth == MOST_DEPTH || g_str_has_prefix(field.type, "ph_")) return;
    g_autofree char *inner = g_strconcat(name, ".", NULL);
    PH_EACH_FIELD (member, declared->type) add_field(fields, member, inner, depth + 1);
}

static void add_fields(kind_entry *kind, const ph_type *own) {
    for (int i = 0; own && i < own->field_count; i++)
        add_field(kind->fields, &own->fields[i], "", 0);
    for (int i = 0; ph_settable_field(i); i++) {
        field_entry field = field_of(ph_settable_field(i)->name, ph_settable_field(i)->type, 1);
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

static GPtrArray *names_of(const char *path) {
    g_autofree char *key = naming_key(path, NULL);
    return naming_plain(key);
}

static void load_sprite(kind_entry *kind, const GPtrArray *files) {
    for (guint i = 0; kind->sprite && !kind->picture && i < files->len; i++) {
        const char *path = files->pdata[i];
        g_autoptr(GPtrArray) names = names_of(path);
        if (!g_ptr_array_find_with_equal_func(names, strchr(kind->sprite, '_') + 1, g_str_equal,
                                              NULL) ||
            !import_may_be(path, "SPRITE"))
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
    g_autofree char *assets = project ? files_find(project, "assets") : NULL;
    g_autofree char *ini = project ? files_find(project, "game.ini") : NULL;
    game_settings settings = settings_load(ini, NULL, ignored);
    g_free(settings.palette);
    GPtrArray *files = assets ? files_under(assets, NULL, ignored) : texts_new();
    g_autoptr(work_cache) cache = cache_open(NULL);
    game_code *code =
        code_scan(&(code_request){.folder = project, .assets = files}, cache, ignored);
    if (code->unread) g_printerr("warning: %s\n", code->unread);
    catalog *game = g_new(catalog, 1);
    *game = (catalog){.complete = code->complete,
                      .kinds = g_array_new(false, false, sizeof(kind_entry)),
                      .files = files,
                      .screen_width = (int)settings.stored.width,
                      .screen_height = (int)settings.stored.height,
                      .code = code,
                      .ids = import_guess_ids(files)};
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
    game_code_free(game->code);
    g_hash_table_unref(game->ids);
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

/* Each is offered by the shortest name that no other has. A sound's formats count as one. */
GPtrArray *catalog_assets(const catalog *game, const char *prefix) {
    g_autoptr(GPtrArray) keys = texts_new();
    for (guint i = 0; i < game->files->len; i++)
        if (import_may_be(game->files->pdata[i], prefix))
            g_ptr_array_add(keys, naming_key(game->files->pdata[i], NULL));
    texts_sort_unique(keys);
    g_autoptr(GHashTable) seen = texts_set_new(), repeated = texts_set_new();
    for (guint i = 0; i < keys->len; i++) {
        g_autoptr(GPtrArray) names = naming_plain(keys->pdata[i]);
        for (guint n = 0; n < names->len; n++)
            if (!g_hash_table_add(seen, g_strdup(names->pdata[n])))
                g_hash_table_add(repeated, g_strdup(names->pdata[n]));
    }
    GPtrArray *offered = texts_new();
    for (guint i = 0; i < keys->len; i++) {
        g_autoptr(GPtrArray) names = naming_plain(keys->pdata[i]);
        guint n = 0;
        while (n < names->len && g_hash_table_contains(repeated, names->pdata[n])) n++;
        bool is_outside =
            n >= names->len || (n > 0 && g_str_has_prefix(names->pdata[n], "ASSETS_"));
        if (names->len > 0)
            g_ptr_array_add(offered, g_ascii_strdown(names->pdata[is_outside ? n - 1 : n], -1));
    }
    texts_sort_unique(offered);
    return offered;
}

/* A property as a pack would hold it, with what the engine needs to store it. */
typedef struct packed_property {
    ph_level_property stored;
    ph_level_object other;
    ph_property_value value;
    char *texts;
} packed_property;

static void packed_property_clear(packed_property *packed) {
    g_free(packed->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(packed_property, packed_property_clear)

static void pack_property(const catalog *game, const level_property *property,
                          packed_property *packed) {
    g_autofree char *spelling = naming_of_text(property->text, false);
    char *texts = g_strdup_printf("%s%c%s%c%s", property->name, 0, property->text, 0, spelling);
    *packed = (packed_property){.stored = level_property_stored(property), .texts = texts};
    packed->stored.text = (uint32_t)strlen(property->name) + 1;
    packed->stored.spelling = packed->stored.text + (uint32_t)strlen(property->text) + 1;
    packed->other.spawned = true;
    packed->value = (ph_property_value){.property = &packed->stored,
                                        .texts = texts,
                                        .object = &packed->other,
                                        .has_asset = import_ids_have,
                                        .context = game->ids};
}

static char *sentence_from(char *mistake) {
    g_autofree char *rest = mistake;
    return rest ? g_strconcat("it has ", rest, NULL) : NULL;
}

char *catalog_class_mistake(const catalog *game, const char *name) {
    return sentence_from(class_mistake(game->code, name));
}

char *catalog_property_mistake(const catalog *game, const kind_entry *kind,
                               const level_property *property, const level_object *other) {
    g_auto(packed_property) packed = {0};
    pack_property(game, property, &packed);
    packed.other.spawned = other && catalog_kind(game, other->class_name);
    if (!other) packed.value.object = NULL;
    return sentence_from(
        property_mistake(game->code, code_kind_named(game->code, kind->name), &packed.value));
}

bool field_takes(const catalog *game, const field_entry *field, const char *text) {
    bool flag = false;
    level_property typed = {.name = field->name, .text = text};
    typed.is_number = tiled_parse_number(text, &typed.number) || tiled_parse_flag(text, &flag);
    if (field->sort == FIELD_COLOR) return !*text || tiled_parse_color(text, &typed.color);
    if (field->sort == FIELD_NUMBER && !field->table)
        return typed.is_number && typed.number >= field->least && typed.number <= field->most;
    if (field->sort == FIELD_OTHER || !field->table) return true;
    if (field->sort == FIELD_OBJECT) typed.type = PH_PROPERTY_OBJECT;
    g_auto(packed_property) packed = {0};
    pack_property(game, &typed, &packed);
    return !property_wanted(&packed.value,
                            (ph_property_target){.type = field->table, .count = field->count});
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

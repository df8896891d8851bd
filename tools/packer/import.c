#include "packer/import.h"

#include "base/hash.h"
#include "common/ini.h"
#include "common/parallel.h"
#include "common/regex.h"
#include "common/source.h"
#include "import/font/font.h"
#include "import/ldtk/ldtk.h"
#include "import/sound/sound.h"
#include "import/sprite/sprite.h"
#include "level/level.h"
#include "packer/files.h"
#include "packer/naming.h"
#include "platform/hosted/hosted.h"

#include <string.h>

static bool import_support(asset *into, const import_options *options G_GNUC_UNUSED,
                           GError **error G_GNUC_UNUSED) {
    level_note_support(into->path);
    return true;
}

/* Tiled's automapping rules are maps whose layers are called input_NAME and output_NAME. */
static bool is_rule_map(const char *path) {
    g_autoptr(GBytes) bytes = level_is_map(path) ? source_read(path, NULL) : NULL;
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    g_autoptr(GRegex) layers =
        g_regex_new("\\A(?=.*?name\"?\\s*[=:]\\s*[\"']input[^_\"']*_)(?=.*?name\"?\\s*[=:]\\s*[\"']"
                    "output[^_\"']*_)",
                    G_REGEX_CASELESS | G_REGEX_DOTALL | REGEX_BYTES, 0, NULL);
    return text && g_regex_match_full(layers, text, (gssize)size, 0, 0, NULL, NULL);
}

static bool refuse_rule_map(asset *into, const import_options *options, GError **error) {
    return options->preview
               ? import_level(into, options, error)
               : mistake(error, into->path, 0,
                         "this holds Tiled's automapping rules; keep it outside assets/, "
                         "or rename its input and output layers");
}

/* For what tools leave beside their files: LDtk's backups, and a .po file's template. */
static bool import_nothing(asset *into G_GNUC_UNUSED, const import_options *options G_GNUC_UNUSED,
                           GError **error G_GNUC_UNUSED) {
    return true;
}

#define ENDINGS INI_WORDS

static const import_format formats[] = {
    {ENDINGS(PICTURE_ENDINGS), font_is_grid, import_font, "FONT", .stage = STAGE_FONTS},
    {ENDINGS(PICTURE_ENDINGS), NULL, import_sprite, "SPRITE", .stage = STAGE_PICTURES,
     .is_reentrant = true},
    {ENDINGS(SPRITE_ENDINGS), NULL, import_sprite, "SPRITE", .is_reentrant = true},
    {ENDINGS("json"), sprite_is_export, import_sprite, "SPRITE", .stage = STAGE_FIRST},
    {ENDINGS("xml"), sprite_is_xml_atlas, import_atlas, "SPRITE", .stage = STAGE_FIRST},
    {ENDINGS(FONT_ENDINGS), NULL, import_font, "FONT", .stage = STAGE_FONTS},
    {ENDINGS(SONG_ENDINGS), NULL, import_song, "MUSIC", .stage = STAGE_FIRST},
    {ENDINGS(SOUND_ENDINGS), NULL, import_recording, "SOUND", .stage = STAGE_FIRST},
    {ENDINGS(BANK_ENDINGS), NULL, import_bank, NULL, .stage = STAGE_FIRST},
    {ENDINGS("ldtk", "ldtkl", "json"), ldtk_is_support, import_nothing, NULL, .stage = STAGE_FIRST},
    {ENDINGS("ldtk", "json"), ldtk_is_project, import_ldtk, "LEVEL", .stage = STAGE_FIRST},
    {ENDINGS("world"), NULL, import_world, NULL, .stage = STAGE_FIRST},
    {ENDINGS("tmx", "tmj", "json"), is_rule_map, refuse_rule_map, "LEVEL", .stage = STAGE_FIRST},
    {ENDINGS("tmx", "tmj", "json"), level_is_map, import_level, "LEVEL", .is_reentrant = true},
    {ENDINGS("tsx", "tsj", "json"), level_is_tileset, import_tileset, "TILESET", .on_demand = true},
    {ENDINGS("tx", "tj", "tiled-project", "tiled-session", "json"), level_is_support,
     import_support, NULL, .stage = STAGE_FIRST},
    {ENDINGS("xml", "txt"), font_is_bmfont, import_font, "FONT", .stage = STAGE_FONTS},
    {ENDINGS("po"), NULL, import_translations, NULL, .stage = STAGE_FIRST},
    {ENDINGS("pot", "mo"), NULL, import_nothing, NULL, .stage = STAGE_FIRST},
    {ENDINGS("csv", "tsv", "txt", "json"), NULL, import_data, "DATA", .on_demand = true},
};

#define EACH_FORMAT(format, path)                                                                  \
    for (const import_format *(format) = formats; (format) < formats + G_N_ELEMENTS(formats);      \
         (format)++)                                                                               \
        if (source_ends_in(path, (format)->endings))

const import_format *import_format_of(const char *path) {
    EACH_FORMAT (format, path)
        if (!format->recognizes || format->recognizes(path)) return format;
    return NULL;
}

bool import_takes(const char *path) {
    EACH_FORMAT (format, path) return true;
    return false;
}

static bool gives(const import_format *format, const char *prefix) {
    return format && (g_strcmp0(format->prefix, prefix) == 0 ||
                      (g_strcmp0(format->prefix, "SOUND") == 0 && strcmp(prefix, "MUSIC") == 0));
}

bool import_is_audio(const char *path) {
    EACH_FORMAT (format, path)
        if (gives(format, "MUSIC")) return true;
    return false;
}

bool import_may_be(const char *path, const char *prefix) {
    EACH_FORMAT (format, path)
        if (gives(format, prefix)) return gives(import_format_of(path), prefix);
    return false;
}

GHashTable *import_guess_ids(const GPtrArray *files) {
    GHashTable *ids = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < files->len; i++) {
        const import_format *format = import_format_of(files->pdata[i]);
        g_autofree char *key = naming_key(files->pdata[i], NULL);
        g_autoptr(GPtrArray) spelled = naming_plain(key);
        for (const char *const *prefix = naming_prefixes; *prefix; prefix++)
            for (guint n = 0; gives(format, *prefix) && n < spelled->len; n++) {
                g_autofree char *name = g_strconcat(*prefix, "_", spelled->pdata[n], NULL);
                g_hash_table_add(ids, GUINT_TO_POINTER(ph_hash_name(name)));
            }
    }
    return ids;
}

typedef struct kept_format {
    int format; /* in the table, or -1 */
    GPtrArray *inputs, *digests;
} kept_format;

static void describe_format(archive *file, void *object) {
    kept_format *kept = object;
    ARCHIVE_VALUE(file, kept->format);
    archive_texts(file, kept->inputs);
    archive_texts(file, kept->digests);
}

typedef struct input_list {
    GPtrArray *paths;
    work_cache *cache;
} input_list;

/* The digest is taken before the file is read, so a save after that shows as a change next time. */
static void note_input(const char *path, void *context) {
    const input_list *inputs = context;
    cache_digest(inputs->cache, path);
    g_ptr_array_add(inputs->paths, g_strdup(path));
}

static void add_digests(const GPtrArray *inputs, work_cache *cache, GPtrArray *digests) {
    for (guint i = 0; i < inputs->len; i++)
        g_ptr_array_add(digests, g_strdup(cache_digest(cache, inputs->pdata[i])));
}

const import_format *import_format_cached(const char *path, work_cache *cache) {
    if (!import_takes(path)) return NULL;
    g_autoptr(GChecksum) key = cache_key(cache, "format");
    cache_key_add_text(key, path);
    g_autoptr(GPtrArray) inputs = texts_new(), digests = texts_new();
    kept_format kept = {-1, inputs, digests};
    if (cache_load(cache, key, describe_format, &kept) && cache_is_current(cache, inputs, digests))
        return kept.format < 0 ? NULL : &formats[kept.format];
    g_ptr_array_set_size(inputs, 0);
    g_ptr_array_set_size(digests, 0);
    source_tracker tracker = {note_input, &(input_list){inputs, cache}};
    source_track(&tracker);
    const import_format *format = import_format_of(path);
    source_track(NULL);
    texts_sort_unique(inputs);
    add_digests(inputs, cache, digests);
    kept.format = format ? (int)(format - formats) : -1;
    cache_store(cache, key, describe_format, &kept);
    return format;
}

void import_name(asset *into, asset_kind kind, const char *prefix) {
    into->kind = kind;
    g_free(into->prefix);
    into->prefix = g_strdup(prefix);
    into->spelling = naming_unique(prefix, into->key);
}

asset *import_part(asset *into, const char *label) {
    asset *part = asset_new(into->path);
    g_autofree char *inner = naming_key("", label);
    part->key = g_strconcat(into->key, inner, NULL);
    part->label = g_strdup(label);
    part->prefix = g_strdup(into->prefix);
    g_ptr_array_add(into->parts, part);
    return part;
}

void import_fail(asset *into, GError *error) {
    asset_empty(into);
    into->error = g_strdup(error->message);
    g_error_free(error);
}

static _Thread_local GPtrArray *heard_warnings;

static void keep_warning(ph_log_level level, const char *line) {
    if (level >= PH_LOG_WARNING) g_ptr_array_add(heard_warnings, g_strdup(line));
}

static bool refuse_stray(asset *into, const import_options *options G_GNUC_UNUSED, GError **error) {
    if (import_takes(into->path)) g_bytes_unref(source_read(into->path, error));
    if (*error) return false;
    return mistake(error, into->path, 0, "%s",
                   FILE_ENDS_IN(into->path, "ini")
                       ? "no asset of the same name is beside it; rename or remove it"
                       : "this is not a kind of asset; save it as " IMPORT_FORMATS);
}

static void run_importer(asset *into, const import_source *source, const import_options *options,
                         work_cache *cache) {
    source_tracker tracker = {note_input, &(input_list){into->inputs, cache}};
    note_input(into->path, tracker.context);
    heard_warnings = into->finished->warnings;
    source_track(&tracker);
    const import_format *format = source->import ? NULL : import_format_of(into->path);
    importer *import = source->import ? source->import : format ? format->import : refuse_stray;
    into->prefix = g_strdup(format ? format->prefix : source->members ? "SPRITE" : NULL);
    GError *error = NULL;
    if (!import(into, options, &error)) import_fail(into, error);
    source_track(NULL);
    texts_sort_unique(into->inputs);
    texts_sort_unique(into->names);
}

static GChecksum *key_for(const import_source *source, const import_options *options,
                          work_cache *cache) {
    GChecksum *key = cache_key(cache, source->path);
    cache_key_add_text(key, source->place);
    bool flags[] = {options->for_dos, options->preview, options->no_objects, options->named,
                    options->full_color};
    cache_key_add(key, flags, sizeof flags);
    if (options->characters) cache_key_add_text(key, options->characters);
    for (guint i = 0; source->members && i < source->members->len; i++)
        cache_key_add_text(key, source->members->pdata[i]);
    if (source->tiled_project) cache_key_add_text(key, source->tiled_project);
    return key;
}

static asset *import_asset(const import_source *source, const import_options *options,
                           work_cache *cache, bool *fresh) {
    g_autoptr(GChecksum) key = key_for(source, options, cache);
    g_autoptr(asset) kept = asset_new(source->path);
    *fresh = !cache_load(cache, key, asset_describe, kept) ||
             !cache_is_current(cache, kept->inputs, kept->digests);
    if (!*fresh) return g_steal_pointer(&kept);

    asset *made = asset_new(source->path);
    made->key = naming_key(source->place, NULL);
    made->members = source->members;
    run_importer(made, source, options, cache);
    made->members = NULL;
    add_digests(made->inputs, cache, made->digests);
    cache_store(cache, key, asset_describe, made);
    return made;
}

typedef struct import_batch {
    GArray *tasks;
    work_cache *cache;
    void (*before)(const char *path, void *context);
    void *context;
} import_batch;

static void import_one(int index, void *context) {
    const import_batch *batch = context;
    import_task *task = &g_array_index(batch->tasks, import_task, index);
    batch->before(task->source.path, batch->context);
    task->made = import_asset(&task->source, &task->options, batch->cache, &task->is_fresh);
}

void import_all(GArray *tasks, work_cache *cache, void (*before)(const char *path, void *context),
                void *context) {
    ph_hosted_listen(keep_warning);
    parallel_each((int)tasks->len, import_one, &(import_batch){tasks, cache, before, context});
    ph_hosted_listen(NULL);
}

#include "packer/import.h"

#include "common/source.h"
#include "common/spelling.h"
#include "import/font/font.h"
#include "import/sound/sound.h"
#include "import/sprite/sprite.h"
#include "import/tiled/library.h"
#include "level/level.h"
#include "packer/files.h"
#include "platform/hosted/hosted.h"

#include <string.h>

static bool import_picture(asset *into, const import_options *options, GError **error) {
    return (font_is_grid(into->path) ? import_font : import_sprite)(into, options, error);
}

/* A file that is none of these goes to the level importer, which says what is wrong with it. */
static bool import_tiled_or_json(asset *into, const import_options *options, GError **error) {
    if (FILE_ENDS_IN(into->path, "json") && sprite_is_export(into->path))
        return import_sprite(into, options, error);
    if (!level_is_support(into->path)) return import_level(into, options, error);
    level_note_support(into->path);
    return true;
}

static importer *importer_of(const char *path) {
    if (FILE_ENDS_IN(path, PICTURE_ENDINGS)) return import_picture;
    if (FILE_ENDS_IN(path, SPRITE_ENDINGS)) return import_sprite;
    if (FILE_ENDS_IN(path, FONT_ENDINGS)) return import_font;
    if (FILE_ENDS_IN(path, SONG_ENDINGS)) return import_song;
    if (FILE_ENDS_IN(path, "op2", "wopl")) return import_bank;
    if (sound_has_extension(path)) return import_recording;
    if (FILE_ENDS_IN(path, "json", "tmx", "tmj") || level_is_support(path))
        return import_tiled_or_json;
    return NULL;
}

bool import_takes(const char *path) {
    return importer_of(path);
}

bool import_name(asset *into, asset_kind kind, const char *prefix, GError **error) {
    into->kind = kind;
    into->spelling = spelling_of_file(prefix, into->path);
    return into->spelling ||
           mistake(error, into->path, 0, "an id cannot be made from this name; put a letter in it");
}

static GPtrArray *heard_warnings;

static void keep_warning(ph_log_level level, const char *line) {
    if (level >= PH_LOG_WARNING) g_ptr_array_add(heard_warnings, g_strdup(line));
}

static bool run_importer(asset *into, const import_options *options, GError **error) {
    importer *import = importer_of(into->path);
    g_ptr_array_add(into->inputs, g_strdup(into->path));
    if (!import)
        return mistake(error, into->path, 0, "this is not a kind of asset; give a %s file",
                       IMPORT_FORMATS);
    heard_warnings = into->finished->warnings;
    ph_hosted_listen(keep_warning);
    source_track(into->inputs);
    bool imported = import(into, options, error);
    source_track(NULL);
    ph_hosted_listen(NULL);
    texts_sort_unique(into->inputs);
    texts_sort_unique(into->names);
    return imported;
}

asset *import_asset(const char *path, const import_options *options, work_cache *cache, bool *fresh,
                    GError **error) {
    g_autoptr(GChecksum) key = cache_key(cache, path);
    bool flags[] = {options->for_dos, options->preview, options->no_objects};
    cache_key_add(key, flags, sizeof flags);
    if (options->characters) cache_key_add_text(key, options->characters);
    g_autofree char *project =
        FILE_ENDS_IN(path, "tmx", "tmj", "json") ? tiled_project_of(path) : NULL;
    if (project) cache_key_add_text(key, project);

    g_autoptr(asset) kept = asset_new(path);
    *fresh = !cache_load(cache, key, asset_describe, kept) ||
             !cache_is_current(cache, kept->inputs, kept->digests);
    if (!*fresh) return g_steal_pointer(&kept);

    /* Taken first, so that a save during the import shows as a change next time. */
    cache_digest(cache, path);
    g_autoptr(asset) made = asset_new(path);
    if (!run_importer(made, options, error)) {
        asset *failed = asset_new(path);
        g_ptr_array_extend_and_steal(failed->inputs, g_ptr_array_ref(made->inputs));
        return failed;
    }
    for (guint i = 0; i < made->inputs->len; i++)
        g_ptr_array_add(made->digests, g_strdup(cache_digest(cache, made->inputs->pdata[i])));
    cache_store(cache, key, asset_describe, made);
    return g_steal_pointer(&made);
}

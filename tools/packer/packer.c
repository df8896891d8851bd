#include "packer/packer.h"

#include "common/ini.h"
#include "common/spelling.h"
#include "import/bank/bank.h"
#include "import/font/font.h"
#include "import/sound/sound.h"
#include "pack/song_format.h"
#include "packer/code.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/names.h"
#include "packer/objects.h"
#include "packer/paint.h"
#include "packer/palette.h"
#include "packer/settings.h"
#include "packer/warnings.h"

#include <string.h>

typedef struct packing {
    const packer_request *request;
    packed_game *game;
    game_code *code;
    work_cache *cache;
    GPtrArray *files;
    GPtrArray *mistakes;   /* for all but the focus */
    GHashTable *used;      /* the full paths that assets were made from, besides their own */
    GHashTable *spellings; /* of the assets so far */
    char *here, *focus;    /* full paths */
    unsigned done;
} packing;

static char *full_path(const packing *job, const char *path) {
    return g_canonicalize_filename(path, job->here);
}

static bool is_focus(const packing *job, const char *path) {
    g_autofree char *full = job->focus ? full_path(job, path) : NULL;
    return full && strcmp(full, job->focus) == 0;
}

static bool is_used(const packing *job, const char *path) {
    g_autofree char *full = full_path(job, path);
    return g_hash_table_contains(job->used, full);
}

static void show_progress(const char *path, void *context) {
    const packing *job = context;
    if (job->request->progress) job->request->progress(path, job->done, job->files->len);
}

/* A level's properties ask for characters and sprites, as the code does. */
static void note_properties(packing *job, const asset *level) {
    for (guint i = 0; i < level->objects->len; i++) {
        const GPtrArray *values = g_array_index(level->objects, asset_object, i).values;
        for (guint v = 0; v < values->len; v++) {
            char *sprite = spelling_of_file("SPRITE", values->pdata[v]);
            if (sprite) g_hash_table_add(job->code->mentions, sprite);
            if (!g_str_is_ascii(values->pdata[v]))
                g_string_append(job->code->characters, values->pdata[v]);
        }
    }
}

static bool may_be_font(const char *path) {
    return FILE_ENDS_IN(path, FONT_ENDINGS, PICTURE_ENDINGS);
}

static void add_asset(packing *job, const char *path) {
    show_progress(path, job);
    bool focus = is_focus(job, path), fresh = false;
    import_options options = {.for_dos = g_strcmp0(job->request->target, "dos") == 0,
                              .preview = focus && job->request->preview,
                              .no_objects = focus && job->request->no_objects,
                              .characters = may_be_font(path) ? job->code->characters->str : NULL};
    GError *error = NULL;
    asset *made = import_asset(path, &options, job->cache, &fresh, &error);
    texts_take_error(focus ? job->game->mistakes : job->mistakes, &error);
    job->game->imported += fresh;
    job->done++;
    for (guint i = 0; i < made->inputs->len; i++)
        if (strcmp(made->inputs->pdata[i], path) != 0)
            g_hash_table_add(job->used, full_path(job, made->inputs->pdata[i]));
    if (made->spelling) g_hash_table_add(job->spellings, made->spelling);
    note_properties(job, made);
    if (focus) job->game->focus = made;
    g_ptr_array_add(job->game->assets, made);
}

/* A picture that a map or a sheet uses is a sprite as well only if something else asks for it. */
static bool is_wanted_alone(const packing *job, const char *path) {
    if (!FILE_ENDS_IN(path, PICTURE_ENDINGS) || !is_used(job, path) || is_focus(job, path))
        return true;
    g_autofree char *spelling = spelling_of_file("SPRITE", path);
    if (!spelling || g_hash_table_contains(job->spellings, spelling)) return false;
    g_autofree char *description = ini_beside(path);
    return description || g_hash_table_contains(job->code->mentions, spelling);
}

static void warn_if_ignored(packing *job, const char *path) {
    if (is_used(job, path) || FILE_ENDS_IN(path, "txt", "md", "license", "xcf", "psd", "kra") ||
        !strchr(strrchr(path, '/'), '.'))
        return;
    const char *why = FILE_ENDS_IN(path, "ini")
                          ? "no asset of the same name is beside it; rename or remove it"
                          : "it is not a kind of asset; save it as " IMPORT_FORMATS;
    g_ptr_array_add(job->game->warnings, g_strdup_printf("%s: this is left out, as %s", path, why));
}

static void import_files(packing *job) {
    g_autoptr(GPtrArray) later = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < job->files->len; i++) {
        char *path = job->files->pdata[i];
        if (job->focus && sound_has_extension(path) && !is_focus(job, path)) continue;
        if (may_be_font(path))
            g_ptr_array_add(later, path);
        else if (import_takes(path) || is_focus(job, path))
            add_asset(job, path);
        else
            g_ptr_array_add(others, path);
    }
    for (guint i = 0; i < later->len; i++)
        if (is_wanted_alone(job, later->pdata[i])) add_asset(job, later->pdata[i]);
    job->done = job->files->len;
    for (guint i = 0; !job->focus && i < others->len; i++) warn_if_ignored(job, others->pdata[i]);
}

/* The assets to pack. Of those that share an id, which only a focus allows, one is kept. */
static GPtrArray *assets_to_pack(const packing *job) {
    GPtrArray *chosen = g_ptr_array_new();
    g_autoptr(color_tally) ids = tally_new();
    const asset *focus = job->game->focus;
    if (focus && focus->spelling) tally_add(ids, ph_id_of(focus->spelling), 1);
    for (guint i = 0; i < job->game->assets->len; i++) {
        asset *next = job->game->assets->pdata[i];
        if (!next->spelling) continue;
        uint32_t count = ids->count;
        if (next == focus || tally_add(ids, ph_id_of(next->spelling), 1) == count)
            g_ptr_array_add(chosen, next);
    }
    return chosen;
}

static void write_pack(packing *job, const color_tally *supplied) {
    packed_game *game = job->game;
    g_autoptr(GPtrArray) assets = assets_to_pack(job);
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_set_settings(writer, &game->settings);
    bool has[ASSET_BANK + 1] = {false};
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        has[next->kind] = true;
        finished_deliver(next->finished, writer, game->warnings);
    }
    if (has[ASSET_SONG] && !has[ASSET_BANK]) {
        g_autoptr(GBytes) bank = bank_default();
        pack_writer_add(writer, PH_BANK_NAME, 0, PH_CHUNK_BANK, bank);
    }
    paint_assets(&(paint_job){assets, job->code->colors, job->code->color_lines, supplied,
                              game->focus, job->cache, writer, game->warnings, show_progress, job});
    GError *error = NULL;
    game->pack = pack_writer_bytes(writer, &error);
    texts_take_error(game->mistakes, &error);
    if (game->pack) game->header = names_header(assets, job->code, game->settings.title);
    if (game->pack) cache_prune(job->cache);
}

/* A warning starts with the path of the file that it is about. */
static void keep_warnings_about(const asset *focus, GPtrArray *warnings) {
    for (guint i = warnings->len; i-- > 0;) {
        bool about = false;
        for (guint n = 0; n < focus->inputs->len; n++)
            about = about || g_str_has_prefix(warnings->pdata[i], focus->inputs->pdata[n]);
        if (!about) g_ptr_array_remove_index(warnings, i);
    }
}

static void list_files(packing *job) {
    const char *folder = job->request->folder;
    g_autofree char *assets = folder ? files_find(folder, "assets") : NULL;
    job->files = assets ? files_under(assets, NULL, job->mistakes) : texts_new();
    for (guint i = 0; i < job->files->len; i++)
        if (is_focus(job, job->files->pdata[i])) return;
    if (job->focus) g_ptr_array_add(job->files, g_strdup(job->request->focus));
}

static void check_is_project(const packing *job, bool has_settings) {
    const char *folder = job->request->folder;
    g_autofree char *assets = folder ? files_find(folder, "assets") : NULL;
    GError *error = NULL;
    if (folder && !assets && !has_settings && !job->code->found)
        mistake(&error, folder, 0,
                "there is no game.ini, assets folder or C here; give a project's folder, or make "
                "one with `phosphor new`");
    texts_take_error(job->mistakes, &error);
}

static void pack_project(packing *job) {
    packed_game *game = job->game;
    const char *folder = job->request->folder;
    g_autofree char *ini = folder ? files_find(folder, "game.ini") : NULL;
    game_settings settings = settings_load(ini, job->request->name, job->mistakes);
    g_autofree char *palette = settings.palette;
    game->settings = settings.stored;
    GError *error = NULL;
    g_autoptr(color_tally) supplied = palette ? palette_load(palette, &error) : NULL;
    texts_take_error(job->mistakes, &error);
    if (palette) g_hash_table_add(job->used, full_path(job, palette));

    list_files(job);
    const packer_request *asked = job->request;
    code_request reading = {folder,        asked->sources,       asked->c_flags,
                            asked->target, game->settings.title, job->files};
    g_autoptr(game_code) code = job->code = code_scan(&reading, job->cache, job->mistakes);
    check_is_project(job, ini);
    import_files(job);
    names_check(game->assets, job->mistakes);
    g_autoptr(GHashTable) ids = names_known(game->assets, job->files);
    for (guint i = 0; i < game->assets->len; i++) {
        const asset *next = game->assets->pdata[i];
        objects_check(next, code, ids, next == game->focus ? game->mistakes : job->mistakes,
                      game->warnings);
    }
    if (game->mistakes->len == 0) write_pack(job, supplied);
    if (game->focus) keep_warnings_about(game->focus, game->warnings);
    warnings_group(game->warnings);
}

packed_game *packer_run(const packer_request *request) {
    packed_game *game = g_new(packed_game, 1);
    *game = (packed_game){.mistakes = texts_new(),
                          .warnings = texts_new(),
                          .assets = g_ptr_array_new_with_free_func((GDestroyNotify)asset_free)};
    g_autoptr(GPtrArray) mistakes = request->focus ? texts_new() : g_ptr_array_ref(game->mistakes);
    GError *error = NULL;
    if (request->folder && !g_file_test(request->folder, G_FILE_TEST_IS_DIR)) {
        mistake(&error, request->folder, 0, "there is no such folder; give a project's folder");
        texts_take_error(game->mistakes, &error);
        return game;
    }
    g_autoptr(work_cache) cache = cache_open(request->cache);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) spellings = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *here = g_get_current_dir();
    g_autofree char *focus = request->focus ? g_canonicalize_filename(request->focus, here) : NULL;
    packing job = {request, game, NULL, cache, NULL, mistakes, used, spellings, here, focus, 0};
    pack_project(&job);
    g_ptr_array_unref(job.files);
    return game;
}

void packed_game_free(packed_game *game) {
    g_ptr_array_unref(game->mistakes);
    g_ptr_array_unref(game->warnings);
    g_ptr_array_unref(game->assets);
    g_bytes_unref(game->pack);
    g_free(game->header);
    g_free(game);
}

/* Messages are shorter with paths from the working folder. */
static char *shortened(const char *full) {
    g_autofree char *here = g_get_current_dir();
    const char *rest = g_str_has_prefix(full, here) ? full + strlen(here) : NULL;
    return g_strdup(rest && rest[0] == '\0' ? "." : rest && rest[0] == '/' ? rest + 1 : full);
}

char *packer_project_of(const char *path) {
    g_autofree char *inner = g_canonicalize_filename(path, NULL);
    while (strcmp(inner, "/") != 0) {
        g_autofree char *name = g_path_get_basename(inner);
        char *outer = g_path_get_dirname(inner);
        g_free(inner);
        inner = outer;
        if (g_ascii_strcasecmp(name, "assets") != 0) continue;
        g_autofree char *ini = files_find(inner, "game.ini");
        g_autofree char *lists = g_build_filename(inner, "CMakeLists.txt", NULL);
        g_autofree char *text = NULL;
        if (ini ||
            (g_file_get_contents(lists, &text, NULL, NULL) && strstr(text, "phosphor_add_game")))
            return shortened(inner);
    }
    return NULL;
}

#include "packer/packer.h"

#include "common/memo.h"
#include "import/bank/bank.h"
#include "pack/data_format.h"
#include "pack/song_format.h"
#include "packer/collect.h"
#include "packer/data.h"
#include "packer/files.h"
#include "packer/header.h"
#include "packer/languages.h"
#include "packer/letters.h"
#include "packer/lock.h"
#include "packer/objects.h"
#include "packer/paint.h"
#include "packer/palette.h"
#include "packer/settings.h"
#include "packer/summary.h"
#include "packer/unread.h"
#include "packer/uses.h"
#include "packer/warnings.h"
#include "packer/worlds.h"

#include <string.h>

typedef struct packing {
    const packer_request *request;
    packed_game *game;
    work_cache *cache;
    GPtrArray *mistakes; /* for all but the focus */
    game_code *code;
    name_table *names;
    area_list *areas;
    GBytes *strings; /* the PH_CHUNK_STRINGS, or NULL */
    message_catalog *translations;
} packing;

static void show_progress(const char *path, void *context) {
    const packing *job = context;
    guint count = job->game->assets->len;
    if (job->request->progress) job->request->progress(path, count, count);
}

static GPtrArray *assets_to_pack(const packing *job) {
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < job->game->assets->len; i++) {
        asset *next = job->game->assets->pdata[i];
        if (next->spelling) g_ptr_array_add(chosen, next);
    }
    return chosen;
}

static unsigned blend_modes_of(const GPtrArray *assets, const game_code *code) {
    unsigned modes = code->blend_modes;
    for (guint i = 0; i < assets->len; i++) {
        const asset *level = assets->pdata[i];
        if (level->kind != ASSET_LEVEL) continue;
        ph_level_data tables = asset_level_tables(level);
        for (uint32_t n = 0; n < tables.header.count.layers; n++)
            modes |= 1U << tables.layers[n].blend;
    }
    return modes & ~(1U << PH_BLEND_NORMAL);
}

static void write_pack(packing *job, const color_tally *supplied, const GArray *places) {
    packed_game *game = job->game;
    g_autoptr(GPtrArray) assets = assets_to_pack(job);
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_set_settings(writer, &game->settings);
    header_add_aliases(job->names, writer);
    if (job->strings) pack_writer_add(writer, PH_STRINGS_NAME, 0, PH_CHUNK_STRINGS, job->strings);
    languages_write(job->translations, writer);
    /* First, since sharing tiles changes the levels' chunks. */
    paint_assets(&(paint_job){assets, job->code->colors, job->code->color_lines, supplied,
                              game->focus, job->cache, writer, game->warnings, show_progress, job,
                              game->settings.full_color, blend_modes_of(assets, job->code),
                              job->areas, g_strcmp0(job->request->target, "dos") == 0,
                              job->code->ambient_colors, job->code->light_colors});
    if (places->len > 0)
        pack_writer_add_copy(writer, PH_PLACES_NAME, 0, PH_CHUNK_PLACES, places->data,
                             places->len * sizeof(ph_level_place));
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
    GError *error = NULL;
    game->pack = pack_writer_bytes(writer, &error);
    texts_take_error(game->mistakes, &error);
    if (game->pack) game->header = header_text(assets, job->names, job->code, game->settings.title);
    if (game->pack) cache_finish(job->cache);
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

/* With a focus only its file is checked, and for a preview only the asset that is shown. */
static void check_assets(packing *job, GPtrArray *class_warnings) {
    packed_game *game = job->game;
    g_autoptr(GPtrArray) checked = g_ptr_array_new();
    for (guint i = 0; i < game->assets->len; i++) {
        asset *next = game->assets->pdata[i];
        if (game->focus && next != game->focus &&
            (job->request->preview || strcmp(next->path, game->focus->path) != 0))
            continue;
        g_ptr_array_add(checked, next);
        if (game->focus && next->error) g_ptr_array_add(game->mistakes, g_strdup(next->error));
    }
    objects_check(&(objects_job){job->code, job->names, job->request->is_draft,
                                 job->request->for_program, game->mistakes, game->warnings,
                                 class_warnings},
                  game->assets, checked);
}

/* Windows hides the ending that Notepad adds. */
static void warn_of_hidden_ending(const char *folder, const GPtrArray *files, GPtrArray *warnings) {
    g_autoptr(GPtrArray) paths = g_ptr_array_copy((GPtrArray *)files, texts_copy, NULL);
    char *settings = folder ? files_find(folder, "game.ini.txt") : NULL;
    if (settings) g_ptr_array_insert(paths, 0, settings);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *shorter =
            FILE_ENDS_IN(path, "txt") ? g_strndup(path, strlen(path) - strlen(".txt")) : NULL;
        if (shorter && FILE_ENDS_IN(shorter, "ini"))
            g_ptr_array_add(warnings,
                            g_strdup_printf("%s: these settings are not read, as the name ends in "
                                            ".txt; rename it \"%s\"",
                                            path, shorter));
    }
}

static void check_is_project(const packing *job, bool has_files) {
    const char *folder = job->request->folder;
    GError *error = NULL;
    if (folder && !has_files && !job->code->found)
        mistake(&error, folder, 0,
                "there is no game.ini, assets folder or C here; give a project's folder, or make "
                "one with `phosphor new`");
    texts_take_error(job->mistakes, &error);
}

/* After another mistake, a name may be missing only because of that one. */
static void report_c_errors(const packing *job) {
    g_autoptr(GPtrArray) errors = g_ptr_array_copy(job->code->errors, texts_copy, NULL);
    if (job->code->complete && job->mistakes->len == 0)
        header_list_missing(job->game->assets, job->names, job->code, errors);
    g_ptr_array_extend(job->request->alone ? job->mistakes : job->code->warnings, errors,
                       texts_copy, NULL);
}

/* A level that is open in the editor may have been deleted. */
static void add_copied_files(GHashTable *copies, const char *assets, GPtrArray *files) {
    g_autofree char *folder = path_full(assets, NULL);
    g_autoptr(GList) paths = g_hash_table_get_keys(copies);
    for (const GList *path = paths; path; path = path->next)
        if (path_under(path->data, folder))
            g_ptr_array_add(files, path_join(assets, path_under(path->data, folder)));
    texts_sort_unique(files);
}

/* C that has errors may hide some of its facts. Once a game has been packed with palettes, their
 * facts stay, so that the lock is the same for all its targets. */
static char *summary_of(const packing *job, const ini_file *lock) {
    if (!job->code->complete || job->code->files_with_errors > 0) return summary_copy(lock);
    return summary_write(job->code, job->game->assets, job->names,
                         !job->game->settings.full_color || summary_has_palettes(lock));
}

static void pack_project(packing *job) {
    packed_game *game = job->game;
    const char *folder = job->request->folder;
    g_autofree char *ini = folder ? files_find(folder, "game.ini") : NULL;
    game_settings settings = settings_load(ini, job->request->name, job->mistakes);
    g_autofree char *palette = settings.palette;
    game->settings = settings.stored;
    if (g_strcmp0(job->request->target, "dos") == 0) game->settings.full_color = false;
    GError *error = NULL;
    g_autoptr(color_tally) supplied = palette ? palette_load(palette, &error) : NULL;
    texts_take_error(job->mistakes, &error);

    g_autofree char *assets = folder ? files_find(folder, "assets") : NULL;
    g_autoptr(GPtrArray) unreadable = texts_new();
    g_autoptr(GPtrArray) files = assets ? files_under(assets, NULL, unreadable) : texts_new();
    const packer_request *asked = job->request;
    if (assets && asked->copies) add_copied_files(asked->copies, assets, files);
    g_autoptr(ini_file) stored_lock = lock_load(folder, &error);
    texts_take_error(job->mistakes, &error);
    code_request reading = {folder,        asked->sources,       asked->c_flags,
                            asked->target, game->settings.title, files,
                            asked->alone,  stored_lock};
    g_autoptr(game_code) code = job->code = code_scan(&reading, job->cache, job->mistakes);
    if (asked->for_program) game->settings.code = code->token_hash;
    game->unread = g_strdup(code->unread);
    check_is_project(job, ini || assets);
    languages_note_letters(code, game->settings.title, settings.language);
    g_autoptr(GArray) lock = lock_lines(stored_lock);
    collect_assets(&(collect_job){asked, assets, files, palette, code, job->cache, game, lock});

    g_autoptr(name_table) names = job->names =
        names_assign(game->assets, lock, assets ? assets : "assets");
    uses_follow(game->assets, code, names, job->mistakes);
    G_GNUC_UNUSED g_autoptr(GBytes) strings = job->strings =
        data_convert(game, code, names, job->mistakes);
    g_autoptr(message_catalog) translations = job->translations =
        languages_gather(game->assets, code, names, settings.language, game->warnings);
    game->texts = g_array_ref(code->texts);
    letters_check(game->assets, code, names, translations, code->warnings);
    g_autoptr(GArray) places =
        worlds_gather(game->assets, asked->is_draft ? game->warnings : job->mistakes);
    g_autoptr(GPtrArray) class_warnings = texts_new();
    check_assets(job, class_warnings);
    g_autoptr(ini_file) lines = ini ? ini_load(ini, NULL) : NULL;
    G_GNUC_UNUSED g_autoptr(area_list) areas = job->areas =
        areas_find(game->assets, code, names, lines, job->mistakes);
    if (asked->reports_c_errors) report_c_errors(job);
    if (!asked->focus && !asked->reports_c_errors) unread_check(code, game->assets, &error);
    texts_take_error(job->mistakes, &error);
    g_autofree char *summary = summary_of(job, stored_lock);
    if (game->mistakes->len == 0) write_pack(job, supplied, places);
    if (lock->len > 0 || *summary) game->lock = lock_text(lock, summary);

    warn_of_hidden_ending(folder, files, game->warnings);
    if (game->focus) keep_warnings_about(game->focus, game->warnings);
    warnings_group(game->warnings);
    char *left_out = game->focus ? NULL : uses_left_out(game->assets, unreadable);
    if (left_out) g_ptr_array_insert(game->warnings, 0, left_out);
    if (code->unread) g_ptr_array_insert(game->warnings, 0, g_strdup(code->unread));
    g_ptr_array_extend(game->warnings, class_warnings, texts_copy, NULL);
    if (!game->focus) g_ptr_array_extend(game->warnings, code->warnings, texts_copy, NULL);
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
    source_substitute(request->copies);
    memo_enable(true);
    pack_project(&(packing){request, game, cache, .mistakes = mistakes});
    memo_enable(false);
    source_substitute(NULL);
    return game;
}

void packed_game_free(packed_game *game) {
    g_ptr_array_unref(game->mistakes);
    g_ptr_array_unref(game->warnings);
    g_ptr_array_unref(game->assets);
    if (game->texts) g_array_unref(game->texts);
    g_bytes_unref(game->pack);
    g_free(game->header);
    g_free(game->lock);
    g_free(game->unread);
    g_free(game);
}

/* Messages are shorter with paths from the working folder. */
static char *shortened(const char *full) {
    g_autofree char *here = path_full(".", NULL);
    const char *rest = strcmp(full, here) == 0 ? "." : path_under(full, here);
    return g_strdup(rest ? rest : full);
}

char *packer_project_of(const char *path) {
    g_autofree char *inner = path_full(path, NULL);
    for (const char *rest; (rest = g_path_skip_root(inner)) && *rest;) {
        g_autofree char *name = g_path_get_basename(inner);
        char *outer = path_folder(inner);
        g_free(inner);
        inner = outer;
        if (g_ascii_strcasecmp(name, "assets") != 0) continue;
        g_autofree char *ini = files_find(inner, "game.ini");
        g_autofree char *lists = path_join(inner, "CMakeLists.txt");
        g_autofree char *text = NULL;
        if (ini ||
            (g_file_get_contents(lists, &text, NULL, NULL) && strstr(text, "phosphor_add_game")))
            return shortened(inner);
    }
    return NULL;
}

#include "packer/code.h"

#include "common/parallel.h"
#include "common/spelling.h"
#include "common/suggest.h"
#include "packer/code/effects.h"
#include "packer/code/passes.h"
#include "packer/code/skim.h"
#include "packer/code/tables.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/summary.h"

#include <phosphor/id.h>
#include <string.h>

/* cmake/Game.cmake leaves out the same folders. */
static bool holds_no_game_code(const char *path, int depth) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *cache = path_join(path, "CMakeCache.txt");
    static const char *const others[] = {"tests", "tools", "build", "assets", "Assets", NULL};
    return (depth == 1 && g_strv_contains(others, name)) || g_file_test(cache, G_FILE_TEST_EXISTS);
}

GPtrArray *code_sources(const char *folder, GPtrArray *mistakes) {
    GPtrArray *files = files_under(folder, holds_no_game_code, mistakes);
    for (guint i = files->len; i-- > 0;)
        if (!g_str_has_suffix(files->pdata[i], ".c")) g_ptr_array_remove_index(files, i);
    return files;
}

/* The files that can be read, each once. */
static GPtrArray *all_sources(const code_request *request, GPtrArray *mistakes) {
    GPtrArray *paths = request->folder ? code_sources(request->folder, mistakes) : texts_new();
    for (const char *const *more = request->sources; more && *more; more++)
        /* The build may have yet to generate it. */
        if (g_str_has_suffix(*more, ".c") && g_file_test(*more, G_FILE_TEST_EXISTS))
            g_ptr_array_add(paths, g_strdup(*more));
    g_autoptr(GHashTable) seen = texts_set_new();
    for (guint i = 0; i < paths->len; i++) {
        GError *error = NULL;
        g_autoptr(GBytes) bytes = source_read(paths->pdata[i], &error);
        texts_take_error(mistakes, &error);
        if (!bytes || !g_hash_table_add(seen, path_full(paths->pdata[i], NULL)))
            g_ptr_array_remove_index(paths, i--);
    }
    return paths;
}

/* Other flags may be for another compiler, and do not change what the C declares. */
static void add_preprocessor_flags(GPtrArray *flags, const char *const *given) {
    static const char *const options[] = {"-D", "-U", "-I", "-isystem", "-iquote", "-include"};
    for (; *given; given++)
        for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
            if (!g_str_has_prefix(*given, options[i])) continue;
            bool value_follows = strcmp(*given, options[i]) == 0 && given[1];
            g_ptr_array_add(flags, g_strconcat(*given, value_follows ? given[1] : NULL, NULL));
        }
}

/* The editor is not told the build's -I, so a header may be anywhere in the project. */
static void add_header_folders(GPtrArray *flags, const char *folder) {
    g_autoptr(GPtrArray) ignored = texts_new();
    g_autoptr(GPtrArray) files = files_under(folder, holds_no_game_code, ignored);
    GPtrArray *found = texts_new();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *inner = path_folder(files->pdata[i]);
        g_autofree char *outer = path_folder(inner);
        if (!FILE_ENDS_IN(files->pdata[i], "h") || strcmp(inner, folder) == 0) continue;
        g_ptr_array_add(found, g_strconcat("-idirafter", inner, NULL));
        g_ptr_array_add(found, g_strconcat("-idirafter", outer, NULL));
    }
    texts_sort_unique(found);
    g_ptr_array_extend_and_steal(flags, found);
}

static GPtrArray *flags_of(const code_request *request) {
    static const char *const target_macros[][2] = {
        {"linux", "-D__linux__"}, {"windows", "-D_WIN32"}, {"web", "-D__wasm__"}};
    GPtrArray *flags = texts_new();
    g_autofree char *title = spelling_of_string(request->title ? request->title : "");
    g_ptr_array_add(flags, g_strconcat("-DGAME_TITLE=", title, NULL));
    g_ptr_array_add(flags, g_strconcat("-iquote", request->folder, NULL));
    g_ptr_array_add(flags, g_strconcat("-I", request->folder, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(target_macros); i++)
        if (strcmp(target_macros[i][0], request->target ? request->target : "linux") == 0)
            g_ptr_array_add(flags, g_strdup(target_macros[i][1]));
    if (request->c_flags) add_preprocessor_flags(flags, request->c_flags);
    if (request->folder) add_header_folders(flags, request->folder);
    g_ptr_array_add(flags, NULL);
    return flags;
}

/* One .c file on its way to being a unit. */
typedef struct source_file {
    const char *path;
    GPtrArray *flags; /* ending with NULL */
    work_cache *cache;
    code_unit *unit;
} source_file;

static GChecksum *key_of(const source_file *file) {
    GChecksum *key = cache_key(file->cache, file->path);
    for (void **flag = file->flags->pdata; *flag; flag++) cache_key_add_text(key, *flag);
    return key;
}

static bool load_unit(source_file *file) {
    g_autoptr(GChecksum) key = key_of(file);
    g_autoptr(code_unit) kept = unit_new();
    bool is_current = cache_load(file->cache, key, unit_describe, kept) &&
                      cache_is_current(file->cache, kept->inputs, kept->digests);
    file->unit = is_current ? g_steal_pointer(&kept) : unit_new();
    return is_current;
}

static void parse_unit(int index, void *files) {
    const source_file *file = ((GPtrArray *)files)->pdata[index];
    unit_read(file->unit, file->path, (const char *const *)file->flags->pdata);
    g_autoptr(GChecksum) key = key_of(file);
    /* An error may be for want of a header, whose arrival would go unnoticed. */
    if (!file->unit->has_errors) cache_store(file->cache, key, unit_describe, file->unit);
}

/* For `#ifdef MUSIC_THEME`: defines each id that the file tests for and the project has. True if
 * there is a new one, which calls for reading the file again. */
static bool define_tested_ids(source_file *file, const GPtrArray *assets) {
    if (!assets || file->unit->tested->len == 0) return false;
    g_autoptr(GHashTable) ids = import_guess_ids(assets);
    guint count = file->flags->len;
    for (guint i = 0; i < file->unit->tested->len; i++) {
        const char *name = file->unit->tested->pdata[i];
        g_autofree char *flag = g_strdup_printf("-D%s=0x%08xU", name, ph_id_of(name));
        if (!g_strv_contains((const char *const *)file->flags->pdata, flag) &&
            import_ids_have(ph_id_of(name), ids))
            g_ptr_array_insert(file->flags, 0, g_steal_pointer(&flag));
    }
    return file->flags->len > count;
}

/* Adds a unit for each path, and gives the number of times that it had to parse one. */
static int read_units(const code_request *request, const GPtrArray *paths, work_cache *cache,
                      GPtrArray *units) {
    g_autoptr(GPtrArray) flags = flags_of(request);
    source_file *files = g_new(source_file, paths->len);
    for (guint i = 0; i < paths->len; i++)
        files[i] =
            (source_file){paths->pdata[i], g_ptr_array_copy(flags, texts_copy, NULL), cache, NULL};
    int parsed = 0;
    for (bool again = true; again;) {
        g_autoptr(GPtrArray) stale = g_ptr_array_new();
        for (guint i = 0; i < paths->len; i++)
            if (!files[i].unit && !load_unit(&files[i])) g_ptr_array_add(stale, &files[i]);
        parallel_each((int)stale->len, parse_unit, stale);
        parsed += (int)stale->len;
        again = false;
        for (guint i = 0; i < paths->len; i++) {
            if (!define_tested_ids(&files[i], request->assets)) continue;
            g_clear_pointer(&files[i].unit, unit_free);
            again = true;
        }
    }
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(units, files[i].unit);
        g_ptr_array_unref(files[i].flags);
    }
    g_free(files);
    return parsed;
}

static void add_to_set(GHashTable *set, const GPtrArray *texts) {
    for (guint i = 0; i < texts->len; i++) g_hash_table_add(set, g_strdup(texts->pdata[i]));
}

/* Each comes once, so that an edit to the C seldom has the fonts imported again. */
static void add_characters(GString *characters, const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) > 127 && !g_utf8_strchr(characters->str, -1, g_utf8_get_char(at)))
            g_string_append_unichar(characters, g_utf8_get_char(at));
}

static void add_colors(color_tally *tally, const GArray *colors) {
    for (guint i = 0; i < colors->len; i++) tally_add(tally, g_array_index(colors, uint32_t, i), 1);
}

static void add_texts(game_code *code, const code_unit *unit) {
    for (guint i = 0; i < unit->strings->len; i++)
        add_characters(code->characters, unit->strings->pdata[i]);
    g_array_append_vals(code->texts, unit->texts->data, unit->texts->len);
    code->takes_typing |= unit->takes_typing;
    code->token_hash += unit->token_hash;
    code->blend_modes |= unit->blend_modes;
    add_colors(code->ambient_colors, unit->ambient_colors);
    add_colors(code->light_colors, unit->light_colors);
    if (unit->menu_font) code->menu_font = *unit->menu_font == '?' ? NULL : unit->menu_font;
    for (guint i = 0; i < unit->readings->len; i++) {
        code_reading reading = {g_array_index(unit->readings, unit_reading, i), NULL};
        if (reading.at.table) reading.type = table_build(unit, reading.at.table, code->memory);
        g_array_append_val(code->readings, reading);
    }
}

static void add_unit(game_code *code, const code_unit *unit) {
    for (guint i = 0; i < unit->kinds->len; i++) {
        const unit_kind *found = &g_array_index(unit->kinds, unit_kind, i);
        code_kind kind = {found->name, found->sprite, found->anim,
                          found->table ? table_build(unit, found->table, code->memory) : NULL};
        if (code_kind_named(code, kind.name)) continue;
        g_array_append_val(code->kinds, kind);
        g_ptr_array_add(code->declared, g_strconcat(kind.name, "_kind", NULL));
    }
    for (guint i = 0; i < unit->scenes->len; i++)
        g_ptr_array_add(code->declared, g_strconcat(unit->scenes->pdata[i], "_scene", NULL));
    add_texts(code, unit);
    add_to_set(code->left_out, unit->left_out);
    add_to_set(code->mentions, unit->mentions);
    for (guint i = 0; i < unit->uses->len; i++) {
        if (g_ptr_array_find_with_equal_func(code->uses, unit->uses->pdata[i], g_str_equal, NULL))
            continue;
        g_ptr_array_add(code->uses, g_strdup(unit->uses->pdata[i]));
        g_ptr_array_add(code->use_lines, g_strdup(unit->use_lines->pdata[i]));
    }
    g_array_append_vals(code->colors, unit->colors->data, unit->colors->len);
    g_ptr_array_extend(code->color_lines, unit->color_lines, texts_copy, NULL);
    for (guint i = 0; i < unit->warnings->len; i++)
        if (!g_ptr_array_find_with_equal_func(code->warnings, unit->warnings->pdata[i], g_str_equal,
                                              NULL))
            g_ptr_array_add(code->warnings, g_strdup(unit->warnings->pdata[i]));
    g_ptr_array_extend(code->errors, unit->errors, texts_copy, NULL);
    g_ptr_array_extend(code->undeclared, unit->undeclared, texts_copy, NULL);
    g_ptr_array_extend(code->undeclared_lines, unit->undeclared_lines, texts_copy, NULL);
    code->files_with_errors += unit->has_errors;
    if (unit->may_hide_kinds) code->complete = false;
}

/* A build with other macros than the tool was given may compile these after all. */
static void declare_left_out(void *name, void *value G_GNUC_UNUSED, void *context) {
    game_code *code = context;
    if (g_hash_table_contains(code->mentions, name))
        g_ptr_array_add(code->declared, g_strdup(name));
}

/* A header is read with each file that includes it, so refusals can repeat. */
static void add_refusals(const GPtrArray *units, bool alone, GPtrArray *mistakes) {
    g_autoptr(call_graph) graph = call_graph_new(units);
    g_autoptr(GHashTable) seen = texts_set_new();
    for (guint u = 0; u < units->len; u++) {
        code_unit *unit = units->pdata[u];
        /* One wrong name can cause many errors, so only the first counts. */
        if (alone && unit->if_alone->len)
            g_ptr_array_add(unit->refusals, g_strdup(unit->if_alone->pdata[0]));
        check_scripts(graph, unit, unit->refusals);
        check_order(graph, unit, unit->refusals);
        for (guint i = 0; i < unit->refusals->len; i++)
            if (g_hash_table_add(seen, g_strdup(unit->refusals->pdata[i])))
                g_ptr_array_add(mistakes, g_strdup(unit->refusals->pdata[i]));
    }
    if (alone) check_needs(units, mistakes);
}

static bool is_table_of(const GPtrArray *declared, const char *table, const char *ending) {
    g_autofree char *name = g_strconcat(table, ending, NULL);
    return g_ptr_array_find_with_equal_func((GPtrArray *)declared, name, g_str_equal, NULL);
}

/* The fields of kinds and scenes end with their scene. Any others may carry an id to the next. */
static bool carries_ids(const game_code *code, const GPtrArray *units) {
    static const char *const types[] = {"ph_id", "ph_sprite_id", "ph_anim", NULL};
    for (guint u = 0; u < units->len; u++) {
        const GArray *fields = ((const code_unit *)units->pdata[u])->fields;
        for (guint i = 0; i < fields->len; i++) {
            const unit_field *field = &g_array_index(fields, unit_field, i);
            if (g_strv_contains(types, field->type) &&
                !is_table_of(code->declared, field->table, "_kind") &&
                !is_table_of(code->declared, field->table, "_scene"))
                return true;
        }
    }
    return false;
}

static GHashTable *links_of(const game_code *code, const GPtrArray *units) {
    GHashTable *links =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    bool ids_travel = carries_ids(code, units);
    for (guint u = 0; u < units->len; u++) {
        const GArray *found = ((const code_unit *)units->pdata[u])->links;
        for (guint i = 0; i < found->len; i++) {
            unit_link link = g_array_index(found, unit_link, i);
            if (ids_travel && link.is_stored && g_str_has_prefix(link.to, "SPRITE_"))
                link.from = CODE_GAME;
            if (!g_hash_table_contains(links, link.from))
                g_hash_table_insert(links, (char *)link.from, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(links, link.from), (char *)link.to);
        }
    }
    return links;
}

static int compare_kinds(const void *a, const void *b) {
    return strcmp(((const code_kind *)a)->name, ((const code_kind *)b)->name);
}

static code_origin read_without_libclang(const code_request *request, const GPtrArray *paths,
                                         GPtrArray *units, GPtrArray *mistakes) {
    GError *error = NULL;
    if (request->lock) summary_read(request->lock, units, &error);
    texts_take_error(mistakes, &error);
    if (units->len > 0) return CODE_REMEMBERED;
    if (paths->len == 0) return CODE_ABSENT;
    g_ptr_array_add(units, unit_new());
    g_autoptr(GPtrArray) files = files_under(request->folder, holds_no_game_code, mistakes);
    for (guint i = 0; i < paths->len; i++) skim_file(units->pdata[0], paths->pdata[i]);
    for (guint i = 0; i < files->len; i++)
        if (FILE_ENDS_IN(files->pdata[i], "h", "inc", "def"))
            skim_file(units->pdata[0], files->pdata[i]);
    return CODE_SKIMMED;
}

game_code *code_scan(const code_request *request, work_cache *cache, GPtrArray *mistakes) {
    g_autoptr(GPtrArray) paths = all_sources(request, mistakes);
    GPtrArray *units = g_ptr_array_new_with_free_func((GDestroyNotify)unit_free);
    g_autoptr(GError) cause = NULL;
    bool parses = paths->len > 0 && libclang_load(&cause) && headers_prepare(&cause);
    int parsed = parses ? read_units(request, paths, cache, units) : 0;
    add_refusals(units, request->alone, mistakes);
    code_origin origin =
        parses ? CODE_PARSED : read_without_libclang(request, paths, units, mistakes);

    game_code *code = g_new(game_code, 1);
    *code = (game_code){.origin = origin,
                        .unread = cause ? g_strdup_printf("%s: the C was not read: %s",
                                                          request->folder, cause->message)
                                        : NULL,
                        .units = units,
                        .found = paths->len > 0,
                        .complete = parses,
                        .kinds = g_array_new(false, false, sizeof(code_kind)),
                        .declared = texts_new(),
                        .left_out = texts_set_new(),
                        .mentions = texts_set_new(),
                        .uses = texts_new(),
                        .use_lines = texts_new(),
                        .colors = g_array_new(false, false, sizeof(guint32)),
                        .color_lines = texts_new(),
                        .ambient_colors = tally_new(),
                        .light_colors = tally_new(),
                        .characters = g_string_new(NULL),
                        .texts = g_array_new(false, false, sizeof(unit_text)),
                        .readings = g_array_new(false, false, sizeof(code_reading)),
                        .menu_font = "",
                        .warnings = texts_new(),
                        .errors = texts_new(),
                        .undeclared = texts_new(),
                        .undeclared_lines = texts_new(),
                        .memory = g_ptr_array_new_with_free_func(g_free),
                        .parsed = parsed};
    for (guint i = 0; i < units->len; i++) add_unit(code, units->pdata[i]);
    g_hash_table_foreach(code->left_out, declare_left_out, code);
    g_array_sort(code->kinds, compare_kinds);
    texts_sort_unique(code->declared);
    code->links = links_of(code, units);
    code->has_all_links = parses ? code->complete && code->files_with_errors == 0
                                 : origin == CODE_REMEMBERED && summary_has_palettes(request->lock);
    return code;
}

const code_kind *code_kind_named(const game_code *code, const char *name) {
    ph_id id = ph_id_of(name);
    for (guint i = 0; i < code->kinds->len; i++)
        if (ph_id_of(g_array_index(code->kinds, code_kind, i).name) == id)
            return &g_array_index(code->kinds, code_kind, i);
    return NULL;
}

char *code_advice_on_kind(const game_code *code, const char *name) {
    g_autofree char *variable = g_strconcat(name, "_kind", NULL);
    if (g_hash_table_contains(code->left_out, variable))
        return g_strdup("#if leaves out its PH_KIND, so give the tool the build's macros with -D");
    if (code->kinds->len == 0) return g_strdup("declare it with PH_KIND");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < code->kinds->len; i++)
        g_ptr_array_add(names, (char *)g_array_index(code->kinds, code_kind, i).name);
    g_ptr_array_add(names, NULL);
    g_autofree char *advice = suggest_advice(name, (const char *const *)names->pdata);
    return g_strconcat(g_str_has_prefix(advice, "use ") ? "declare it with PH_KIND, or " : "",
                       advice, NULL);
}

void game_code_free(game_code *code) {
    g_free(code->unread);
    g_ptr_array_unref(code->units);
    g_array_unref(code->kinds);
    g_ptr_array_unref(code->declared);
    g_hash_table_unref(code->left_out);
    g_hash_table_unref(code->mentions);
    g_ptr_array_unref(code->uses);
    g_ptr_array_unref(code->use_lines);
    g_hash_table_unref(code->links);
    g_array_unref(code->colors);
    tally_free(code->ambient_colors);
    tally_free(code->light_colors);
    g_ptr_array_unref(code->color_lines);
    g_string_free(code->characters, true);
    g_array_unref(code->texts);
    g_array_unref(code->readings);
    g_ptr_array_unref(code->warnings);
    g_ptr_array_unref(code->errors);
    g_ptr_array_unref(code->undeclared);
    g_ptr_array_unref(code->undeclared_lines);
    g_ptr_array_unref(code->memory);
    g_free(code);
}

#include "packer/collect.h"

#include "common/ini.h"
#include "import/sound/sound.h"
#include "import/tiled/library.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/lock.h"
#include "packer/naming.h"

#include <string.h>

typedef struct collector {
    const collect_job *job;
    GHashTable *read;    /* the full paths that assets were made from, besides their own */
    GHashTable *wanted;  /* the names that the C uses, and without prefixes those that levels may */
    GHashTable *claimed; /* the plain names and the stems of the assets so far */
    GHashTable *spelled; /* the assets so far, by their unique names */
    GHashTable *projects; /* the .tiled-project for each folder of maps */
    char *here, *focus;   /* full paths */
    unsigned done;
    GPtrArray *waiting; /* the parts that are on demand, until it is known what is named */
    GArray *tasks;      /* of import_task, to be imported side by side */
    GHashTable *locked; /* the set of the keys in the lock */
} collector;

static bool is_focus(const collector *state, const char *path) {
    g_autofree char *full = state->focus ? path_full(path, state->here) : NULL;
    return full && strcmp(full, state->focus) == 0;
}

static bool is_read(const collector *state, const char *path) {
    g_autofree char *full = path_full(path, state->here);
    return g_hash_table_contains(state->read, full);
}

static const char *place_of(const collector *state, const char *path) {
    const char *folder = state->job->folder;
    if (folder && path_under(path, folder)) return path_under(path, folder);
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* Lower is better. An effect is decoded, so it should be lossless; Ogg music is kept as it is. */
static int format_rank(const asset *sound) {
    if (FILE_ENDS_IN(sound->path, "ogg", "oga")) return strcmp(sound->prefix, "MUSIC") == 0 ? 0 : 2;
    if (FILE_ENDS_IN(sound->path, "wav", "flac", "aif", "aiff")) return 1;
    return FILE_ENDS_IN(sound->path, MODULE_ENDINGS) ? 5 : sound->kind == ASSET_RECORDING ? 3 : 4;
}

/* Of two assets with one unique name, one is emptied. */
static void settle_twins(collector *state, asset *made) {
    asset *twin = g_hash_table_lookup(state->spelled, made->spelling);
    bool is_audio = twin && import_is_audio(made->path);
    bool replaces =
        !twin || is_focus(state, made->path) ||
        (is_audio && !is_focus(state, twin->path) && format_rank(made) < format_rank(twin));
    if (replaces) g_hash_table_insert(state->spelled, g_strdup(made->spelling), made);
    if (!twin) return;
    asset *loser = replaces ? twin : made;
    asset_empty(loser);
    if (!is_audio)
        loser->error = g_strdup_printf(
            made->prefix ? "%s: this has the same name as %s; rename one of them"
                         : "%s: %s is already the instrument bank; remove one of them",
            loser->path, (replaces ? made : twin)->path);
}

static void note_references(collector *state, const asset *user) {
    if (user->letters) g_string_append(state->job->code->characters, user->letters);
    for (guint i = 0; i < user->references->len; i++) {
        const char *text = user->references->pdata[i];
        g_hash_table_add(state->wanted, naming_of_text(text, false));
        g_hash_table_add(state->wanted, naming_of_text(text, true));
    }
}

/* A key without its file's ending, after a prefix. Free it. */
static char *stem_of(const char *prefix, const char *key) {
    const char *dot = strchr(key, '#') ? NULL : strrchr(key, '.');
    return g_strdup_printf("%s %.*s", prefix, dot ? (int)(dot - key) : (int)strlen(key), key);
}

static void keep(collector *state, asset *made) {
    g_ptr_array_add(state->job->game->assets, made);
    note_references(state, made);
    if (made->spelling) settle_twins(state, made);
    g_autoptr(GPtrArray) spelled =
        made->spelling && made->prefix && !made->yields ? naming_plain(made->key) : texts_new();
    for (guint i = 0; i < spelled->len; i++)
        g_hash_table_add(state->claimed, g_strconcat(made->prefix, "_", spelled->pdata[i], NULL));
    if (spelled->len > 0) g_hash_table_add(state->claimed, stem_of(made->prefix, made->key));
}

/* As hero.json takes the place of hero.png. */
static bool is_replaced(const collector *state, const char *prefix, const char *key) {
    g_autofree char *stem = stem_of(prefix, key);
    return g_hash_table_contains(state->claimed, stem);
}

/* Whether the game asks for the file by a name that no asset has so far. One that was an asset
 * before does not give way to a newcomer from elsewhere. */
static bool is_key_named(const collector *state, const char *prefix, const char *key) {
    bool stays = g_hash_table_contains(state->locked, key) && !is_replaced(state, prefix, key);
    g_autoptr(GPtrArray) spelled = naming_plain(key);
    guint plain = spelled->len;
    g_ptr_array_extend_and_steal(spelled, naming_with_ending(key));
    for (guint i = 0; i < spelled->len; i++) {
        g_autofree char *name = g_strconcat(prefix, "_", spelled->pdata[i], NULL);
        if (!stays && g_hash_table_contains(state->claimed, name)) continue;
        if (g_hash_table_contains(state->job->code->mentions, name) ||
            g_hash_table_contains(state->wanted, name) ||
            (i < plain && g_hash_table_contains(state->wanted, spelled->pdata[i])))
            return true;
    }
    return false;
}

static bool is_named(const collector *state, const char *prefix, const char *path) {
    g_autofree char *key = naming_key(place_of(state, path), NULL);
    return is_key_named(state, prefix, key);
}

/* A part has the inputs of its file. The first is the focus, unless the request names another. */
static void keep_parts(collector *state, asset *whole, bool focus) {
    packed_game *game = state->job->game;
    const char *label = state->job->request->label;
    if (focus) game->focus = whole;
    for (guint i = 0; i < whole->parts->len; i++) {
        asset *part = g_steal_pointer(&whole->parts->pdata[i]);
        g_ptr_array_extend(part->inputs, whole->inputs, texts_copy, NULL);
        g_ptr_array_extend(part->digests, whole->digests, texts_copy, NULL);
        if (focus && (label ? ini_same_word(label, part->label) : i == 0 && !whole->spelling))
            game->focus = part;
        if (part->on_demand && part != game->focus)
            g_ptr_array_add(state->waiting, part);
        else
            keep(state, part);
    }
    g_ptr_array_set_size(whole->parts, 0);
}

static void keep_named_parts(collector *state) {
    for (guint i = 0; i < state->waiting->len; i++) {
        asset *part = state->waiting->pdata[i];
        if (is_key_named(state, part->prefix, part->key))
            keep(state, part);
        else
            asset_free(part);
    }
}

/* The search is slow, and gives the same for all the maps of a folder. */
static const char *project_for(collector *state, const char *path) {
    if (!FILE_ENDS_IN(path, "tmx", "tmj", "tsx", "tsj", "json")) return NULL;
    g_autofree char *folder = path_folder(path);
    if (!g_hash_table_contains(state->projects, folder))
        g_hash_table_insert(state->projects, g_strdup(folder), tiled_project_of(path));
    return g_hash_table_lookup(state->projects, folder);
}

static bool is_shown_cut(const collector *state, const import_source *group) {
    return state->job->request->cuts_strip && group->members->len == 1 &&
           is_focus(state, group->members->pdata[0]);
}

static bool is_source_focus(const collector *state, const import_source *source) {
    return source->members ? is_shown_cut(state, source) : is_focus(state, source->path);
}

static void show_progress(const char *path, void *context) {
    collector *state = context;
    const collect_job *job = state->job;
    if (job->request->progress)
        job->request->progress(path, (unsigned)g_atomic_int_add(&state->done, 1), job->files->len);
}

/* Packs often have these as previews or copies. Version 0.1.0 passed them over, so a save from then
 * means the other file. */
static bool is_second_choice(const char *path) {
    return FILE_ENDS_IN(path, "gif", "webp", "fnt", MODULE_ENDINGS);
}

static void run_tasks(collector *state, bool yields) {
    import_all(state->tasks, state->job->cache, show_progress, state);
    for (guint n = 0; n < state->tasks->len; n++) {
        const import_task *task = &g_array_index(state->tasks, import_task, n);
        asset *made = task->made;
        state->job->game->imported += task->is_fresh;
        made->yields |= yields || is_second_choice(made->path);
        for (guint i = 0; i < made->inputs->len; i++)
            if (strcmp(made->inputs->pdata[i], made->path) != 0)
                g_hash_table_add(state->read, path_full(made->inputs->pdata[i], state->here));
        keep(state, made);
        keep_parts(state, made, is_source_focus(state, &task->source));
    }
    g_array_set_size(state->tasks, 0);
}

/* A file that can be imported beside others waits for them. */
static void add(collector *state, import_source source, const import_format *format, bool yields) {
    const collect_job *job = state->job;
    const packer_request *request = job->request;
    bool waits = format && format->is_reentrant && !yields;
    if (!waits) run_tasks(state, false);
    bool focus = is_source_focus(state, &source);
    import_options options = {
        .for_dos = g_strcmp0(request->target, "dos") == 0,
        .full_color = format && format->stage == STAGE_FONTS && job->game->settings.full_color,
        .preview = focus && request->preview,
        .no_objects = focus && request->no_objects,
        .named = format && format->on_demand && is_named(state, format->prefix, source.path),
        .characters = format && format->stage == STAGE_FONTS ? job->code->characters->str : NULL};
    source.place = place_of(state, source.path);
    source.tiled_project = project_for(state, source.path);
    g_array_append_vals(state->tasks, &(import_task){.source = source, .options = options}, 1);
    if (!waits) run_tasks(state, yields);
}

/* A group repeats its members' art, so it is made only for a game that wants it. */
static void add_group(import_source group, void *context) {
    collector *state = context;
    g_autofree char *description = ini_beside(group.path);
    if (is_shown_cut(state, &group) || is_named(state, "SPRITE", group.path) ||
        (description && !is_read(state, description)))
        add(state, group, NULL, true);
}

/* A description beside both a sheet's JSON and its picture is the JSON's. */
static bool has_own_description(const collector *state, const char *path) {
    g_autofree char *description = ini_beside(path);
    g_autofree char *key = naming_key(place_of(state, path), NULL);
    return description && !is_replaced(state, "SPRITE", key) && !is_replaced(state, "FONT", key);
}

static bool is_note_or_original(const char *path) {
    return FILE_ENDS_IN(path, "txt", "md", "license", "xcf", "psd", "kra") ||
           !strchr(strrchr(path, '/') ? strrchr(path, '/') : path, '.');
}

/* A picture that a map or a sheet uses is a sprite as well only if something else asks for it. */
static void add_if_wanted(collector *state, const char *path, const import_format *format) {
    bool takes = FILE_ENDS_IN(path, PICTURE_ENDINGS);
    if (is_focus(state, path) ||
        (is_read(state, path)
             ? takes && (is_named(state, "SPRITE", path) || has_own_description(state, path))
             : !state->focus && !is_note_or_original(path)))
        add(state, (import_source){.path = path}, format, true);
}

/* In each stage, the files that wait to be named come last. */
static int turn_of(const import_format *format) {
    return format ? (int)format->stage * 2 + format->on_demand : -1;
}

static void add_files(collector *state, const GPtrArray *files) {
    g_autofree const import_format **formats = g_new(const import_format *, files->len);
    g_autofree bool *done = g_new0(bool, files->len);
    for (guint i = 0; i < files->len; i++) {
        const char *path = files->pdata[i];
        done[i] = state->focus && import_is_audio(path) && !is_focus(state, path);
        formats[i] = done[i] ? NULL : import_format_cached(path, state->job->cache);
    }
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (int turn = 0; turn < 2 * STAGE_COUNT; turn++) {
        for (guint i = 0; i < files->len; i++) {
            char *path = files->pdata[i];
            if (turn_of(formats[i]) != turn) continue;
            if (formats[i]->stage == STAGE_PICTURES) g_ptr_array_add(pictures, path);
            if (formats[i]->stage == STAGE_PICTURES && is_read(state, path)) continue;
            add(state, (import_source){.path = path}, formats[i], false);
            done[i] = true;
        }
        run_tasks(state, false);
    }
    import_find_groups(pictures, add_group, state);
    /* Descriptions are last, so that by then each has been read by its asset. */
    for (int descriptions = 0; descriptions <= 1; descriptions++)
        for (guint i = 0; i < files->len; i++)
            if (!done[i] && FILE_ENDS_IN(files->pdata[i], "ini") == descriptions)
                add_if_wanted(state, files->pdata[i], formats[i]);
}

void collect_assets(const collect_job *job) {
    g_autoptr(GHashTable) read = texts_set_new(), wanted = texts_set_new(),
                          claimed = texts_set_new(), spelled = texts_set_new();
    g_autofree char *here = path_full(".", NULL);
    const char *asked = job->request->focus;
    g_autofree char *focus = asked ? path_full(asked, here) : NULL;
    g_autoptr(GHashTable) projects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GArray) tasks = g_array_new(false, false, sizeof(import_task));
    g_autoptr(GHashTable) locked = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < job->lock->len; i++)
        g_hash_table_add(locked, g_array_index(job->lock, lock_line, i).key);
    collector state = {job,  read,  wanted, claimed, spelled, projects,
                       here, focus, 0,      waiting, tasks,   locked};
    if (job->palette) g_hash_table_add(read, path_full(job->palette, here));
    g_autoptr(GPtrArray) files = g_ptr_array_copy((GPtrArray *)job->files, texts_copy, NULL);
    bool listed = false;
    for (guint i = 0; i < files->len; i++) listed = listed || is_focus(&state, files->pdata[i]);
    if (asked && !listed) g_ptr_array_add(files, g_strdup(asked));
    add_files(&state, files);
    keep_named_parts(&state);
}

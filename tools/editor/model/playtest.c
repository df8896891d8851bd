#include "editor/model/playtest.h"

#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "packer/files.h"
#include "packer/naming.h"

#include <errno.h>

const object_entry *playtest_player(const document *level) {
    static const char *const words[] = {"hero", "player", "start"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(words); i++)
        ARRAY_EACH (const object_entry, entry, level->objects) {
            const char *name =
                i < G_N_ELEMENTS(words) ? entry->object->class_name : entry->object->name;
            if (tiled_parse_word(name, words[i % G_N_ELEMENTS(words)])) return entry;
        }
    return NULL;
}

#define LIST_OF_COPIES "paths"

/* The copies are numbered from 0, and the list has their full paths, each ending in a zero. */
static bool write_copies(const char *folder, GHashTable *unsaved, GError **error) {
    files_remove_tree(folder);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return mistake(error, folder, 0, "%s; check that you may write there", g_strerror(errno));
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GList) paths = g_hash_table_get_keys(unsaved);
    unsigned count = 0;
    for (const GList *path = paths; path; path = path->next) {
        GBytes *bytes = g_hash_table_lookup(unsaved, path->data);
        g_autofree char *copy = g_strdup_printf("%s/%u", folder, count++);
        if (!files_remake(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return false;
        g_string_append_c(g_string_append(list, path->data), '\0');
    }
    g_autofree char *path = path_join(folder, LIST_OF_COPIES);
    return files_remake(path, list->str, list->len, error);
}

GHashTable *playtest_copies(const char *folder) {
    GHashTable *copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *path = path_join(folder, LIST_OF_COPIES);
    g_autofree char *list = NULL;
    gsize size = 0;
    g_file_get_contents(path, &list, &size, NULL);
    for (gsize at = 0; at < size; at += strlen(list + at) + 1)
        g_hash_table_insert(copies, g_strdup(list + at),
                            g_strdup_printf("%s/%u", folder, g_hash_table_size(copies)));
    return copies;
}

char *playtest_prepare(document *level, const object_entry *player, level_point at,
                       GError **error) {
    if (!level->project) {
        mistake(error, level->path, 0,
                "this level is not in a game; put it in the assets folder of a project");
        return NULL;
    }
    if (player) {
        level_box box = player->bounds;
        level_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        object_move(level, player->node,
                    (level_point){round(at.x - middle.x), round(at.y - middle.y)});
    }
    g_autoptr(GHashTable) unsaved = storage_unsaved(level);
    history_cancel(level->edits);
    document_refresh(level);
    g_autofree char *folder = path_join(level->project, "build", "editor", "unsaved");
    return write_copies(folder, unsaved, error) ? g_steal_pointer(&folder) : NULL;
}

struct playtest {
    GQueue commands;     /* of GStrv, still to run */
    subprocess *running; /* NULL between commands */
    char *log, *folder;
};

static void add_command(playtest *run, const char *const *words) {
    g_queue_push_tail(&run->commands, g_strdupv((char **)words));
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

playtest *playtest_start(const document *level, const char *folder, const char *tool,
                         const char *game) {
    playtest *run = g_new0(playtest, 1);
    g_autofree char *work = path_join(level->project, "build", "editor");
    g_autofree char *pack = path_join(work, "game.pak");
    g_autofree char *cache = path_join(work, "cache");
    g_autofree char *title = g_path_get_basename(level->project);
    /* With all its folders, since another level may have the same name. */
    const char *place = strchr(level->path + strlen(level->project) + 1, '/');
    g_autofree char *name = naming_of_text(place ? place : level->path, place != NULL);
    run->log = path_join(work, "log.txt");
    run->folder = g_strconcat(level->project, "/", NULL);
    add_command(run, WORDS(tool, "pack", level->project, "--unsaved", folder, "--keep-lock", "-o",
                           pack, "--cache", cache, "--name", title));
    add_command(run,
                game ? WORDS(game, "--pack", pack, "--level", name)
                     : WORDS(tool, "run", level->project, "--", "--pack", pack, "--level", name));
    return run;
}

static char *start_next(playtest *run) {
    g_auto(GStrv) words = g_queue_pop_head(&run->commands);
    g_autoptr(GError) error = NULL;
    run->running = child_start((const char *const *)words, run->log, &error);
    return error ? g_strdup(error->message) : NULL;
}

/* The user knows files by their place in the project. */
static char *failure_of(const playtest *run) {
    g_autofree char *said = NULL;
    g_file_get_contents(run->log, &said, NULL, NULL);
    GString *text = g_string_new(said && *said ? said : "The game stopped, and gave no message.");
    g_string_replace(text, "\r\n", "\n", 0);
    g_string_replace(text, run->folder, "", 0);
    return g_string_free(text, false);
}

bool playtest_is_over(playtest *run, char **failure) {
    int status = 0;
    if (run->running && !child_has_ended(run->running, false, &status)) return false;
    g_clear_pointer(&run->running, child_free);
    if (status == 0 && g_queue_is_empty(&run->commands)) return true;
    *failure = status ? failure_of(run) : start_next(run);
    return *failure;
}

void playtest_free(playtest *run) {
    if (run->running) child_free(run->running);
    g_queue_clear_full(&run->commands, (GDestroyNotify)g_strfreev);
    g_free(run->log);
    g_free(run->folder);
    g_free(run);
}

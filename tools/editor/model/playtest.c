#include "editor/model/playtest.h"

#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "packer/files.h"
#include "packer/naming.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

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

static gboolean is_under(void *path, void *bytes, void *folder) {
    (void)bytes;
    return g_str_has_prefix(path, folder) && ((const char *)path)[strlen(folder)] == '/';
}

static bool mirror(const char *real, const char *copy, GHashTable *unsaved, GError **error) {
    GBytes *bytes = g_hash_table_lookup(unsaved, real);
    if (bytes)
        return files_replace(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    bool opens = g_hash_table_find(unsaved, is_under, (void *)real);
    if ((opens ? g_mkdir_with_parents(copy, 0777) : symlink(real, copy)) != 0)
        return mistake(error, copy, 0, "%s; check that you may write there", g_strerror(errno));
    g_autoptr(GDir) entries = opens ? g_dir_open(*real ? real : "/", 0, NULL) : NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_strconcat(real, "/", name, NULL);
        g_autofree char *inner_copy = g_build_filename(copy, name, NULL);
        bool is_build =
            is_under((void *)copy, NULL, inner) && !g_hash_table_find(unsaved, is_under, inner);
        if (!is_build && !mirror(inner, inner_copy, unsaved, error)) return false;
    }
    return true;
}

/* Makes `top` the nearest folder, at or above it, that holds `path`. */
static void widen_to(char *top, const char *path) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    while (*top && !is_under(full, NULL, top)) *strrchr(top, '/') = '\0';
}

/* The nearest folder that holds the project and all that the level uses. The root is "". */
static char *folder_to_mirror(const document *level) {
    char *top = g_strdup(level->project);
    for (guint i = 0; i < level->library->files->len; i++)
        widen_to(top, ((tiled_node *)level->library->files->pdata[i])->file);
    g_autoptr(GList) images = g_hash_table_get_values(level->library->images);
    for (const GList *each = images; each; each = each->next)
        if (((level_image *)each->data)->path) widen_to(top, ((level_image *)each->data)->path);
    return top;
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
    g_autofree char *folder = g_build_filename(level->project, "build", "editor", "game", NULL);
    files_remove_tree(folder);
    g_autofree char *top = folder_to_mirror(level);
    if (!mirror(top, folder, unsaved, error)) return NULL;
    return g_strconcat(folder, level->project + strlen(top), NULL);
}

struct playtest {
    GQueue commands; /* of GStrv, still to run */
    GPid child;      /* 0 between commands */
    char *log, *folder;
};

static void add_command(playtest *run, const char *const *words) {
    g_queue_push_tail(&run->commands, g_strdupv((char **)words));
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

playtest *playtest_start(const document *level, const char *folder, const char *tool,
                         const char *game) {
    playtest *run = g_new0(playtest, 1);
    g_autofree char *work = g_build_filename(level->project, "build", "editor", NULL);
    g_autofree char *pack = g_build_filename(work, "game.pak", NULL);
    g_autofree char *cache = g_build_filename(work, "cache", NULL);
    g_autofree char *title = g_path_get_basename(level->project);
    /* With all its folders, since another level may have the same name. */
    const char *place = strchr(level->path + strlen(level->project) + 1, '/');
    g_autofree char *name = naming_of_text(place ? place : level->path, place != NULL);
    run->log = g_build_filename(work, "log.txt", NULL);
    run->folder = g_strconcat(folder, "/", NULL);
    add_command(run, WORDS(tool, "pack", folder, "-o", pack, "--cache", cache, "--name", title));
    add_command(run,
                game ? WORDS(game, "--pack", pack, "--level", name)
                     : WORDS(tool, "run", level->project, "--", "--pack", pack, "--level", name));
    return run;
}

static char *start_next(playtest *run) {
    g_auto(GStrv) words = g_queue_pop_head(&run->commands);
    int log = g_open(run->log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    g_autoptr(GError) error = NULL;
    g_spawn_async_with_fds(NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &run->child,
                           -1, log, log, &error);
    if (log >= 0) g_close(log, NULL);
    return error ? g_strdup(error->message) : NULL;
}

/* Messages name the mirror's files, which the user knows by their place in the project. */
static char *failure_of(const playtest *run) {
    g_autofree char *said = NULL;
    g_file_get_contents(run->log, &said, NULL, NULL);
    GString *text = g_string_new(said && *said ? said : "The game stopped, and gave no message.");
    g_string_replace(text, run->folder, "", 0);
    return g_string_free(text, false);
}

bool playtest_is_over(playtest *run, char **failure) {
    int status = 0;
    if (run->child && waitpid(run->child, &status, WNOHANG) == 0) return false;
    run->child = 0;
    if (status == 0 && g_queue_is_empty(&run->commands)) return true;
    *failure = status ? failure_of(run) : start_next(run);
    return *failure;
}

void playtest_free(playtest *run) {
    if (run->child && kill(run->child, SIGTERM) == 0) waitpid(run->child, NULL, 0);
    g_queue_clear_full(&run->commands, (GDestroyNotify)g_strfreev);
    g_free(run->log);
    g_free(run->folder);
    g_free(run);
}

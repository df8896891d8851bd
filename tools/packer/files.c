#include "packer/files.h"

#include "common/limits.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

GPtrArray *texts_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

GHashTable *texts_set_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void *texts_copy(const void *text, void *unused G_GNUC_UNUSED) {
    return g_strdup(text);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void texts_sort_unique(GPtrArray *texts) {
    g_ptr_array_sort(texts, compare_texts);
    guint kept = 0;
    for (guint i = 0; i < texts->len; i++) {
        char *text = g_steal_pointer(&texts->pdata[i]);
        if (kept > 0 && strcmp(texts->pdata[kept - 1], text) == 0)
            g_free(text);
        else
            texts->pdata[kept++] = text;
    }
    g_ptr_array_set_size(texts, (int)kept);
}

void texts_take_error(GPtrArray *texts, GError **error) {
    if (*error) g_ptr_array_add(texts, g_strdup((*error)->message));
    g_clear_error(error);
}

char *files_join(const char *folder, const char *name) {
    return strcmp(folder, ".") == 0 ? g_strdup(name) : path_join(folder, name);
}

char *files_find(const char *folder, const char *name) {
    g_autofree char *exact = files_join(folder, name);
    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return SYSTEM_IS_WINDOWS ? source_like(exact) : g_steal_pointer(&exact);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));)
        if (g_ascii_strcasecmp(entry, name) == 0) return files_join(folder, entry);
    return NULL;
}

static bool is_hidden_or_backup(const char *name) {
    return name[0] == '.' || g_str_has_suffix(name, "~") ||
           (name[0] == '#' && g_str_has_suffix(name, "#")) ||
           FILE_ENDS_IN(name, "bak", "orig", "swp", "tmp") ||
           g_ascii_strcasecmp(name, "thumbs.db") == 0 ||
           g_ascii_strcasecmp(name, "desktop.ini") == 0 || strcmp(name, "__MACOSX") == 0;
}

typedef struct walk {
    bool (*skip)(const char *path, int depth);
    file_visitor *found;
    void *context;
    GPtrArray *mistakes;
    file_status parents[MAX_NESTING];
} walk;

/* A link back to a folder that is being read would repeat its files without end. */
static bool is_parent(const walk *state, int depth, const file_status *folder) {
    for (int i = 0; i < depth; i++)
        if (is_same_file(state->parents[i], *folder)) return true;
    return false;
}

static void visit(walk *state, const char *path, int depth) {
    file_status status = system_status(path);
    if (!status.is_folder) {
        state->found(path, &status, state->context);
        return;
    }
    if (is_parent(state, depth, &status) || (depth && state->skip && state->skip(path, depth)))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) entries = depth < MAX_NESTING ? g_dir_open(path, 0, NULL) : NULL;
    if (!entries) {
        if (depth < MAX_NESTING)
            mistake(&error, path, 0, "%s; check that you may read it", g_strerror(errno));
        else
            mistake(&error, path, 0, "folders are nested past the limit of %d; move it up",
                    MAX_NESTING);
        texts_take_error(state->mistakes, &error);
        return;
    }
    state->parents[depth] = status;
    for (const char *name; (name = g_dir_read_name(entries));) {
        if (is_hidden_or_backup(name)) continue;
        g_autofree char *inner = files_join(path, name);
        visit(state, inner, depth + 1);
    }
}

void files_walk(const char *folder, bool (*skip)(const char *path, int depth), file_visitor *found,
                void *context, GPtrArray *mistakes) {
    visit(&(walk){.skip = skip, .found = found, .context = context, .mistakes = mistakes}, folder,
          0);
}

static void add_path(const char *path, const file_status *status G_GNUC_UNUSED, void *files) {
    g_ptr_array_add(files, g_strdup(path));
}

GPtrArray *files_under(const char *folder, bool (*skip)(const char *path, int depth),
                       GPtrArray *mistakes) {
    GPtrArray *files = texts_new();
    files_walk(folder, skip, add_path, files, mistakes);
    texts_sort_unique(files);
    return files;
}

void files_remove_tree(const char *path) {
    g_autoptr(GDir) entries = system_is_link(path) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = path_join(path, name);
        files_remove_tree(inner);
    }
    g_remove(path);
}

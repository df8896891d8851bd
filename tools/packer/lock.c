#include "packer/lock.h"

#include "packer/files.h"

#include <string.h>

static void clear_line(void *data) {
    lock_line *line = data;
    g_free(line->name);
    g_free(line->key);
}

void lock_add(GArray *lines, const char *name, const char *key, bool is_id) {
    lock_line line = {g_strdup(name), g_strdup(key), is_id};
    g_array_append_val(lines, line);
}

ini_file *lock_load(const char *folder, GError **error) {
    g_autofree char *path = folder ? files_find(folder, LOCK_FILE) : NULL;
    g_autoptr(ini_file) lock = path ? ini_load(path, error) : NULL;
    return lock && ini_check_sections(lock, INI_WORDS("ids", "names", "code", "struct"), error)
               ? g_steal_pointer(&lock)
               : NULL;
}

GArray *lock_lines(const ini_file *lock) {
    GArray *lines = g_array_new(false, false, sizeof(lock_line));
    g_array_set_clear_func(lines, clear_line);
    for (guint i = 0; lock && i < lock->sections->len; i++) {
        const ini_section *section = &g_array_index(lock->sections, ini_section, i);
        if (ini_word_index(section->kind, INI_WORDS("code", "struct")) >= 0) continue;
        for (guint n = 0; n < section->entries->len; n++) {
            const ini_entry *entry = &g_array_index(section->entries, ini_entry, n);
            lock_add(lines, entry->key, entry->value, !ini_same_word(section->kind, "names"));
        }
    }
    return lines;
}

static int compare_lines(const void *first, const void *second) {
    const lock_line *a = first, *b = second;
    return a->is_id != b->is_id ? b->is_id - a->is_id : strcmp(a->name, b->name);
}

char *lock_text(GArray *lines, const char *summary) {
    g_array_sort(lines, compare_lines);
    GString *text = g_string_new(
        "; Written by `phosphor`, so that saves and levels keep their meaning as files are added.\n"
        "; Keep it with the project, and in version control. If you rename a file, change it "
        "here.\n");
    for (guint i = 0; i < lines->len; i++) {
        const lock_line *line = &g_array_index(lines, lock_line, i);
        if (i == 0 || line->is_id != line[-1].is_id)
            g_string_append(text, line->is_id ? "\n[ids]\n" : "\n[names]\n");
        g_string_append_printf(text, "%s = \"%s\"\n", line->name, line->key);
    }
    return g_string_free(g_string_append(text, summary), false);
}

#include "import/sprite/series.h"

#include "common/regex.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "^(.*/|)"
#define TEXT "([^/]*?)"
#define SIZE "[([]?(?<!\\d)(\\d{1,5}) ?(?:x|×) ?(\\d{1,5})(?:px)?[])]?"
#define STRIP "strip(\\d{1,5})"
#define LAST_NUMBER "[([]?(?<!\\d|\\dx)(\\d{1,9})[])]?"
#define GAP "[ _.-]*"
#define ENDING "(\\.[a-z]+|)$"

/* The groups that `pattern` captures in `text`, from the first; or NULL. */
static GStrv match(GRegex **compiled, const char *pattern, const char *text) {
    if (g_once_init_enter(compiled))
        g_once_init_leave(compiled, g_regex_new(pattern, G_REGEX_CASELESS | REGEX_BYTES, 0, NULL));
    g_autoptr(GMatchInfo) found = NULL;
    return g_regex_match(*compiled, text, 0, &found) ? g_match_info_fetch_all(found) : NULL;
}

/* With no name of its own, a set takes its folder's. */
static char *joined_name(const char *folder, const char *name, const char *ending) {
    g_autofree char *last = g_path_get_basename(folder);
    if (*folder && (!*name || g_ascii_strcasecmp(last, name) == 0))
        return g_strdup_printf("%.*s%s", (int)strlen(folder) - 1, folder, ending);
    return *name ? g_strconcat(folder, name, ending, NULL) : NULL;
}

char *series_strip_name(const char *path, int size[2], int *count) {
    enum { IN_FOLDER = 1, BEFORE, WIDTH, HEIGHT, COUNT, AFTER, END };
    static GRegex *compiled;
    g_auto(GStrv) parts =
        match(&compiled, FOLDER TEXT GAP "(?:" SIZE "|" STRIP ")(?!\\d)" TEXT ENDING, path);
    if (!parts) return NULL;
    size[0] = (int)strtol(parts[WIDTH], NULL, 10), size[1] = (int)strtol(parts[HEIGHT], NULL, 10);
    *count = (int)strtol(parts[COUNT], NULL, 10);
    if (!*count && (!size[0] || !size[1])) return NULL;
    g_autofree char *name = g_strconcat(
        parts[BEFORE], parts[AFTER] + (*parts[BEFORE] ? 0 : strspn(parts[AFTER], " _.-")), NULL);
    return joined_name(parts[IN_FOLDER], name, parts[END]);
}

typedef struct numbered {
    char *set, *folder; /* the names of its set, and that which its folder would give it */
    guint64 number;
    guint index;
} numbered;

static void numbered_clear(void *item) {
    g_free(((numbered *)item)->set);
    g_free(((numbered *)item)->folder);
}

static int by_set_then_number(const void *first, const void *second) {
    const numbered *a = first, *b = second;
    int order = g_strcmp0(a->folder, b->folder) ? g_strcmp0(a->folder, b->folder)
                                                : g_ascii_strcasecmp(a->set, b->set);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

static GArray *numbered_among(const GPtrArray *names) {
    enum { IN_FOLDER = 1, BEFORE, NUMBER, END };
    static GRegex *compiled;
    GArray *found = g_array_new(false, false, sizeof(numbered));
    g_array_set_clear_func(found, numbered_clear);
    for (guint i = 0; i < names->len; i++) {
        g_auto(GStrv) parts = match(&compiled, FOLDER TEXT GAP LAST_NUMBER ENDING, names->pdata[i]);
        char *set = parts ? joined_name(parts[IN_FOLDER], parts[BEFORE], parts[END]) : NULL;
        if (set)
            g_array_append_vals(found,
                                &(numbered){set, joined_name(parts[IN_FOLDER], "", parts[END]),
                                            g_ascii_strtoull(parts[NUMBER], NULL, 10), i},
                                1);
    }
    g_array_sort(found, by_set_then_number);
    return found;
}

void series_find(const GPtrArray *names, series_visitor *visit, void *context) {
    g_autoptr(GArray) found = numbered_among(names);
    const numbered *all = (const numbered *)(void *)found->data;
    for (guint first = 0, end = 0; first < found->len; first = end) {
        const numbered *lead = &all[first];
        g_autoptr(GArray) members = g_array_new(false, false, sizeof(guint));
        for (; end < found->len && g_strcmp0(all[end].folder, lead->folder) == 0 &&
               g_ascii_strcasecmp(all[end].set, lead->set) == 0;
             end++)
            g_array_append_val(members, all[end].index);
        if (members->len < 2) continue;
        visit(lead->set, members, context);
        bool is_only_set = (first == 0 || g_strcmp0(all[first - 1].folder, lead->folder) != 0) &&
                           (end == found->len || g_strcmp0(all[end].folder, lead->folder) != 0);
        if (is_only_set && lead->folder && strcmp(lead->folder, lead->set) != 0)
            visit(lead->folder, members, context);
    }
}

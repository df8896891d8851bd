#include "packer/warnings.h"

#include "packer/files.h"

#include <string.h>

static const char *sentence_of(const char *warning) {
    const char *gap = strstr(warning, ": ");
    return gap ? gap : warning + strlen(warning);
}

static char *cause_of(const char *warning) {
    GString *cause = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = sentence_of(warning); *at; at++) {
        quoted ^= *at == '"';
        if (!quoted && !g_ascii_isdigit(*at)) g_string_append_c(cause, *at);
    }
    return g_string_free(cause, false);
}

/* Larger numbers are taken to be worse. */
static int compare_worst_first(const void *first, const void *second) {
    static const char digits[] = "0123456789";
    char *a = (char *)sentence_of(*(char *const *)first),
         *b = (char *)sentence_of(*(char *const *)second);
    while ((a = strpbrk(a, digits)) && (b = strpbrk(b, digits))) {
        guint64 in_first = g_ascii_strtoull(a, &a, 10), in_second = g_ascii_strtoull(b, &b, 10);
        if (in_first != in_second) return in_first > in_second ? -1 : 1;
    }
    return 0;
}

/* The worst in full, and then the places of the next few. */
static char *summary_of(GPtrArray *group) {
    enum { MOST_NAMED = 4 };
    texts_sort_unique(group);
    g_ptr_array_sort(group, compare_worst_first);
    GString *line = g_string_new(group->pdata[0]);
    if (group->len == 1) return g_string_free(line, false);
    g_string_append_printf(line, " (and %u more like it:", group->len - 1);
    for (guint i = 1; i < group->len && i <= MOST_NAMED; i++) {
        const char *other = group->pdata[i];
        g_string_append_printf(line, "%s %.*s", i > 1 ? "," : "", (int)(sentence_of(other) - other),
                               other);
    }
    g_string_append(line, group->len > MOST_NAMED + 1 ? ", ...)" : ")");
    return g_string_free(line, false);
}

void warnings_group(GPtrArray *warnings) {
    g_autoptr(GHashTable) by_cause = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *cause = cause_of(warnings->pdata[i]);
        GPtrArray *group = g_hash_table_lookup(by_cause, cause);
        if (!group) {
            group = texts_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_cause, g_steal_pointer(&cause), group);
        }
        g_ptr_array_add(group, g_steal_pointer(&warnings->pdata[i]));
    }
    g_ptr_array_set_size(warnings, 0);
    for (guint i = 0; i < groups->len; i++) g_ptr_array_add(warnings, summary_of(groups->pdata[i]));
}

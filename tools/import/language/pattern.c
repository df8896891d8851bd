#include "import/language/pattern.h"

#include "pack/language_format.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef struct conversion {
    const char *end; /* NULL if the % starts none, as in "50% off" */
    char marker;
    int position; /* from 1, as in %2$s; or 0 */
} conversion;

static conversion conversion_at(const char *at) {
    conversion found = {0};
    if (*at++ != '%') return found;
    if (g_ascii_isdigit(*at) && at[1] == '$') {
        found.position = *at - '0';
        at += 2;
    }
    at += strspn(at, "-+#0123456789.*");
    at += strspn(at, "hlzjt");
    if (!*at || !strchr("diuscxXo", *at)) return found;
    found.marker = (char)(strchr("diu", *at) ? PH_MARK_NUMBER : PH_MARK_TEXT);
    found.end = at + 1;
    return found;
}

/* Copies text up to the next conversion, and gives that. */
static conversion copy_literal(const char *at, GString *pattern) {
    for (; *at; at += at[0] == '%' && at[1] == '%' ? 2 : 1) {
        conversion found = conversion_at(at);
        if (found.end) return found;
        g_string_append_c(pattern, *at);
    }
    return (conversion){0};
}

char *pattern_of_source(const char *format) {
    GString *pattern = g_string_new(NULL);
    int count = 0;
    for (conversion found = {.end = format}; (found = copy_literal(found.end, pattern)).end;
         count++)
        g_string_append_c(pattern, found.marker);
    return g_string_free(pattern, count > PH_MAX_PIECES);
}

char *pattern_markers(const char *pattern) {
    GString *markers = g_string_new(NULL);
    for (; *pattern; pattern++)
        if ((uint8_t)*pattern >= PH_MARK_NUMBER) g_string_append_c(markers, *pattern);
    return g_string_free(markers, false);
}

char *pattern_of_translation(const char *format, const char *markers, bool all) {
    /* Where the source is no format, neither is this: "%d" and "%10" are just text. */
    if (!*markers) {
        GString *text = g_string_new(format);
        g_string_replace(text, "%%", "%", 0);
        return g_string_free(text, false);
    }
    g_autoptr(GString) pattern = g_string_new(NULL);
    int count = (int)strlen(markers), next = 0;
    unsigned used = 0;
    for (conversion found = {.end = format}; (found = copy_literal(found.end, pattern)).end;) {
        int piece = found.position ? found.position - 1 : next++;
        if (piece >= count || markers[piece] != found.marker) return NULL;
        g_string_append_c(pattern, (char)(PH_MARK_PIECE + piece));
        used |= 1U << piece;
    }
    return all && used + 1 != 1U << count ? NULL : g_string_free(g_steal_pointer(&pattern), false);
}

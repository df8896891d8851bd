#include "import/data/text.h"

#include "common/source.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static char *with_plain_line_ends(const char *start, const char *end) {
    GString *text = g_string_sized_new((gsize)(end - start));
    for (const char *at = start; at < end; at++)
        if (*at != '\r' || at + 1 == end || at[1] != '\n')
            g_string_append_c(text, *at == '\r' ? '\n' : *at);
    return g_string_free(text, false);
}

/* GLib takes time as the square of a text's length to do this, so it is given each run that is not
 * ASCII alone, with the letter before it. */
static char *with_joined_accents(const char *text) {
    GString *joined = g_string_new(NULL);
    for (const char *start = text, *end = text; *start; start = end) {
        while (*end && (guchar)end[0] < 0x80 && (guchar)end[1] < 0x80) end++;
        g_string_append_len(joined, start, end - start);
        start = end;
        for (end += *end != '\0'; (guchar)*end >= 0x80;) end++;
        g_autofree char *run = g_utf8_normalize(start, end - start, G_NORMALIZE_NFC);
        g_string_append(joined, run);
    }
    return g_string_free(joined, false);
}

char *text_decode(const char *path, GBytes *bytes, GError **error) {
    gsize size = 0;
    const char *start = g_bytes_get_data(bytes, &size), *end = NULL;
    if (size == 0) return g_strdup("");
    if (size > MAX_TEXT_BYTES) {
        mistake(error, path, 0, "the file is past the limit of %d MiB; split it",
                MAX_TEXT_BYTES >> 20);
        return NULL;
    }
    bool valid = g_utf8_validate_len(start, size, &end);
    g_autofree char *text = with_plain_line_ends(start, end);
    if (!valid) {
        long line = 1;
        for (const char *at = text; *at; at++) line += *at == '\n';
        mistake(error, path, line, "this is not UTF-8; save the file as %s",
                FILE_ENDS_IN(path, "csv") ? "\"CSV UTF-8\"" : "UTF-8");
        return NULL;
    }
    const char *first = text;
    while (g_str_has_prefix(first, BYTE_ORDER_MARK)) first += strlen(BYTE_ORDER_MARK);
    return with_joined_accents(first);
}

char *text_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? text_decode(path, bytes, error) : NULL;
}

char *text_excerpt(const char *text) {
    enum { LONGEST = 40 };
    const char *end = text;
    for (int i = 0; i < LONGEST && *end && *end != '\n'; i++) end = g_utf8_next_char(end);
    return g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "..." : "");
}

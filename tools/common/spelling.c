#include "common/spelling.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* What a character past ASCII adds to a spelling; "" for one that separates words. */
static char *letters_of(gunichar character) {
    char utf8[8] = "";
    if (!g_unichar_isalnum(character) && !g_unichar_ismark(character)) return g_strdup("");
    g_unichar_to_utf8(character, utf8);
    g_autofree char *ascii = g_str_to_ascii(utf8, "C");
    bool folded = ascii[0] != '\0';
    for (const char *at = ascii; *at; at++) folded = folded && g_ascii_isalnum(*at);
    if (folded) return g_ascii_strup(ascii, -1);
    return g_strdup(character > 255 ? utf8 : "");
}

char *spelling_of(const char *prefix, const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    /* macOS stores an accent apart from its letter. */
    g_autofree char *composed = g_str_is_ascii(name)
                                    ? g_steal_pointer(&valid)
                                    : g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *spelling = g_string_new(prefix);
    bool gap = true;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        const char plain[] = {g_ascii_isalnum(*at) ? g_ascii_toupper(*at) : '\0', '\0'};
        g_autofree char *folded = *at & 0x80 ? letters_of(g_utf8_get_char(at)) : NULL;
        const char *letters = folded ? folded : plain;
        if (gap && letters[0]) g_string_append_c(spelling, '_');
        g_string_append(spelling, letters);
        gap = !letters[0];
    }
    return g_string_free(spelling, spelling->len == strlen(prefix));
}

char *spelling_of_file(const char *prefix, const char *path) {
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot) *dot = '\0';
    return spelling_of(prefix, stem);
}

char *spelling_of_string(const char *text) {
    GString *literal = g_string_new("\"");
    for (; *text; text++)
        g_string_append_printf(literal, g_ascii_isalnum(*text) || *text == ' ' ? "%c" : "\\%03o",
                               (guchar)*text);
    return g_string_free(g_string_append_c(literal, '"'), false);
}

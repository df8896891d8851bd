#include "packer/naming.h"

#include "base/hash.h"
#include "common/spelling.h"
#include "packer/files.h"
#include "packer/import.h"

#include <string.h>

const char *const naming_prefixes[] = {"SPRITE", "FONT", "LEVEL",   "SOUND",
                                       "MUSIC",  "DATA", "TILESET", NULL};

/* A key is valid UTF-8 that needs no more escaping in assets.lock, and the same on macOS. */
static char *escaped(const char *text, const char *kept) {
    g_autofree char *composed = !g_str_is_ascii(text) && g_utf8_validate(text, -1, NULL)
                                    ? g_utf8_normalize(text, -1, G_NORMALIZE_NFC)
                                    : NULL;
    return g_uri_escape_string(composed ? composed : text, kept, true);
}

static char *without_audio_format(const char *place) {
    g_auto(GStrv) parts = g_strsplit(place, "/", -1);
    GString *rest = g_string_new(NULL);
    for (char **part = parts; part[1]; part++) {
        g_autofree char *as_ending = g_strconcat(".", *part, NULL);
        if (!import_is_audio(as_ending)) g_string_append_printf(rest, "%s/", *part);
    }
    const char *file = parts[g_strv_length(parts) - 1];
    g_string_append_printf(rest, "%.*s.*", (int)(strrchr(file, '.') - file), file);
    return g_string_free(rest, false);
}

char *naming_key(const char *place, const char *label) {
    g_autofree char *plain = import_is_audio(place) ? without_audio_format(place) : g_strdup(place);
    g_autofree char *file = escaped(plain, "/ !$&'()*+,=@[]");
    g_autofree char *inner = label ? escaped(label, "/ ") : NULL;
    return g_strconcat(file, inner ? "#" : NULL, inner, NULL);
}

static char *words_of(const char *text) {
    g_autofree char *spelling = spelling_of("", text);
    return g_strdup(spelling ? spelling + 1 : "");
}

static GPtrArray *names_of(const char *key, bool with_ending) {
    g_autofree char *path = g_strdup(key);
    char *label = strchr(path, '#'), *dot = NULL;
    if (label) *label++ = '\0';
    if ((dot = strrchr(path, '.')) && strchr(dot, '/')) dot = NULL;
    if (dot) *dot++ = '\0';
    g_autofree char *whole = g_strconcat(path, label ? "/" : NULL, label, NULL);
    g_auto(GStrv) parts = g_strsplit(whole, "/", -1);
    g_autofree char *ending = words_of(with_ending && dot ? dot : "");
    GPtrArray *names = texts_new();
    g_autoptr(GString) name = g_string_new(NULL);
    for (guint i = g_strv_length(parts); i-- > 0 && (*ending || !with_ending);) {
        g_autofree char *part = g_uri_unescape_string(parts[i], NULL);
        g_autofree char *words = words_of(part ? part : parts[i]);
        if (!*words && name->len == 0) break;
        if (!*words) continue;
        if (name->len > 0) g_string_prepend_c(name, '_');
        g_string_prepend(name, words);
        g_ptr_array_add(names, g_strconcat(name->str, *ending ? "_" : NULL, ending, NULL));
    }
    return names;
}

GPtrArray *naming_plain(const char *key) {
    return names_of(key, false);
}

GPtrArray *naming_with_ending(const char *key) {
    return names_of(key, true);
}

char *naming_unique(const char *prefix, const char *key) {
    const char *file = strrchr(key, '/');
    g_autoptr(GPtrArray) names = naming_plain(file ? file + 1 : key);
    return g_strdup_printf("%s_%s%s%08X", prefix, names->len ? (char *)names->pdata[0] : "",
                           names->len ? "_" : "", ph_hash_bytes(PH_HASH_START, key, strlen(key)));
}

char *naming_of_text(const char *text, gboolean with_folders) {
    g_autofree char *path = g_strdelimit(g_strdup(text), "\\", '/');
    g_autofree char *shown = with_folders || !*path ? g_strdup(path) : g_path_get_basename(path);
    char *dot = strrchr(shown, '.');
    if (dot && !strchr(dot, '/')) *dot = '\0';
    return words_of(shown);
}

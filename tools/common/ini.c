#include "common/ini.h"

#include "common/source.h"
#include "common/suggest.h"

enum { MAX_INI_BYTES = 4 << 20 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static ini_section *section_at(const ini_file *ini, guint index) {
    return &g_array_index(ini->sections, ini_section, index);
}

static void add_section(ini_file *ini, long line, const char *heading) {
    char *kind = g_strstrip(g_string_chunk_insert(ini->texts, heading));
    char *label = kind + strcspn(kind, " \t:");
    if (*label) *label++ = '\0';
    ini_section section = {ini->path, line, kind, label + strspn(label, " \t:"),
                           g_array_new(false, false, sizeof(ini_entry))};
    g_array_append_val(ini->sections, section);
}

static bool starts_comment(const char *at) {
    return at[0] == ';' || (at[0] == '#' && (!at[1] || g_ascii_isspace(at[1])));
}

/* The first quote that only a comment follows, so that both text and comment may hold quotes. */
static char *closing_quote(char *value) {
    for (char *quote = strchr(value + 1, '"'); quote; quote = strchr(quote + 1, '"')) {
        size_t gap = strspn(quote + 1, " \t");
        const char *rest = quote + 1 + gap;
        if (!*rest || (gap > 0 && strchr(";#", *rest)) || (*rest == ';' && !strchr(rest, '"')))
            return quote;
    }
    return NULL;
}

static char *strip_quotes_and_comment(char *value) {
    char *close = value[0] == '"' ? closing_quote(value) : NULL;
    if (close) {
        *close = '\0';
        return value + 1;
    }
    for (char *at = value; *at; at++)
        if ((at == value || g_ascii_isspace(at[-1])) && starts_comment(at)) {
            *at = '\0';
            break;
        }
    return g_strchomp(value);
}

static void add_entry(ini_file *ini, long line, const char *key, const char *value) {
    ini_entry entry = {
        ini->path, line, g_strchomp(g_string_chunk_insert(ini->texts, key)),
        strip_quotes_and_comment(g_strchug(g_string_chunk_insert(ini->texts, value)))};
    g_array_append_val(section_at(ini, ini->sections->len - 1)->entries, entry);
}

/* Text pasted from a web page has no-break spaces. In quotes they are kept. */
static void replace_no_break_spaces(char *line) {
    char *to = line;
    for (bool quoted = false; *line; line++) {
        quoted |= *line == '"';
        bool no_break = !quoted && line[0] == '\xc2' && line[1] == '\xa0';
        line += no_break;
        *to++ = (char)(no_break ? ' ' : *line);
    }
    *to = '\0';
}

/* No INI library is used: inih as its makers ship it cuts long lines and headings short, and GLib's
 * reader gives no line numbers and keeps only the last of a repeated key. */
static bool read_line(ini_file *ini, long number, char *line, GError **error) {
    if (g_str_has_prefix(line, BYTE_ORDER_MARK)) line += strlen(BYTE_ORDER_MARK);
    replace_no_break_spaces(line);
    g_strstrip(line);
    if (!*line || *line == ';' || *line == '#') return true;
    if (!g_utf8_validate(line, -1, NULL))
        return mistake(error, ini->path, number, "this is not UTF-8; save the file as UTF-8");
    bool heading = *line == '[';
    char *rest = strpbrk(line, heading ? "]" : "=:");
    if (!rest)
        return mistake(error, ini->path, number,
                       "cannot read this line; write `key = value` or `[heading]`, or start a "
                       "comment with ;");
    *rest++ = '\0';
    if (heading && rest[strcspn(rest, "=;#")] == '=')
        return mistake(error, ini->path, number,
                       "a setting follows the heading; put it on a line of its own");
    if (heading)
        add_section(ini, number, line + 1);
    else
        add_entry(ini, number, line, rest);
    return true;
}

static char *text_of(const char *path, GBytes *bytes, GError **error) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0) return g_strdup("");
    if (size > MAX_INI_BYTES) {
        mistake(error, path, 0, "the file is past the limit of %d MiB for settings; shorten it",
                MAX_INI_BYTES >> 20);
        return NULL;
    }
    bool wide = size >= 2 && (!memcmp(data, "\xff\xfe", 2) || !memcmp(data, "\xfe\xff", 2));
    g_autofree char *text =
        wide ? g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL)
             : g_strndup(data, size);
    if (text && strlen(text) == size) return g_steal_pointer(&text);
    mistake(error, path, 0, "this is not plain text; save the file as UTF-8");
    return NULL;
}

ini_file *ini_blank(const char *path) {
    ini_file *ini = g_new0(ini_file, 1);
    ini->texts = g_string_chunk_new(1024);
    ini->path = g_string_chunk_insert(ini->texts, path);
    ini->sections = g_array_new(false, false, sizeof(ini_section));
    add_section(ini, 0, "");
    return ini;
}

ini_file *ini_decode(const char *path, GBytes *bytes, GError **error) {
    g_autofree char *text = text_of(path, bytes, error);
    if (!text) return NULL;
    ini_file *ini = ini_blank(path);
    char *line = text;
    for (long number = 1; *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        if (!read_line(ini, number, line, error)) {
            ini_file_free(ini);
            return NULL;
        }
        line = next;
    }
    return ini;
}

ini_file *ini_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? ini_decode(path, bytes, error) : NULL;
}

void ini_file_free(ini_file *ini) {
    if (!ini) return;
    for (guint i = 0; i < ini->sections->len; i++) g_array_unref(section_at(ini, i)->entries);
    g_array_unref(ini->sections);
    g_string_chunk_free(ini->texts);
    g_free(ini);
}

bool ini_same_word(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t_-");
        b += strspn(b, " \t_-");
        if (g_ascii_tolower(*a) != g_ascii_tolower(*b)) return false;
        if (!*a) return true;
    }
}

int ini_word_index(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (ini_same_word(word, words[i])) return i;
    return -1;
}

bool ini_check_sections(const ini_file *ini, const char *const *kinds, GError **error) {
    for (guint i = 1; i < ini->sections->len; i++) {
        const ini_section *section = section_at(ini, i);
        if (ini_word_index(section->kind, kinds) >= 0) continue;
        g_autofree char *advice = suggest_advice(section->kind, kinds);
        return mistake(error, ini->path, section->line, "[%s] is not a heading of this file; %s",
                       section->kind, advice);
    }
    return true;
}

const ini_section *ini_top(ini_file *ini, const char *kind) {
    ini_section *top = section_at(ini, 0);
    for (guint i = 1; i < ini->sections->len; i++) {
        GArray *entries = section_at(ini, i)->entries;
        if (!ini_same_word(section_at(ini, i)->kind, kind)) continue;
        g_array_append_vals(top->entries, entries->data, entries->len);
        g_array_set_size(entries, 0);
    }
    return top;
}

const ini_section *ini_flat(ini_file *ini, const char *kind, GError **error) {
    return ini_check_sections(ini, INI_WORDS(kind), error) ? ini_top(ini, kind) : NULL;
}

bool ini_check_keys(const ini_section *section, const char *const *keys, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; keys[i]; i++) g_ptr_array_add(names, g_strndup(keys[i], strcspn(keys[i], "*")));
    g_ptr_array_add(names, NULL);
    const char *const *known = (const char *const *)names->pdata;
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        int index = ini_word_index(entry->key, known);
        if (index < 0) {
            g_autofree char *advice = suggest_advice(entry->key, known);
            return mistake(error, entry->file, entry->line, "\"%s\" is not a setting%s%s%s; %s",
                           entry->key, *section->kind ? " under [" : " here", section->kind,
                           *section->kind ? "]" : "", advice);
        }
        const ini_entry *first =
            g_str_has_suffix(keys[index], "*") ? entry : ini_find(section, entry->key);
        if (first != entry)
            return mistake(error, entry->file, entry->line,
                           "\"%s\" is already set on line %ld; remove one of them", entry->key,
                           first->line);
    }
    return true;
}

const ini_entry *ini_find(const ini_section *section, const char *key) {
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        if (ini_same_word(entry->key, key)) return entry;
    }
    return NULL;
}

char *ini_beside(const char *path) {
    const char *dot = strrchr(path, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    g_autofree char *wanted = g_strdup_printf("%.*s.ini", stem, path);
    g_autofree char *found = source_like(wanted);
    /* Beside Ship.png and ship.wav, ship.ini is the sound's. */
    bool is_own =
        found && (strncmp(found, wanted, (size_t)stem + 1) == 0 || !source_has_namesake(found));
    return is_own ? g_steal_pointer(&found) : NULL;
}

ini_file *ini_load_beside(const char *path, GError **error) {
    g_autofree char *beside = ini_beside(path);
    return beside ? ini_load(beside, error) : ini_blank(path);
}

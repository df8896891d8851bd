#include "packer/code.h"

#include "common/source.h"
#include "packer/files.h"

#include <string.h>

typedef struct token {
    const char *text;
    size_t length; /* 0 at the end of the file */
} token;

typedef struct lexer {
    const char *at;
    bool in_directive;
} lexer;

static bool is_word_byte(char byte) {
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte > 127;
}

static void skip_space(lexer *from) {
    for (const char *at = from->at;; from->at = at) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (at[0] == '/' && at[1] == '*') {
            for (at += 2; *at && !(at[0] == '*' && at[1] == '/');) at++;
            if (*at) at += 2;
        } else if (at[0] == '\\' && (at[1] == '\r' || at[1] == '\n')) {
            at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
        } else if (g_ascii_isspace(*at)) {
            if (*at == '\n' || *at == '\r') from->in_directive = false;
            at++;
        } else {
            return;
        }
    }
}

static token next_token(lexer *from) {
    skip_space(from);
    const char *start = from->at, *at = start;
    if (*at == '"' || *at == '\'') {
        for (at++; *at && *at != *start && *at != '\n'; at++)
            if (at[0] == '\\' && at[1]) at++;
        if (*at == *start) at++;
    } else if (is_word_byte(*at)) {
        while (is_word_byte(*at)) at++;
    } else if (*at) {
        if (*at++ == '#') from->in_directive = true;
    }
    from->at = at;
    return (token){start, (size_t)(at - start)};
}

static bool token_is(token word, const char *text) {
    return word.length == strlen(text) && memcmp(word.text, text, word.length) == 0;
}

/* Steps over the next token if it is `text`. */
static bool take(lexer *from, const char *text) {
    lexer ahead = *from;
    if (!token_is(next_token(&ahead), text)) return false;
    *from = ahead;
    return true;
}

/* The next token if it is a word, or NULL. */
static char *take_word(lexer *from) {
    skip_space(from);
    if (!is_word_byte(*from->at)) return NULL;
    token word = next_token(from);
    return g_strndup(word.text, word.length);
}

/* The next token inside `depth` open brackets; one of no length once they have closed. */
static token next_inside(lexer *from, int *depth) {
    token next = next_token(from);
    *depth += token_is(next, "(") - token_is(next, ")");
    return *depth > 0 ? next : (token){next.text, 0};
}

/* Keeps the next token under `key`, if it is a word. */
static void note_word(GHashTable *table, const char *key, lexer *from) {
    char *word = take_word(from);
    if (word) g_hash_table_insert(table, g_strdup(key), word);
}

/* Looks through the rest of a PH_KIND for `.sprite = NAME` and `.fields = PH_TYPE(name)`. */
static void note_kind(game_code *code, const char *kind, lexer from) {
    int depth = 1;
    for (token next; (next = next_inside(&from, &depth)).length > 0;) {
        lexer ahead = from;
        if (!take(&ahead, "=")) continue;
        if (token_is(next, "sprite")) note_word(code->kind_sprites, kind, &ahead);
        if (token_is(next, "fields") && take(&ahead, "PH_TYPE") && take(&ahead, "("))
            note_word(code->shared_fields, kind, &ahead);
    }
}

/* Reads `, (type, name)` or `, (type, name, count)` for as long as they come. */
static void note_fields(game_code *code, const char *owner, lexer *from) {
    GPtrArray *names = texts_new();
    g_hash_table_insert(code->fields, g_strdup(owner), names);
    while (take(from, ",") && take(from, "(")) {
        lexer type = *from;
        next_token(from);
        char *name = take(from, ",") ? take_word(from) : NULL;
        if (!name) return;
        g_ptr_array_add(names, name);
        g_autofree char *key = g_strconcat(owner, ".", name, NULL);
        note_word(code->field_types, key, &type);
        lexer ahead = *from;
        if (take(&ahead, ",")) {
            token count = next_token(&ahead);
            g_hash_table_insert(code->field_counts, g_strdup(key),
                                g_strndup(count.text, count.length));
        }
        for (int depth = 1; next_inside(from, &depth).length > 0;) continue;
    }
}

static void note_characters(game_code *code, token string) {
    const char *end = string.text + string.length;
    for (const char *at = string.text; at < end; at++) {
        gunichar character = g_utf8_get_char_validated(at, end - at);
        if (at[0] == '\\' && at + 1 < end) {
            at++;
            gsize digits = *at == 'u' ? 4 : 8;
            g_autofree char *number = g_strndup(at + 1, digits);
            if (*at == 'u' || *at == 'U') character = (gunichar)g_ascii_strtoull(number, NULL, 16);
        }
        if (character > 127 && g_unichar_validate(character))
            g_string_append_unichar(code->characters, character);
    }
}

static void note_macro(game_code *code, token macro, lexer *from) {
    bool kind = token_is(macro, "PH_KIND"), scene = token_is(macro, "PH_SCENE");
    bool color = token_is(macro, "PH_RGB"), fields = token_is(macro, "PH_FIELDS");
    if (!(kind || scene || color || fields) || !take(from, "(")) return;
    g_autofree char *name = take_word(from);
    if (!name) return;
    if (color) {
        guint32 rgb = g_ascii_strtoull(name, NULL, 0) & 0xffffff;
        if (g_ascii_isdigit(name[0]) && take(from, ")")) g_array_append_val(code->colors, rgb);
    } else if (from->in_directive) {
        code->kinds_in_macros = code->kinds_in_macros || !scene;
    } else if (fields) {
        note_fields(code, name, from);
    } else if (!g_ascii_isdigit(name[0])) {
        if (kind) note_kind(code, name, *from);
        g_ptr_array_add(kind ? code->kinds : code->scenes, g_steal_pointer(&name));
    }
}

static void scan_text(game_code *code, const char *text) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    lexer from = {text + (g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0),
                  false};
    for (token next; (next = next_token(&from)).length > 0;) {
        if (next.text[0] == '"')
            note_characters(code, next);
        else if (strncmp(next.text, "SPRITE_", strlen("SPRITE_")) == 0)
            g_hash_table_add(code->sprites, g_strndup(next.text, next.length));
        else
            note_macro(code, next, &from);
    }
}

/* cmake/Game.cmake leaves out the same folders. */
static bool holds_no_game_code(const char *path, int depth) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *cache = g_build_filename(path, "CMakeCache.txt", NULL);
    static const char *const others[] = {"tests", "tools", "build", NULL};
    return (depth == 1 && g_strv_contains(others, name)) || g_file_test(cache, G_FILE_TEST_EXISTS);
}

GPtrArray *code_sources(const char *folder, GPtrArray *mistakes) {
    GPtrArray *files = files_under(folder, holds_no_game_code, mistakes);
    for (guint i = files->len; i-- > 0;)
        if (!g_str_has_suffix(files->pdata[i], ".c")) g_ptr_array_remove_index(files, i);
    return files;
}

static GHashTable *words_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

game_code *code_scan(const char *folder, GPtrArray *mistakes) {
    game_code *code = g_new(game_code, 1);
    *code = (game_code){.kinds = texts_new(),
                        .scenes = texts_new(),
                        .fields = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                        (GDestroyNotify)g_ptr_array_unref),
                        .shared_fields = words_new(),
                        .field_types = words_new(),
                        .field_counts = words_new(),
                        .kind_sprites = words_new(),
                        .sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        .colors = g_array_new(false, false, sizeof(guint32)),
                        .characters = g_string_new(NULL)};
    g_autoptr(GPtrArray) files = folder ? files_under(folder, holds_no_game_code, mistakes) : NULL;
    for (guint i = 0; files && i < files->len; i++) {
        if (!FILE_ENDS_IN(files->pdata[i], "c", "h")) continue;
        GError *error = NULL;
        g_autoptr(GBytes) bytes = source_read(files->pdata[i], &error);
        texts_take_error(mistakes, &error);
        if (!bytes) continue;
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        if (text) scan_text(code, text);
        code->found = code->found || FILE_ENDS_IN(files->pdata[i], "c");
    }
    texts_sort_unique(code->kinds);
    texts_sort_unique(code->scenes);
    return code;
}

void game_code_free(game_code *code) {
    g_ptr_array_unref(code->kinds);
    g_ptr_array_unref(code->scenes);
    g_hash_table_unref(code->fields);
    g_hash_table_unref(code->shared_fields);
    g_hash_table_unref(code->field_types);
    g_hash_table_unref(code->field_counts);
    g_hash_table_unref(code->kind_sprites);
    g_hash_table_unref(code->sprites);
    g_array_unref(code->colors);
    g_string_free(code->characters, true);
    g_free(code);
}

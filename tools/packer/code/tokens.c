/* Text that clang does not parse, because #if leaves it out or an error hides it, is still there as
 * clang's tokens. */
#include "packer/code/passes.h"

#include "base/hash.h"

#include <string.h>

typedef struct token {
    const char *text;
    bool starts_line;
    bool follows_space;
} token;

static bool has_line_break(const char *from, const char *to) {
    for (const char *at = from; at < to; at++)
        if (*at == '\n' && at[at > from && at[-1] == '\r' ? -2 : -1] != '\\') return true;
    return false;
}

/* The tokens in `range`, but for comments. They end with one whose text is NULL. */
static token *tokens_in(CXTranslationUnit clang, CXSourceRange range) {
    CXToken *found = NULL;
    unsigned count = 0, start = 0, end = 0;
    clang_tokenize(clang, range, &found, &count);
    GArray *tokens = g_array_new(true, true, sizeof(token));
    bool starts_line = true;
    for (unsigned i = 0; i < count; i++) {
        CXSourceRange extent = clang_getTokenExtent(clang, found[i]);
        CXFile file = NULL;
        clang_getFileLocation(clang_getRangeStart(extent), &file, NULL, NULL, &start);
        const char *text = clang_getFileContents(clang, file, NULL);
        starts_line = starts_line || (text && has_line_break(text + end, text + start));
        if (clang_getTokenKind(found[i]) != CXToken_Comment) {
            token next = {clang_text(clang_getTokenSpelling(clang, found[i])), starts_line,
                          start > end};
            g_array_append_val(tokens, next);
            starts_line = false;
        }
        clang_getFileLocation(clang_getRangeEnd(extent), NULL, NULL, NULL, &end);
    }
    clang_disposeTokens(clang, found, count);
    return (token *)g_array_free(tokens, false);
}

static token *tokens_of(const parsed_file *parsed, CXFile file) {
    size_t size = 0;
    clang_getFileContents(parsed->clang, file, &size);
    CXSourceLocation first = clang_getLocationForOffset(parsed->clang, file, 0);
    CXSourceLocation last = clang_getLocationForOffset(parsed->clang, file, (unsigned)size);
    return tokens_in(parsed->clang, clang_getRange(first, last));
}

uint32_t hash_tokens(const parsed_file *parsed, CXFile file) {
    g_autofree token *tokens = tokens_of(parsed, file);
    uint32_t hash = PH_HASH_START;
    for (const token *at = tokens; at->text; at++)
        hash = ph_hash_bytes(hash, at->text, strlen(at->text));
    return hash;
}

static bool is(const token *at, const char *text) {
    return g_strcmp0(at->text, text) == 0;
}

static bool is_use_of(const token *at, const char *macro) {
    return is(at, macro) && is(at + 1, "(") && at[2].text;
}

void note_left_out(const parsed_file *parsed) {
    code_unit *unit = parsed->unit;
    CXSourceRangeList *skipped = clang_getAllSkippedRanges(parsed->clang);
    for (unsigned i = 0; i < skipped->count; i++) {
        if (is_engine_file(line_of(clang_getRangeStart(skipped->ranges[i])).file)) continue;
        g_autofree token *tokens = tokens_in(parsed->clang, skipped->ranges[i]);
        bool in_directive = false;
        for (const token *at = tokens; at->text; at++) {
            const char *ending = is_use_of(at, "PH_KIND")    ? "_kind"
                                 : is_use_of(at, "PH_SCENE") ? "_scene"
                                                             : NULL;
            if (ending) g_ptr_array_add(unit->left_out, g_strconcat(at[2].text, ending, NULL));
            if (at->starts_line) in_directive = is(at, "#");
            if (!is_generated_name(at->text)) continue;
            g_ptr_array_add(unit->mentions, g_strdup(at->text));
            if (in_directive) g_ptr_array_add(unit->tested, g_strdup(at->text));
        }
    }
    clang_disposeSourceRangeList(skipped);
}

static void copy(GString *text, const token *from, const token *end) {
    for (const token *at = from; at < end; at++)
        g_string_append_printf(text, "%s%s", at->follows_space ? " " : "", at->text);
}

/* The first token from `at` that closes an outer bracket, or ends a statement, or is `stop`. */
static const token *end_of(const token *at, const char *stop) {
    for (int depth = 0; at->text && !is(at, ";") && !(is(at, "#") && at->starts_line); at++) {
        if (depth == 0 && is(at, stop)) break;
        depth += is(at, "(") + is(at, "{") - is(at, ")") - is(at, "}");
        if (depth < 0) break;
    }
    return at;
}

/* Copies a PH_KIND with only the arguments that the tool needs. */
static void copy_kind(GString *text, const token *name) {
    g_string_append_printf(text, "PH_KIND(%s", name->text);
    for (const token *at = name + 1, *end = NULL; is(at, ","); at = end) {
        end = end_of(at + 1, ",");
        if (is(at + 1, ".") && (is(at + 2, "sprite") || is(at + 2, "anim") || is(at + 2, "poses") ||
                                is(at + 2, "fields")))
            copy(text, at, end);
    }
    g_string_append(text, ");\n");
}

/* Copies what starts at `at`, as a declaration that stands alone, if the tool needs it. */
static void copy_declaration(GString *text, const token *at) {
    if (is_use_of(at, "PH_KIND")) {
        copy_kind(text, at + 2);
    } else if (is_use_of(at, "PH_SCENE")) {
        g_string_append_printf(text, "PH_SCENE(%s);\n", at[2].text);
    } else if (is_use_of(at, "PH_FIELDS")) {
        g_string_append_printf(text, "static const ph_type ph_type_%s = PH_TABLE(", at[2].text);
        copy(text, at + 2, end_of(at + 2, ")"));
        g_string_append(text, ");\n");
    } else if (is_use_of(at, "PH_RGB")) {
        g_string_append(text, "const ph_color PH_JOIN_(color_, __COUNTER__) = ");
        copy(text, at, end_of(at + 2, ")"));
        g_string_append(text, ");\n");
    } else if (is(at, "enum") && at[1].text && (is(at + 1, "{") || is(at + 2, "{"))) {
        copy(text, at, end_of(at + (is(at + 1, "{") ? 2 : 3), "}"));
        g_string_append(text, "};\n");
    } else if (at->text[0] == '"' && g_str_has_suffix(at->text + 1, "\"")) {
        g_string_append_printf(text, "const char PH_JOIN_(text_, __COUNTER__)[] = %s;\n", at->text);
    }
}

static enum CXChildVisitResult find_kind_macro(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                               CXClientData context) {
    const parsed_file *parsed = context;
    if (cursor.kind != CXCursor_MacroDefinition ||
        is_engine_file(line_of(clang_getCursorLocation(cursor)).file))
        return CXChildVisit_Continue;
    g_autofree token *tokens = tokens_in(parsed->clang, clang_getCursorExtent(cursor));
    for (const token *at = tokens; at->text; at++)
        if (is(at, "PH_KIND") || is(at, "PH_FIELDS")) parsed->unit->may_hide_kinds = true;
    return CXChildVisit_Continue;
}

/* Just the directives of a file, and the declarations that matter. A table there needs no struct.
 */
static char *salvage_text(const parsed_file *parsed, const char *path) {
    g_autofree token *tokens = tokens_of(parsed, clang_getFile(parsed->clang, path));
    GString *text = g_string_new("#undef sizeof\n#define sizeof(...) 1\n"
                                 "#undef offsetof\n#define offsetof(...) 0\n");
    for (const token *at = tokens, *end = NULL; at->text; at = end) {
        end = at + 1;
        if (is_generated_name(at->text))
            g_ptr_array_add(parsed->unit->mentions, g_strdup(at->text));
        if (is(at, "#") && at->starts_line) {
            while (end->text && !end->starts_line) end++;
            copy(text, at, end);
            g_string_append_c(text, '\n');
        } else {
            copy_declaration(text, at);
        }
    }
    return g_string_free(text, false);
}

/* After a missing bracket clang can pass over the rest of a file, so it is given simpler texts. */
void salvage_declarations(const parsed_file *parsed, const char *const *flags) {
    clang_visitChildren(clang_getTranslationUnitCursor(parsed->clang), find_kind_macro,
                        (void *)parsed);
    const GPtrArray *inputs = parsed->unit->inputs;
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    source_text *texts = g_new0(source_text, inputs->len + 1);
    for (guint i = 0; i < inputs->len; i++) {
        g_ptr_array_add(owned, salvage_text(parsed, inputs->pdata[i]));
        texts[i] = (source_text){inputs->pdata[i], owned->pdata[i]};
    }
    g_autoptr(parsed_file) salvaged = parse_file(parsed->unit, parsed->path, flags, texts);
    if (salvaged) note_declarations(salvaged);
    g_free(texts);
}

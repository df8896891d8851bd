/* A compiler reports a mistake inside PH_FIELDS many times over, through every layer of the macro.
 * This finds it first, and says it once. */
#include "packer/code/passes.h"
#include "packer/code/tables.h"

#include <string.h>

enum { MOST_FIELDS = 32 };

static const char text_prefix[] = "ph_fields_of_";

/* Splits `text` at the commas that are outside brackets and strings. */
static GStrv split(const char *text) {
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    const char *start = text;
    bool quoted = false;
    int depth = 0;
    for (const char *at = text;; at++) {
        quoted ^= *at == '"';
        if (!quoted) depth += (*at == '(') - (*at == ')');
        if (*at && (*at != ',' || depth > 0 || quoted)) continue;
        g_autofree char *part = g_strndup(start, (gsize)(at - start));
        g_strv_builder_add(parts, g_strstrip(part));
        if (!*at) return g_strv_builder_end(parts);
        start = at + 1;
    }
}

/* What to do about a field as it is written, or NULL if it has the right form. */
static const char *advice_on_form(const char *field) {
    static const char forms[] = "write each as (type, name), (type, name, count) or (type, name, "
                                "rows, columns), with commas between them";
    if (!g_regex_match_simple("^(\\(([^()]|(?1))*\\))$", field, 0, 0)) return forms;
    g_autofree char *inside = g_strndup(field + 1, strlen(field) - 2);
    g_auto(GStrv) parts = split(inside);
    guint count = 0;
    for (; parts[count] && strcmp(parts[count], "~") != 0; count++)
        if (!*parts[count]) return forms;
    if (count > 4)
        return "an array has at most two dimensions, so make the third a struct from PH_FIELDS";
    if (count < 2) return forms;
    if (strchr(parts[0], '*') || strchr(parts[1], '*'))
        return "a pointer would not survive a rewind, so keep a ph_handle, an index or an array of "
               "char";
    if (g_regex_match_simple("^(float|double|long double)$", parts[0], 0, 0))
        return "a game has no floating point, so use ph_fix";
    if (g_regex_match_simple("\\b(const|volatile|union)\\b", parts[0], 0, 0))
        return "a field cannot be const, volatile or a union";
    return strpbrk(parts[0], "[:=") || strpbrk(parts[1], "[:= ") ? forms : NULL;
}

static bool check_form(GPtrArray *refusals, const node *variable, const char *name) {
    g_autofree char *text = node_string(variable->children[0]);
    g_auto(GStrv) fields = split(text ? text : "");
    if (g_strv_length(fields) > MOST_FIELDS) {
        refuse(refusals, node_line(variable),
               "%s has %u fields, which is past the limit of %d; gather some in a struct from "
               "another PH_FIELDS",
               name, g_strv_length(fields), MOST_FIELDS);
        return false;
    }
    for (char **field = fields; *field; field++) {
        const char *advice = advice_on_form(*field);
        if (!advice) continue;
        refuse(refusals, node_line(variable), "field %d of %s is `%s`; %s",
               (int)(field - fields) + 1, name, *field, advice);
        return false;
    }
    return true;
}

static bool has_table(const code_unit *unit, const char *name) {
    for (guint i = 0; i < unit->fields->len; i++)
        if (strcmp(g_array_index(unit->fields, unit_field, i).table, name) == 0) return true;
    return engine_type_named(name);
}

static const char *name_of(CXType type) {
    const char *name = clang_text(clang_getTypeSpelling(type));
    return g_str_has_prefix(name, "struct ") ? name + strlen("struct ") : name;
}

/* For `typedef ph_fix speed`, this gives "ph_fix". The field would lose the meaning of that. */
static const char *table_behind(const code_unit *unit, CXType type) {
    CXCursor declaration = clang_getTypeDeclaration(type);
    if (declaration.kind != CXCursor_TypedefDecl) return NULL;
    CXType inner = clang_getTypedefDeclUnderlyingType(declaration);
    const ph_type *plain = engine_type_named(name_of(inner));
    if (plain && plain->meaning != PH_MEANS_STRUCT &&
        (plain->meaning <= PH_MEANS_UNSIGNED || plain->meaning == PH_MEANS_TEXT))
        return NULL;
    return has_table(unit, name_of(inner)) ? name_of(inner) : table_behind(unit, inner);
}

static void check_type(code_unit *unit, const node *member) {
    CXType written = type_of_items(clang_getCursorType(member->cursor));
    enum CXTypeKind kind = clang_getCanonicalType(written).kind;
    const char *name = name_of(written), *meant = table_behind(unit, written);
    bool is_long = kind == CXType_Long || kind == CXType_ULong;
    bool is_integer =
        kind == CXType_Enum || (kind >= CXType_Bool && kind <= CXType_LongLong && !is_long);
    if (has_table(unit, name) || (is_integer && !meant && !g_str_has_prefix(name, "ph_"))) return;
    g_autofree char *advice =
        meant     ? g_strdup_printf("write %s", meant)
        : is_long ? g_strdup("its width differs between targets, so use int32_t or int64_t")
        : kind == CXType_Record && !g_str_has_prefix(name, "ph_")
            ? g_strdup("define that struct with PH_FIELDS too")
            : g_strdup("keep a ph_handle, an id or an index instead");
    refuse(unit->refusals, node_line(member),
           "the field `%s` is a %s, which the engine cannot save or rewind; %s",
           cursor_name(member->cursor), name, advice);
}

static bool same_expansion(CXSourceLocation a, CXSourceLocation b) {
    CXFile files[2] = {0};
    unsigned offsets[2] = {0};
    clang_getExpansionLocation(a, &files[0], NULL, NULL, &offsets[0]);
    clang_getExpansionLocation(b, &files[1], NULL, NULL, &offsets[1]);
    return offsets[0] == offsets[1] && clang_File_isEqual(files[0], files[1]);
}

/* An unknown name may come from a macro or header that only the compiler is told of. */
static bool check_errors(const parsed_file *parsed, const node *variable, const char *name) {
    bool clean = true;
    for (unsigned i = 0, count = clang_getNumDiagnostics(parsed->clang); clean && i < count; i++) {
        CXDiagnostic said = clang_getDiagnostic(parsed->clang, i);
        CXSourceLocation where = clang_getDiagnosticLocation(said);
        const char *text = clang_text(clang_getDiagnosticSpelling(said));
        clean = clang_getDiagnosticSeverity(said) < CXDiagnostic_Error ||
                !same_expansion(where, clang_getCursorLocation(variable->cursor));
        if (!clean)
            refuse(parsed->unit->if_alone, line_of(where),
                   "%s, in the fields of %s; check the spelling, and declare it above them", text,
                   name);
        clang_disposeDiagnostic(said);
    }
    return clean;
}

void check_fields(const parsed_file *parsed) {
    for (guint i = 0; i < parsed->declarations->len; i++) {
        const node *variable = parsed->declarations->pdata[i];
        if (variable->kind != CXCursor_VarDecl || !variable->count ||
            !g_str_has_prefix(variable->symbol->name, text_prefix))
            continue;
        const char *name = variable->symbol->name + strlen(text_prefix);
        if (!check_form(parsed->unit->refusals, variable, name) ||
            !check_errors(parsed, variable, name) || i + 1 == parsed->declarations->len)
            continue;
        const node *record = parsed->declarations->pdata[i + 1];
        for (guint n = 0; n < record->count; n++)
            if (record->children[n]->kind == CXCursor_FieldDecl)
                check_type(parsed->unit, record->children[n]);
    }
}

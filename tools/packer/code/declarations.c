/* Kinds, scenes and fields are read from what their macros expand to, so a game's own macros and
 * #if work as they do in the build. */
#include "packer/code/passes.h"

#include "common/intern.h"
#include "common/spelling.h"

#include <phosphor/id.h>
#include <string.h>

static const char table_prefix[] = "ph_type_";

const char *table_named(const node *address) {
    const symbol *table = address && is_unary(address, "&") ? address->children[0]->symbol : NULL;
    bool is_table = table && g_str_has_prefix(table->name, table_prefix);
    return is_table ? text_intern(table->name + strlen(table_prefix)) : NULL;
}

const char *name_of_id(const node *id, const code_unit *unit) {
    int64_t value = 0;
    if (!id || !node_constant(id, &value)) return NULL;
    for (guint i = 0; i < unit->mentions->len; i++)
        if (ph_id_of(unit->mentions->pdata[i]) == value)
            return text_intern(unit->mentions->pdata[i]);
    return NULL;
}

/* The first value inside any depth of braces. */
static const node *first_value(const node *list) {
    if (!list || list->count == 0) return list;
    if (list->kind == CXCursor_InitListExpr || list->kind == CXCursor_CompoundLiteralExpr)
        return first_value(list->children[0]);
    return list->children[0]->kind == CXCursor_MemberRef
               ? first_value(list->children[list->count - 1])
               : list;
}

static void note_kind(code_unit *unit, const char *name, const node *list) {
    const char *shared = table_named(member_of(list, "fields"));
    const node *anim = member_of(list, "anim");
    unit_kind kind = {.name = text_intern(name),
                      .table = shared ? shared : table_named(member_of(list, "own_fields")),
                      .sprite = name_of_id(member_of(list, "sprite"), unit),
                      .anim =
                          name_of_id(anim ? anim : first_value(member_of(list, "poses")), unit)};
    for (guint i = 0; i < unit->kinds->len; i++)
        if (g_array_index(unit->kinds, unit_kind, i).name == kind.name) return;
    g_array_append_val(unit->kinds, kind);
}

/* For `const ph_kind bat_kind` and the ending "_kind", this gives "bat". Otherwise NULL. */
static char *defined_name(const node *variable, const char *ending) {
    const char *name = variable->symbol->name;
    g_autofree char *type = g_strconcat("const struct ph", ending, NULL);
    if (!g_str_has_suffix(name, ending) ||
        clang_Cursor_getStorageClass(variable->cursor) != CX_SC_None ||
        strcmp(clang_text(clang_getTypeSpelling(variable->type)), type) != 0)
        return NULL;
    return g_strndup(name, strlen(name) - strlen(ending));
}

static void note_variable(code_unit *unit, const node *variable) {
    const node *list = variable->count ? variable->children[0] : NULL;
    const char *name = variable->symbol->name;
    g_autofree char *kind = defined_name(variable, "_kind");
    char *scene = defined_name(variable, "_scene");
    if (kind) note_kind(unit, kind, list);
    if (scene) g_ptr_array_add(unit->scenes, scene);
    if (g_str_has_prefix(name, table_prefix))
        note_fields(unit, text_intern(name + strlen(table_prefix)), list);
}

/* Adds each constant that the argument of a PH_RGB can be. */
static void note_color(code_unit *unit, const node *rgb) {
    int64_t value = 0;
    if (node_constant(rgb, &value)) {
        uint32_t color = (uint32_t)value & 0xffffff;
        source_line where = node_line(rgb);
        g_array_append_val(unit->colors, color);
        g_ptr_array_add(unit->color_lines, g_strdup_printf("%s:%u", where.file, where.line));
    } else if (rgb->symbol && rgb->symbol->cursor.kind == CXCursor_VarDecl) {
        g_autoptr(GPtrArray) values = symbol_values(rgb->symbol);
        for (guint i = 0; i < values->len; i++) {
            const node *given = values->pdata[i];
            if (given->kind == CXCursor_InitListExpr || node_constant(given, &value))
                note_color(unit, given);
        }
    } else if (rgb->kind == CXCursor_InitListExpr || rgb->kind == CXCursor_ConditionalOperator) {
        for (guint i = rgb->kind == CXCursor_ConditionalOperator; i < rgb->count; i++)
            if (!rgb->children[i]->symbol || node_constant(rgb->children[i], &value))
                note_color(unit, rgb->children[i]);
    } else if ((rgb->kind == CXCursor_CStyleCastExpr || rgb->kind == CXCursor_ArraySubscriptExpr) &&
               rgb->count) {
        note_color(unit, rgb->children[0]);
    }
}

static bool is_opaque_bits(const node *at) {
    int64_t value = 0;
    return at->kind == CXCursor_IntegerLiteral && node_constant(at, &value) && value == 0xff000000;
}

/* A literal that ph_level_named or ph_id_of is given names an asset as its id would. */
static void note_name(code_unit *unit, const node *at, const char *text) {
    bool is_level = is_call_to(at->parent, "ph_level_named");
    g_autofree char *name = is_level || is_call_to(at->parent, "ph_id_of")
                                ? spelling_of(is_level ? "LEVEL" : "", text)
                                : NULL;
    source_line where = node_line(at);
    if (name) unit_add_use(unit, name + !is_level, where.file, where.line);
}

static bool is_blend_type(CXType type) {
    return type.kind == CXType_Enum &&
           strcmp(clang_text(clang_getTypeSpelling(type)), "enum ph_blend") == 0;
}

/* A mode that is worked out from a number, or kept in a field that data may fill, could be any. */
static void note_blend_mode(code_unit *unit, const node *at) {
    bool is_mode = is_blend_type(at->type), becomes_mode = is_blend_type(at->converted);
    bool is_named = at->kind == CXCursor_DeclRefExpr &&
                    g_str_has_prefix(clang_text(clang_getCursorSpelling(at->cursor)), "PH_BLEND_");
    int64_t value = 0;
    if ((is_mode || becomes_mode || is_named) && node_constant(at, &value))
        unit->blend_modes |= 1U << (value & 31);
    else if (is_mode ? at->kind == CXCursor_CStyleCastExpr || at->kind == CXCursor_FieldDecl ||
                           (is_assignment(at) && !is_binary(at, "="))
                     : becomes_mode && at->kind != CXCursor_ConditionalOperator)
        unit->blend_modes = ~0U;
}

static void note_constant(const node *at, void *context) {
    code_unit *unit = context;
    note_blend_mode(unit, at);
    note_lights(at, unit);
    g_autofree char *text = node_string(at);
    if (text && at->parent) note_name(unit, at, text);
    if (at->parent && is_binary(at, "|") && is_opaque_bits(at->children[0]) &&
        at->parent->kind == CXCursor_CStyleCastExpr &&
        strcmp(clang_text(clang_getTypeSpelling(clang_getCursorType(at->parent->cursor))),
               "ph_color") == 0)
        note_color(unit, at->children[1]);
}

void note_declarations(const parsed_file *parsed) {
    for (guint i = 0; i < parsed->declarations->len; i++) {
        const node *declaration = parsed->declarations->pdata[i];
        if (declaration->kind == CXCursor_VarDecl) note_variable(parsed->unit, declaration);
        node_walk(declaration, note_constant, parsed->unit);
        node_walk(declaration, note_texts, parsed->unit);
    }
}

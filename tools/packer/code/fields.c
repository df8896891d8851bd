/* Reads the table that a PH_FIELDS expands to, in the form that include/prelude.h gives it. */
#include "packer/code/passes.h"

#include "common/intern.h"

#include <string.h>

static const char *interned_string(const node *literal) {
    g_autofree char *text = literal ? node_string(literal) : NULL;
    return text_intern(text);
}

typedef struct member_search {
    const char *name;
    CXType type;
} member_search;

static enum CXVisitorResult find_member(CXCursor member, CXClientData context) {
    member_search *search = context;
    if (cursor_name(member) != search->name || clang_isInvalidDeclaration(member))
        return CXVisit_Continue;
    search->type = clang_getCanonicalType(type_of_items(clang_getCursorType(member)));
    return CXVisit_Break;
}

typedef struct enum_reader {
    GArray *enumerators;
    const char *type;
} enum_reader;

static enum CXChildVisitResult add_enumerator(CXCursor member, CXCursor parent G_GNUC_UNUSED,
                                              CXClientData context) {
    const enum_reader *reader = context;
    unit_enumerator row = {reader->type, cursor_name(member),
                           clang_getEnumConstantDeclValue(member)};
    if (member.kind == CXCursor_EnumConstantDecl) g_array_append_val(reader->enumerators, row);
    return CXChildVisit_Continue;
}

static void note_enum(code_unit *unit, const char *name, CXType type) {
    for (guint i = 0; i < unit->enumerators->len; i++)
        if (g_array_index(unit->enumerators, unit_enumerator, i).type == name) return;
    clang_visitChildren(clang_getTypeDeclaration(type), add_enumerator,
                        &(enum_reader){unit->enumerators, name});
}

/* The name of the table that PH_TABLE_OF_ picks. `type` is invalid if an error hides the struct. */
static const char *table_name(const char *written, CXType type) {
    if (g_str_has_prefix(written, "struct ")) return text_intern(written + strlen("struct "));
    bool is_plain_char = type.kind == CXType_Char_S || type.kind == CXType_Char_U;
    if (g_str_has_prefix(written, "ph_") || type.kind < CXType_Bool || type.kind > CXType_LongLong)
        return written;
    if (type.kind == CXType_Bool || is_plain_char)
        return text_intern(is_plain_char ? "char" : "_Bool");
    g_autofree char *name = g_strdup_printf("%sint%d_t", type_is_signed(type) ? "" : "u",
                                            8 * (int)clang_Type_getSizeOf(type));
    return text_intern(name);
}

static void note_row(code_unit *unit, const char *table, const node *row, const node *size) {
    enum { NAME, TYPE, OFFSET, COUNT };
    int64_t count = 0, columns = 0, flags = 0;
    if (row->count <= COUNT || !row->children[TYPE]->count ||
        !node_constant(row->children[COUNT], &count))
        return;
    const node *written = row->children[TYPE]->children[0];
    if (is_unary(written, "&") && written->children[0]->count == 2) {
        if (!node_constant(written->children[0]->children[1], &columns) || !columns)
            columns = UINT16_MAX;
        written = written->children[0]->children[0];
    }
    member_search member = {.name = interned_string(row->children[NAME])};
    const char *type = interned_string(written);
    if (!member.name || !type) return;
    if (size && size->operand.kind == CXType_Record)
        clang_Type_visitFields(size->operand, find_member, &member);
    if (member.type.kind == CXType_Enum) note_enum(unit, type, member.type);
    if (member_of(row, "flags")) node_constant(member_of(row, "flags"), &flags);
    unit_field field = {table,
                        member.name,
                        table_name(type, member.type),
                        interned_string(member_of(row, "former_names")),
                        (uint32_t)count,
                        (uint32_t)columns,
                        (uint32_t)flags};
    g_array_append_val(unit->fields, field);
}

void note_fields(code_unit *unit, const char *table, const node *list) {
    const node *array = member_of(list, "fields");
    if (!array || array->kind != CXCursor_CompoundLiteralExpr || array->count == 0) return;
    for (guint i = 0; i < unit->fields->len; i++)
        if (g_array_index(unit->fields, unit_field, i).table == table) return;
    const node *rows = array->children[0];
    for (guint i = 0; i < rows->count; i++)
        note_row(unit, table, rows->children[i], member_of(list, "size"));
}

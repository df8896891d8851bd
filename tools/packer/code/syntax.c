#include "packer/code/syntax.h"

#include "common/intern.h"
#include "common/path.h"
#include "common/system.h"
#include "packer/code/headers.h"

#include <string.h>

const char *clang_text(CXString text) {
    const char *bytes = clang_getCString(text), *kept = text_intern(bytes ? bytes : "");
    clang_disposeString(text);
    return kept;
}

const char *cursor_name(CXCursor cursor) {
    return clang_text(clang_getCursorSpelling(cursor));
}

const char *file_path(CXFile file) {
    const char *path = clang_text(clang_getFileName(file));
    g_autofree char *converted = SYSTEM_IS_WINDOWS ? path_from_system(g_strdup(path)) : NULL;
    if (converted) path = text_intern(converted);
    return g_str_has_prefix(path, "./") ? text_intern(path + strlen("./")) : path;
}

bool is_engine_file(const char *path) {
    return !*path || path_under(path, headers_folder());
}

source_line line_of(CXSourceLocation location) {
    CXFile file = NULL;
    unsigned line = 0;
    clang_getFileLocation(location, &file, &line, NULL, NULL);
    return (source_line){file_path(file), line};
}

source_line node_line(const node *at) {
    return line_of(clang_getCursorLocation(at->cursor));
}

void refuse(GPtrArray *refusals, source_line where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(refusals, g_strdup_printf("%s:%u: %s", where.file, where.line, text));
}

bool is_refused(const GPtrArray *refusals, source_line where) {
    g_autofree char *start = g_strdup_printf("%s:%u:", where.file, where.line);
    for (guint i = 0; i < refusals->len; i++)
        if (g_str_has_prefix(refusals->pdata[i], start)) return true;
    return false;
}

static const char *operator_of(CXCursor cursor) {
    static const char *const unary[] = {"++", "--", "++", "--", "&", "*", "+", "-", "~", "!"};
    static const char *const binary[] = {
        "",   "",   "*",  "/",  "%",  "+",   "-",   "<<", ">>", "",   "<",
        ">",  "<=", ">=", "==", "!=", "&",   "^",   "|",  "&&", "||", "=",
        "*=", "/=", "%=", "+=", "-=", "<<=", ">>=", "&=", "^=", "|=", ","};
    bool has_one = cursor.kind == CXCursor_UnaryOperator;
    if (!has_one && cursor.kind != CXCursor_BinaryOperator &&
        cursor.kind != CXCursor_CompoundAssignOperator)
        return "";
    unsigned number = libclang_operator(cursor);
    if (has_one) return number < G_N_ELEMENTS(unary) ? unary[number] : "";
    return number < G_N_ELEMENTS(binary) ? binary[number] : "";
}

static guint hash_cursor(const void *cursor) {
    return clang_hashCursor(*(const CXCursor *)cursor);
}

static gboolean same_cursor(const void *a, const void *b) {
    return clang_equalCursors(*(const CXCursor *)a, *(const CXCursor *)b) != 0;
}

static void symbol_free(void *old) {
    g_ptr_array_unref(((symbol *)old)->uses);
    g_free(old);
}

GHashTable *symbols_new(void) {
    return g_hash_table_new_full(hash_cursor, same_cursor, NULL, symbol_free);
}

static symbol *symbol_of(CXCursor declaration, GHashTable *symbols) {
    if (declaration.kind != CXCursor_VarDecl && declaration.kind != CXCursor_ParmDecl &&
        declaration.kind != CXCursor_FunctionDecl)
        return NULL;
    CXCursor first = clang_getCanonicalCursor(declaration);
    symbol *known = g_hash_table_lookup(symbols, &first);
    if (known) return known;
    known = g_new(symbol, 1);
    *known = (symbol){.cursor = first,
                      .name = cursor_name(first),
                      .number = g_hash_table_size(symbols),
                      .uses = g_ptr_array_new()};
    known->of_engine = is_engine_file(line_of(clang_getCursorLocation(first)).file) ||
                       g_str_has_prefix(known->name, "__builtin_");
    g_hash_table_insert(symbols, &known->cursor, known);
    return known;
}

static bool cursor_constant(CXCursor cursor, int64_t *value) {
    CXEvalResult result = clang_Cursor_Evaluate(cursor);
    if (!result) return false;
    bool is_integer = clang_EvalResult_getKind(result) == CXEval_Int;
    if (is_integer) *value = clang_EvalResult_getAsLongLong(result);
    clang_EvalResult_dispose(result);
    return is_integer;
}

static enum CXChildVisitResult add_child(CXCursor child, CXCursor parent G_GNUC_UNUSED,
                                         CXClientData children) {
    if (child.kind != CXCursor_TypeRef && !clang_isAttribute(child.kind))
        g_array_append_val(children, child);
    return CXChildVisit_Continue;
}

#define CURSOR(cursors, index) g_array_index(cursors, CXCursor, index)

static CXType type_of(CXCursor cursor) {
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

static void keep_only(GArray *cursors, CXCursor kept) {
    g_array_set_size(cursors, 0);
    if (!clang_Cursor_isNull(kept)) g_array_append_val(cursors, kept);
}

/* libclang lists the expressions inside types as children too, and those of every _Generic case. */
static void drop_what_never_runs(node *at, GArray *children) {
    int64_t condition = 0;
    CXCursor last = children->len ? CURSOR(children, children->len - 1) : clang_getNullCursor();
    switch (at->kind) {
    case CXCursor_VarDecl:
        keep_only(children, clang_Cursor_getVarDeclInitializer(at->cursor));
        break;
    case CXCursor_CStyleCastExpr:
    case CXCursor_CompoundLiteralExpr: keep_only(children, last); break;
    case CXCursor_UnaryExpr: at->operand = type_of(last); G_GNUC_FALLTHROUGH;
    case CXCursor_StaticAssert:
    case CXCursor_TypedefDecl:
    case CXCursor_FieldDecl:
    case CXCursor_ParmDecl: g_array_set_size(children, 0); break;
    case CXCursor_CallExpr:
        if (strcmp(cursor_name(at->cursor), "__builtin_constant_p") == 0)
            g_array_set_size(children, 1);
        break;
    case CXCursor_GenericSelectionExpr:
        for (guint i = children->len; i-- > 0;)
            if (i == 0 || !clang_equalTypes(type_of(CURSOR(children, i)), at->type))
                g_array_remove_index(children, i);
        break;
    case CXCursor_ConditionalOperator:
        if (children->len == 3 && cursor_constant(CURSOR(children, 0), &condition))
            keep_only(children, CURSOR(children, condition ? 1 : 2));
        break;
    default: break;
    }
}

/* Whether the node only passes on the value of its one child. */
static bool is_transparent(const node *at, const GArray *children) {
    return children->len == 1 && clang_isExpression(CURSOR(children, 0).kind) &&
           (at->kind == CXCursor_ParenExpr || at->kind == CXCursor_UnexposedExpr ||
            at->kind == CXCursor_ConditionalOperator || at->kind == CXCursor_GenericSelectionExpr);
}

static void link_symbol(node *at, GHashTable *symbols) {
    bool is_use = at->kind == CXCursor_DeclRefExpr;
    at->symbol = symbol_of(is_use ? clang_getCursorReferenced(at->cursor) : at->cursor, symbols);
    if (!at->symbol) return;
    bool is_tentative = at->kind == CXCursor_VarDecl && !at->symbol->definition &&
                        clang_Cursor_getStorageClass(at->cursor) != CX_SC_Extern;
    if (is_use)
        g_ptr_array_add(at->symbol->uses, at);
    else if (is_tentative || clang_isCursorDefinition(at->cursor))
        at->symbol->definition = at;
}

static node *build(CXCursor cursor, GHashTable *symbols, guint *count) {
    g_autoptr(GArray) children = g_array_new(false, false, sizeof(CXCursor));
    clang_visitChildren(cursor, add_child, children);
    node made = {.kind = cursor.kind,
                 .cursor = cursor,
                 .operation = operator_of(cursor),
                 .type = type_of(cursor)};
    made.converted = made.type;
    drop_what_never_runs(&made, children);
    if (is_transparent(&made, children)) {
        node *inner = build(CURSOR(children, 0), symbols, count);
        inner->converted = made.type;
        return inner;
    }
    node *at = g_memdup2(&made, sizeof made);
    link_symbol(at, symbols);
    at->number = (*count)++;
    at->count = children->len;
    at->children = g_new(node *, at->count);
    for (guint i = 0; i < at->count; i++) {
        at->children[i] = build(CURSOR(children, i), symbols, count);
        at->children[i]->parent = at;
    }
    return at;
}

node *node_build(CXCursor cursor, GHashTable *symbols) {
    return build(cursor, symbols, &(guint){0});
}

void node_free(node *root) {
    for (guint i = 0; i < root->count; i++) node_free(root->children[i]);
    g_free(root->children);
    g_free(root);
}

void node_walk(const node *root, node_visitor *visit, void *context) {
    visit(root, context);
    for (guint i = 0; i < root->count; i++) node_walk(root->children[i], visit, context);
}

const node *node_root(const node *at) {
    return at->parent ? node_root(at->parent) : at;
}

bool is_unary(const node *at, const char *operation) {
    return at->count == 1 && strcmp(at->operation, operation) == 0;
}

bool is_binary(const node *at, const char *operation) {
    return at->count == 2 && strcmp(at->operation, operation) == 0;
}

bool is_assignment(const node *at) {
    return is_binary(at, "=") || is_unary(at, "++") || is_unary(at, "--") ||
           (at->kind == CXCursor_CompoundAssignOperator && at->count == 2);
}

const symbol *node_callee(const node *at) {
    const symbol *named =
        at->kind == CXCursor_CallExpr && at->count ? at->children[0]->symbol : NULL;
    return named && named->cursor.kind == CXCursor_FunctionDecl ? named : NULL;
}

bool is_call_to(const node *at, const char *function) {
    return node_callee(at) && strcmp(node_callee(at)->name, function) == 0;
}

bool is_member(const node *at, const char *name) {
    return at->kind == CXCursor_MemberRefExpr && strcmp(cursor_name(at->cursor), name) == 0;
}

const node *member_of(const node *list, const char *member) {
    for (guint i = list ? list->count : 0; i-- > 0;) {
        const node *item = list->children[i];
        if (item->count == 2 && item->children[0]->kind == CXCursor_MemberRef &&
            strcmp(cursor_name(item->children[0]->cursor), member) == 0)
            return item->children[1];
    }
    return NULL;
}

bool nodes_match(const node *a, const node *b) {
    int64_t first = 0, second = 0;
    if (!clang_equalTypes(a->type, b->type)) return false;
    if (node_constant(a, &first)) return node_constant(b, &second) && first == second;
    bool match = a->kind == b->kind && a->symbol == b->symbol && a->count == b->count &&
                 strcmp(a->operation, b->operation) == 0 &&
                 cursor_name(a->cursor) == cursor_name(b->cursor);
    for (guint i = 0; match && i < a->count; i++)
        match = nodes_match(a->children[i], b->children[i]);
    return match;
}

bool node_constant(const node *at, int64_t *value) {
    return clang_isExpression(at->kind) && cursor_constant(at->cursor, value);
}

char *node_string(const node *at) {
    if (at->kind != CXCursor_StringLiteral) return NULL;
    /* libclang spells it in quotes, with octal escapes for bytes past ASCII. */
    const char *spelling = cursor_name(at->cursor), *open = strchr(spelling, '"');
    g_autoptr(GString) inside = g_string_new_len(open + 1, (gssize)strlen(open) - 2);
    g_string_replace(inside, "\\000", " ", 0);
    return g_strcompress(inside->str);
}

GPtrArray *symbol_values(const symbol *variable) {
    GPtrArray *values = g_ptr_array_new();
    if (variable->definition && variable->definition->count > 0)
        g_ptr_array_add(values, variable->definition->children[0]);
    for (guint i = 0; i < variable->uses->len; i++) {
        const node *use = variable->uses->pdata[i];
        if (is_binary(use->parent, "=") && use->parent->children[0] == use)
            g_ptr_array_add(values, use->parent->children[1]);
    }
    return values;
}

bool symbol_is_assigned(const symbol *variable) {
    for (guint i = 0; i < variable->uses->len; i++) {
        const node *use = variable->uses->pdata[i];
        if (is_assignment(use->parent) && use->parent->children[0] == use) return true;
    }
    return false;
}

bool symbol_is_local(const symbol *variable) {
    return variable->cursor.kind != CXCursor_FunctionDecl &&
           clang_Cursor_hasVarDeclGlobalStorage(variable->cursor) != 1;
}

const node *symbol_first_value(const symbol *variable) {
    if (!variable || variable->cursor.kind != CXCursor_VarDecl || !symbol_is_local(variable))
        return NULL;
    g_autoptr(GPtrArray) values = symbol_values(variable);
    return values->len ? values->pdata[0] : NULL;
}

bool type_is_signed(CXType type) {
    return type.kind >= CXType_SChar && type.kind <= CXType_Int128;
}

bool type_is_array(CXType type) {
    return clang_getArrayElementType(type).kind != CXType_Invalid;
}

CXType type_of_items(CXType type) {
    return type_is_array(type) ? type_of_items(clang_getArrayElementType(type)) : type;
}

bool type_is_const(CXType type) {
    return clang_isConstQualifiedType(type) ||
           (type_is_array(type) && type_is_const(clang_getArrayElementType(type)));
}

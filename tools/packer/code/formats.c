/* A % in text that is passed as a format has the call read arguments that are not there. clang
 * checks literal formats. This refuses any other, unless it can only be one of the game's literals.
 */
#include "packer/code/passes.h"

#include <stdlib.h>
#include <string.h>

/* Which parameter is the function's format, from 1; or 0. libclang gives attributes only as text.
 */
static guint format_position(CXCursor function) {
    static const char start[] = "format(printf, ";
    if (!clang_Cursor_hasAttrs(function)) return 0;
    CXPrintingPolicy policy = clang_getCursorPrintingPolicy(function);
    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_TerseOutput, true);
    const char *found = strstr(clang_text(clang_getCursorPrettyPrinted(function, policy)), start);
    clang_PrintingPolicy_dispose(policy);
    return found ? (guint)strtoul(found + strlen(start), NULL, 10) : 0;
}

static bool is_format_parameter(const symbol *parameter) {
    CXCursor function = clang_getCursorSemanticParent(parameter->cursor);
    guint position = format_position(clang_getCanonicalCursor(function));
    return position > 0 &&
           clang_equalCursors(clang_Cursor_getArgument(function, position - 1), parameter->cursor);
}

typedef struct search {
    bool has_arguments;
    int depth;
    bool safe;
} search;

static bool is_safe(const node *text, search state);

static void check_result(const node *at, void *context) {
    search *state = context;
    if (at->kind == CXCursor_ReturnStmt && at->count && !is_safe(at->children[0], *state))
        state->safe = false;
}

static bool holds_safe_text(const symbol *variable, search state) {
    const node *definition = variable->definition;
    if (variable->cursor.kind == CXCursor_ParmDecl) return is_format_parameter(variable);
    if (!definition) return false;
    /* A local array or struct is a buffer, unless it is const. */
    if (symbol_is_local(variable) && definition->type.kind != CXType_Pointer &&
        !type_is_const(definition->type) &&
        clang_getArrayElementType(definition->type).kind != CXType_Pointer)
        return false;
    for (guint i = 0; i < variable->uses->len; i++) {
        const node *use = variable->uses->pdata[i], *outer = use->parent;
        bool is_element = outer->kind == CXCursor_ArraySubscriptExpr && outer->children[0] == use;
        if (symbol_is_local(variable) && is_unary(outer, "&")) return false;
        if (is_element && is_assignment(outer->parent) && outer->parent->children[0] == outer)
            return false;
    }
    g_autoptr(GPtrArray) values = symbol_values(variable);
    for (guint i = 0; i < values->len; i++)
        if (!is_safe(values->pdata[i], state)) return false;
    return true;
}

static bool is_safe(const node *text, search state) {
    enum { MOST_DEPTH = 16 };
    g_autofree char *literal = node_string(text);
    if (literal) return state.has_arguments || !strchr(literal, '%');
    if (state.depth++ > MOST_DEPTH) return false;
    const symbol *callee = node_callee(text);
    if (callee && callee->definition) node_walk(callee->definition, check_result, &state);
    if (text->kind == CXCursor_CallExpr) return callee && callee->definition && state.safe;
    if (text->symbol && text->symbol->cursor.kind != CXCursor_FunctionDecl)
        return holds_safe_text(text->symbol, state);
    bool is_part =
        text->kind == CXCursor_ArraySubscriptExpr || text->kind == CXCursor_MemberRefExpr;
    for (guint i = text->kind == CXCursor_ConditionalOperator; i < (is_part ? 1 : text->count);
         i++) {
        const node *inner = text->children[i];
        bool is_number = inner->type.kind >= CXType_Bool && inner->type.kind <= CXType_LastBuiltin;
        if (!is_number && !is_safe(inner, state)) return false;
    }
    return true;
}

void check_formats(const node *at, void *context) {
    const code_unit *unit = context;
    const symbol *callee = node_callee(at);
    guint position = callee ? format_position(callee->cursor) : 0;
    if (position == 0 || position >= at->count) return;
    const node *format = at->children[position];
    search state = {.has_arguments = at->count > position + 1, .safe = true};
    if (format->kind == CXCursor_StringLiteral || is_safe(format, state)) return;
    refuse(unit->refusals, node_line(format),
           "the format of %s is not a string literal, so a %% in the text could crash the game; %s",
           callee->name,
           state.has_arguments
               ? "write the format here, or mark a function that passes its own on with PH_PRINTF"
               : "put \"%s\" before the text");
}

#include "packer/code/places.h"

#include "common/intern.h"

#include <stdlib.h>
#include <string.h>

/* How many variables and functions a pointer is followed back through. */
enum { MOST_DEPTH = 4 };

G_GNUC_PRINTF(1, 2) static const char *place_from(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_intern(text);
}

const char *place_within(const char *whole, const char *part) {
    return whole ? place_from("%s%s.", whole, part) : NULL;
}

const char *place_of_variable(const symbol *variable) {
    if (variable->of_engine) return NULL;
    return symbol_is_local(variable) ? place_from("%%%s@%u.", variable->name, variable->number)
                                     : place_from("%s.", variable->name);
}

/* The root for what a pointer of unknown value points to: `name` says where the pointer is from. */
static const char *root_from(const char *name, const char *source) {
    return place_from("%s(%.*s).", name, source ? (int)strlen(source) - 1 : 0,
                      source ? source : "");
}

static const char *element_of(const char *array, const node *index) {
    int64_t value = 0;
    return place_within(array, node_constant(index, &value) ? place_from("[%lld]", (long long)value)
                                                            : "[]");
}

static bool is_pointer(const node *at) {
    return at->type.kind == CXType_Pointer || type_is_array(at->type);
}

static const char *pointed_to(const node *pointer, int depth);

static const char *lvalue_at(const node *at, int depth) {
    if (at->symbol) return place_of_variable(at->symbol);
    if (at->count == 0) return NULL;
    const node *base = at->children[0];
    if (is_unary(at, "*")) return pointed_to(base, depth);
    if (at->kind == CXCursor_ArraySubscriptExpr)
        return element_of(pointed_to(base, depth), at->children[at->count - 1]);
    if (at->kind != CXCursor_MemberRefExpr) return NULL;
    const char *whole = is_pointer(base) ? pointed_to(base, depth) : lvalue_at(base, depth);
    CXCursor owner = clang_getCursorSemanticParent(clang_getCursorReferenced(at->cursor));
    return owner.kind == CXCursor_UnionDecl ? whole : place_within(whole, cursor_name(at->cursor));
}

/* A function of this file that ends by returning a pointer points to what that does. */
static const char *result_of(const node *call, const symbol *callee, int depth) {
    const node *body =
        callee->definition ? callee->definition->children[callee->definition->count - 1] : NULL;
    const node *last = body && body->count ? body->children[body->count - 1] : NULL;
    bool returns = last && last->kind == CXCursor_ReturnStmt && last->count && depth < MOST_DEPTH;
    const char *inner = returns ? pointed_to(last->children[0], depth + 1) : NULL;
    if (inner && !strpbrk(inner, "%$")) return inner;
    return root_from(callee->name, call->count > 1 ? pointed_to(call->children[1], depth) : NULL);
}

static const char *pointed_to(const node *pointer, int depth) {
    const symbol *variable = pointer->symbol, *callee = node_callee(pointer);
    if (!is_pointer(pointer)) return NULL;
    if (variable && variable->cursor.kind == CXCursor_ParmDecl) {
        CXCursor function = clang_getCursorSemanticParent(variable->cursor);
        for (int i = 0; i < clang_Cursor_getNumArguments(function); i++)
            if (clang_equalCursors(clang_Cursor_getArgument(function, (unsigned)i),
                                   variable->cursor))
                return place_from("$%d.", i);
    }
    if (type_is_array(pointer->type)) return lvalue_at(pointer, depth);
    if (is_unary(pointer, "&")) return lvalue_at(pointer->children[0], depth);
    if (pointer->count && (pointer->kind == CXCursor_CStyleCastExpr || is_assignment(pointer)))
        return pointed_to(pointer->children[0], depth);
    if (is_binary(pointer, "+"))
        return element_of(pointed_to(pointer->children[0], depth), pointer->children[1]);
    if (is_call_to(pointer, "ph_spawn")) return place_from("ph_spawn(%%%u).", pointer->number);
    if (callee) return result_of(pointer, callee, depth);
    const node *value = depth < MOST_DEPTH ? symbol_first_value(variable) : NULL;
    const char *first = value ? pointed_to(value, depth + 1) : NULL;
    const char *holder = first ? NULL : lvalue_at(pointer, depth);
    return holder ? root_from("*", holder) : first;
}

const char *place_of(const node *lvalue) {
    return lvalue_at(lvalue, 0);
}

const char *place_pointed_to(const node *pointer) {
    return pointed_to(pointer, 0);
}

const char *place_for_caller(const char *place, char *const *arguments) {
    const char *parameter = strchr(place, '$');
    if (!parameter) return place;
    char *rest = NULL;
    guint index = (guint)strtoul(parameter + 1, &rest, 10);
    const char *argument = index < g_strv_length((char **)arguments) ? arguments[index] : "";
    if (!*argument) return NULL;
    return place_from("%.*s%.*s%s", (int)(parameter - place), place, (int)strlen(argument) - 1,
                      argument, rest);
}

bool places_overlap(const char *a, const char *b) {
    while (*a && *b) {
        size_t first = strcspn(a, ".") + 1, second = strcspn(b, ".") + 1;
        bool any_index = *a == '[' && *b == '[' && (a[1] == ']' || b[1] == ']');
        if (!any_index && (first != second || memcmp(a, b, first) != 0)) return false;
        a += first;
        b += second;
    }
    return true;
}

char *place_name(const char *place) {
    if (place_is_local(place)) return g_strndup(place + 1, strcspn(place + 1, "@"));
    g_auto(GStrv) parts = g_strsplit(place, ".", -1);
    for (guint i = g_strv_length(parts); i-- > 0;)
        if (*parts[i] && !strpbrk(parts[i], "[()$")) return g_strdup(parts[i]);
    return NULL;
}

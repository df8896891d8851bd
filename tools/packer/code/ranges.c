#include "packer/code/ranges.h"

#include "packer/code/places.h"

#include <math.h>

/* How many variables a value is followed back through. */
enum { MOST_DEPTH = 3 };

/* How far a loop is taken to count if its limit is not known. */
enum { MOST_TURNS = INT16_MAX };

typedef struct test_search {
    const char *place;
    bool found;
} test_search;

static void find_sign_test(const node *at, void *context) {
    static const char *const comparing[] = {"<", "<=", ">", ">=", "==", "!=", NULL};
    test_search *search = context;
    int64_t limit = 0;
    bool is_test = at->kind == CXCursor_IfStmt || at->kind == CXCursor_ConditionalOperator ||
                   is_unary(at, "!") ||
                   (g_strv_contains(comparing, at->operation) && at->count == 2 &&
                    node_constant(at->children[1], &limit) && limit <= 1);
    if (is_test && at->count && place_of(at->children[0]) == search->place) search->found = true;
}

/* Whether its function tests the value against zero, as in `if (n > 0)`. */
static bool is_sign_tested(const node *at) {
    test_search search = {place_of(at), false};
    if (search.place) node_walk(node_root(at), find_sign_test, &search);
    return search.found;
}

typedef struct estimate {
    bool data_is_signed;
    int depth;
} estimate;

static double least_value(const node *at, estimate how);

static double least_of_children(const node *at, guint first, estimate how) {
    double least = INFINITY;
    for (guint i = first; i < at->count; i++) {
        double next = least_value(at->children[i], how);
        least = MIN(least, next);
    }
    return least;
}

/* The values that this file's calls give to a parameter. Free the array. */
static GPtrArray *arguments_for(const symbol *parameter, const symbol *function) {
    GPtrArray *values = g_ptr_array_new();
    for (guint i = 0; function && i < function->uses->len; i++) {
        const node *call = ((const node *)function->uses->pdata[i])->parent;
        for (guint n = 1; node_callee(call) == function && n < call->count; n++)
            if (clang_equalCursors(clang_Cursor_getArgument(function->definition->cursor, n - 1),
                                   parameter->cursor))
                g_ptr_array_add(values, call->children[n]);
    }
    return values;
}

static double least_of_variable(const node *at, estimate how) {
    const symbol *variable = at->symbol;
    if (how.depth++ == MOST_DEPTH) return 0;
    g_autoptr(GPtrArray) values = variable->cursor.kind == CXCursor_ParmDecl
                                      ? arguments_for(variable, node_root(at)->symbol)
                                      : symbol_values(variable);
    double least = values->len ? INFINITY : 0;
    for (guint i = 0; i < values->len; i++) {
        double next = least_value(values->pdata[i], how);
        least = MIN(least, next);
    }
    for (guint i = 0; i < variable->uses->len; i++) {
        const node *use = variable->uses->pdata[i], *sum = use->parent;
        if (is_binary(sum, "+=") && sum->children[0] == use &&
            least_value(sum->children[1], how) < 0)
            return -1;
    }
    return least;
}

static double least_of_difference(const node *left, const node *right, estimate how) {
    int64_t taken = 0;
    /* `i + count - 1` is the usual way to stay above zero, and a time since is never below it. */
    if (is_binary(left, "+") || is_call_to(left, "ph_scene_age") || is_member(left, "age") ||
        is_sign_tested(left))
        return 0;
    if (node_constant(right, &taken)) return least_value(left, how) - (double)taken;
    /* As in `LAST - i` and `WIDTH - 2 * margin`. */
    return node_constant(left, &taken) && taken > 0 ? 0 : -1;
}

static double least_value(const node *at, estimate how) {
    int64_t value = 0;
    if (node_constant(at, &value)) return (double)value;
    if (at->kind == CXCursor_InitListExpr) return least_of_children(at, 0, how);
    if (!type_is_signed(at->type) || is_sign_tested(at)) return 0;
    if (at->symbol) return least_of_variable(at, how);
    if (at->count == 0) return 0;
    const node *left = at->children[0], *right = at->children[at->count - 1];
    if (at->kind == CXCursor_ArraySubscriptExpr && left->symbol && type_is_array(left->type) &&
        type_is_const(left->type) && left->symbol->cursor.kind == CXCursor_VarDecl)
        return least_of_variable(left, how);
    if (at->kind == CXCursor_ArraySubscriptExpr || is_unary(at, "*") || is_member(at, "x") ||
        is_member(at, "y"))
        return how.data_is_signed ? -1 : 0;
    if (at->kind == CXCursor_CStyleCastExpr) return least_value(left, how);
    if (at->kind == CXCursor_ConditionalOperator) return least_of_children(at, 1, how);
    if (is_call_to(at, "ph_stream_range")) return least_value(at->children[2], how);
    if (is_call_to(at, "ph_sin") || is_call_to(at, "ph_cos") || is_unary(at, "-")) return -1;
    if (is_unary(at, "--")) return is_sign_tested(left) ? 0 : -1;
    if (is_binary(at, "-")) return least_of_difference(left, right, how);
    if (is_binary(at, "+")) return least_value(left, how) + least_value(right, how);
    if (is_binary(at, "*")) return least_of_children(at, 0, how) < 0 ? -1 : 0;
    bool keeps_sign = is_binary(at, "/") || is_binary(at, "%") || is_binary(at, ">>");
    return keeps_sign && least_value(left, how) < 0 ? -1 : 0;
}

bool may_be_negative(const node *at, bool data_is_signed) {
    return least_value(at, (estimate){data_is_signed, 0}) < 0;
}

/* The `limit` of a `for (...; counter < limit; ...)` whose body the counter is used in, or NULL. */
static const node *limit_of(const node *counter) {
    for (const node *body = counter; body->parent; body = body->parent) {
        const node *loop = body->parent;
        if (loop->kind != CXCursor_ForStmt || loop->count != 4 || loop->children[3] != body)
            continue;
        const node *test = loop->children[1];
        if ((is_binary(test, "<") || is_binary(test, "<=")) &&
            test->children[0]->symbol == counter->symbol)
            return test->children[1];
    }
    return NULL;
}

double greatest_value(const node *at) {
    int64_t value = 0;
    if (node_constant(at, &value)) return value < 0 ? INFINITY : (double)value;
    const node *limit = at->symbol ? limit_of(at) : NULL;
    if (limit) return isinf(greatest_value(limit)) ? MOST_TURNS : greatest_value(limit);
    if (at->kind == CXCursor_CStyleCastExpr && at->count) return greatest_value(at->children[0]);
    if (!is_binary(at, "+") && !is_binary(at, "*") && !is_binary(at, "<<")) return INFINITY;
    double left = greatest_value(at->children[0]), right = greatest_value(at->children[1]);
    if (isinf(left) || isinf(right)) return INFINITY;
    if (is_binary(at, "<<")) return right > 31 ? INFINITY : left * (double)(1U << (int)right);
    return is_binary(at, "+") ? left + right : left * right;
}

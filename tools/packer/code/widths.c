/* Refuses arithmetic whose result depends on the target.
 *
 * `long` has 64 bits on Linux and 32 elsewhere, and a game has no need of it. size_t differs too,
 * but a game does need it. Sizes and indices are small, and sums and products agree in their low
 * 32 bits, so size_t is refused only where the bits above those could come down. */
#include "packer/code/passes.h"

#include <string.h>

/* The file is parsed for wasm32, where size_t and its like are `long` underneath. */
static bool width_varies(CXType type) {
    return type.kind == CXType_Long || type.kind == CXType_ULong;
}

static bool is_integer(CXType type) {
    return (type.kind > CXType_Bool && type.kind <= CXType_Int128) || type.kind == CXType_Enum;
}

/* The name of the type, as it is written, if that is a `long` or its like; otherwise NULL. */
static const char *long_in(CXType type) {
    if (type.kind == CXType_Pointer) return long_in(clang_getPointeeType(type));
    if (type_is_array(type)) return long_in(clang_getArrayElementType(type));
    if (type.kind == CXType_FunctionProto) return long_in(clang_getResultType(type));
    if (!width_varies(clang_getCanonicalType(type))) return NULL;
    const char *name = clang_text(clang_getTypeSpelling(type));
    return width_varies(type) || strstr(name, "int_fast") ? name : NULL;
}

/* As in `ph_log(level, "%ld", (long)count)`. */
static bool is_cast_to_print(const node *cast) {
    const symbol *callee = node_callee(cast->parent);
    return callee && clang_Cursor_isVariadic(callee->cursor) && cast->count &&
           clang_Type_getSizeOf(cast->children[0]->converted) <= 4;
}

void check_long(const node *at, void *context) {
    GPtrArray *refusals = ((const code_unit *)context)->refusals;
    CXType written = at->kind == CXCursor_TypedefDecl
                         ? clang_getTypedefDeclUnderlyingType(at->cursor)
                         : clang_getCursorType(at->cursor);
    bool names_type = clang_isDeclaration(at->kind) || at->kind == CXCursor_CompoundLiteralExpr ||
                      (at->kind == CXCursor_CStyleCastExpr && !is_cast_to_print(at));
    const char *name = names_type ? long_in(written) : NULL;
    if (name)
        refuse(refusals, node_line(at),
               "`%s` has 64 bits on Linux and 32 on other targets; use int32_t or int64_t, or "
               "their unsigned forms",
               name);
    if (at->kind == CXCursor_IntegerLiteral && width_varies(at->type))
        refuse(refusals, node_line(at),
               "a number that ends in L is a `long`, which has 64 bits on Linux and 32 on other "
               "targets; drop the L, or write LL");
    if (at->kind == CXCursor_FieldDecl && clang_getFieldDeclBitWidth(at->cursor) > 32)
        refuse(refusals, node_line(at),
               "compilers compute differently with a bit-field of more than 32 bits; use a whole "
               "int64_t");
}

static enum CXVisitorResult find_varying_member(CXCursor member, CXClientData found);

static bool size_varies(CXType type) {
    bool found = false;
    if (type_is_array(type)) return size_varies(clang_getArrayElementType(type));
    if (type.kind == CXType_Record) clang_Type_visitFields(type, find_varying_member, &found);
    return found || type.kind == CXType_Pointer || width_varies(type);
}

static enum CXVisitorResult find_varying_member(CXCursor member, CXClientData found) {
    if (size_varies(clang_getCanonicalType(clang_getCursorType(member)))) *(bool *)found = true;
    return CXVisit_Continue;
}

/* The largest expression round `at` that is all computed in size_t. */
static const node *outermost(const node *at) {
    while (width_varies(at->converted) && width_varies(at->parent->type) &&
           !is_assignment(at->parent) &&
           (*at->parent->operator|| at->parent->kind == CXCursor_ConditionalOperator))
        at = at->parent;
    return at;
}

static bool becomes_fixed_width(const node *at) {
    CXType type = at->parent->kind == CXCursor_CStyleCastExpr || is_assignment(at->parent)
                      ? at->parent->type
                      : at->converted;
    return is_integer(type) && !width_varies(type);
}

static void check_size(const node *size, GPtrArray *refusals) {
    const node *outer = size->parent, *whole = outermost(size);
    bool is_count = is_binary(outer, "/") && outer->children[0]->kind == outer->children[1]->kind;
    bool is_compared =
        whole->parent->kind == CXCursor_BinaryOperator && whole->parent->type.kind == CXType_Int;
    if (!is_count && size_varies(size->operand) && (is_compared || becomes_fixed_width(whole)))
        refuse(refusals, node_line(size),
               "this size differs between targets, as those of pointers, size_t and `long` do; use "
               "it only as a size in memory");
}

static bool is_small_factor(const node *at, int64_t most) {
    int64_t value = 0;
    return at->kind == CXCursor_UnaryExpr ||
           (node_constant(at, &value) && value >= 0 && value <= most);
}

typedef enum excess {
    FITS,         /**< in 32 bits */
    MAY_BE_BELOW, /**< zero, where it wraps round */
    MAY_BE_ABOVE, /**< 32 bits */
} excess;

static excess excess_of(const node *at, int depth);

static excess excess_of_operator(const node *at, int depth) {
    const node *left = at->children[0], *right = at->children[at->count - 1];
    int64_t a = 0, b = 0;
    bool is_constant = node_constant(left, &a) && node_constant(right, &b),
         is_unsigned = at->type.kind == CXType_ULong;
    excess first = excess_of(left, depth),
           second = at->count == 2 ? excess_of(right, depth) : first;
    if (is_binary(at, "&")) return MIN(first, second);
    if (is_binary(at, "%")) return FITS;
    if (is_unsigned && (is_unary(at, "~") || is_unary(at, "-"))) return MAY_BE_ABOVE;
    if (is_binary(at, "*") &&
        (is_constant ? (double)a * (double)b > INT32_MAX
                     : !is_small_factor(left, 256) && !is_small_factor(right, 256)))
        return MAY_BE_ABOVE;
    if (is_binary(at, "<<") &&
        (is_constant ? b > 30 || a > INT32_MAX >> (b & 31) : !is_small_factor(right, 8)))
        return MAY_BE_ABOVE;
    /* `(i + count - 1) % count` is the usual way to stay above zero. */
    if (is_binary(at, "-") && is_unsigned && width_varies(left->converted) &&
        (is_constant ? a < b : !is_binary(left, "+")))
        return MAX(MAX(first, second), MAY_BE_BELOW);
    return MAX(first, second);
}

static excess excess_of(const node *at, int depth) {
    enum { MOST_DEPTH = 4 };
    int64_t value = 0;
    if (!width_varies(at->type))
        return at->converted.kind == CXType_ULong && node_constant(at, &value) && value < 0
                   ? MAY_BE_ABOVE
                   : FITS;
    if (at->kind == CXCursor_CStyleCastExpr && at->count)
        return at->type.kind == CXType_ULong && node_constant(at->children[0], &value) && value < 0
                   ? MAY_BE_ABOVE
                   : excess_of(at->children[0], depth);
    if (*at->operator&& !is_assignment(at)) return excess_of_operator(at, depth);
    /* A difference that is kept in a variable is taken to be a length. */
    const node *given = depth < MOST_DEPTH ? symbol_first_value(at->symbol) : NULL;
    bool changes =
        given && given->parent->kind == CXCursor_VarDecl && symbol_is_assigned(at->symbol);
    return given && !changes && excess_of(given, depth + 1) == MAY_BE_ABOVE ? MAY_BE_ABOVE : FITS;
}

/* Whether `product` multiplies a variable and is stored back in it, as the step of a hash is. */
static bool grows_in_place(const node *product) {
    bool is_shift = product->operator[0] == '<';
    if (product->count != 2 || (!is_shift && product->operator[0] != '*')) return false;
    const node *left = product->children[0], *right = product->children[1];
    if (is_small_factor(right, is_shift ? 1 : 2) || is_small_factor(left, is_shift ? 1 : 2))
        return false;
    if (is_assignment(product)) return true;
    const node *whole = outermost(product), *store = whole->parent;
    const symbol *target =
        is_assignment(store) && !is_binary(whole, "&") ? store->children[0]->symbol : NULL;
    return target && width_varies(store->type) &&
           (left->symbol == target || right->symbol == target);
}

static bool brings_high_bits_down(const node *at) {
    static const char *const dividing[] = {"/", "%", ">>", "/=", "%=", ">>=", NULL};
    const node *whole = outermost(at);
    CXType result = at->parent->kind == CXCursor_CStyleCastExpr || is_assignment(at->parent)
                        ? at->parent->type
                        : at->converted;
    if (is_integer(result) && clang_Type_getSizeOf(result) == 8) return excess_of(at, 0) != FITS;
    if (!g_strv_contains(dividing, at->operator) || at->count != 2) return false;
    int64_t divisor = 0;
    bool keeps_low_bits = at->operator[0] == '%' && node_constant(at->children[1], &divisor) &&
                          (divisor & (divisor - 1)) == 0;
    bool is_index = at->operator[0] != '%' && whole->parent->kind == CXCursor_ArraySubscriptExpr;
    excess dividend = keeps_low_bits || is_index ? FITS : excess_of(at->children[0], 0);
    return dividend == MAY_BE_ABOVE ||
           (dividend == MAY_BE_BELOW && (at->operator[0] == '%' || becomes_fixed_width(whole)));
}

static bool casts_pointer(const node *at) {
    return at->kind == CXCursor_CStyleCastExpr && is_integer(at->type) && at->count &&
           at->children[0]->converted.kind == CXType_Pointer;
}

static void find_integer_made_pointer(const node *at, void *found) {
    int64_t value = 0;
    if (at->kind == CXCursor_CStyleCastExpr && at->type.kind == CXType_Pointer && at->count &&
        is_integer(at->children[0]->type) &&
        !(node_constant(at->children[0], &value) && value == 0))
        *(bool *)found = true;
}

/* A `void *` parameter may hold a number that the caller has cast to one. */
static bool may_hold_number(const node *pointer) {
    if (!pointer->symbol || pointer->symbol->cursor.kind != CXCursor_ParmDecl ||
        clang_getPointeeType(pointer->type).kind != CXType_Void)
        return false;
    const node *function = pointer;
    while (function->parent) function = function->parent;
    bool found = false;
    for (guint i = 0; i < function->symbol->uses->len; i++) {
        const node *user = function->symbol->uses->pdata[i];
        while (user->parent) user = user->parent;
        node_walk(user, find_integer_made_pointer, &found);
    }
    return found;
}

/* As in aligning a pointer, or measuring from one to another. */
static bool loses_address(const node *cast) {
    const node *outer = cast->parent, *user = outermost(cast)->parent;
    return (user->kind == CXCursor_CStyleCastExpr && user->type.kind == CXType_Pointer) ||
           (is_binary(outer, "-") && casts_pointer(outer->children[0]) &&
            casts_pointer(outer->children[1]));
}

void check_widths(const node *at, void *context) {
    GPtrArray *refusals = ((const code_unit *)context)->refusals;
    int64_t value = 0;
    if (!clang_isExpression(at->kind)) return;
    if (at->kind == CXCursor_UnaryExpr) check_size(at, refusals);
    if (width_varies(at->type) && (grows_in_place(at) || brings_high_bits_down(at)) &&
        !is_refused(refusals, node_line(at)))
        refuse(refusals, node_line(at),
               "this is computed in size_t or `long`, which wraps round at 64 bits on some targets "
               "and 32 on others; cast the operands to int32_t, uint32_t or int64_t");
    if (casts_pointer(at) && !node_constant(at, &value) && !loses_address(at) &&
        !may_hold_number(at->children[0]))
        refuse(refusals, node_line(at),
               "a pointer is cast to a number, which differs from run to run; use an actor's "
               "handle, or an index");
}

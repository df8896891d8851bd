/* Refuses arithmetic whose result depends on the target.
 *
 * `long` has 64 bits on Linux and 32 elsewhere, and a game has no need of it. size_t differs too,
 * but a game does need it. Sizes and indices are small, and sums and products agree in their low
 * 32 bits, so size_t is refused only where the bits above those could come down. */
#include "packer/code/passes.h"
#include "packer/code/ranges.h"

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
    if (name && !is_refused(refusals, node_line(at)))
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

typedef struct layout {
    bool varies;
    long long used; /* bytes that are not padding */
} layout;

static enum CXVisitorResult add_member(CXCursor member, CXClientData whole);

/* DOS aligns an int64_t to 4 bytes, and so has less padding beside one. */
static bool size_varies(CXType type) {
    if (type_is_array(type)) return size_varies(clang_getArrayElementType(type));
    if (type.kind != CXType_Record) return type.kind == CXType_Pointer || width_varies(type);
    layout members = {0};
    clang_Type_visitFields(type, add_member, &members);
    return members.varies ||
           (clang_Type_getAlignOf(type) == 8 && clang_Type_getSizeOf(type) - members.used >= 4);
}

static enum CXVisitorResult add_member(CXCursor member, CXClientData whole) {
    layout *members = whole;
    CXType type = clang_getCanonicalType(clang_getCursorType(member));
    members->varies = members->varies || size_varies(type);
    members->used += clang_Type_getSizeOf(type);
    return CXVisit_Continue;
}

/* The largest expression round `at` that is all computed in size_t. */
static const node *outermost(const node *at) {
    while (width_varies(at->converted) && width_varies(at->parent->type) &&
           !is_assignment(at->parent) &&
           (*at->parent->operation || at->parent->kind == CXCursor_ConditionalOperator))
        at = at->parent;
    return at;
}

/* The type that the value is converted or cast to, or stored as. */
static CXType destination_of(const node *at) {
    bool is_given = at->parent->kind == CXCursor_CStyleCastExpr || is_assignment(at->parent);
    return is_given ? at->parent->type : at->converted;
}

static bool becomes_fixed_width(const node *at) {
    return is_integer(destination_of(at)) && !width_varies(destination_of(at));
}

static void check_size(const node *size, GPtrArray *refusals) {
    const node *outer = size->parent, *whole = outermost(size);
    bool is_count = is_binary(outer, "/") && outer->children[0]->kind == outer->children[1]->kind;
    bool is_compared =
        whole->parent->kind == CXCursor_BinaryOperator && whole->parent->type.kind == CXType_Int;
    bool is_in_table = g_str_has_prefix(cursor_name(node_root(size)->cursor), "ph_type_");
    if (!is_count && !is_in_table && size_varies(size->operand) &&
        (is_compared || becomes_fixed_width(whole)))
        refuse(refusals, node_line(size),
               "this size differs between targets, as those of pointers, size_t and padding do; "
               "use it only as a size in memory");
}

static bool is_small_factor(const node *at, int64_t most) {
    int64_t value = 0;
    return at->kind == CXCursor_UnaryExpr ||
           (node_constant(at, &value) && value >= 0 && value <= most);
}

/* How the value of a size_t could leave the 32 bits that all targets have. */
typedef enum excess {
    FITS,            /**< in 32 bits */
    MAY_BE_NEGATIVE, /**< and so wrap round */
    MAY_BE_LARGE,    /**< past 32 bits */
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
    if (is_unsigned && (is_unary(at, "~") || is_unary(at, "-"))) return MAY_BE_LARGE;
    if (greatest_value(at) <= INT32_MAX) return FITS;
    if (is_binary(at, "*") &&
        (is_constant ? (double)a * (double)b > INT32_MAX
                     : !is_small_factor(left, 256) && !is_small_factor(right, 256)))
        return MAY_BE_LARGE;
    if (is_binary(at, "<<") &&
        (is_constant ? b > 30 || a > INT32_MAX >> (b & 31) : !is_small_factor(right, 8)))
        return MAY_BE_LARGE;
    /* `(i + count - 1) % count` is the usual way to stay above zero. */
    if (is_binary(at, "-") && is_unsigned && width_varies(left->converted) &&
        (is_constant ? a < b : !is_binary(left, "+")))
        return MAX(MAX(first, second), MAY_BE_NEGATIVE);
    return MAX(first, second);
}

/* For a value of fixed width that becomes a size_t. */
static excess excess_of_conversion(const node *at) {
    int64_t value = 0;
    if (destination_of(at).kind != CXType_ULong) return FITS;
    if (node_constant(at, &value)) return value < 0 ? MAY_BE_LARGE : FITS;
    /* An operator may bring it back above zero, as in `(n - 1 + count) % count`. */
    bool is_meant = !*at->parent->operation || is_assignment(at->parent);
    return is_meant && (is_binary(at, "-") || is_unary(at, "-")) ? MAY_BE_NEGATIVE : FITS;
}

static excess excess_of(const node *at, int depth) {
    enum { MOST_DEPTH = 4 };
    if (!width_varies(at->type)) return excess_of_conversion(at);
    if (at->kind == CXCursor_CStyleCastExpr && at->count) return excess_of(at->children[0], depth);
    if (*at->operation && !is_assignment(at)) return excess_of_operator(at, depth);
    /* A local that is given one value is that value. */
    const node *given = depth < MOST_DEPTH ? symbol_first_value(at->symbol) : NULL;
    bool changes =
        given && given->parent->kind == CXCursor_VarDecl && symbol_is_assigned(at->symbol);
    return given && !changes ? excess_of(given, depth + 1) : FITS;
}

/* Whether `product` multiplies a variable and is stored back in it, as the step of a hash is. */
static bool grows_in_place(const node *product) {
    bool is_shift = product->operation[0] == '<';
    if (product->count != 2 || (!is_shift && product->operation[0] != '*')) return false;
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

static bool keeps_low_bits(const node *at) {
    int64_t divisor = 0;
    return at->operation[0] == '%' && node_constant(at->children[1], &divisor) &&
           (divisor & (divisor - 1)) == 0;
}

/* As in `sum / count`, where C makes a size_t of the sum to match the count. A remainder is mostly
 * taken of an index, and a quotient of any sort of number. */
static bool divides_negative(const node *at) {
    if (at->count != 2 || (at->operation[0] != '/' && at->operation[0] != '%')) return false;
    const node *dividend = at->children[0];
    return at->children[1]->type.kind == CXType_ULong && type_is_signed(dividend->type) &&
           !keeps_low_bits(at) && may_be_negative(dividend, at->operation[0] == '/');
}

static bool brings_high_bits_down(const node *at) {
    static const char *const dividing[] = {"/", "%", ">>", "/=", "%=", ">>=", NULL};
    const node *whole = outermost(at);
    CXType result = destination_of(at);
    if (is_integer(result) && clang_Type_getSizeOf(result) == 8) return excess_of(at, 0) != FITS;
    if (!g_strv_contains(dividing, at->operation) || at->count != 2) return false;
    bool is_index = at->operation[0] != '%' && whole->parent->kind == CXCursor_ArraySubscriptExpr;
    excess dividend = keeps_low_bits(at) || is_index ? FITS : excess_of(at->children[0], 0);
    return dividend == MAY_BE_LARGE ||
           (dividend == MAY_BE_NEGATIVE && (at->operation[0] == '%' || becomes_fixed_width(whole)));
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
    if (!node_root(pointer)->symbol || !pointer->symbol ||
        pointer->symbol->cursor.kind != CXCursor_ParmDecl ||
        clang_getPointeeType(pointer->type).kind != CXType_Void)
        return false;
    const GPtrArray *calls = node_root(pointer)->symbol->uses;
    bool found = false;
    for (guint i = 0; i < calls->len; i++)
        node_walk(node_root(calls->pdata[i]), find_integer_made_pointer, &found);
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
    if (divides_negative(at) && !is_refused(refusals, node_line(at)))
        refuse(refusals, node_line(at),
               "a number that may be negative is divided by a size_t, which makes it wrap round at "
               "64 bits on some targets and 32 on others; count an array with PH_COUNT, which is "
               "an int, or cast the divisor to int");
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

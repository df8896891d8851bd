/* Warns where whole numbers and fixed point are mixed up, as in `vel.x = 4`. To a compiler they are
 * one type, so this goes by how declarations are spelled: ph_fix is fixed point, and any other
 * integer is whole, unless the file ever stores fixed point in it. Where it cannot tell, it says
 * nothing. */
#include "packer/code/passes.h"

#include <string.h>

typedef enum scale { UNKNOWN, WHOLE, FIXED } scale;

/* A larger constant may be a fraction that is written out, such as 32768 for a half. */
enum { LARGEST_WHOLE = 2048, ONE = 65536 };

typedef struct checker {
    code_unit *unit;
    GHashTable *holders; /* The names of plain integers that are given more than whole numbers. */
} checker;

static bool spelled(CXType type, const char *name) {
    type = type_of_items(type);
    for (CXCursor declared;
         (declared = clang_getTypeDeclaration(type)).kind == CXCursor_TypedefDecl;
         type = clang_getTypedefDeclUnderlyingType(declared))
        if (strcmp(cursor_name(declared), name) == 0) return true;
    return false;
}

/* Wider and unsigned integers are used for sums of products and for bits. */
static scale scale_of_type(CXType type) {
    if (spelled(type, "ph_fix")) return FIXED;
    enum CXTypeKind kind = clang_getCanonicalType(type_of_items(type)).kind;
    bool is_small =
        kind == CXType_Int || kind == CXType_Short || kind == CXType_SChar || kind == CXType_UChar;
    return is_small ? WHOLE : UNKNOWN;
}

/* These take either, and give what they take. */
static bool takes_either(const symbol *callee) {
    static const char *const names[] = {"ph_min",  "ph_max",      "ph_clamp",        "ph_abs",
                                        "ph_sign", "ph_ratio",    "ph_div",          "ph_mul",
                                        "ph_lerp", "ph_approach", "ph_stream_range", NULL};
    return g_strv_contains(names, callee->name);
}

static scale scale_of(const checker *check, const node *at);

static scale shared_scale(const checker *check, const node *at, guint first) {
    scale shared = UNKNOWN;
    for (guint i = first; i < at->count; i++) {
        int64_t value = 1;
        if (at->children[i]->type.kind == CXType_Pointer ||
            (node_constant(at->children[i], &value) && value == 0))
            continue;
        scale next = scale_of(check, at->children[i]);
        if (next == FIXED || next == UNKNOWN) return next;
        shared = next;
    }
    return shared;
}

static scale scale_of_call(const checker *check, const node *call) {
    const symbol *callee = node_callee(call);
    if (!callee) return UNKNOWN;
    if (is_call_to(call, "ph_mul") || is_call_to(call, "ph_div")) {
        /* A whole number times a fraction is whole, and so is one that is divided by a fraction. */
        scale a = scale_of(check, call->children[1]),
              b = scale_of(check, call->children[call->count - 1]);
        return a == FIXED && b == FIXED ? FIXED : UNKNOWN;
    }
    if (is_call_to(call, "ph_lerp"))
        return scale_of(check, call->children[1]) == FIXED ? FIXED : UNKNOWN;
    if (takes_either(callee) && !is_call_to(call, "ph_sign") && !is_call_to(call, "ph_ratio"))
        return shared_scale(check, call, 1);
    scale result = scale_of_type(clang_getCursorResultType(callee->cursor));
    return result == WHOLE && (g_hash_table_contains(check->holders, callee->name) ||
                               !(callee->of_engine || callee->definition))
               ? UNKNOWN
               : result;
}

static scale scale_of_operation(const checker *check, const node *at) {
    scale a = scale_of(check, at->children[0]), b = scale_of(check, at->children[1]);
    int64_t left = 0, right = 0;
    node_constant(at->children[0], &left);
    node_constant(at->children[1], &right);
    if (is_binary(at, "+") || is_binary(at, "-"))
        return a == FIXED || b == FIXED ? FIXED : a == b ? a : UNKNOWN;
    if (a == UNKNOWN || b == UNKNOWN) return UNKNOWN;
    if (is_binary(at, "*")) return a == WHOLE ? b : b == WHOLE ? FIXED : UNKNOWN;
    if (is_binary(at, "/"))
        return a == b ? WHOLE : a == FIXED && right < LARGEST_WHOLE / 8 ? FIXED : UNKNOWN;
    return is_binary(at, "%") && a == b ? a : UNKNOWN;
}

/* The name that stands for a variable, a member or an array's items among the holders. */
static const char *holder_name(const node *at) {
    if (at->kind == CXCursor_ArraySubscriptExpr) return holder_name(at->children[0]);
    return at->symbol || at->kind == CXCursor_MemberRefExpr ? cursor_name(at->cursor) : NULL;
}

static scale scale_of(const checker *check, const node *at) {
    int64_t value = 0;
    if (at->kind == CXCursor_CallExpr) return scale_of_call(check, at);
    if (at->kind == CXCursor_ConditionalOperator) return shared_scale(check, at, 1);
    if (at->kind == CXCursor_BinaryOperator && at->count == 2) return scale_of_operation(check, at);
    if (is_unary(at, "-") || is_unary(at, "+")) return scale_of(check, at->children[0]);
    scale declared = scale_of_type(clang_getCursorType(at->cursor));
    if (declared != WHOLE) return declared;
    if (at->kind == CXCursor_CStyleCastExpr)
        return at->count && scale_of(check, at->children[0]) == WHOLE ? WHOLE : UNKNOWN;
    if (node_constant(at, &value)) {
        /* An enum's member may have been given a PH_FIX. */
        bool is_small = value >= -LARGEST_WHOLE && value <= LARGEST_WHOLE;
        return is_small && (at->kind == CXCursor_IntegerLiteral ||
                            !g_hash_table_contains(check->holders, cursor_name(at->cursor)))
                   ? WHOLE
                   : UNKNOWN;
    }
    if (!holder_name(at)) return UNKNOWN;
    bool of_engine = is_engine_file(
        line_of(clang_getCursorLocation(clang_getCursorReferenced(at->cursor))).file);
    return of_engine || !g_hash_table_contains(check->holders, holder_name(at)) ? WHOLE : UNKNOWN;
}

/* Visits each value that goes somewhere, with the declaration that says what is wanted there. */
typedef void flow_visitor(checker *check, const node *value, CXType wanted, CXCursor declaration);

typedef struct member_list {
    CXCursor items[64];
    guint count;
} member_list;

static enum CXVisitorResult add_member(CXCursor member, CXClientData context) {
    member_list *list = context;
    list->items[list->count++] = member;
    return list->count < G_N_ELEMENTS(list->items) ? CXVisit_Continue : CXVisit_Break;
}

static void flow_into(checker *check, const node *value, CXCursor declaration,
                      flow_visitor *visit) {
    CXType wanted = clang_getCursorType(declaration);
    if (value->kind != CXCursor_InitListExpr) visit(check, value, wanted, declaration);
    for (guint i = 0;
         value->kind == CXCursor_InitListExpr && type_is_array(value->type) && i < value->count;
         i++)
        flow_into(check, value->children[i], declaration, visit);
}

static void flow_into_struct(checker *check, const node *list, flow_visitor *visit) {
    member_list members = {0};
    clang_Type_visitFields(list->type, add_member, &members);
    for (guint i = 0; i < list->count; i++) {
        const node *item = list->children[i],
                   *member = item->count > 1 ? item->children[item->count - 2] : NULL;
        if (member && member->kind == CXCursor_MemberRef) {
            flow_into(check, item->children[item->count - 1],
                      clang_getCursorReferenced(member->cursor), visit);
            members.count = 0;
        } else if (i < members.count) {
            /* Without braces round an inner struct, the places of what follows are unknown. */
            CXType type = clang_getCanonicalType(clang_getCursorType(members.items[i]));
            if ((type.kind == CXType_Record || type_is_array(type)) &&
                !clang_equalTypes(type, item->type))
                members.count = 0;
            if (members.count) flow_into(check, item, members.items[i], visit);
        }
    }
}

static void each_flow(checker *check, const node *at, flow_visitor *visit) {
    const symbol *callee = node_callee(at);
    if ((at->kind == CXCursor_VarDecl || at->kind == CXCursor_EnumConstantDecl) && at->count)
        flow_into(check, at->children[0], at->cursor, visit);
    if (is_binary(at, "=") || is_binary(at, "+=") || is_binary(at, "-=")) {
        const node *target = at->children[0];
        while (target->kind == CXCursor_ArraySubscriptExpr) target = target->children[0];
        visit(check, at->children[1], clang_getCursorType(at->children[0]->cursor),
              clang_getCursorReferenced(target->cursor));
    }
    if (at->kind == CXCursor_ReturnStmt && at->count)
        visit(check, at->children[0], clang_getCursorResultType(node_root(at)->cursor),
              node_root(at)->cursor);
    if (at->kind == CXCursor_InitListExpr && at->type.kind == CXType_Record)
        flow_into_struct(check, at, visit);
    CXCursor function = !callee              ? clang_getNullCursor()
                        : callee->definition ? callee->definition->cursor
                                             : callee->cursor;
    for (int i = 0; callee && !takes_either(callee) && i < clang_Cursor_getNumArguments(function) &&
                    i + 1 < (int)at->count;
         i++)
        flow_into(check, at->children[i + 1], clang_Cursor_getArgument(function, (unsigned)i),
                  visit);
    for (guint i = 0; i < at->count; i++) each_flow(check, at->children[i], visit);
}

static bool is_engines(CXCursor declaration) {
    return is_engine_file(line_of(clang_getCursorLocation(declaration)).file);
}

static void note_holder(checker *check, const node *value, CXType wanted, CXCursor declaration) {
    int64_t constant = 1;
    if (scale_of_type(wanted) == WHOLE && !is_engines(declaration) &&
        scale_of(check, value) != WHOLE && !(node_constant(value, &constant) && constant == 0))
        g_hash_table_add(check->holders, (char *)cursor_name(declaration));
}

static void warn(const checker *check, const node *value, const char *problem, const char *name) {
    if (!is_refused(check->unit->warnings, node_line(value)))
        refuse(check->unit->warnings, node_line(value), "%s%s%s %s", *name ? "`" : "", name,
               *name ? "`" : "this", problem);
}

static bool is_whole_and_not_zero(const checker *check, const node *value) {
    int64_t constant = 1;
    return scale_of(check, value) == WHOLE && !(node_constant(value, &constant) && constant == 0);
}

static void check_flow(checker *check, const node *value, CXType wanted, CXCursor declaration) {
    if (scale_of_type(wanted) == FIXED && is_whole_and_not_zero(check, value))
        warn(check, value,
             "is fixed point and is given a whole number, so it gets 65536 times too little; put "
             "the number in PH_FIX",
             cursor_name(declaration));
    if (scale_of_type(wanted) == WHOLE && is_engines(declaration) &&
        scale_of(check, value) == FIXED)
        warn(check, value,
             "is a whole number and is given fixed point, so it gets 65536 times too much; use "
             "ph_floor or ph_round",
             cursor_name(declaration));
}

static void check_operation(const node *at, void *context) {
    static const char *const like_with_like[] = {"+", "-", "<", ">", "<=", ">=", "==", "!=", NULL};
    const checker *check = context;
    bool either = node_callee(at) && takes_either(node_callee(at)) && !is_call_to(at, "ph_mul") &&
                  !is_call_to(at, "ph_div") && !is_call_to(at, "ph_ratio") &&
                  !is_call_to(at, "ph_lerp");
    bool any_fixed = false, any_whole = false;
    for (guint i = either;
         (either || g_strv_contains(like_with_like, at->operation)) && i < at->count; i++) {
        int64_t constant = 0;
        /* As in PH_ONE - 1, the least step is what a 1 means here. */
        bool is_step = at->count == 2 && i == 1 && node_constant(at->children[0], &constant) &&
                       node_constant(at->children[1], &constant) && constant == 1;
        any_fixed |= scale_of(check, at->children[i]) == FIXED;
        any_whole |= !is_step && is_whole_and_not_zero(check, at->children[i]);
    }
    if (any_fixed && any_whole)
        warn(check, at,
             "mixes fixed point with a whole number; put the number in PH_FIX, or use ph_floor on "
             "the other",
             "");
    if (!is_binary(at, "*") && !is_binary(at, "*=")) return;
    const node *left = at->children[0];
    if (left->kind == CXCursor_GenericSelectionExpr && left->count)
        left = left->children[left->count - 1];
    int64_t factor = 0;
    if (scale_of(check, left) == FIXED && scale_of(check, at->children[1]) == FIXED)
        warn(check, at, "multiplies fixed point by fixed point, which overflows; use ph_mul", "");
    if (left->kind == CXCursor_CStyleCastExpr && left->count &&
        is_call_to(at->parent, "ph_fix_narrow") && node_constant(at->children[1], &factor) &&
        factor == ONE && scale_of(check, left->children[0]) == FIXED)
        warn(check, at,
             "gives fixed point to PH_FIX or ph_vec, which take whole numbers; drop the PH_FIX, or "
             "use ph_vec_fix",
             "");
}

void check_fixed_point(const parsed_file *parsed) {
    g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);
    checker check = {parsed->unit, holders};
    if (parsed->unit->has_errors) return;
    for (guint known = G_MAXUINT; known != g_hash_table_size(holders);) {
        known = g_hash_table_size(holders);
        for (guint i = 0; i < parsed->declarations->len; i++)
            each_flow(&check, parsed->declarations->pdata[i], note_holder);
    }
    for (guint i = 0; i < parsed->declarations->len; i++) {
        each_flow(&check, parsed->declarations->pdata[i], check_flow);
        node_walk(parsed->declarations->pdata[i], check_operation, &check);
    }
}

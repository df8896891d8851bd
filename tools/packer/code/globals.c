/* Snapshots hold declared fields only, so a game may keep nothing else that changes. */
#include "packer/code/passes.h"

/* Whether `inner` is the struct or array that its parent takes a part of. */
static bool is_whole_of_parent(const node *inner) {
    const node *outer = inner->parent;
    if (outer->kind == CXCursor_MemberRefExpr) return inner->type.kind == CXType_Record;
    return (outer->kind == CXCursor_ArraySubscriptExpr || is_unary(outer, "*")) &&
           type_is_array(inner->type);
}

/* Whether this use of an object changes it, or makes a pointer that could. */
static bool may_change(const node *use) {
    while (is_whole_of_parent(use)) use = use->parent;
    if (is_assignment(use->parent) && use->parent->children[0] == use) return true;
    const node *address = is_unary(use->parent, "&") ? use->parent
                          : type_is_array(use->type) ? use
                                                     : NULL;
    while (
        address && address->parent->type.kind == CXType_Pointer &&
        (is_binary(address->parent, "+") || address->parent->kind == CXCursor_ConditionalOperator))
        address = address->parent;
    if (address && is_unary(address->parent, "*")) return may_change(address->parent);
    return address && address->converted.kind == CXType_Pointer &&
           !type_is_const(clang_getPointeeType(address->converted));
}

static bool is_writable(const symbol *variable) {
    /* Any other file could change it. */
    if (clang_getCursorLinkage(variable->cursor) == CXLinkage_External) return true;
    for (guint i = 0; i < variable->uses->len; i++)
        if (may_change(variable->uses->pdata[i])) return true;
    return false;
}

void check_globals(const node *at, void *context) {
    static const char advice[] =
        "which rewinding, replays and reloading would miss; make it const, "
        "or a field in a PH_FIELDS";
    const code_unit *unit = context;
    if (at->kind == CXCursor_VarDecl && at->symbol->definition == at &&
        !symbol_is_local(at->symbol) && !type_is_const(at->type) &&
        !g_str_has_prefix(at->symbol->name, "ph_registration") && is_writable(at->symbol))
        refuse(unit->refusals, node_line(at), "`%s` is a writable global or static, %s",
               at->symbol->name, advice);
    if (at->kind == CXCursor_CompoundLiteralExpr && !type_is_const(at->type) &&
        node_root(at)->kind != CXCursor_FunctionDecl && may_change(at))
        refuse(unit->refusals, node_line(at), "this compound literal is a writable global, %s",
               advice);
}

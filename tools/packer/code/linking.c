/* Refuses what Linux would link and another target would not. DOS and the browser have no C
 * library, and none of the routines that a compiler calls for floating point or for wider integers.
 */
#include "packer/code/passes.h"

#include <string.h>

/* Every target has these, since compilers call them unasked. */
static const char *const everywhere[] = {"memcpy", "memmove", "memset", "memcmp",
                                         "strlen", "strcmp",  NULL};

static bool is_floating(CXType type) {
    return (type.kind >= CXType_Float && type.kind <= CXType_LongDouble) ||
           type.kind == CXType_Complex;
}

static bool is_constant(const node *at) {
    CXEvalResult result = clang_Cursor_Evaluate(at->cursor);
    if (result) clang_EvalResult_dispose(result);
    return result;
}

static bool is_library_builtin(const char *name) {
    return g_str_has_prefix(name, "__builtin_") &&
           !g_strv_contains(everywhere, name + strlen("__builtin_")) &&
           g_regex_match_simple("^__builtin_(str|stp|mem|wcs|wmem|b(cmp|copy|zero)|r?index|.*"
                                "printf|[mc]alloc|realloc|free|abort|setjmp|longjmp)",
                                name, 0, 0);
}

static const char *what_does_not_link(const node *at) {
    if (clang_isExpression(at->kind) && (is_floating(at->type) || is_floating(at->converted)) &&
        !is_constant(at))
        return "this is worked out in floating point, which a game does not have; put the fraction "
               "in PH_FIX, and use ph_mul";
    if (at->type.kind == CXType_Int128 || at->type.kind == CXType_UInt128)
        return "DOS has no integers of 128 bits; use int64_t";
    if (at->type.kind == CXType_Atomic)
        return "a game has one thread, and a 486 lacks some atomic operations; drop _Atomic";
    if (at->kind == CXCursor_GCCAsmStmt)
        return "assembly runs on one processor only; write it in C";
    if (node_callee(at) && is_library_builtin(node_callee(at)->name))
        return "this builtin calls the C library, which a game does not have; use <string.h> or "
               "ph_format";
    return NULL;
}

void check_linking(const node *at, void *context) {
    code_unit *unit = context;
    const symbol *named = at->symbol;
    const char *problem = what_does_not_link(at);
    if (problem && !is_refused(unit->refusals, node_line(at)))
        refuse(unit->refusals, node_line(at), "%s", problem);
    if (!named || named->of_engine || clang_getCursorLinkage(named->cursor) != CXLinkage_External)
        return;
    if (named->definition == at) g_ptr_array_add(unit->defined, g_strdup(named->name));
    if (named->definition || at->kind != CXCursor_DeclRefExpr || at != named->uses->pdata[0] ||
        g_strv_contains(everywhere, named->name) || g_str_has_prefix(named->name, "ph_") ||
        is_generated_name(named->name))
        return;
    g_ptr_array_add(unit->needed, g_strdup(named->name));
    refuse(unit->needed_lines, node_line(at),
           "none of the game's files defines `%s`, and a game has no C library to take it from; "
           "define it, or check the spelling",
           named->name);
}

void check_headers(const parsed_file *parsed) {
    for (unsigned i = 0, count = clang_getNumDiagnostics(parsed->clang); i < count; i++) {
        CXDiagnostic said = clang_getDiagnostic(parsed->clang, i);
        const char *text = clang_text(clang_getDiagnosticSpelling(said));
        CXSourceLocation where = clang_getDiagnosticLocation(said);
        /* The compiler refuses the commonest headers itself, with the calls to use instead. */
        if (g_str_has_suffix(text, "file not found") &&
            !g_regex_match_simple("^'(assert|math|stdio|stdlib|time)\\.h'", text, 0, 0))
            refuse(parsed->unit->if_alone, line_of(where),
                   "%s; add the file, or check its spelling. Of the C library a game has only "
                   "<string.h> and the headers that need no code",
                   text);
        clang_disposeDiagnostic(said);
    }
}

void check_needs(const GPtrArray *units, GPtrArray *refusals) {
    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint u = 0; u < units->len; u++) {
        const code_unit *unit = units->pdata[u];
        if (unit->has_errors) return;
        for (guint i = 0; i < unit->defined->len; i++)
            g_hash_table_add(defined, unit->defined->pdata[i]);
    }
    for (guint u = 0; u < units->len; u++) {
        const code_unit *unit = units->pdata[u];
        for (guint i = 0; i < unit->needed->len; i++)
            if (g_hash_table_add(defined, unit->needed->pdata[i]))
                g_ptr_array_add(refusals, g_strdup(unit->needed_lines->pdata[i]));
    }
}

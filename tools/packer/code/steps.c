/* Boils each function down to steps: what it reads, writes and calls, and where it jumps. The
 * checks in effects.c run on those, across all files, without the syntax. */
#include "common/intern.h"
#include "packer/code/passes.h"
#include "packer/code/places.h"

#include <string.h>

/* What the engine's calls do to the state, besides what their parameters show. Each name has a
 * space on both sides. A STEP_CALL is for the hooks that the call runs at once, by their type. */
static const struct {
    step_type type;
    const char *place, *functions;
} engine_effects[] = {
    {STEP_CALL, "void (struct ph_actor *, struct ph_hit *)", " ph_hurt "},
    {STEP_CALL, "void (const struct ph_actor *, struct ph_shape *)",
     " ph_touching ph_actor_touches ph_actors_touch "},
    {STEP_READ, PLACE_OF_CHANCE, " ph_stream_next ph_stream_range "},
    {STEP_WRITE, "ph_play_stream().", " ph_random_seed "},
    {STEP_WRITE, "ph_looks_stream().", " ph_random_seed ph_burst "},
    {STEP_WRITE, "the order of actors.", " ph_spawn ph_hurt ph_level_open "},
    {STEP_WRITE, "$0.the number of actors.", " ph_spawn "},
    {STEP_ADD, "which actors live.", " ph_kill ph_remove ph_hurt "},
    {STEP_READ, "which actors live.",
     " ph_count ph_count_in ph_first ph_next ph_nearest ph_touching "},
    {STEP_WRITE, "$0.whether it lives.", " ph_kill ph_remove ph_hurt "},
    {STEP_READ, "$0.whether it lives.", " ph_alive "},
    {STEP_WRITE, "$0.health.", " ph_hurt "},
    {STEP_WRITE, "$0.invulnerable.", " ph_protect "},
    {STEP_WRITE, "$0.vel.y.", " ph_body_jump "},
    {STEP_WRITE, "$0.pos.", " ph_body_move "},
    {STEP_READ, "$0.pos.", " ph_off_screen ph_actor_touches ph_actors_touch ph_body_floor_ahead "},
    {STEP_WRITE, "the level.", " ph_level_open ph_level_tile_set "},
    {STEP_READ, "the level.", " ph_level_tile_at ph_level_touches ph_ray_cast ph_line_of_sight "},
    {STEP_WRITE, "the camera.",
     " ph_camera_follow ph_camera_move_to ph_camera_cut_to ph_camera_shake ph_camera_split "
     "ph_camera_select "},
    {STEP_READ, "the camera.",
     " ph_camera_center ph_camera_corner ph_camera_sees ph_camera_view "
     "ph_screen_to_world ph_world_to_screen ph_actor_to_screen "},
    {STEP_WRITE, "the next scene.", " ph_scene_go ph_scene_fade "},
    {STEP_READ, "the next scene.", " ph_scene_leaving "},
    {STEP_WRITE, "the fade.", " ph_fade_to ph_fade_clear ph_screen_flash "},
    {STEP_ADD, "the saves.", " ph_save_ ph_save_erase "},
    {STEP_READ, "the saves.", " ph_load_ "},
};

typedef struct lowering {
    code_unit *unit;
    const char *path;
    const char *breaks_to, *continues_to; /* labels */
    const node *inner_switch;
    guint *last_call; /* the step at which the latest call had its arguments */
} lowering;

static void lower(lowering to, const node *at);

static void add_step(lowering to, step_type type, const char *name, const node *at) {
    source_line where = node_line(at);
    unit_step step = {.type = type, .name = name, .file = where.file, .line = where.line};
    if (name || type >= STEP_JUMP) g_array_append_val(to.unit->steps, step);
}

static unit_step *last_step(lowering to) {
    return &g_array_index(to.unit->steps, unit_step, to.unit->steps->len - 1);
}

static void add_call(lowering to, const char *name, const char *arguments, const node *at) {
    add_step(to, STEP_CALL, name, at);
    last_step(to)->arguments = text_intern(arguments);
}

/* As `ph_scene_age()` and `self->age + 10` are, but not a phase or a time since. */
static bool is_time(const node *at) {
    if (!is_binary(at, "+")) return is_call_to(at, "ph_scene_age");
    const node *left = at->children[0], *right = at->children[1];
    return is_time(left) || is_time(right) || is_member(left, "age") || is_member(right, "age");
}

/* The write of a declaration or assignment, whose steps began at `first`. */
static void add_store(lowering to, const char *place, guint first, const node *at) {
    if (!place) return;
    add_step(to, STEP_WRITE, place, at);
    last_step(to)->value_steps = to.unit->steps->len - 1 - first;
    last_step(to)->stores_time = is_time(at->children[at->count - 1]);
}

static const char *label_of(const node *at, const char *role) {
    g_autofree char *name = g_strdup_printf("%s %u", role, at->number);
    return text_intern(name);
}

/* A static function goes by its file as well. */
static const char *function_name(lowering to, const symbol *function) {
    if (clang_getCursorLinkage(function->cursor) == CXLinkage_External) return function->name;
    g_autofree char *name = g_strconcat(to.path, ":", function->name, NULL);
    return text_intern(name);
}

typedef struct member_reader {
    lowering to;
    const node *at;
    const char *whole;
} member_reader;

static void add_read(lowering to, const char *place, CXType type, const node *at);

static enum CXVisitorResult read_member(CXCursor member, CXClientData context) {
    const member_reader *reader = context;
    add_read(reader->to, place_within(reader->whole, cursor_name(member)),
             clang_getCanonicalType(clang_getCursorType(member)), reader->at);
    return CXVisit_Continue;
}

/* A local struct is read member by member, since each may have been written at another time. */
static void add_read(lowering to, const char *place, CXType type, const node *at) {
    if (place && place_is_local(place) &&
        clang_getTypeDeclaration(type).kind == CXCursor_StructDecl)
        clang_Type_visitFields(type, read_member, &(member_reader){to, at, place});
    else
        add_step(to, STEP_READ, place, at);
}

/* Whether `term` is one of those that `whole` joins with `operation`. */
static bool has_term(const node *whole, const char *operation, const node *term) {
    if (nodes_match(whole, term)) return true;
    if (*operation == '+' && is_binary(whole, "-")) return has_term(whole->children[0], "+", term);
    return is_binary(whole, operation) && (has_term(whole->children[0], operation, term) ||
                                           has_term(whole->children[1], operation, term));
}

/* As in `roll() + 1 + roll()`, where the two calls can change places with no effect. */
static bool repeats_term(const node *at) {
    static const char *const joining[] = {"+", "*", "&", "|", "^", NULL};
    if (is_binary(at, "==") || is_binary(at, "!="))
        return nodes_match(at->children[0], at->children[1]);
    return at->count == 2 && g_strv_contains(joining, at->operation) &&
           has_term(at->children[0], at->operation, at->children[1]);
}

/* Lowers the node's children, and notes that C may run them in any order. `lower_first` is for the
 * first of them. */
static void lower_operands(lowering to, const node *at,
                           void (*lower_first)(lowering, const node *)) {
    guint first = to.unit->steps->len;
    for (guint i = 0; i < at->count; i++) {
        guint second = to.unit->steps->len;
        (i == 0 ? lower_first : lower)(to, at->children[i]);
        if (first == second || second == to.unit->steps->len) continue;
        source_line where = node_line(at);
        const symbol *callee = node_callee(at->children[i]);
        bool sums_recursion = is_binary(at, "+") && callee && callee == node_root(at)->symbol;
        /* The arguments of a repeated call must still not depend on the order. */
        guint end =
            *to.last_call >= second && repeats_term(at) ? *to.last_call : to.unit->steps->len;
        unit_operands operands = {first, second, end, where.file, where.line, sums_recursion};
        g_array_append_val(to.unit->operands, operands);
    }
}

static bool is_lvalue(const node *at) {
    return at->kind == CXCursor_DeclRefExpr || at->kind == CXCursor_MemberRefExpr ||
           at->kind == CXCursor_ArraySubscriptExpr || is_unary(at, "*");
}

/* The steps that find where an lvalue is, without reading it. */
static void lower_address(lowering to, const node *at) {
    bool is_part = at->kind == CXCursor_MemberRefExpr && at->count &&
                   at->children[0]->type.kind == CXType_Record;
    if (is_lvalue(at))
        lower_operands(to, at, is_part ? lower_address : lower);
    else
        lower(to, at);
}

/* The engine changes a struct that is its first argument, and fills in any other that is not const.
 * engine_effects has what it does to actors. */
static void lower_engine_argument(lowering to, const node *argument, guint index,
                                  bool is_variadic) {
    CXType target = clang_getPointeeType(argument->converted);
    const char *place = place_pointed_to(argument);
    if (strstr(clang_text(clang_getTypeSpelling(target)), "struct ph_actor")) return;
    bool only_reads = is_variadic || type_is_const(target);
    if (only_reads || (index == 0 && target.kind == CXType_Record))
        add_read(to, place, target, argument);
    if (!only_reads) add_step(to, STEP_WRITE, place, argument);
}

static void lower_engine_call(lowering to, const node *call, const symbol *callee,
                              const char *arguments) {
    int named = clang_Cursor_getNumArguments(callee->cursor);
    for (guint i = 1; i < call->count; i++)
        lower_engine_argument(to, call->children[i], i - 1, (int)i > named);
    g_autofree char *word = g_strdup_printf(" %s ", callee->name);
    g_auto(GStrv) places = g_strsplit(arguments, "\n", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(engine_effects); i++) {
        const char *place = text_intern(engine_effects[i].place);
        if (!strstr(engine_effects[i].functions, word)) continue;
        if (engine_effects[i].type == STEP_CALL)
            add_call(to, place, places[0], call);
        else
            add_step(to, engine_effects[i].type, place_for_caller(place, places), call);
    }
}

/* A call through a pointer goes to a function that is named for the type. note_steps gives it one
 * call for each function of that type whose address is taken. */
static const char *type_name(CXType function) {
    return clang_text(clang_getTypeSpelling(
        function.kind == CXType_Pointer ? clang_getPointeeType(function) : function));
}

static void lower_call(lowering to, const node *call) {
    lower_operands(to, call, lower);
    *to.last_call = to.unit->steps->len;
    g_autoptr(GString) arguments = g_string_new(NULL);
    for (guint i = 1; i < call->count; i++) {
        const char *place = place_pointed_to(call->children[i]);
        g_string_append_printf(arguments, "%s\n", place ? place : "");
    }
    const symbol *callee = node_callee(call);
    if (is_call_to(call, "ph_script_start_")) {
        add_step(to, STEP_SCRIPT, NULL, call);
    } else if (is_call_to(call, "ph_script_wait_")) {
        add_step(to, STEP_WAIT, NULL, call);
        if (to.inner_switch && !is_call_to(to.inner_switch->children[0], "ph_script_start_"))
            refuse(to.unit->refusals, node_line(call),
                   "a script cannot go on from a wait inside a `switch`; use `if` and `else`");
    } else if (callee && callee->of_engine) {
        lower_engine_call(to, call, callee, arguments->str);
    } else if (call->count > 0) {
        add_call(to, callee ? function_name(to, callee) : type_name(call->children[0]->converted),
                 arguments->str, call);
    }
}

/* `if`, `?:`, `&&` and `||`. */
static void lower_choice(lowering to, const node *at) {
    lower(to, at->children[0]);
    add_step(to, STEP_BRANCH, label_of(at, "else"), at);
    lower(to, at->children[1]);
    add_step(to, STEP_JUMP, label_of(at, "end"), at);
    add_step(to, STEP_LABEL, label_of(at, "else"), at);
    if (at->count > 2) lower(to, at->children[2]);
    add_step(to, STEP_LABEL, label_of(at, "end"), at);
}

typedef struct loop {
    const node *start, *condition, *body, *next;
} loop;

/* libclang lists the clauses of a `for` without saying which are missing, so that is told from what
 * they are: the condition is the one that assigns nothing. */
static loop clauses_of(const node *at) {
    node *const *child = at->children;
    if (at->kind == CXCursor_WhileStmt)
        return (loop){.condition = child[0], .body = child[at->count - 1]};
    if (at->kind == CXCursor_DoStmt)
        return (loop){.body = child[0], .condition = child[at->count - 1]};
    if (at->count == 4) return (loop){child[0], child[1], child[3], child[2]};
    loop found = {.body = child[at->count - 1]};
    for (guint i = 0; i + 1 < at->count; i++) {
        bool sets = child[i]->kind == CXCursor_DeclStmt || is_binary(child[i], "=") ||
                    is_binary(child[i], ",");
        if (sets && i == 0)
            found.start = child[i];
        else if (sets || is_assignment(child[i]) || found.condition)
            found.next = child[i];
        else
            found.condition = child[i];
    }
    return found;
}

/* A `for` is taken to run at least once, so that one which fills an array counts as filling it. */
static void lower_loop(lowering to, const node *at) {
    loop parts = clauses_of(at);
    int64_t always = 1;
    bool is_constant = !parts.condition || node_constant(parts.condition, &always);
    lower(to, parts.start);
    if (at->kind != CXCursor_DoStmt) lower(to, parts.condition);
    if (at->kind == CXCursor_WhileStmt && !(is_constant && always))
        add_step(to, STEP_BRANCH, label_of(at, "end"), at);
    add_step(to, STEP_LABEL, label_of(at, "body"), at);
    to.breaks_to = label_of(at, "end");
    to.continues_to = label_of(at, "next");
    lower(to, parts.body);
    add_step(to, STEP_LABEL, to.continues_to, at);
    lower(to, parts.next);
    lower(to, parts.condition);
    if (!is_constant || always)
        add_step(to, is_constant ? STEP_JUMP : STEP_BRANCH, label_of(at, "body"), at);
    add_step(to, STEP_LABEL, to.breaks_to, at);
}

/* Branches to each case under `at`. True if one is the default. */
static bool branch_to_cases(lowering to, const node *at) {
    bool has_default = at->kind == CXCursor_DefaultStmt;
    if (has_default || at->kind == CXCursor_CaseStmt)
        add_step(to, STEP_BRANCH, label_of(at, "case"), at);
    for (guint i = 0; at->kind != CXCursor_SwitchStmt && i < at->count; i++)
        has_default |= branch_to_cases(to, at->children[i]);
    return has_default;
}

/* A switch on an enum is taken to have a case for each value. */
static void lower_switch(lowering to, const node *at) {
    lower(to, at->children[0]);
    to.inner_switch = at;
    to.breaks_to = label_of(at, "end");
    bool has_all =
        branch_to_cases(to, at->children[1]) || at->children[0]->type.kind == CXType_Enum;
    add_step(to, STEP_JUMP, has_all ? NULL : to.breaks_to, at);
    lower(to, at->children[1]);
    add_step(to, STEP_LABEL, to.breaks_to, at);
}

static void lower_each(lowering to, const node *at) {
    for (guint i = 0; i < at->count; i++) lower(to, at->children[i]);
}

static void lower_expression(lowering to, const node *at) {
    guint first = to.unit->steps->len;
    if (at->kind == CXCursor_CallExpr) {
        lower_call(to, at);
    } else if (is_assignment(at)) {
        lower_operands(to, at, is_binary(at, "=") ? lower_address : lower);
        add_store(to, place_of(at->children[0]), first, at);
    } else if (is_unary(at, "&")) {
        lower_address(to, at->children[0]);
    } else if (is_lvalue(at)) {
        lower_address(to, at);
        bool is_parameter = at->symbol && at->symbol->cursor.kind == CXCursor_ParmDecl;
        bool only_names = (type_is_array(at->type) && !is_parameter) ||
                          clang_getResultType(at->type).kind != CXType_Invalid;
        if (!only_names) add_read(to, place_of(at), at->type, at);
    } else if (is_binary(at, "&&") || is_binary(at, "||") ||
               (at->kind == CXCursor_ConditionalOperator && at->count == 3)) {
        /* Both sides of && count as run, so that `ready && find(&spot)` sets `spot`. */
        (at->count == 2 ? lower_each : lower_choice)(to, at);
    } else if (*at->operation && !is_binary(at, ",")) {
        lower_operands(to, at, lower);
    } else {
        lower_each(to,
                   at); /* Every compiler runs an initializer list in the order of its members. */
    }
}

static void lower(lowering to, const node *at) {
    if (!at) return;
    guint first = to.unit->steps->len;
    switch (at->kind) {
    case CXCursor_VarDecl:
        if (!symbol_is_local(at->symbol)) break;
        lower_each(to, at);
        if (at->count)
            add_store(to, place_of_variable(at->symbol), first, at);
        else
            add_step(to, STEP_DECLARE, place_of_variable(at->symbol), at);
        break;
    case CXCursor_IfStmt: lower_choice(to, at); break;
    case CXCursor_ForStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt: lower_loop(to, at); break;
    case CXCursor_SwitchStmt: lower_switch(to, at); break;
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt:
        add_step(to, STEP_LABEL,
                 at->kind == CXCursor_LabelStmt ? cursor_name(at->cursor) : label_of(at, "case"),
                 at);
        lower_each(to, at);
        break;
    case CXCursor_GotoStmt:
        add_step(to, STEP_JUMP, cursor_name(at->children[0]->cursor), at);
        break;
    case CXCursor_BreakStmt: add_step(to, STEP_JUMP, to.breaks_to, at); break;
    case CXCursor_ContinueStmt: add_step(to, STEP_JUMP, to.continues_to, at); break;
    case CXCursor_ReturnStmt:
        lower_each(to, at);
        add_step(to, STEP_JUMP, NULL, at);
        break;
    default: (clang_isExpression(at->kind) ? lower_expression : lower_each)(to, at);
    }
}

static void note_address_taken(const node *at, void *context) {
    const lowering *to = context;
    if (at->kind != CXCursor_DeclRefExpr || !at->symbol ||
        at->symbol->cursor.kind != CXCursor_FunctionDecl || at->symbol->of_engine ||
        node_callee(at->parent) == at->symbol)
        return;
    add_step(*to, STEP_FUNCTION, type_name(at->type), at);
    add_call(*to, function_name(*to, at->symbol), "$0.\n$1.\n$2.\n$3.\n", at);
}

void note_steps(const node *declaration, const char *path, code_unit *unit) {
    lowering to = {.unit = unit, .path = path, .last_call = &(guint){0}};
    if (declaration->kind == CXCursor_FunctionDecl &&
        declaration->symbol->definition == declaration) {
        add_step(to, STEP_FUNCTION, function_name(to, declaration->symbol), declaration);
        lower(to, declaration->children[declaration->count - 1]);
    }
    node_walk(declaration, note_address_taken, &to);
}

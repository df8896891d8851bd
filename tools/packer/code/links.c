/* Notes what each function and variable refers to, so that the packer can follow a scene to every
 * sprite that it may draw. */
#include "common/intern.h"
#include "packer/code.h"
#include "packer/code/passes.h"

#include <phosphor/id.h>
#include <string.h>

typedef struct linker {
    const parsed_file *parsed;
    GHashTable *names; /* those from assets.h, by their values */
    const char *from;
} linker;

/* Files may each have a `static` of one name. */
static const char *name_of(const symbol *named, const char *path) {
    if (clang_getCursorLinkage(named->cursor) != CXLinkage_Internal) return named->name;
    g_autofree char *qualified = g_strconcat(path, ":", named->name, NULL);
    return text_intern(qualified);
}

static const char *engine_callee(const node *call) {
    const symbol *callee = call ? node_callee(call) : NULL;
    return callee && callee->of_engine ? callee->name : NULL;
}

static void add_link(const linker *state, const char *from, const char *to, bool is_stored) {
    unit_link link = {text_intern(from), text_intern(to), is_stored};
    g_array_append_val(state->parsed->unit->links, link);
}

static void note_id(const linker *state, const node *literal) {
    int64_t value = 0;
    const char *name = node_constant(literal, &value)
                           ? g_hash_table_lookup(state->names, GUINT_TO_POINTER((guint)value))
                           : NULL;
    if (!name) return;
    const char *callee = engine_callee(literal->parent);
    bool outlasts_scene = g_strcmp0(callee, "ph_cursor_set") == 0;
    bool is_of_kind = g_str_has_suffix(state->from, "_kind");
    add_link(state, outlasts_scene ? CODE_GAME : state->from, name, !callee && !is_of_kind);
}

/* Counting a kind, or comparing one, brings none of its actors into a scene. */
static bool only_asks_about(const node *kind) {
    const node *user = kind->parent && is_unary(kind->parent, "&") ? kind->parent->parent : NULL;
    const char *callee = engine_callee(user);
    return user && (is_binary(user, "==") || is_binary(user, "!=") ||
                    (callee && strcmp(callee, "ph_spawn") != 0));
}

/* These calls can lead to any asset of a sort, unless they are given a constant. */
static void note_lookup(const linker *state, const node *call, const char *callee) {
    static const char *const lookups[][2] = {{"ph_level_open", CODE_ANY_LEVEL},
                                             {"ph_level_create", CODE_ANY_LEVEL},
                                             {"ph_kind_from_id", CODE_ANY_KIND},
                                             {"ph_id_of", CODE_ANY_NAME}};
    for (size_t i = 0; i < G_N_ELEMENTS(lookups); i++)
        if (strcmp(callee, lookups[i][0]) == 0 && call->count > 1 &&
            call->children[1]->kind != CXCursor_IntegerLiteral)
            add_link(state, state->from, lookups[i][1], false);
}

static void note_link(const node *at, void *context) {
    const linker *state = context;
    if (at->kind == CXCursor_IntegerLiteral) note_id(state, at);
    if (engine_callee(at)) note_lookup(state, at, engine_callee(at));
    const symbol *named = at->kind == CXCursor_DeclRefExpr ? at->symbol : NULL;
    if (!named || named->of_engine || clang_getCursorLinkage(named->cursor) == CXLinkage_NoLinkage)
        return;
    bool is_variable = named->cursor.kind == CXCursor_VarDecl;
    if (is_variable && (g_str_has_suffix(named->name, "_scene") ||
                        (g_str_has_suffix(named->name, "_kind") && only_asks_about(at))))
        return;
    add_link(state, state->from, name_of(named, state->parsed->path), false);
}

void note_links(const parsed_file *parsed) {
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    const GPtrArray *uses = parsed->unit->uses;
    for (guint i = 0; i < uses->len; i++)
        g_hash_table_insert(names, GUINT_TO_POINTER(ph_id_of(uses->pdata[i])), uses->pdata[i]);
    for (guint i = 0; i < parsed->declarations->len; i++) {
        const node *declaration = parsed->declarations->pdata[i];
        /* An id in an enum may be used from anywhere. */
        const char *from =
            declaration->symbol ? name_of(declaration->symbol, parsed->path) : CODE_GAME;
        node_walk(declaration, note_link, &(linker){parsed, names, from});
    }
}

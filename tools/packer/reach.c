#include "packer/reach.h"

#include "packer/files.h"
#include "packer/uses.h"

#include <string.h>

reach reach_new(const GPtrArray *assets, const game_code *code, name_table *names) {
    return (reach){assets, code, names, texts_set_new(), g_hash_table_new(NULL, NULL)};
}

void reach_clear(reach *so_far) {
    g_hash_table_unref(so_far->symbols);
    g_hash_table_unref(so_far->found);
}

static void add_asset(reach *so_far, asset *found) {
    if (found && g_hash_table_add(so_far->found, found) && found->kind != ASSET_LEVEL)
        reach_from_asset(so_far, found);
}

static void add_kind(reach *so_far, const code_kind *kind) {
    g_autofree char *symbol = kind ? g_strconcat(kind->name, "_kind", NULL) : NULL;
    if (symbol) reach_from_code(so_far, symbol);
}

static void add_any(reach *so_far, const char *symbol) {
    const GArray *kinds = so_far->code->kinds;
    for (guint i = 0; strcmp(symbol, CODE_ANY_KIND) == 0 && i < kinds->len; i++)
        add_kind(so_far, &g_array_index(kinds, code_kind, i));
    for (guint i = 0; i < so_far->assets->len; i++) {
        asset *next = so_far->assets->pdata[i];
        if (strcmp(symbol, next->kind == ASSET_LEVEL ? CODE_ANY_LEVEL : CODE_ANY_NAME) == 0)
            add_asset(so_far, next);
    }
}

void reach_from_code(reach *so_far, const char *symbol) {
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_add(waiting, (char *)symbol);
    while (waiting->len > 0) {
        const char *next = g_ptr_array_remove_index(waiting, waiting->len - 1);
        if (!g_hash_table_add(so_far->symbols, g_strdup(next))) continue;
        GPtrArray *links = g_hash_table_lookup(so_far->code->links, next);
        if (links) g_ptr_array_extend(waiting, links, NULL, NULL);
        if (next[0] == '*') add_any(so_far, next);
        add_asset(so_far, names_meaning(so_far->names, next));
    }
}

void reach_from_asset(reach *so_far, const asset *user) {
    for (guint i = 0; i < user->objects->len; i++)
        add_kind(so_far, code_kind_named(so_far->code,
                                         g_array_index(user->objects, asset_object, i).class_name));
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    uses_of(so_far->names, user, named);
    for (guint i = 0; i < named->len; i++) add_asset(so_far, named->pdata[i]);
}

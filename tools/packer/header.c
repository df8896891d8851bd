#include "packer/header.h"

#include "base/hash.h"
#include "common/spelling.h"
#include "common/suggest.h"
#include "packer/files.h"

static void declare_each(GString *header, const GPtrArray *names, const char *type) {
    bool first = true;
    for (guint i = 0; i < names->len; i++) {
        if (!g_str_has_suffix(names->pdata[i], type)) continue;
        g_string_append_printf(header, "%sextern const ph%s %s;\n", first ? "\n" : "", type,
                               (const char *)names->pdata[i]);
        first = false;
    }
}

static void add_name(void *name, void *value G_GNUC_UNUSED, void *spellings) {
    g_ptr_array_add(spellings, g_strdup(name));
}

static GPtrArray *spellings_of(const GPtrArray *assets, GHashTable *public) {
    GPtrArray *spellings = texts_new();
    g_hash_table_foreach(public, add_name, spellings);
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        for (guint n = 0; n < next->names->len; n++)
            add_name(next->names->pdata[n], NULL, spellings);
    }
    texts_sort_unique(spellings);
    return spellings;
}

void header_list_missing(const GPtrArray *assets, const name_table *names, const game_code *code,
                         GPtrArray *errors) {
    g_autoptr(GHashTable) public = names_public(names);
    g_autoptr(GPtrArray) known = spellings_of(assets, public);
    g_ptr_array_extend(known, code->declared, texts_copy, NULL);
    g_ptr_array_add(known, NULL);
    for (guint i = 0; i < code->undeclared->len; i++) {
        const char *name = code->undeclared->pdata[i], *line = code->undeclared_lines->pdata[i];
        if (g_strv_contains((const char *const *)known->pdata, name)) continue;
        const char *near = suggest_nearest(name, (const char *const *)known->pdata);
        g_autofree char *advice = near ? g_strdup_printf("did you mean %s?", near)
                                       : g_strdup("check the spelling, or add it");
        g_ptr_array_add(errors, g_strdup_printf("%s: the game has no %s; %s", line, name, advice));
    }
}

char *header_text(const GPtrArray *assets, const name_table *names, const game_code *code,
                  const char *title) {
    g_autoptr(GHashTable) public = names_public(names);
    g_autoptr(GPtrArray) spellings = spellings_of(assets, public);
    GString *header = g_string_new("/* Written by `phosphor pack`, which replaces any edits. */\n"
                                   "#ifndef PH_GENERATED_ASSETS_H\n"
                                   "#define PH_GENERATED_ASSETS_H\n\n");
    g_autofree char *literal = spelling_of_string(title);
    g_string_append_printf(header, "#define GAME_TITLE %s\n\n", literal);
    for (guint i = 0; i < spellings->len; i++) {
        const char *spelling = spellings->pdata[i];
        const asset *meant = g_hash_table_lookup(public, spelling);
        g_string_append_printf(header, "#define %s 0x%08xU\n", spelling,
                               ph_hash_name(meant ? meant->spelling : spelling));
    }
    g_string_append(header, "\n#include <phosphor.h>\n");
    declare_each(header, code->declared, "_kind");
    declare_each(header, code->declared, "_scene");
    g_string_append(header, "\n#endif\n");
    return g_string_free(header, false);
}

static void add_alias(void *hash, void *id, void *aliases) {
    ph_alias alias = {GPOINTER_TO_UINT(hash), GPOINTER_TO_UINT(id)};
    if (hash != id) g_array_append_val(aliases, alias);
}

static int compare_aliases(const void *first, const void *second) {
    const ph_alias *a = first, *b = second;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

void header_add_aliases(const name_table *names, pack_writer *writer) {
    g_autoptr(GHashTable) ids = names_ids(names);
    g_autoptr(GArray) aliases = g_array_new(false, false, sizeof(ph_alias));
    g_hash_table_foreach(ids, add_alias, aliases);
    g_array_sort(aliases, compare_aliases);
    if (aliases->len > 0)
        pack_writer_add_copy(writer, PH_ALIASES_NAME, 0, PH_CHUNK_ALIASES, aliases->data,
                             aliases->len * sizeof(ph_alias));
}

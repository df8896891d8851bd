#include "packer/uses.h"

#include "packer/files.h"
#include "packer/import.h"
#include "packer/naming.h"

#include <string.h>

void uses_of(name_table *names, const asset *user, GPtrArray *found) {
    for (guint i = 0; i < user->references->len; i++) {
        g_autofree char *spelled = names_spell(names, user, user->references->pdata[i]);
        for (const char *const *prefix = naming_prefixes; *prefix; prefix++) {
            asset *meant = names_find(names, *prefix, spelled);
            if (meant) g_ptr_array_add(found, meant);
        }
    }
}

/* Text is the last of a level's tables, so new spellings are added at the chunk's end. */
static void respell_properties(const name_table *names, asset *level) {
    ph_level_data tables = asset_level_tables(level);
    g_autoptr(GByteArray) changed = NULL;
    for (uint32_t i = 0; i < tables.header.count.properties; i++) {
        const ph_level_property *property = &tables.properties[i];
        if (!tables.text[property->spelling] || !strpbrk(tables.text + property->text, "./\\#"))
            continue;
        g_autofree char *spelled = names_spell(names, level, tables.text + property->text);
        if (strcmp(spelled, tables.text + property->spelling) == 0) continue;
        if (!changed) changed = g_bytes_unref_to_array(asset_level_copy(level));
        ph_level_data copy = {0};
        ph_level_find_tables(&copy, changed->data, changed->len);
        copy.properties[i].spelling = copy.header.count.text;
        copy.header.count.text += (uint32_t)strlen(spelled) + 1;
        memcpy(changed->data, &copy.header, sizeof copy.header);
        g_byte_array_append(changed, (const guint8 *)spelled, (guint)strlen(spelled) + 1);
    }
    if (changed) asset_level_replace(level, g_byte_array_free_to_bytes(g_steal_pointer(&changed)));
}

/* No name leads to the instrument bank, but each song needs it. */
static void require_bank(const GPtrArray *assets, GPtrArray *mistakes) {
    const asset *damaged = NULL;
    bool plays_song = false;
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        if (next->error && FILE_ENDS_IN(next->path, BANK_ENDINGS)) damaged = next;
        plays_song = plays_song || (next->kind == ASSET_SONG && next->used);
    }
    if (damaged && plays_song) g_ptr_array_add(mistakes, g_strdup(damaged->error));
}

void uses_follow(const GPtrArray *assets, const game_code *code, name_table *names,
                 GPtrArray *mistakes) {
    for (guint i = 0; i < code->uses->len; i++) {
        g_autofree char *trouble = names_use_in_code(names, code->uses->pdata[i]);
        if (trouble)
            g_ptr_array_add(mistakes, g_strconcat(code->use_lines->pdata[i], ": ", trouble, NULL));
    }
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    g_autoptr(GPtrArray) ignored = g_ptr_array_new();
    for (guint i = 0; i < assets->len; i++) {
        asset *next = assets->pdata[i];
        if (next->kind == ASSET_LEVEL) respell_properties(names, next);
        /* A level that the game does not name may still be opened, so its names must last too. */
        uses_of(names, next, next->used ? reached : ignored);
    }
    for (guint i = 0; i < reached->len; i++) {
        asset *next = reached->pdata[i];
        if (!next->used) uses_of(names, next, reached);
        next->used = true;
    }
    require_bank(assets, mistakes);
}

char *uses_left_out(const GPtrArray *assets, const GPtrArray *unreadable_folders) {
    enum { MOST_NAMED = 4 };
    /* A damaged asset is more likely to be missed than a file of some other kind. */
    g_autoptr(GPtrArray) errors = g_ptr_array_new();
    for (int stray = 0; stray <= 1; stray++)
        for (guint i = 0; i < assets->len; i++) {
            const asset *next = assets->pdata[i];
            if (next->error && !next->used && (next->prefix == NULL) == stray)
                g_ptr_array_add(errors, next->error);
        }
    g_ptr_array_extend(errors, (GPtrArray *)unreadable_folders, NULL, NULL);
    if (errors->len == 0) return NULL;
    GString *line = g_string_new(errors->pdata[0]);
    g_string_append(line, ". Nothing names it, so it is left out");
    if (errors->len == 1) return g_string_free(line, false);
    g_string_append_printf(
        line, " (with %u more, which `phosphor check FILE` explains:", errors->len - 1);
    for (guint i = 1; i < errors->len && i <= MOST_NAMED; i++) {
        const char *error = errors->pdata[i], *end = strstr(error, ": ");
        g_string_append_printf(line, "%s %.*s", i > 1 ? "," : "", end ? (int)(end - error) : -1,
                               error);
    }
    g_string_append(line, errors->len > MOST_NAMED + 1 ? ", ...)" : ")");
    return g_string_free(line, false);
}

#include "packer/names.h"

#include "common/spelling.h"
#include "import/font/font.h"
#include "import/sound/sound.h"
#include "import/sprite/sprite.h"
#include "level/level.h"
#include "packer/files.h"
#include "packer/import.h"

#include <string.h>

typedef struct id_owner {
    const char *spelling, *path;
} id_owner;

typedef struct id_register {
    color_tally *ids;
    GArray *owners; /* of id_owner, by the id's number */
    GPtrArray *mistakes;
} id_register;

static void claim(id_register *known, const asset *owner, const char *spelling, bool shareable) {
    uint32_t number = tally_add(known->ids, ph_id_of(spelling), 1);
    if (number == known->owners->len) {
        g_array_append_vals(known->owners, &(id_owner){spelling, owner->path}, 1);
        return;
    }
    id_owner first = g_array_index(known->owners, id_owner, number);
    GError *error = NULL;
    if (strcmp(first.spelling, spelling) != 0)
        mistake(&error, owner->path, 0, "%s happens to hash as %s of %s does; rename one of them",
                spelling, first.spelling, first.path);
    else if (owner->kind == ASSET_BANK)
        mistake(&error, owner->path, 0, "%s is already the instrument bank; remove one of them",
                first.path);
    else if (!shareable)
        mistake(&error, owner->path, 0, "this and %s would both be %s; rename one of them",
                first.path, spelling);
    texts_take_error(known->mistakes, &error);
}

void names_check(const GPtrArray *assets, GPtrArray *mistakes) {
    g_autoptr(color_tally) ids = tally_new();
    g_autoptr(GArray) owners = g_array_new(false, false, sizeof(id_owner));
    id_register known = {ids, owners, mistakes};
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        if (next->spelling) claim(&known, next, next->spelling, false);
        for (guint n = 0; n < next->names->len; n++)
            claim(&known, next, next->names->pdata[n], true);
    }
}

static const char *const file_prefixes[] = {"SPRITE", "FONT", "LEVEL", "SOUND", "MUSIC"};

bool names_may_be(const char *path, const char *prefix) {
    if (strcmp(prefix, "LEVEL") == 0) return level_is_map(path);
    if (strcmp(prefix, "SPRITE") == 0)
        return FILE_ENDS_IN(path, SPRITE_ENDINGS) ||
               (FILE_ENDS_IN(path, "json") && sprite_is_export(path));
    if (strcmp(prefix, "FONT") == 0)
        return FILE_ENDS_IN(path, FONT_ENDINGS) ||
               (FILE_ENDS_IN(path, PICTURE_ENDINGS) && font_is_grid(path));
    return sound_has_extension(path) ||
           (strcmp(prefix, "MUSIC") == 0 && FILE_ENDS_IN(path, SONG_ENDINGS));
}

static void add_id(GHashTable *ids, const char *spelling) {
    if (spelling) g_hash_table_add(ids, GUINT_TO_POINTER(ph_id_of(spelling)));
}

GHashTable *names_known(const GPtrArray *assets, const GPtrArray *files) {
    GHashTable *ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) imported = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; assets && i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        add_id(ids, next->spelling);
        for (guint n = 0; n < next->names->len; n++) add_id(ids, next->names->pdata[n]);
        /* A file that failed has no digests. */
        for (guint n = 0; n < next->digests->len; n++)
            g_hash_table_add(imported, next->inputs->pdata[n]);
    }
    for (guint i = 0; i < files->len; i++) {
        const char *path = files->pdata[i];
        for (size_t n = 0;
             !g_hash_table_contains(imported, path) && n < G_N_ELEMENTS(file_prefixes); n++) {
            g_autofree char *spelling = names_may_be(path, file_prefixes[n])
                                            ? spelling_of_file(file_prefixes[n], path)
                                            : NULL;
            add_id(ids, spelling);
        }
    }
    return ids;
}

static void declare_each(GString *header, const GPtrArray *names, const char *type) {
    bool first = true;
    for (guint i = 0; i < names->len; i++) {
        if (!g_str_has_suffix(names->pdata[i], type)) continue;
        g_string_append_printf(header, "%sextern const ph%s %s;\n", first ? "\n" : "", type,
                               (const char *)names->pdata[i]);
        first = false;
    }
}

char *names_header(const GPtrArray *assets, const game_code *code, const char *title) {
    g_autoptr(GPtrArray) spellings = texts_new();
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        if (next->spelling && next->kind != ASSET_BANK)
            g_ptr_array_add(spellings, g_strdup(next->spelling));
        for (guint n = 0; n < next->names->len; n++)
            g_ptr_array_add(spellings, g_strdup(next->names->pdata[n]));
    }
    texts_sort_unique(spellings);

    GString *header = g_string_new("/* Written by `phosphor pack`, which replaces any edits. */\n"
                                   "#ifndef PH_GENERATED_ASSETS_H\n"
                                   "#define PH_GENERATED_ASSETS_H\n\n");
    g_autofree char *literal = spelling_of_string(title);
    g_string_append_printf(header, "#define GAME_TITLE %s\n\n", literal);
    for (guint i = 0; i < spellings->len; i++) {
        const char *spelling = spellings->pdata[i];
        g_string_append_printf(header, "#define %s 0x%08xU\n", spelling, ph_id_of(spelling));
    }
    g_string_append(header, "\n#include <phosphor.h>\n");
    declare_each(header, code->declared, "_kind");
    declare_each(header, code->declared, "_scene");
    g_string_append(header, "\n#endif\n");
    return g_string_free(header, false);
}

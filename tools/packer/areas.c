#include "packer/areas.h"

#include "pack/sprite_format.h"
#include "packer/files.h"
#include "packer/naming.h"
#include "packer/reach.h"

#include <string.h>

typedef struct scene_reach {
    char *name;
    GHashTable *found; /* the set of assets, with the levels that it may open */
    area *own;
} scene_reach;

typedef struct finder {
    const GPtrArray *assets;
    const game_code *code;
    name_table *names;
    area_list *list;
    GArray *scenes; /* of scene_reach */
} finder;

static void clear_area(void *data) {
    area *old = data;
    g_free(old->spelling);
    g_hash_table_unref(old->sprites);
}

static void clear_scene(void *data) {
    scene_reach *old = data;
    g_free(old->name);
    g_hash_table_unref(old->found);
}

void area_list_free(area_list *list) {
    g_array_unref(list->areas);
    g_hash_table_unref(list->local);
    g_free(list);
}

void areas_make_all_common(area_list *list) {
    g_hash_table_remove_all(list->local);
    for (guint i = 0; i < list->areas->len; i++) g_hash_table_remove_all(area_at(list, i)->sprites);
}

static void add_area(area_list *list, asset *level, char *spelling) {
    area added = {level, spelling, g_hash_table_new(NULL, NULL)};
    g_array_append_val(list->areas, added);
}

/* The game's own hooks run in every scene. */
static void list_areas(finder *state) {
    const GPtrArray *declared = state->code->declared;
    for (guint i = 0; i < declared->len; i++) {
        const char *symbol = declared->pdata[i];
        if (!g_str_has_suffix(symbol, "_scene")) continue;
        g_auto(reach) found = reach_new(state->assets, state->code, state->names);
        reach_from_code(&found, symbol);
        reach_from_code(&found, CODE_GAME);
        scene_reach scene = {g_strndup(symbol, strlen(symbol) - strlen("_scene")),
                             g_hash_table_ref(found.found), NULL};
        g_array_append_val(state->scenes, scene);
        add_area(state->list, NULL, g_strconcat(PH_SCENE_ART_PREFIX, scene.name, NULL));
    }
    for (guint i = 0; i < state->assets->len; i++) {
        asset *next = state->assets->pdata[i];
        if (next->kind == ASSET_LEVEL) add_area(state->list, next, g_strdup(next->spelling));
    }
    for (guint i = 0; i < state->scenes->len; i++)
        g_array_index(state->scenes, scene_reach, i).own = area_at(state->list, i);
}

static void add_if_sprite(void *found, void *value G_GNUC_UNUSED, void *sprites) {
    if (((const asset *)found)->kind == ASSET_SPRITE) g_hash_table_add(sprites, found);
}

static gboolean is_level(void *found, void *value G_GNUC_UNUSED, void *context G_GNUC_UNUSED) {
    return ((const asset *)found)->kind == ASSET_LEVEL;
}

/* A level that no scene names may be opened by --level, in any scene that has levels. */
static bool may_open(const finder *state, const scene_reach *scene, const asset *level) {
    bool is_named = false;
    for (guint i = 0; i < state->scenes->len; i++)
        is_named = is_named ||
                   g_hash_table_contains(g_array_index(state->scenes, scene_reach, i).found, level);
    return is_named ? g_hash_table_contains(scene->found, level)
                    : g_hash_table_find(scene->found, is_level, NULL) != NULL;
}

static bool shows(const finder *state, const scene_reach *scene, const area *place) {
    return place->level ? may_open(state, scene, place->level) : place == scene->own;
}

static void follow_game(const finder *state) {
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < state->list->areas->len; i++) {
        const area *place = area_at(state->list, i);
        g_auto(reach) found = reach_new(state->assets, state->code, state->names);
        if (place->level) reach_from_asset(&found, place->level);
        g_hash_table_foreach(found.found, add_if_sprite, place->sprites);
        for (guint n = 0; n < state->scenes->len; n++) {
            const scene_reach *scene = &g_array_index(state->scenes, scene_reach, n);
            if (shows(state, scene, place))
                g_hash_table_foreach(scene->found, add_if_sprite, place->sprites);
        }
        g_hash_table_foreach(place->sprites, add_if_sprite, placed);
    }
    /* One that is named where no scene leads is reached in some way that is not understood. */
    for (guint i = 0; i < state->assets->len; i++) {
        asset *next = state->assets->pdata[i];
        if (next->kind == ASSET_SPRITE && (!next->used || g_hash_table_contains(placed, next)))
            g_hash_table_add(state->list->local, next);
    }
}

/* Whether `spelled` is one of the asset's names, or that of a folder that holds it. */
static bool is_meant(const asset *candidate, const char *spelled) {
    g_autofree char *key = g_strdup(candidate->key);
    for (char *end = key + strlen(key); end; end = strrchr(key, strchr(key, '#') ? '#' : '/')) {
        *end = '\0';
        g_autoptr(GPtrArray) names = naming_plain(key);
        if (g_ptr_array_find_with_equal_func(names, spelled, g_str_equal, NULL)) return true;
    }
    return false;
}

static bool add_areas_called(const finder *state, const char *word, GPtrArray *places) {
    g_autofree char *spelled = naming_of_text(word, true);
    guint count = places->len;
    for (guint i = 0; i < state->list->areas->len; i++) {
        area *place = area_at(state->list, i);
        bool is_wanted = place->level && is_meant(place->level, spelled);
        for (guint n = 0; n < state->scenes->len; n++) {
            const scene_reach *scene = &g_array_index(state->scenes, scene_reach, n);
            is_wanted = is_wanted ||
                        (ph_id_of(scene->name) == ph_id_of(word) && shows(state, scene, place));
        }
        if (is_wanted) g_ptr_array_add(places, place);
    }
    return places->len > count;
}

/* The first line about a sprite replaces what was worked out, and later ones add to it. */
static void place_sprite(const finder *state, asset *sprite, const GPtrArray *places,
                         GHashTable *declared) {
    bool is_first = g_hash_table_add(declared, sprite);
    for (guint i = 0; is_first && i < state->list->areas->len; i++)
        g_hash_table_remove(area_at(state->list, i)->sprites, sprite);
    for (guint i = 0; i < places->len; i++)
        g_hash_table_add(((area *)places->pdata[i])->sprites, sprite);
    g_hash_table_add(state->list->local, sprite);
}

static bool follow_line(const finder *state, const ini_entry *line, GHashTable *declared,
                        GError **error) {
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(line->value, ",", -1);
    for (char **word = words; *word; word++) {
        if (!*g_strstrip(*word) || add_areas_called(state, *word, places)) continue;
        /* Without the C it may be a scene, and the sprite has to be ready for any. */
        return !state->code->complete ||
               ini_refuse(line, error, "\"%s\" is no level, folder of levels or scene; correct it",
                          *word);
    }
    g_autofree char *spelled = naming_of_text(line->key, true);
    bool found = false;
    for (guint i = 0; i < state->assets->len; i++) {
        asset *next = state->assets->pdata[i];
        if (next->kind != ASSET_SPRITE || !is_meant(next, spelled)) continue;
        place_sprite(state, next, places, declared);
        found = true;
    }
    return found ||
           mistake(error, line->file, line->line,
                   "\"%s\" is no sprite or folder of sprites; correct it, or remove the line",
                   line->key);
}

static void follow_settings(const finder *state, const ini_file *settings, GPtrArray *mistakes) {
    g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < settings->sections->len; i++) {
        const ini_section *section = &g_array_index(settings->sections, ini_section, i);
        for (guint n = 0; ini_same_word(section->kind, "sprites") && n < section->entries->len;
             n++) {
            GError *error = NULL;
            follow_line(state, &g_array_index(section->entries, ini_entry, n), declared, &error);
            texts_take_error(mistakes, &error);
        }
    }
}

area_list *areas_find(const GPtrArray *assets, const game_code *code, name_table *names,
                      const ini_file *settings, GPtrArray *mistakes) {
    area_list *list = g_new(area_list, 1);
    *list = (area_list){g_array_new(false, false, sizeof(area)), g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(list->areas, clear_area);
    g_autoptr(GArray) scenes = g_array_new(false, false, sizeof(scene_reach));
    g_array_set_clear_func(scenes, clear_scene);
    finder state = {assets, code, names, list, scenes};
    list_areas(&state);
    if (code->has_all_links && scenes->len > 0) follow_game(&state);
    if (settings) follow_settings(&state, settings, mistakes);
    return list;
}

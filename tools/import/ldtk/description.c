/* What LDtk has no place for: which values are solid, and how layers and entities are treated.
 * It is said by their names, or in world.ini beside world.ldtk. */
#include "base/log.h"
#include "common/suggest.h"
#include "reading.h"

static const char *const keys[] = {"solid", "one_way", "front", "behind", "unlit", "places", NULL};

/* The names that make a value solid in a project with no `solid` key. */
#define WALL_WORDS INI_WORDS("wall", "walls", "solid", "solids", "collision", "collisions")

bool ldtk_lists(const ldtk_project *project, ldtk_list list, const char *name) {
    return *name && project->lists[list] &&
           ini_word_index(name, (const char *const *)project->lists[list]) >= 0;
}

solidity ldtk_solidity(const ldtk_project *project, const char *name) {
    if (ldtk_lists(project, LIST_ONE_WAY, name)) return SOLID_ONE_WAY;
    if (ldtk_lists(project, LIST_SOLID, name)) return SOLID_FULLY;
    return level_solidity(name, NULL, SOLID_UNSET);
}

static const char *group_of(const json_t *layer, const json_t *value) {
    JSON_EACH (group, layer, "intGridValuesGroups")
        if (json_whole_of(group, "uid") == json_whole_of(value, "groupUid"))
            return json_text_of(group, "identifier");
    return "";
}

static char *numbered_name(const json_t *layer, const json_t *value) {
    return g_strdup_printf("%s.%d", json_text_of(layer, "identifier"),
                           json_whole_of(value, "value"));
}

solidity ldtk_value_solidity(const ldtk_project *project, const json_t *layer,
                             const json_t *value) {
    g_autofree char *numbered = numbered_name(layer, value);
    const char *own = json_text_of(value, "identifier"), *group = group_of(layer, value);
    const char *layer_name = json_text_of(layer, "identifier");
    const char *names[] = {own, numbered, strrchr(numbered, '.') + 1, group, layer_name};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (ldtk_solidity(project, names[i])) return ldtk_solidity(project, names[i]);
    /* A layer called Collisions often has ladders and water too, but those have names. */
    bool is_wall = ini_word_index(*own ? own : layer_name, WALL_WORDS) >= 0 ||
                   ini_word_index(group, WALL_WORDS) >= 0;
    return is_wall && !project->lists[LIST_SOLID] ? SOLID_FULLY : SOLID_UNSET;
}

static void add_names(GPtrArray *names, const json_t *owner, const char *array, const char *key) {
    JSON_EACH (item, owner, array)
        if (*json_text_of(item, key)) g_ptr_array_add(names, g_strdup(json_text_of(item, key)));
}

/* All that the list could hold, ending with NULL. */
static GPtrArray *names_for(const json_t *definitions, ldtk_list list) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    bool of_solids = list == LIST_SOLID || list == LIST_ONE_WAY;
    if (list != LIST_PLACES) add_names(names, definitions, "layers", "identifier");
    if (list == LIST_PLACES || of_solids) add_names(names, definitions, "entities", "identifier");
    JSON_EACH (layer, of_solids ? definitions : NULL, "layers") {
        add_names(names, layer, "intGridValues", "identifier");
        add_names(names, layer, "intGridValuesGroups", "identifier");
        JSON_EACH (value, layer, "intGridValues") {
            g_ptr_array_add(names, numbered_name(layer, value));
            g_ptr_array_add(names, g_strdup_printf("%d", json_whole_of(value, "value")));
        }
    }
    JSON_EACH (tileset, of_solids ? definitions : NULL, "tilesets")
        add_names(names, tileset, "enumTags", "enumValueId");
    g_ptr_array_add(names, NULL);
    return names;
}

static bool read_list(ldtk_project *project, const ini_entry *entry, ldtk_list list,
                      GError **error) {
    g_autoptr(GPtrArray) known = names_for(json_object_get(project->root, "defs"), list);
    const char *const *names = (const char *const *)known->pdata;
    project->lists[list] = g_strsplit_set(entry->value, ",; \t", -1);
    for (char **word = project->lists[list]; *word; word++) {
        if (!**word || ini_word_index(*word, names) >= 0) continue;
        g_autofree char *advice = names[0] ? suggest_advice(*word, names) : g_strdup("remove it");
        return mistake(error, entry->file, entry->line, "the project has no \"%s\" for %s; %s",
                       *word, keys[list], advice);
    }
    return true;
}

static void warn_if_nothing_is_solid(const ldtk_project *project) {
    const char *example = NULL;
    JSON_EACH (layer, json_object_get(project->root, "defs"), "layers")
        JSON_EACH (value, layer, "intGridValues") {
            if (ldtk_value_solidity(project, layer, value)) return;
            if (!example) example = json_text_of(value, "identifier");
        }
    if (example && !project->lists[LIST_SOLID])
        ph_log(PH_LOG_WARNING,
               "%s: no IntGrid value is solid; name one \"walls\", or list any that are, as in "
               "\"solid = %s\", in a .ini of the same name",
               project->path, *example ? example : "1");
}

bool ldtk_describe(ldtk_project *project, ini_file *description, GError **error) {
    const ini_section *top = description ? ini_flat(description, "level", error) : NULL;
    if (description && !(top && ini_check_keys(top, keys, error))) return false;
    for (ldtk_list list = 0; top && list < LIST_COUNT; list++) {
        const ini_entry *entry = ini_find(top, keys[list]);
        if (entry && !read_list(project, entry, list, error)) return false;
    }
    warn_if_nothing_is_solid(project);
    return true;
}

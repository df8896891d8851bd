/* Makes level models from an LDtk project, of version 0.9 or later.
 *
 *     g_autoptr(ldtk_project) project = ldtk_open("assets/world.ldtk", error);
 *     ARRAY_EACH (const ldtk_level, level, project->levels) {
 *         g_autoptr(level_model) model = ldtk_read_level(project, level, error);
 *
 * LDtk stores the tiles that its rules have placed, so no rule is run here.
 */
#ifndef TOOLS_IMPORT_LDTK_LDTK_H
#define TOOLS_IMPORT_LDTK_LDTK_H

#include "common/ini.h"
#include "import/json/json.h"
#include "level/model/model.h"

enum { LDTK_MAX_LEVELS = 16384, LDTK_MAX_LAYERS = 1024, LDTK_MAX_GRID = 2048 };

typedef struct ldtk_level {
    char *name; /**< Its identifier, after that of its world if an earlier level has it too. */
    const json_t *json;
    ph_level_place place; /**< Its `world` counts from 1 in this project, and its `level` is 0. */
} ldtk_level;

/** The keys of the project's description, each of which is a list of names. */
typedef enum ldtk_list {
    LIST_SOLID,
    LIST_ONE_WAY,
    LIST_FRONT,
    LIST_BEHIND,
    LIST_UNLIT,
    LIST_PLACES,
    LIST_COUNT
} ldtk_list;

typedef struct ldtk_project {
    char *path;
    json_t *root;
    GArray *levels;          /**< ldtk_level */
    GStrv lists[LIST_COUNT]; /**< NULL for a key that is not given. */
    GHashTable *definitions; /**< of layers, entities and tilesets, by uid */
    GHashTable *level_names; /**< by iid */
    GHashTable *lines;       /**< The line of each iid in the files read so far. */
    GHashTable *images;      /**< level_image, by the path as it is written */
    int64_t cells, composed; /**< counted over the levels read so far, for the limits */
} ldtk_project;

/** Whether the file is a project: a .ldtk, or a .json that says so. */
bool ldtk_is_project(const char *path);

/** Whether it is a level's own file, or one of the backups that LDtk keeps. */
bool ldtk_is_support(const char *path);

/** The project, with the description beside it, or NULL with `error`. */
ldtk_project *ldtk_open(const char *path, GError **error);

/** The same from memory. `description` may be NULL. */
ldtk_project *ldtk_decode(const char *path, GBytes *bytes, ini_file *description, GError **error);

void ldtk_project_free(ldtk_project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ldtk_project, ldtk_project_free)

/** The model of one of its levels, which the project must outlive; or NULL with `error`. */
level_model *ldtk_read_level(ldtk_project *project, const ldtk_level *level, GError **error);

#endif

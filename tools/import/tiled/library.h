/* Opens what a map refers to: tilesets, templates, pictures, and the Tiled project with its
 * classes. A library reads each file once, and owns what it gives. */
#ifndef TOOLS_IMPORT_TILED_LIBRARY_H
#define TOOLS_IMPORT_TILED_LIBRARY_H

#include "level/model/model.h"
#include "node.h"

typedef struct tiled_library {
    GPtrArray *files;       /**< The root of each file that has been read. */
    GHashTable *references; /**< Those roots, by their paths and by what refers to them. */
    GHashTable *images;
    GHashTable *classes; /**< The project's classes, by name. */
} tiled_library;

tiled_library *tiled_library_new(void);
void tiled_library_free(tiled_library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tiled_library, tiled_library_free)

/** The root of the file that `user` names as `written`. NULL with `error` if it is not called
 *  `root_name`, unless that is NULL. */
tiled_node *tiled_library_file(tiled_library *library, const tiled_node *user, const char *written,
                               const char *root_name, GError **error);

/** The picture of the <image> in `owner`, or NULL if it has none. */
level_image *tiled_library_image(tiled_library *library, const tiled_node *owner);

/** The path of the .tiled-project that the map at `path` belongs to, or NULL. Free it. */
char *tiled_project_of(const char *path);

/** Reads the classes of that project, if there is one. */
bool tiled_library_read_project(tiled_library *library, const char *path, GError **error);

/** The class called `name`, or NULL unless the project allows it for `use`, such as "tile". */
const tiled_node *tiled_library_class(const tiled_library *library, const char *name,
                                      const char *use);

#endif

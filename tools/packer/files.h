/* Finding a project's files. */
#ifndef TOOLS_PACKER_FILES_H
#define TOOLS_PACKER_FILES_H

#include "common/path.h"
#include "common/replace.h"
#include "common/source.h"
#include "common/system.h"

/** An empty array of strings that it frees. */
GPtrArray *texts_new(void);

/** An empty table whose keys are strings that it frees. */
GHashTable *texts_set_new(void);

/** g_strdup, for g_ptr_array_copy and g_ptr_array_extend. */
void *texts_copy(const void *text, void *unused);

/** Sorts an array of strings by their bytes, and drops those that repeat. */
void texts_sort_unique(GPtrArray *texts);

/** Adds the error's message to `texts`, and clears the error. */
void texts_take_error(GPtrArray *texts, GError **error);

/** `folder`/`name`, or just `name` when the folder is ".", so that messages stay short. */
char *files_join(const char *folder, const char *name);

/** The path of the entry of `folder` called `name` in any letter case, or NULL. */
char *files_find(const char *folder, const char *name);

/** The files under `folder`, sorted, without hidden files and editors' backups. A folder for which
 *  `skip` holds is left out. A folder that cannot be read adds to `mistakes`. */
GPtrArray *files_under(const char *folder, bool (*skip)(const char *path, int depth),
                       GPtrArray *mistakes);

typedef void file_visitor(const char *path, const file_status *status, void *context);

/** Calls `found` for each of the same files, in any order. A dead link's status is zero. */
void files_walk(const char *folder, bool (*skip)(const char *path, int depth), file_visitor *found,
                void *context, GPtrArray *mistakes);

/** Removes a file, or a folder and all that is in it. A link is removed, and never followed. */
void files_remove_tree(const char *path);

#endif

/* Plays a level as it is in the editor, without touching its file.
 *
 * build/editor/game stands in for the project: it is links to the project's files, but for copies
 * of what is unsaved. `phosphor pack` packs that, and the game gets --pack and --level.
 */
#ifndef TOOLS_EDITOR_MODEL_TRIAL_H
#define TOOLS_EDITOR_MODEL_TRIAL_H

#include "editor/model/document.h"

/** The object whose class, or else name, is hero, player or start; or NULL. */
const object_entry *trial_player(const document *level);

/** Makes the stand-in, with the middle of `player`, if not NULL, at `at`. Gives its folder, or NULL
 *  with `error`. The document stays as it was. */
char *trial_prepare(document *level, const object_entry *player, tiled_point at, GError **error);

typedef struct trial trial;

/** Starts packing `folder`, and then plays it: with the program `game`, or with NULL by building
 *  the project. `tool` is the path of `phosphor`. */
trial *trial_start(const document *level, const char *folder, const char *tool, const char *game);

/** Whether it is over. If it failed, `complaint` gets what was said; free it. It never waits. */
bool trial_is_over(trial *run, char **complaint);

/** Ends what is still running. */
void trial_free(trial *run);

#endif

/* Plays a level as it is in the editor, without touching its file.
 *
 * build/editor/unsaved gets copies of the files that are not saved. `phosphor pack` reads those in
 * place of the project's own, and the game gets --pack and --level.
 */
#ifndef TOOLS_EDITOR_MODEL_PLAYTEST_H
#define TOOLS_EDITOR_MODEL_PLAYTEST_H

#include "editor/model/document.h"

/** The object whose class, or else name, is hero, player or start; or NULL. */
const object_entry *playtest_player(const document *level);

/** Makes the copies, with the middle of `player`, if not NULL, at `at`. Gives their folder, or NULL
 *  with `error`. The document stays as it was. */
char *playtest_prepare(document *level, const object_entry *player, level_point at, GError **error);

/** The copies in that folder, as source_substitute takes them. Free it. */
GHashTable *playtest_copies(const char *folder);

typedef struct playtest playtest;

/** Starts packing the project with the copies in `folder`, and then plays it: with the program
 * `game`, or with NULL by building the project. `tool` is the path of `phosphor`. */
playtest *playtest_start(const document *level, const char *folder, const char *tool,
                         const char *game);

/** Whether it is over. If it failed, `failure` gets the output; free it. It never waits. */
bool playtest_is_over(playtest *run, char **failure);

/** Ends what is still running. */
void playtest_free(playtest *run);

#endif

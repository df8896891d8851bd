/* Plays a level as it is in the editor, without touching its file.
 *
 * build/editor/game mirrors the project: it has copies of what is unsaved, and links to all the
 * other files. `phosphor pack` packs that, and the game gets --pack and --level.
 */
#ifndef TOOLS_EDITOR_MODEL_PLAYTEST_H
#define TOOLS_EDITOR_MODEL_PLAYTEST_H

#include "editor/model/document.h"

/** The object whose class, or else name, is hero, player or start; or NULL. */
const object_entry *playtest_player(const document *level);

/** Makes the mirror, with the middle of `player`, if not NULL, at `at`. Gives its folder, or NULL
 *  with `error`. The document stays as it was. */
char *playtest_prepare(document *level, const object_entry *player, level_point at, GError **error);

typedef struct playtest playtest;

/** Starts packing `folder`, and then plays it: with the program `game`, or with NULL by building
 *  the project. `tool` is the path of `phosphor`. */
playtest *playtest_start(const document *level, const char *folder, const char *tool,
                         const char *game);

/** Whether it is over. If it failed, `failure` gets the output; free it. It never waits. */
bool playtest_is_over(playtest *run, char **failure);

/** Ends what is still running. */
void playtest_free(playtest *run);

#endif

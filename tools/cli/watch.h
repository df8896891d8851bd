/* Rebuilds a project whenever its files change, and tells its running game. */
#ifndef TOOLS_CLI_WATCH_H
#define TOOLS_CLI_WATCH_H

#include "builder/build.h"

typedef struct watcher {
    game_build *build;
    guint64 sources,
        products; /**< Fingerprints of the files, as they were last built and published. */
    guint32 run;  /**< A random number, which tells its files from those of other runs. */
    unsigned version;
    char *stem; /**< of the latest version's files */
} watcher;

/** Builds the first version. */
bool watch_start(watcher *watch, game_build *build, GError **error);

/** Sends news to the game, as platform/live/reload/channel.h has it, until the game has ended.
 *  Gives its exit status. */
int watch_until_end(watcher *watch, subprocess *game);

void watcher_clear(watcher *watch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(watcher, watcher_clear)

#endif

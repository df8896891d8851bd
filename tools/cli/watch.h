/* Rebuilds a project whenever its files change, and tells its running game. */
#ifndef TOOLS_CLI_WATCH_H
#define TOOLS_CLI_WATCH_H

#include "builder/build.h"

typedef struct watcher {
    game_build *build;
    guint64 sources,
        products; /**< Fingerprints of the files, as they were last built and published. */
    unsigned version;
    char *stem; /**< of the latest version's files */
} watcher;

/** Builds the first version. */
bool watch_start(watcher *watch, game_build *build, GError **error);

/** Sends news to the game, as platform/live/reload/channel.h has it, until the game has ended. */
void watch_until_end(watcher *watch, int channel);

#endif

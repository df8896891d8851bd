/* What the player is told about online play, in the log and in a bar on the screen. */
#ifndef PH_RUNTIME_ONLINE_STATUS_H
#define PH_RUNTIME_ONLINE_STATUS_H

#include "runtime/online_game.h"

/** Zero it to start. */
typedef struct ph_online_news {
    char text[256];
    int64_t until; /**< by the session's clock */
    uint32_t seated, other_builds;
    bool playing, final;
} ph_online_news;

/** Notes what has changed. When the games differ, it also writes the replay that it names. */
void ph_online_news_update(ph_online_news *news, const ph_online_game *game);

#endif

/* What `phosphor run` tells the game that it has started. Each message is one packet: a letter,
 * and then text. The resident engine's arguments are the socket's number, the first version's stem,
 * and then the game's flags. A version is the files STEM.so and STEM.pak. */
#ifndef PH_LIVE_CHANNEL_H
#define PH_LIVE_CHANNEL_H

enum {
    PH_NEWS_BUILDING = 'B',
    PH_NEWS_ERROR = 'E',   /**< The text is for the window. */
    PH_NEWS_NOTHING = 'N', /**< The build has given what it last gave. */
    PH_NEWS_VERSION = 'V', /**< The text is its stem. */
    PH_NEWS_SIZE = 4200,
};

#endif

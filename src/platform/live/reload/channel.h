/* What `phosphor run` tells the game that it has started, through the game's standard input. Each
 * message is a letter, then text, then a zero. The game ends when the pipe is closed.
 *
 * The resident engine's arguments are the first version's stem, and then the game's flags. A
 * version is the files STEM.module and STEM.pak. */
#ifndef PH_LIVE_CHANNEL_H
#define PH_LIVE_CHANNEL_H

enum {
    PH_NEWS_BUILDING = 'B',
    PH_NEWS_ERROR = 'E',   /**< The text is for the window. */
    PH_NEWS_NOTHING = 'N', /**< The build has given what it last gave. */
    PH_NEWS_VERSION = 'V', /**< The text is its stem. */
    PH_NEWS_SIZE = 4200,   /**< The most that a message takes. */
};

#endif

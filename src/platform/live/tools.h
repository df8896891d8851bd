/* The tools of a development build for Linux. Linking them in plugs them in to the workbench. */
#ifndef PH_LIVE_TOOLS_H
#define PH_LIVE_TOOLS_H

#include "runtime/workbench.h"

/** What the player's devices are doing, for a new version of the game to go on from. */
typedef struct ph_hands {
    bool down[4][PH_BUTTON_COUNT]; /**< for each device */
    ph_event mouse, stick;
} ph_hands;

typedef struct ph_live_tools {
    const ph_flags *flags;
    ph_loop *loop;
    ph_hands hands;
    /** If not NULL, it starts the game and the history in place of a fresh start. */
    bool (*take_over)(void);
} ph_live_tools;

extern ph_live_tools ph_live;

#endif

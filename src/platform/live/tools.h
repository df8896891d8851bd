/* The tools of a development build. Linking them in plugs them in to the workbench. */
#ifndef PH_LIVE_TOOLS_H
#define PH_LIVE_TOOLS_H

#include "runtime/workbench.h"

typedef struct ph_live_tools {
    const ph_flags *flags;
    ph_loop *loop;
    ph_point mouse;
    /** If not NULL, it starts the game and the history in place of a fresh start. */
    bool (*take_over)(void);
} ph_live_tools;

extern ph_live_tools ph_live;

#endif

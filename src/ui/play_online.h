/* The way from a game's menus to the "Play online" screen, which the runtime supplies. */
#ifndef PH_UI_PLAY_ONLINE_H
#define PH_UI_PLAY_ONLINE_H

#include "ui/options.h"

#include <phosphor/online.h>

/** With NULL, as at first, ph_online_open says that there is no network. */
void ph_online_set_screen(const ph_options_page *screen);

#endif

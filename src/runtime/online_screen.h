/* The stock "Play online" screen. */
#ifndef PH_RUNTIME_ONLINE_SCREEN_H
#define PH_RUNTIME_ONLINE_SCREEN_H

#include "ui/options.h"

extern const ph_options_page ph_online_screen;

/** Shows the room's code, and in a page its link, while the players are gathering. */
void ph_online_screen_draw_invitation(void);

#endif

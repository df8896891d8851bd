#ifndef PH_UI_CURSOR_H
#define PH_UI_CURSOR_H

#include <stdbool.h>

/** Whether the system's own cursor should show. */
bool ph_cursor_is_systems(void);

/** Draws the game's cursor, if it has one and the mouse is in use. */
void ph_cursor_draw(void);

#endif

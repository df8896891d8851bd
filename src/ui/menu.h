#ifndef PH_UI_MENU_H
#define PH_UI_MENU_H

#include "input/input.h"

#include <phosphor/menu.h>

enum { PH_MENU_NOTCH = 5, PH_MENU_INSET = 4 };

/** Where a menu's parts are on the screen. */
typedef struct ph_menu_layout {
    ph_menu_style style; /**< with its defaults filled in */
    ph_rect window;
    ph_rect row; /**< of the first item in view */
    int count, in_view;
} ph_menu_layout;

/** `style`, or with NULL the game's, with its defaults filled in. */
ph_menu_style ph_menu_style_of(const ph_menu_style *style);

ph_menu_layout ph_menu_layout_of(const ph_menu_def *def);

/** ph_menu_tick on input that is not the game's. */
ph_menu_event ph_menu_step(ph_menu *menu, const ph_menu_def *def, ph_input input, uint32_t pressed);

#endif

/* The inside of menus: menu_layout.c places the items, menu.c takes the keys, menu_pointer.c takes
 * the mouse or finger, and menu_draw.c draws. */
#ifndef PH_UI_MENU_H
#define PH_UI_MENU_H

#include "input/bindings.h"
#include "world/state.h"

#include <phosphor/menu.h>
#include <phosphor/text.h>

enum { PH_MENU_NOTCH = 5, PH_MENU_INSET = 4, PH_MENU_ROW_GAP = 3 };

/** Where a menu's parts are on the screen. It is the same in every language. */
typedef struct ph_menu_layout {
    const ph_menu_def *def;
    ph_menu_style style; /**< with its defaults filled in */
    ph_rect window;
    ph_rect row; /**< The first cell in view. */
    int count;
    int listed;        /**< The items of the list. Buttons follow them. */
    int columns;       /**< At least 1. */
    int rows, in_view; /**< All of the list's rows, and how many show at once. */
    int picture_width; /**< The room before a label for the widest sprite. */
} ph_menu_layout;

/** `style`, or with NULL the game's, with its defaults filled in. */
ph_menu_style ph_menu_style_of(const ph_menu_style *style);

ph_menu_layout ph_menu_layout_of(const ph_menu_def *def);

/** An item, with `rect` filled in for the list's too. A carried item is never disabled. */
ph_menu_item ph_menu_item_at(const ph_menu *menu, const ph_menu_layout *layout, int index);

/** False for an item of the list that is scrolled out of view. */
bool ph_menu_item_shows(const ph_menu *menu, const ph_menu_layout *layout, int index);

/** The strip beside the list in which its scroll bar lies. It is empty if the list fits. */
ph_rect ph_menu_scroll_bar(const ph_menu_layout *layout);

/** `pressed`, with any direction that has been held for long enough to repeat. */
uint32_t ph_menu_with_repeats(int32_t *held_ticks, uint32_t held, uint32_t pressed);

/** All that the players pressed on this tick, less any of `choices` that they are mashing. */
uint32_t ph_menu_presses(uint32_t choices);

/** ph_menu_tick on input that is not the game's. */
ph_menu_event ph_menu_step(ph_menu *menu, const ph_menu_def *def, ph_input input, uint32_t pressed);

/** Brings the latest click on a menu one tick further into the past. */
static inline void ph_menu_click_age(ph_menu_click *click) {
    click->ticks_left -= click->ticks_left > 0;
}

/** Tells the menus of ph_menu_step of the game's latest click, as they open. */
void ph_menu_step_begin(void);

/** For a tick of the game after those menus: whether `pressed` has the second half of a double
 *  click on them, which the game must not see. */
bool ph_menu_step_keeps_click(ph_input input, uint32_t pressed);

#endif

/* A menu is a list that the player picks from with keys, a gamepad or the mouse. Keep a ph_menu in
 * the scene's state, and give the same description to the tick and to the drawing.
 *
 *     static const ph_menu_def main_menu = {.items = {{.label = "Play"}, {.label = "Options"}}};
 *
 *     ph_menu_event event = ph_menu_tick(&me->menu, &main_menu);
 *     if (event.chosen && event.item == 1) ph_options_open();
 *
 * A scene with `.pausable = true` gets the stock pause screen, and with it the options.
 */
#ifndef PHOSPHOR_MENU_H
#define PHOSPHOR_MENU_H

#include "draw.h"
#include "fields.h"
#include "id.h"

enum { PH_MAX_MENU_ITEMS = 40 };

/** How menus look and sound. PH_GAME's `.menu_style` is that of every menu, the stock ones too. */
typedef struct ph_menu_style {
    ph_font_id font;
    ph_sprite_id window; /**< A nine-slice; without it, a panel of `fill` and `border`. */
    ph_color fill, border;
    ph_color title, text, selected, disabled;
    ph_color highlight; /**< The bar behind the selected item. */
    int padding;        /**< Pixels between the window's edge and the items; 0 for 8. */
    ph_sound_id move_sound, choose_sound, back_sound;
} ph_menu_style;

typedef struct ph_menu_item {
    const char *label; /**< The first NULL ends the list. */
    const char *value; /**< Shown at the right. */
    int level, levels; /**< A bar of `levels` notches at the right, of which `level` are lit. */
    bool disabled;     /**< It is shown, and cannot be selected. */
} ph_menu_item;

typedef struct ph_menu_def {
    const char *title;
    ph_menu_item items[PH_MAX_MENU_ITEMS];
    ph_point offset; /**< Of the menu's middle from the screen's. */
    int width;       /**< The least width in pixels, so that it stays still as values change. */
    bool bare;       /**< No window. */
    const ph_menu_style *style; /**< NULL for the game's */
} ph_menu_def;

/** A menu's state. Zeroed, it has its first item selected. */
/* clang-format off */
PH_STRUCT_(ph_menu,
    (int32_t, selected),
    (int32_t, top),        /**< The first item in view, when they do not all fit the screen. */
    (int32_t, held_ticks), /**< For repeating a direction. */
    (int32_t, mouse_x),
    (int32_t, mouse_y),
    (bool, seen_mouse));
/* clang-format on */

/** What the player did on a tick. */
typedef struct ph_menu_event {
    int item;    /**< The selected one. In a menu with no items it is 0, and never chosen. */
    bool chosen; /**< It was confirmed or clicked. */
    int change;  /**< -1 for left and 1 for right; a click on a bar, the notches to that place. */
    bool back;
} ph_menu_event;

/** Moves the selection by this tick's input. */
ph_menu_event ph_menu_tick(ph_menu *menu, const ph_menu_def *def);

/** Draws the menu, in the screen's coordinates. */
void ph_menu_draw(const ph_menu *menu, const ph_menu_def *def);

/** Draws an empty window in the game's menu style, as for a text box. */
void ph_menu_draw_window(ph_rect rect);

/** Shows the stock options over the game: volumes, display, comfort and controls. No tick runs
 *  until the player leaves them, so the game cannot tell. A replay or headless run skips them. */
void ph_options_open(void);

#endif

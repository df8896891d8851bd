/* A menu is a set of items that the player picks from with keys, a gamepad, the mouse or a finger:
 * a list, a grid, or buttons anywhere on the screen. Keep a ph_menu in the scene's state, and give
 * the same description to the tick and to the drawing.
 *
 *     static const ph_menu_def main_menu = {.items = {{.label = "Play"}, {.label = "Options"}}};
 *
 *     ph_menu_event event = ph_menu_tick(&me->menu, &main_menu);
 *     if (event.chosen && event.item == 1) ph_options_open();
 *
 * A `draggable` item is dragged with the mouse or a finger. With keys or a gamepad, confirm picks
 * it up, the directions carry it, and confirm puts it down.
 *
 *     if (event.dropped) swap(event.from, event.item);
 */
#ifndef PHOSPHOR_MENU_H
#define PHOSPHOR_MENU_H

#include "draw.h"
#include "fields.h"
#include "id.h"
#include "vector.h"

enum { PH_MAX_MENU_ITEMS = 40 };

/** How menus look and sound. PH_GAME's `.menu_style` is that of every menu, the stock ones too. */
/* clang-format off */
PH_STRUCT_(ph_menu_style,
    (ph_font_id, font),
    (ph_sprite_id, window),    /**< A nine-slice; without it, a panel of `fill` and `border`. */
    (ph_color, fill), (ph_color, border),
    (ph_color, title), (ph_color, text), (ph_color, selected), (ph_color, disabled),
    (ph_color, highlight),     /**< The bar behind the selected item. */
    (int, padding),            /**< Pixels between the window's edge and the items; 0 for 8. */
    (ph_sound_id, move_sound), (ph_sound_id, choose_sound), (ph_sound_id, back_sound),
    (ph_sound_id, type_sound), /**< As a dialogue's letters appear. */
    (ph_sprite_id, button));   /**< A nine-slice for buttons; frame 1 is for any selected item. */
/* clang-format on */

typedef struct ph_menu_item {
    const char *label;
    const char *value; /**< Shown at the right. */
    int level, levels; /**< A bar of `levels` notches at the right, of which `level` are lit. */
    bool disabled;     /**< It is shown, and cannot be selected or dropped on. */
    bool draggable;
    ph_sprite_id sprite; /**< A picture before the label, or in place of it. */
    int frame;
    /** Makes it a button at this place on the screen. Buttons come after the list's items, and
     *  later ones lie on top. One with no label or sprite is yours to draw. */
    ph_rect rect;
} ph_menu_item;

typedef struct ph_menu_def {
    const char *title;
    ph_menu_item items[PH_MAX_MENU_ITEMS]; /**< Up to the first with no label, sprite or rect. */
    ph_point offset;                       /**< Of the list's middle from the screen's. */
    int width; /**< The least width in pixels, so that it stays still as values change. */
    bool bare; /**< No window. */
    const ph_menu_style *style; /**< NULL for the game's */

    /** In place of `items`: gives each of `count` items, however many there are. */
    ph_menu_item (*item)(int index);
    int count;

    int columns;   /**< More than 1 makes the list a grid. */
    int rows;      /**< The list scrolls if it has more; 0 for as many as fit the screen. */
    ph_point cell; /**< The least width and height of each item of the list. */
} ph_menu_def;

/** A menu's state. Zeroed, it has its first item selected. */
/* clang-format off */
PH_STRUCT_(ph_menu,
    (int32_t, selected),
    (int32_t, top),     /**< The first row in view, when the list scrolls. */
    (bool, carrying),   /**< The player has picked an item up. */
    (int32_t, carried), /**< That item. */
    (ph_vec2, drag),    /**< How far it has been moved from its place. */

    /* The rest is the engine's. */
    (int32_t, last_selected, PH_INTERNAL_),
    (int32_t, held_ticks, PH_INTERNAL_), /**< For repeating a direction. */
    (int32_t, mouse_x, PH_INTERNAL_),
    (int32_t, mouse_y, PH_INTERNAL_),
    (bool, seen_mouse, PH_INTERNAL_),
    (uint8_t, gesture, PH_INTERNAL_), /**< What the held mouse button or finger is doing. */
    (int32_t, press_x, PH_INTERNAL_),
    (int32_t, press_y, PH_INTERNAL_),
    (int32_t, press_top, PH_INTERNAL_));
/* clang-format on */

/** What the player did on a tick. */
/* clang-format off */
PH_STRUCT_(ph_menu_event,
    (int, item),     /**< The selected one. In a menu with no items it is 0, and never chosen. */
    /** It was confirmed or clicked. A draggable item is confirmed twice: up and down again. */
    (bool, chosen),
    (int, change), /**< -1 for left and 1 for right; a click on a bar, the notches to that place. */
    (bool, back),
    (bool, dropped), /**< The item `from` was put down on this one. */
    (int, from));
/* clang-format on */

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

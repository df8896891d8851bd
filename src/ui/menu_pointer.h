/* What the mouse or a finger does to a menu. */
#ifndef PH_UI_MENU_POINTER_H
#define PH_UI_MENU_POINTER_H

#include "ui/menu.h"

/** What a press of the mouse button or a finger has turned into, until it ends. */
typedef enum ph_gesture {
    PH_GESTURE_NONE,
    PH_GESTURE_TAP, /**< It has not moved yet. */
    PH_GESTURE_DRAG,
    PH_GESTURE_SWIPE,
    PH_GESTURE_SCROLL_BAR,
} ph_gesture;

typedef struct ph_pointer {
    ph_point at;
    bool pressed, held, is_finger;
    int wheel;             /**< Rows to scroll down by. */
    ph_menu_click *latest; /**< The latest click on any menu. */
} ph_pointer;

/** Whether the pointer is soon enough after the latest click, and near enough, for a double one. */
bool ph_pointer_doubles(const ph_pointer *pointer);

/** Notes a click on what the number `target` stands for in this scene. False, with nothing noted,
 * if it is the second half of a double click on something else. */
bool ph_pointer_takes_click(const ph_pointer *pointer, uint32_t target);

/** Selects, scrolls and drags. True if the selected item was clicked or dropped on; a click on its
 *  bar sets `change` instead. */
bool ph_menu_follow_pointer(ph_menu *menu, const ph_menu_layout *layout, const ph_pointer *pointer,
                            int *change);

#endif

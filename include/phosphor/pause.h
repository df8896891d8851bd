/* A scene with `.pausable = true` gets the stock pause screen, and with it the options. While that
 * is open, nothing of the game ticks.
 *
 *     if (me->bag_open) ph_pause_hold_off();
 *
 *     PH_GAME(.pause = {.title = "A short rest", .offset = {-80, 0}, .draw = draw_map});
 */
#ifndef PHOSPHOR_PAUSE_H
#define PHOSPHOR_PAUSE_H

#include "menu.h"

/** How the pause screen looks. What is left out stays as it is. */
typedef struct ph_pause_style {
    const char *title, *resume, *options, *restart, *quit; /**< Its words. */
    const char *online;         /**< Adds an item with this label, which calls ph_online_open. */
    ph_point offset;            /**< Of the menu's middle from the screen's. */
    bool bare;                  /**< No window. */
    const ph_menu_style *style; /**< In place of the game's. */
    void (*draw)(void);         /**< Draws over the game and under the menu. */
} ph_pause_style;

/** Keeps PH_PAUSE from opening the screen on the next tick. Call it on each tick of a cut scene, or
 *  of a menu that Escape should close. */
void ph_pause_hold_off(void);

/** Opens the screen from the next tick on, in any scene, as a button of your own would. */
void ph_pause_open(void);

#endif

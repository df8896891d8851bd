/* A dialogue box types out the lines of a table, and offers its answers. For assets/hermit.csv:
 *
 *     label,speaker,text,answer,next,event
 *     hello,Hermit,Are you lost?,,,
 *     ,,,Yes,help,
 *     ,,,No,end,
 *     help,Hermit,Then take my map.,,,gift
 *
 * Keep a ph_dialogue in the state, tick it and draw it. It looks and sounds as menus do.
 *
 *     if (near && ph_pressed(PH_CONFIRM)) ph_dialogue_open(&me->talk, DATA_HERMIT, "hello");
 *     if (ph_dialogue_tick(&me->talk) == ph_id_of("gift")) me->has_map = true;
 *     ph_freeze(ph_dialogue_showing(&me->talk));
 */
#ifndef PHOSPHOR_DIALOGUE_H
#define PHOSPHOR_DIALOGUE_H

#include "data.h"
#include "menu.h"

/** A row of the table: a line if it has `text`, or else an answer to the line above it. */
/* clang-format off */
PH_STRUCT_(ph_dialogue_row,
    (ph_id, label), /**< A name for `next` and ph_dialogue_open to find the line by. */
    (ph_string_id, speaker),
    (ph_sprite_id, portrait),
    (ph_string_id, text),
    (ph_string_id, answer),
    (ph_id, next),   /**< A label, or "end". Left blank, the next line follows. */
    (ph_id, event)); /**< A name for the game to hear as the line starts or the answer is given. */

/** A box's state. Zeroed, it is closed. */
PH_STRUCT_(ph_dialogue,
    (ph_data_id, data),
    (int32_t, row), /**< The line that shows, from 0; -1 on the tick that the box closes. */
    (int32_t, age), /**< The ticks that the line has been typing for. */
    (ph_menu, menu, PH_INTERNAL_));
/* clang-format on */

/** Starts at the line with `label`, or with NULL at the first. It does nothing while the box is
 *  showing, so the press that goes on or closes it cannot start it again. */
#define ph_dialogue_open(box, data, label)                                                         \
    ph_dialogue_open_(box, PH_DATA_OF_(ph_dialogue_row, data), label)

/** Types, and takes the player's input. Gives the ph_id_of any `event` that is reached, or 0. */
ph_id ph_dialogue_tick(ph_dialogue *box);

/** Whether the box is open, or has closed on this tick. */
static inline bool ph_dialogue_showing(const ph_dialogue *box) {
    return box->data != 0;
}

/** Draws the box at the bottom of the screen, if it is open. */
void ph_dialogue_draw(const ph_dialogue *box);

void ph_dialogue_open_(ph_dialogue *box, ph_data_id data, const char *label);

#endif

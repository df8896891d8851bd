/* Turns what one player does between ticks into one ph_input for each tick. A tick can show only
 * one change of each action, one place for the mouse and a few characters, so the rest wait their
 * turn. Devices and --input files both feed one of these. A zeroed buffer is at rest. */
#ifndef PH_INPUT_BUFFER_H
#define PH_INPUT_BUFFER_H

#include "input/event_queue.h"

#include <phosphor/input.h>

typedef struct ph_input_buffer {
    ph_event_list waiting; /**< Changes of `held`, clicks and characters, in order. */
    uint32_t held_at_last, held_on_tick;
    uint8_t changes[PH_MAX_ACTIONS]; /**< How often each action changes between those two. */
    uint32_t changing;               /**< The actions whose count is not 0. */

    /** Its owner sets the mouse, sticks, triggers and `present`. `held` is the latest. */
    ph_input now;
    int32_t wheel; /**< The notches that no tick has had, which its owner adds to. */
} ph_input_buffer;

/** Puts it at rest, and forgets all that no tick has had. */
void ph_input_buffer_clear(ph_input_buffer *buffer);

/** Notes what is held now. If the change is a `click`, its tick will have the mouse where it is. */
void ph_input_buffer_hold(ph_input_buffer *buffer, uint32_t held, bool click);

/** Notes a typed character, unless it is a control character other than Backspace. */
void ph_input_buffer_type(ph_input_buffer *buffer, uint32_t character);

/** The next tick's input. */
ph_input ph_input_buffer_next(ph_input_buffer *buffer);

/** Whether ticks have had all that was noted. */
bool ph_input_buffer_finished(const ph_input_buffer *buffer);

#endif

/* The input events that wait for the engine, on every platform that is written in C. The queue
 * grows as needed, so none is dropped. Only the game's thread may use it, and never an interrupt.
 *
 *     bool ph_platform_poll(ph_event *event) {
 *         return ph_event_queue_poll(event, read_devices);
 *     }
 */
#ifndef PH_INPUT_EVENT_QUEUE_H
#define PH_INPUT_EVENT_QUEUE_H

#include "platform/platform.h"

#include <phosphor/button.h>

void ph_event_queue_add(ph_event event);

/** Adds a PH_EVENT_BUTTON, unless `button` is PH_NO_BUTTON. `device` is a gamepad's number, or 0.
 */
void ph_event_queue_add_button(int device, ph_button button, bool down);

/** Gives the oldest event, or false if there is none. The engine polls until there is none once in
 *  each frame, and the first of those polls calls `read_devices`, if not NULL, to add more. */
bool ph_event_queue_poll(ph_event *event, void (*read_devices)(void));

/** Events in the order that they came. A zeroed list is empty. Its memory is the platform's and not
 *  ph_reserve's, because events may be waiting while the engine frees all and starts again. */
typedef struct ph_event_list {
    ph_event *events;
    size_t count, capacity, taken;
} ph_event_list;

void ph_event_list_add(ph_event_list *list, ph_event event);

/** The oldest event, or NULL. Add 1 to `taken` to remove it. */
const ph_event *ph_event_list_peek(ph_event_list *list);

#endif

#include "input/event_queue.h"

#include "base/bytes.h"

enum { FIRST_CAPACITY = 64 };

static ph_event_list queue;
static bool devices_read;

static void grow(ph_event_list *list) {
    size_t capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
    ph_event *events = ph_platform_allocate(capacity * sizeof *events);
    if (!events) ph_fail("there is not enough memory for the input that is waiting");
    if (list->events) {
        ph_copy(events, list->events, list->count * sizeof *events);
        ph_platform_free(list->events);
    }
    list->events = events;
    list->capacity = capacity;
}

void ph_event_list_add(ph_event_list *list, ph_event event) {
    if (list->count == list->capacity) grow(list);
    list->events[list->count++] = event;
}

const ph_event *ph_event_list_peek(ph_event_list *list) {
    if (list->taken < list->count) return &list->events[list->taken];
    list->count = list->taken = 0;
    return NULL;
}

void ph_event_queue_add(ph_event event) {
    ph_event_list_add(&queue, event);
}

void ph_event_queue_add_button(int device, ph_button button, bool down) {
    if (button != PH_NO_BUTTON)
        ph_event_queue_add((ph_event){PH_EVENT_BUTTON, device, (int)button, .x = down});
}

bool ph_event_queue_poll(ph_event *event, void (*read_devices)(void)) {
    if (read_devices && !devices_read) read_devices();
    const ph_event *oldest = ph_event_list_peek(&queue);
    devices_read = oldest != NULL;
    if (!oldest) return false;
    *event = *oldest;
    queue.taken++;
    return true;
}

#include "input/event_queue.h"

#include "base/bytes.h"

enum { FIRST_CAPACITY = 64 };

/* The memory is the platform's and not ph_reserve's, because events may be waiting while the engine
 * frees all that it has and starts again. */
static struct {
    ph_event *events;
    size_t count, capacity, taken;
    bool devices_read;
} queue;

static void grow(void) {
    size_t capacity = queue.capacity ? 2 * queue.capacity : FIRST_CAPACITY;
    ph_event *events = ph_platform_allocate(capacity * sizeof *events);
    if (!events) ph_fail("there is not enough memory for the input that is waiting");
    if (queue.events) {
        ph_copy(events, queue.events, queue.count * sizeof *events);
        ph_platform_free(queue.events);
    }
    queue.events = events;
    queue.capacity = capacity;
}

void ph_event_queue_add(ph_event event) {
    if (queue.count == queue.capacity) grow();
    queue.events[queue.count++] = event;
}

void ph_event_queue_add_button(int device, ph_button button, bool down) {
    if (button != PH_NO_BUTTON)
        ph_event_queue_add((ph_event){PH_EVENT_BUTTON, device, (int)button, .x = down});
}

bool ph_event_queue_poll(ph_event *event, void (*read_devices)(void)) {
    if (read_devices && !queue.devices_read) read_devices();
    bool any = queue.taken < queue.count;
    if (any)
        *event = queue.events[queue.taken++];
    else
        queue.count = queue.taken = 0;
    queue.devices_read = any;
    return any;
}

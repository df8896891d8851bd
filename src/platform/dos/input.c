#include "platform/dos/dos.h"

static void read_devices(void) {
    dos_mouse_read();
    dos_joystick_read();
    dos_typing_read();
    dos_keyboard_read();
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

void ph_platform_request(const ph_request *request) {
    if (request->type == PH_REQUEST_HIDE_CURSOR) dos_mouse_hide(request->value);
    if (request->type == PH_REQUEST_TYPING) dos_typing_set(request->value);
}

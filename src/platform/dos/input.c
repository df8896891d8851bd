#include "platform/dos/dos.h"

void dos_report_buttons(unsigned before, unsigned now, const uint8_t *buttons) {
    for (unsigned changed = before ^ now; changed; changed >>= 1, now >>= 1, buttons++)
        if (changed & 1) ph_event_queue_add_button(0, *buttons, now & 1);
}

static void read_devices(void) {
    dos_mouse_read();
    dos_joystick_read();
    dos_keyboard_read();
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

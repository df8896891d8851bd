#include "platform/dos/dos.h"

static ph_event posted[16];
static int posted_count, taken_count;

void dos_event_post(ph_event event) {
    if (posted_count < PH_COUNT(posted)) posted[posted_count++] = event;
}

void dos_event_post_buttons(unsigned before, unsigned now, const uint8_t *buttons) {
    for (unsigned changed = before ^ now; changed; changed >>= 1, now >>= 1, buttons++)
        if (changed & 1)
            dos_event_post(
                (ph_event){.type = PH_EVENT_BUTTON, .code = *buttons, .x = (now & 1) != 0});
}

bool ph_platform_poll(ph_event *event) {
    /* The engine takes events until there are none, once in each frame. */
    static bool in_frame;
    if (!in_frame) {
        dos_mouse_read();
        dos_joystick_read();
    }
    in_frame = true;
    if (taken_count < posted_count) {
        *event = posted[taken_count++];
        return true;
    }
    posted_count = taken_count = 0;
    in_frame = dos_keyboard_poll(event);
    return in_frame;
}

/* The mouse, through its driver. The pointer shows only while the mouse is in use. */
#include "platform/dos/dos.h"

#include <phosphor/button.h>

enum { DRIVER = 0x33, RESET = 0, SHOW, HIDE, READ, POINTER_FRAMES = 140 };

static bool present, showing;
static int pointer_frames;
static dos_registers last;

bool dos_mouse_open(void) {
    const uint32_t *vector = dos_low(4 * DRIVER);
    present = *vector && DOS_CALL(DRIVER, .ax = RESET).ax == 0xffff;
    if (present) last = DOS_CALL(DRIVER, .ax = READ);
    return present;
}

void dos_mouse_close(void) {
    dos_mouse_hide();
    present = false;
}

void dos_mouse_hide(void) {
    if (showing) DOS_CALL(DRIVER, .ax = HIDE);
    showing = false;
}

void dos_mouse_show(void) {
    if (pointer_frames == 0) return;
    pointer_frames--;
    showing = true;
    DOS_CALL(DRIVER, .ax = SHOW);
}

void dos_mouse_read(void) {
    static const uint8_t buttons[] = {PH_MOUSE_LEFT, PH_MOUSE_RIGHT, PH_MOUSE_MIDDLE};
    if (!present) return;
    dos_registers now = DOS_CALL(DRIVER, .ax = READ);
    if (now.cx != last.cx || now.dx != last.dx) {
        pointer_frames = POINTER_FRAMES;
        /* The driver counts 640 columns in this mode. */
        dos_event_post((ph_event){
            .type = PH_EVENT_MOUSE, .x = now.cx / 2 - dos_video_left, .y = now.dx - dos_video_top});
    }
    dos_event_post_buttons(last.bx & 7U, now.bx & 7U, buttons);
    last = now;
}

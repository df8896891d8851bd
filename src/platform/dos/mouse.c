/* The mouse, through its driver. */
#include "platform/dos/dos.h"

#include <phosphor/button.h>

enum { DRIVER = 0x33, RESET = 0, READ = 3, POINTER_FRAMES = 140 };

static bool present;
static int pointer_frames;
static dos_registers last;

bool dos_mouse_open(void) {
    const uint32_t *vector = dos_low(4 * DRIVER);
    present = *vector && DOS_CALL(DRIVER, .ax = RESET).ax == 0xffff;
    if (present) last = DOS_CALL(DRIVER, .ax = READ);
    return present;
}

bool dos_mouse_pointer(int *x, int *y) {
    /* The driver counts 640 columns in this mode. */
    *x = last.cx / 2 - dos_video_left;
    *y = last.dx - dos_video_top;
    return pointer_frames > 0;
}

void dos_mouse_read(void) {
    static const uint8_t buttons[] = {PH_MOUSE_LEFT, PH_MOUSE_RIGHT, PH_MOUSE_MIDDLE};
    if (!present) return;
    dos_registers now = DOS_CALL(DRIVER, .ax = READ);
    bool moved = now.cx != last.cx || now.dx != last.dx;
    unsigned held_before = last.bx & 7U;
    last = now;
    pointer_frames = moved ? POINTER_FRAMES : ph_max(pointer_frames - 1, 0);
    ph_event motion = {.type = PH_EVENT_MOUSE};
    if (moved && dos_mouse_pointer(&motion.x, &motion.y)) ph_event_queue_add(motion);
    dos_report_buttons(held_before, now.bx & 7U, buttons);
}

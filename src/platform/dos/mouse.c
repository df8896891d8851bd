/* The mouse, through its driver, which counts presses and notes where the last was. A wheel needs a
 * driver with CuteMouse's extension. */
#include "platform/dos/dos.h"

#include <phosphor/button.h>

enum { DRIVER = 0x33, RESET = 0, READ = 3, PRESSES = 5, RELEASES = 6, FIND_WHEEL = 0x11 };
enum { WHEEL_SIGNATURE = 0x574d, POINTER_FRAMES = 140 };

static const ph_button buttons[] = {PH_MOUSE_LEFT, PH_MOUSE_RIGHT, PH_MOUSE_MIDDLE};

static bool present, has_wheel, is_hidden, held[PH_COUNT(buttons)];
static int pointer_frames, turn;
static dos_registers last;

bool dos_mouse_open(void) {
    const uint32_t *vector = dos_low(4 * DRIVER);
    present = *vector && DOS_CALL(DRIVER, .ax = RESET).ax == 0xffff;
    if (!present) return false;
    dos_registers wheel = DOS_CALL(DRIVER, .ax = FIND_WHEEL);
    has_wheel = wheel.ax == WHEEL_SIGNATURE && wheel.cx & 1;
    last = DOS_CALL(DRIVER, .ax = READ);
    return true;
}

void dos_mouse_hide(bool hidden) {
    is_hidden = hidden;
}

/* The driver counts 640 columns in this mode. */
static ph_event motion_to(dos_registers place) {
    return (ph_event){PH_EVENT_MOUSE, .x = place.cx / 2 - dos_video_left,
                      .y = place.dx - dos_video_top};
}

bool dos_mouse_pointer(int *x, int *y) {
    *x = motion_to(last).x;
    *y = motion_to(last).y;
    return pointer_frames > 0 && !is_hidden;
}

/* Presses and releases alternate. Gives whether there were any. */
static bool report_clicks(uint16_t button) {
    dos_registers presses = DOS_CALL(DRIVER, .ax = PRESSES, .bx = button);
    if (!presses.bx && !held[button]) return false;
    dos_registers releases = DOS_CALL(DRIVER, .ax = RELEASES, .bx = button);
    bool ends_held = releases.ax >> button & 1, any = false;
    for (int left = presses.bx; held[button] ? left || !ends_held : left; any = true) {
        held[button] = !held[button];
        left -= held[button];
        ph_event_queue_add(motion_to(held[button] ? presses : releases));
        ph_event_queue_add_button(0, buttons[button], held[button]);
    }
    return any;
}

void dos_mouse_read(void) {
    if (!present) return;
    dos_registers now = DOS_CALL(DRIVER, .ax = READ);
    bool moved = now.cx != last.cx || now.dx != last.dx;
    last = now;
    /* Calls to the driver are slow, and it keeps count of clicks that end within a frame. So the
     * buttons that are up take turns to be asked. */
    turn = (turn + 1) % PH_COUNT(buttons);
    for (int button = 0; button < PH_COUNT(buttons); button++)
        if (button == turn || held[button] || now.bx >> button & 1)
            moved |= report_clicks((uint16_t)button);
    pointer_frames = moved ? POINTER_FRAMES : ph_max(pointer_frames - 1, 0);
    if (moved) ph_event_queue_add(motion_to(now));
    int8_t notches_down = (int8_t)(has_wheel ? now.bx >> 8 : 0);
    if (notches_down)
        ph_event_queue_add((ph_event){PH_EVENT_WHEEL, .x = -notches_down * PH_WHEEL_NOTCH});
}

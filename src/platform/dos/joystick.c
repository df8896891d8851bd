/* A joystick on the game port. Its position is the length of a pulse, which takes up to two
 * milliseconds to measure, so the port is left alone unless a stick answered at the start.
 * A third and a fourth axis are the right stick. */
#include "platform/dos/dos.h"

#include <phosphor/button.h>

enum { PORT = 0x201, AXES = 4, LONGEST_PULSE = 3000, FULL_TILT = 32767 };

static int stick_count;
static int32_t centre[AXES];
static unsigned held;

static bool measure(int32_t *pulses) {
    uint32_t flags = dos_interrupts_disable(), start = dos_now();
    dos_out(PORT, 0);
    unsigned waiting = (1U << 2 * stick_count) - 1;
    for (int32_t time = 1; waiting && time < LONGEST_PULSE; time = (int32_t)(dos_now() - start)) {
        for (int axis = 0; axis < AXES; axis++)
            if (waiting >> axis & 1) pulses[axis] = ph_max(time, 1);
        waiting &= dos_in(PORT);
    }
    dos_interrupts_restore(flags);
    return !waiting;
}

bool dos_joystick_open(void) {
    /* A port with nothing behind it may also read as pulses that end at once. */
    for (stick_count = 2; stick_count > 0; stick_count--)
        if (measure(centre) && centre[2 * stick_count - 2] > 1 && centre[2 * stick_count - 1] > 1)
            break;
    if (stick_count) ph_event_queue_add((ph_event){PH_EVENT_PLUG, .code = PH_PAD_JOYSTICK});
    return stick_count > 0;
}

/* A stick at one end gives about no pulse, and at the other about twice that of the centre. */
static int tilt(const int32_t *pulses, int axis) {
    return ph_clamp((pulses[axis] - centre[axis]) * FULL_TILT / centre[axis] * 5 / 4, -FULL_TILT,
                    FULL_TILT);
}

void dos_joystick_read(void) {
    static const uint8_t buttons[] = {PH_PAD_SOUTH, PH_PAD_EAST, PH_PAD_WEST, PH_PAD_START};
    static bool skips_frame;
    if (!stick_count) return;
    unsigned now = (dos_in(PORT) ^ 0xffU) >> 4;
    for (int i = 0; i < PH_COUNT(buttons); i++)
        if ((held ^ now) >> i & 1) ph_event_queue_add_button(0, buttons[i], now >> i & 1);
    held = now;

    skips_frame = !skips_frame;
    if (skips_frame) return;
    int32_t pulses[AXES] = {0};
    if (!measure(pulses)) {
        stick_count = 0;
        ph_event_queue_add((ph_event){.type = PH_EVENT_UNPLUG});
    }
    for (int side = 0; side < stick_count; side++)
        ph_event_queue_add((ph_event){PH_EVENT_STICK, 0, side, tilt(pulses, 2 * side),
                                      tilt(pulses, 2 * side + 1)});
}

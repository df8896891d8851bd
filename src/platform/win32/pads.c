#include "platform/win32/win32.h"

#include <phosphor/button.h>
#include <xinput.h>

enum { TRIGGER_PRESSED = 96, TRIGGER_RELEASED = 64, SEARCH_MICROSECONDS = 500000 };

/* XInput's bit for each button from PH_PAD_SOUTH on. The triggers take two bits that it lacks. */
enum { LEFT_TRIGGER = 0x10000, RIGHT_TRIGGER = 0x20000 };
static const uint32_t bits[] = {XINPUT_GAMEPAD_A,
                                XINPUT_GAMEPAD_B,
                                XINPUT_GAMEPAD_X,
                                XINPUT_GAMEPAD_Y,
                                XINPUT_GAMEPAD_LEFT_SHOULDER,
                                XINPUT_GAMEPAD_RIGHT_SHOULDER,
                                LEFT_TRIGGER,
                                RIGHT_TRIGGER,
                                XINPUT_GAMEPAD_BACK,
                                XINPUT_GAMEPAD_START,
                                XINPUT_GAMEPAD_LEFT_THUMB,
                                XINPUT_GAMEPAD_RIGHT_THUMB,
                                XINPUT_GAMEPAD_DPAD_UP,
                                XINPUT_GAMEPAD_DPAD_DOWN,
                                XINPUT_GAMEPAD_DPAD_LEFT,
                                XINPUT_GAMEPAD_DPAD_RIGHT};

typedef struct gamepad {
    bool present;
    uint32_t held;
    ph_point stick;
} gamepad;

static gamepad pads[XUSER_MAX_COUNT];

static uint32_t trigger(const gamepad *pad, uint32_t bit, int depth) {
    return depth > (pad->held & bit ? TRIGGER_RELEASED : TRIGGER_PRESSED) ? bit : 0;
}

static void report(int device, const XINPUT_GAMEPAD *now) {
    gamepad *pad = &pads[device];
    uint32_t held = now->wButtons | trigger(pad, LEFT_TRIGGER, now->bLeftTrigger) |
                    trigger(pad, RIGHT_TRIGGER, now->bRightTrigger);
    for (int i = 0; i < PH_COUNT(bits); i++)
        if ((held ^ pad->held) & bits[i])
            ph_event_queue_add_button(device, (ph_button)(PH_PAD_SOUTH + i), held & bits[i]);
    ph_point stick = {ph_max(now->sThumbLX, -INT16_MAX), ph_min(-now->sThumbLY, INT16_MAX)};
    if (stick.x != pad->stick.x || stick.y != pad->stick.y)
        ph_event_queue_add((ph_event){PH_EVENT_STICK, device, .x = stick.x, .y = stick.y});
    /* Only the keyboard and mouse keep Windows awake by themselves. */
    if (held != pad->held) SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    *pad = (gamepad){true, held, stick};
}

/* Polling an empty slot is slow, so only one of those is polled in each half second. */
void ph_win32_poll_pads(void) {
    static uint64_t last_turn;
    uint64_t turn = ph_platform_time() / SEARCH_MICROSECONDS;
    for (int device = 0; device < XUSER_MAX_COUNT; device++) {
        bool its_turn =
            !last_turn || (turn != last_turn && (int)(turn % XUSER_MAX_COUNT) == device);
        if (!pads[device].present && !its_turn) continue;
        XINPUT_STATE state;
        if (XInputGetState((DWORD)device, &state) == ERROR_SUCCESS) {
            report(device, GetActiveWindow() ? &state.Gamepad : &(XINPUT_GAMEPAD){0});
        } else if (pads[device].present) {
            pads[device] = (gamepad){0};
            ph_event_queue_add((ph_event){.type = PH_EVENT_UNPLUG, .device = device});
        }
    }
    last_turn = turn;
}

#include "platform/win32/win32.h"

#include <phosphor/button.h>
#include <xinput.h>

enum { SEARCH_MICROSECONDS = 500000 };

/* XInput's bit for each button from PH_PAD_SOUTH on. The triggers have none. */
static const uint32_t bits[] = {XINPUT_GAMEPAD_A,
                                XINPUT_GAMEPAD_B,
                                XINPUT_GAMEPAD_X,
                                XINPUT_GAMEPAD_Y,
                                XINPUT_GAMEPAD_LEFT_SHOULDER,
                                XINPUT_GAMEPAD_RIGHT_SHOULDER,
                                0,
                                0,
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
    XINPUT_GAMEPAD last;
    uint64_t rumble_end; /* by ph_platform_time, or 0 */
} gamepad;

static gamepad pads[XUSER_MAX_COUNT];

static void report_stick(int device, int side, ph_point before, ph_point now) {
    if (now.x != before.x || now.y != before.y)
        ph_event_queue_add((ph_event){PH_EVENT_STICK, device, side, ph_max(now.x, -INT16_MAX),
                                      ph_min(-now.y, INT16_MAX)});
}

static void report_trigger(int device, int side, int before, int now) {
    if (now != before) ph_event_queue_add((ph_event){PH_EVENT_TRIGGER, device, side, .x = now});
}

static void report(int device, const XINPUT_GAMEPAD *now) {
    const XINPUT_GAMEPAD *last = &pads[device].last;
    if (!pads[device].present)
        ph_event_queue_add((ph_event){PH_EVENT_PLUG, device, .code = PH_PAD_XBOX});
    for (int i = 0; i < PH_COUNT(bits); i++)
        if ((now->wButtons ^ last->wButtons) & bits[i])
            ph_event_queue_add_button(device, (ph_button)(PH_PAD_SOUTH + i),
                                      now->wButtons & bits[i]);
    report_stick(device, 0, (ph_point){last->sThumbLX, last->sThumbLY},
                 (ph_point){now->sThumbLX, now->sThumbLY});
    report_stick(device, 1, (ph_point){last->sThumbRX, last->sThumbRY},
                 (ph_point){now->sThumbRX, now->sThumbRY});
    report_trigger(device, 0, last->bLeftTrigger, now->bLeftTrigger);
    report_trigger(device, 1, last->bRightTrigger, now->bRightTrigger);
    /* Only the keyboard and mouse keep Windows awake by themselves. */
    if (now->wButtons != last->wButtons || now->bRightTrigger != last->bRightTrigger)
        SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    pads[device].present = true;
    pads[device].last = *now;
}

static void set_motors(int device, int strength, uint64_t end) {
    XInputSetState((DWORD)device, &(XINPUT_VIBRATION){(WORD)strength, (WORD)strength});
    pads[device].rumble_end = end;
}

void ph_win32_pad_rumble(const ph_request *request) {
    if (request->device < XUSER_MAX_COUNT)
        set_motors(request->device, request->value,
                   ph_platform_time() + 1000 * (uint64_t)request->milliseconds);
}

void ph_win32_pads_close(void) {
    for (int device = 0; device < XUSER_MAX_COUNT; device++)
        if (pads[device].rumble_end) set_motors(device, 0, 0);
}

/* Polling an empty slot is slow, so only one of those is polled in each half second. */
void ph_win32_poll_pads(void) {
    static uint64_t last_turn;
    uint64_t turn = ph_platform_time() / SEARCH_MICROSECONDS;
    for (int device = 0; device < XUSER_MAX_COUNT; device++) {
        bool its_turn =
            !last_turn || (turn != last_turn && (int)(turn % XUSER_MAX_COUNT) == device);
        if (!pads[device].present && !its_turn) continue;
        if (pads[device].rumble_end && ph_platform_time() >= pads[device].rumble_end)
            set_motors(device, 0, 0);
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

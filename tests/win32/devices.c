/* The Windows platform, with a made-up sound card and gamepad, and messages that wine never sends.
 * This stands where the engine would. */
#include "audio/device.h"
#include "platform/win32/win32.h"
#include "runtime/engine.h"
#include "sound_card.h"

#include <phosphor/button.h>
#include <stdio.h>
#include <xinput.h>

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0 : ph_fail("devices.c:%d: %s", __LINE__, #condition))
#define EVENTUALLY(condition)                                                                      \
    for (int tries = 0; !(condition); Sleep(10)) EXPECT(++tries < 6000 || (condition))

enum { PAD = 2, STOPPED_CLEANLY = 77 };

static volatile LONG buffers_mixed;
static uint64_t now = 1000000;
static const XINPUT_GAMEPAD *pad;
static HWND window;

static struct {
    bool down[PH_BUTTON_COUNT];
    ph_point sticks[2];
    int triggers[2], unplugged, wheel, character;
    WORD motors;
} seen;

bool ph_audio_render(int16_t *samples, int frames) {
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
    return InterlockedIncrement(&buffers_mixed);
}

int ph_engine_stop(void) {
    return STOPPED_CLEANLY;
}

uint64_t ph_platform_time(void) {
    return now;
}

void ph_platform_exit(int status) {
    exit(status != STOPPED_CLEANLY);
}

DWORD WINAPI XInputGetState(DWORD dwUserIndex, XINPUT_STATE *pState) {
    if (dwUserIndex != PAD || !pad) return ERROR_DEVICE_NOT_CONNECTED;
    pState->Gamepad = *pad;
    return ERROR_SUCCESS;
}

DWORD WINAPI XInputSetState(DWORD dwUserIndex, XINPUT_VIBRATION *pVibration) {
    if (dwUserIndex == PAD) seen.motors = pVibration->wLeftMotorSpeed;
    return ERROR_SUCCESS;
}

static void frame(void) {
    now += 100000;
    for (ph_event event; ph_platform_poll(&event);) {
        if (event.type == PH_EVENT_BUTTON) seen.down[event.code] = event.x;
        if (event.type == PH_EVENT_STICK) seen.sticks[event.code] = (ph_point){event.x, event.y};
        if (event.type == PH_EVENT_TRIGGER) seen.triggers[event.code] = event.x;
        if (event.type == PH_EVENT_WHEEL) seen.wheel += event.x;
        if (event.type == PH_EVENT_TEXT) seen.character = event.code;
        if (event.type == PH_EVENT_UNPLUG) seen.unplugged = event.device;
    }
}

static void expect_progress(const volatile LONG *count) {
    LONG before = *count;
    EVENTUALLY(*count > before + 20);
}

static void sound_plays_whenever_there_is_a_device(void) {
    EXPECT(ph_platform_audio_open(&(ph_audio_device){0}));
    expect_progress(&buffers_mixed);
    EXPECT(sound_card.handles == 0); /* There is no card at first. */
    for (card_fault fault = CARD_REFUSES; fault <= CARD_STALLS; fault++) {
        sound_card.present = true;
        expect_progress(&sound_card.buffers_played);
        sound_card.present = false;
        sound_card.fault = (LONG)fault;
        EVENTUALLY(sound_card.handles == 0);
        expect_progress(&buffers_mixed);
    }
    sound_card.present = true;
    expect_progress(&sound_card.buffers_played);
    ph_win32_audio_close();
    EVENTUALLY(sound_card.handles == 0);
}

static void a_pad_is_found_within_two_seconds_and_missed_at_once(void) {
    static XINPUT_GAMEPAD state = {XINPUT_GAMEPAD_A | XINPUT_GAMEPAD_DPAD_LEFT,
                                   .bRightTrigger = 255, .sThumbLX = -32768, .sThumbLY = -32768,
                                   .sThumbRY = 20000};
    frame();
    SetActiveWindow(window);
    pad = &state;
    for (int i = 0; i < 20; i++) frame();
    for (int button = PH_PAD_SOUTH; button <= PH_PAD_RIGHT; button++)
        EXPECT(seen.down[button] == (button == PH_PAD_SOUTH || button == PH_PAD_LEFT));
    EXPECT(seen.sticks[0].x == -32767 && seen.sticks[0].y == 32767); /* XInput's y goes up. */
    EXPECT(seen.sticks[1].y == -20000 && seen.triggers[0] == 0 && seen.triggers[1] == 255);
    ph_platform_request(&(ph_request){PH_REQUEST_RUMBLE, 40000, PAD, .milliseconds = 150});
    frame();
    EXPECT(seen.motors == 40000);
    frame();
    EXPECT(seen.motors == 0);
    pad = NULL;
    frame();
    EXPECT(seen.unplugged == PAD);
}

static void a_key_with_no_scan_code_is_known(void) {
    SendMessageW(window, WM_KEYDOWN, VK_LEFT, MAKELPARAM(1, KF_EXTENDED));
    frame();
    EXPECT(seen.down[PH_KEY_LEFT]);
}

static void right_shift_is_known_when_an_input_method_marks_it_as_extended(void) {
    static const WPARAM keys[] = {VK_SHIFT, VK_PROCESSKEY};
    for (int i = 0; i < PH_COUNT(keys); i++) {
        SendMessageW(window, WM_KEYDOWN, keys[i], MAKELPARAM(1, KF_EXTENDED | 0x36));
        frame();
        EXPECT(seen.down[PH_KEY_RIGHT_SHIFT] && !seen.down[PH_KEY_LEFT_SHIFT]);
        SendMessageW(window, WM_KEYUP, keys[i], MAKELPARAM(1, KF_UP | KF_EXTENDED | 0x36));
        frame();
        EXPECT(!seen.down[PH_KEY_RIGHT_SHIFT]);
    }
}

static void mouse_buttons_stay_down_until_the_mouse_is_taken_away(void) {
    SendMessageW(window, WM_LBUTTONDOWN, MK_LBUTTON, 0);
    SendMessageW(window, WM_RBUTTONDOWN, MK_LBUTTON | MK_RBUTTON, 0);
    frame();
    EXPECT(seen.down[PH_MOUSE_LEFT] && seen.down[PH_MOUSE_RIGHT]);
    ReleaseCapture();
    frame();
    EXPECT(!seen.down[PH_MOUSE_LEFT] && !seen.down[PH_MOUSE_RIGHT]);
}

static void side_buttons_the_wheel_and_wide_characters_arrive(void) {
    SendMessageW(window, WM_XBUTTONDOWN, MAKEWPARAM(MK_XBUTTON2, XBUTTON2), MAKELPARAM(30, 20));
    SendMessageW(window, WM_MOUSEWHEEL, MAKEWPARAM(0, -WHEEL_DELTA), 0);
    SendMessageW(window, WM_CHAR, 0xd83d, 0);
    SendMessageW(window, WM_CHAR, 0xde00, 0);
    frame();
    EXPECT(seen.down[PH_MOUSE_FORWARD] && !seen.down[PH_MOUSE_BACK]);
    EXPECT(seen.wheel == -PH_WHEEL_NOTCH && seen.character == 0x1f600);
    ReleaseCapture();
}

static bool window_is(RECT wanted) {
    RECT rect;
    return GetWindowRect(window, &rect) && EqualRect(&rect, &wanted);
}

static void the_window_follows_the_density_of_its_display(void) {
    RECT suggested = {40, 50, 700, 500};
    RECT screen = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    SendMessageW(window, WM_DPICHANGED, MAKEWPARAM(192, 192), (LPARAM)&suggested);
    EXPECT(window_is(suggested));
    ph_platform_request(&(ph_request){PH_REQUEST_FULLSCREEN, .value = true});
    SendMessageW(window, WM_DPICHANGED, MAKEWPARAM(96, 96), (LPARAM)&suggested);
    EXPECT(window_is(screen));
    ph_platform_request(&(ph_request){PH_REQUEST_FULLSCREEN, .value = false});
    EXPECT(window_is(suggested));
}

int main(void) {
    sound_plays_whenever_there_is_a_device();
    EXPECT(ph_win32_window_open(
        &(ph_platform_setup){.title = "Devices", .width = 320, .height = 200, .scale = 1}));
    window = FindWindowW(NULL, L"Devices");
    SendMessageW(window, WM_ENDSESSION, FALSE, 0);
    a_pad_is_found_within_two_seconds_and_missed_at_once();
    a_key_with_no_scan_code_is_known();
    right_shift_is_known_when_an_input_method_marks_it_as_extended();
    mouse_buttons_stay_down_until_the_mouse_is_taken_away();
    side_buttons_the_wheel_and_wide_characters_arrive();
    the_window_follows_the_density_of_its_display();
    printf("The devices work\n");
    SendMessageW(window, WM_ENDSESSION, TRUE, 0);
    ph_fail("the game was not stopped when Windows shut down");
}

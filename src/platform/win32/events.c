#include "platform/pc/scancode.h"
#include "platform/win32/win32.h"

#include <windowsx.h>

_Static_assert(WHEEL_DELTA == PH_WHEEL_NOTCH, "the wheel needs no scaling");

enum { RIGHT_SHIFT_CODE = 0x36 };

static bool typing;

static bool press(ph_button button, bool down) {
    ph_event_queue_add_button(0, button, down);
    return true;
}

/* Where the right Alt key is AltGr, Windows sends a left Ctrl just before it, with the same time.
 */
static bool is_part_of_alt_gr(WPARAM key, WORD flags) {
    DWORD time = (DWORD)GetMessageTime(); /* Peeking changes it. */
    MSG next;
    return key == VK_CONTROL && !(flags & KF_EXTENDED) &&
           PeekMessageW(&next, NULL, WM_KEYDOWN, WM_SYSKEYUP, PM_NOREMOVE) &&
           next.wParam == VK_MENU && HIWORD(next.lParam) & KF_EXTENDED && next.time == time;
}

static bool take_key(WPARAM key, WORD flags) {
    bool down = !(flags & KF_UP);
    if (down && (flags & KF_REPEAT || is_part_of_alt_gr(key, flags))) return true;
    /* With both Shift keys down, Windows reports only the second to come up. */
    if (key == VK_SHIFT && !down)
        return press(PH_KEY_LEFT_SHIFT, false) && press(PH_KEY_RIGHT_SHIFT, false);
    /* A key that a program presses, for an on-screen keyboard say, may come with no scan code. */
    UINT code = LOBYTE(flags) ? LOBYTE(flags) : MapVirtualKeyW((UINT)key, MAPVK_VK_TO_VSC);
    /* Chinese, Japanese and Korean input methods mark the right Shift key as extended. */
    bool extended = flags & KF_EXTENDED && code != RIGHT_SHIFT_CODE;
    return press(ph_pc_button((uint8_t)code, extended), down);
}

void ph_win32_report_layout(void) {
    for (UINT code = 1; code < 0x80; code++) {
        UINT character = MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR);
        ph_event_queue_add((ph_event){PH_EVENT_KEY_LABEL,
                                      .code = (int)ph_pc_button((uint8_t)code, false),
                                      .x = LOWORD(character)});
    }
}

/* A character past U+FFFF comes in two halves. */
static bool take_character(int unit) {
    static int first_half;
    if (IS_HIGH_SURROGATE(unit)) {
        first_half = unit;
        return true;
    }
    if (IS_SURROGATE_PAIR(first_half, unit))
        unit = 0x10000 + ((first_half - HIGH_SURROGATE_START) << 10) + unit - LOW_SURROGATE_START;
    first_half = 0;
    ph_event_queue_add((ph_event){PH_EVENT_TEXT, .code = unit});
    return true;
}

static bool move_mouse(LPARAM place) {
    ph_point at = ph_win32_window_pixel((ph_point){GET_X_LPARAM(place), GET_Y_LPARAM(place)});
    ph_event_queue_add((ph_event){.type = PH_EVENT_MOUSE, .x = at.x, .y = at.y});
    return true;
}

static bool hold_mouse_buttons(WPARAM held) {
    static const WPARAM bits[] = {MK_LBUTTON, MK_MBUTTON, MK_RBUTTON, MK_XBUTTON1, MK_XBUTTON2};
    static WPARAM before;
    for (int i = 0; i < PH_COUNT(bits); i++)
        if ((held ^ before) & bits[i]) press((ph_button)(PH_MOUSE_LEFT + i), held & bits[i]);
    before = held;
    return true;
}

/* The window keeps the mouse while a button is down, so that it hears the button come up. */
static bool click(HWND window, WPARAM held, LPARAM place) {
    move_mouse(place);
    if (!(held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON | MK_XBUTTON1 | MK_XBUTTON2)))
        ReleaseCapture();
    else if (GetCapture() != window)
        SetCapture(window);
    return hold_mouse_buttons(held);
}

bool ph_win32_take_input(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
    case WM_KEYDOWN:
    case WM_KEYUP: return take_key(wparam, HIWORD(lparam));
    case WM_SYSKEYDOWN:
    case WM_SYSKEYUP: return !take_key(wparam, HIWORD(lparam)); /* for Alt+F4 */
    case WM_CHAR: return take_character((int)wparam);
    case WM_INPUTLANGCHANGE: ph_win32_report_layout(); return false;
    case WM_LBUTTONDOWN:
    case WM_LBUTTONUP:
    case WM_MBUTTONDOWN:
    case WM_MBUTTONUP:
    case WM_RBUTTONDOWN:
    case WM_RBUTTONUP:
    case WM_XBUTTONDOWN:
    case WM_XBUTTONUP: return click(window, wparam, lparam);
    case WM_MOUSEMOVE: return move_mouse(lparam);
    case WM_MOUSEWHEEL:
        ph_event_queue_add((ph_event){PH_EVENT_WHEEL, .x = GET_WHEEL_DELTA_WPARAM(wparam)});
        return true;
    case WM_CAPTURECHANGED: return hold_mouse_buttons(0);
    case WM_KILLFOCUS: ph_event_queue_add((ph_event){.type = PH_EVENT_BLUR}); return false;
    default: return false;
    }
}

/* An input method would hold keys back, so they are translated only while the game takes text. */
static void read_devices(void) {
    for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) {
        if (typing) TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    ph_win32_poll_pads();
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

void ph_platform_request(const ph_request *request) {
    switch (request->type) {
    case PH_REQUEST_FULLSCREEN: ph_win32_window_set_fullscreen(request->value); break;
    case PH_REQUEST_HIDE_CURSOR: ph_win32_window_hide_cursor(request->value); break;
    case PH_REQUEST_TYPING: typing = request->value; break;
    case PH_REQUEST_RUMBLE: ph_win32_pad_rumble(request); break;
    case PH_REQUEST_RIGHT_STICK: break;
    }
}

#include "platform/pc/scancode.h"
#include "platform/win32/win32.h"

#include <windowsx.h>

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
    return press(ph_pc_button((uint8_t)code, flags & KF_EXTENDED), down);
}

/* The window keeps the mouse while a button is down, so that it hears the button come up. */
static bool click(HWND window, WPARAM held, ph_button button, WPARAM bit) {
    if (!(held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON)))
        ReleaseCapture();
    else if (GetCapture() != window)
        SetCapture(window);
    return press(button, held & bit);
}

bool ph_win32_take_input(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    switch (message) {
    case WM_KEYDOWN:
    case WM_KEYUP: return take_key(wparam, HIWORD(lparam));
    case WM_SYSKEYDOWN:
    case WM_SYSKEYUP: return !take_key(wparam, HIWORD(lparam)); /* for Alt+F4 */
    case WM_LBUTTONDOWN:
    case WM_LBUTTONUP: return click(window, wparam, PH_MOUSE_LEFT, MK_LBUTTON);
    case WM_MBUTTONDOWN:
    case WM_MBUTTONUP: return click(window, wparam, PH_MOUSE_MIDDLE, MK_MBUTTON);
    case WM_RBUTTONDOWN:
    case WM_RBUTTONUP: return click(window, wparam, PH_MOUSE_RIGHT, MK_RBUTTON);
    case WM_MOUSEMOVE: {
        ph_point at = ph_win32_window_pixel((ph_point){GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)});
        ph_event_queue_add((ph_event){.type = PH_EVENT_MOUSE, .x = at.x, .y = at.y});
        return true;
    }
    case WM_CAPTURECHANGED:
        return press(PH_MOUSE_LEFT, false) && press(PH_MOUSE_MIDDLE, false) &&
               press(PH_MOUSE_RIGHT, false);
    case WM_KILLFOCUS: ph_event_queue_add((ph_event){.type = PH_EVENT_BLUR}); return false;
    default: return false;
    }
}

static void read_devices(void) {
    for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) DispatchMessageW(&message);
    ph_win32_poll_pads();
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

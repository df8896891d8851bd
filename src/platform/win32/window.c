#include "base/memory.h"
#include "gfx/gfx.h"
#include "platform/hosted/viewport.h"
#include "platform/win32/win32.h"
#include "runtime/engine.h"

#include <dwmapi.h>

static HWND window;
static HCURSOR cursor;
static ph_point game;
static uint32_t *picture;
static WINDOWPLACEMENT windowed = {.length = sizeof windowed};
static int display_rate;

static ph_point client_size(void) {
    RECT client = {0};
    GetClientRect(window, &client);
    return (ph_point){client.right, client.bottom};
}

ph_point ph_win32_window_pixel(ph_point point) {
    return ph_viewport_pixel(game, client_size(), point);
}

static bool is_fullscreen(HWND target) {
    return !(GetWindowLongW(target, GWL_STYLE) & WS_CAPTION);
}

static void place(HWND target, const RECT *rect, UINT flags) {
    SetWindowPos(target, HWND_TOP, rect->left, rect->top, rect->right - rect->left,
                 rect->bottom - rect->top, flags);
}

static void fill_monitor(HWND target, UINT flags) {
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    if (GetMonitorInfoW(MonitorFromWindow(target, MONITOR_DEFAULTTONEAREST), &monitor))
        place(target, &monitor.rcMonitor, flags);
}

/* `suggested` is the place for a window that is not full screen, or NULL. */
static void follow_display(HWND target, const RECT *suggested) {
    if (is_fullscreen(target))
        fill_monitor(target, SWP_NOZORDER | SWP_NOACTIVATE);
    else if (suggested)
        place(target, suggested, SWP_NOZORDER | SWP_NOACTIVATE);
}

/* A gamepad does not keep the screen saver away, and Alt or F10 would stop the game in a menu. */
static bool is_blocked_command(WPARAM command) {
    command &= 0xfff0;
    return command == SC_KEYMENU || command == SC_SCREENSAVE || command == SC_MONITORPOWER;
}

static LRESULT CALLBACK handle(HWND target, UINT message, WPARAM wparam, LPARAM lparam) {
    union {
        LPARAM lparam;
        const RECT *rect;
    } given = {lparam};
    switch (message) {
    case WM_CLOSE: ph_event_queue_add((ph_event){.type = PH_EVENT_QUIT}); return 0;
    case WM_ENDSESSION: /* Windows may end the process as soon as this returns. */
        if (wparam) ph_platform_exit(ph_engine_stop());
        return 0;
    case WM_SETCURSOR:
        if (LOWORD(lparam) != HTCLIENT) return DefWindowProcW(target, message, wparam, lparam);
        SetCursor(cursor);
        return TRUE;
    case WM_DPICHANGED: follow_display(target, given.rect); return 0;
    case WM_DISPLAYCHANGE: follow_display(target, NULL); return 0;
    default:
        if (message == WM_SYSCOMMAND && is_blocked_command(wparam)) return 0;
        if (ph_win32_take_input(target, message, wparam, lparam)) return 0;
        return DefWindowProcW(target, message, wparam, lparam);
    }
}

static RECT window_rect(int scale) {
    RECT desktop = {0, 0, game.x, game.y};
    SystemParametersInfoW(SPI_GETWORKAREA, 0, &desktop, 0);
    ph_point work_area = {desktop.right - desktop.left, desktop.bottom - desktop.top};
    if (!scale) scale = ph_viewport_scale(game, work_area);
    RECT rect = {0, 0, game.x * scale, game.y * scale};
    AdjustWindowRect(&rect, WS_OVERLAPPEDWINDOW, FALSE);
    OffsetRect(&rect,
               desktop.left - rect.left + ph_max(work_area.x - (rect.right - rect.left), 0) / 2,
               desktop.top - rect.top + ph_max(work_area.y - (rect.bottom - rect.top), 0) / 2);
    return rect;
}

static bool create_window(const ph_platform_setup *setup, const wchar_t *title) {
    HINSTANCE program = GetModuleHandleW(NULL);
    const WNDCLASSW class = {.style = CS_HREDRAW | CS_VREDRAW,
                             .lpfnWndProc = handle,
                             .hInstance = program,
                             .hIcon = LoadIconW(program, MAKEINTRESOURCEW(1)),
                             .hbrBackground = GetStockObject(BLACK_BRUSH),
                             .lpszClassName = L"Phosphor"};
    RECT rect = window_rect(setup->scale);
    if (RegisterClassW(&class))
        window = CreateWindowW(class.lpszClassName, title, WS_OVERLAPPEDWINDOW | WS_VISIBLE,
                               rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top,
                               NULL, NULL, program, NULL);
    if (!window) {
        ph_log(PH_LOG_ERROR,
               "the window cannot be opened (error %lu); run the game on a desktop, or with "
               "--headless",
               GetLastError());
        return false;
    }
    ph_win32_window_hide_cursor(false);
    ph_win32_report_layout();
    if (setup->fullscreen) ph_win32_window_set_fullscreen(true);
    return true;
}

bool ph_win32_window_open(const ph_platform_setup *setup) {
    bool resized = game.x != setup->width || game.y != setup->height;
    game = (ph_point){setup->width, setup->height};
    picture = ph_reserve((size_t)game.x * (size_t)game.y * sizeof *picture, "the window");
    wchar_t title[256] = {0};
    MultiByteToWideChar(CP_UTF8, 0, setup->title, -1, title, PH_COUNT(title) - 1);
    if (!window) return create_window(setup, title);
    SetWindowTextW(window, title);
    ph_win32_report_layout();
    if (resized) {
        RECT rect = window_rect(setup->scale);
        follow_display(window, &rect);
        InvalidateRect(window, NULL, TRUE);
    }
    return true;
}

void ph_win32_window_close(void) {
    PostMessageW(window, WM_CLOSE, 0, 0);
}

/* Waits for the compositor's next frame, and says so whenever its rate changes or it has none. */
static void wait_for_display(void) {
    DWM_TIMING_INFO timing = {.cbSize = sizeof timing};
    int rate = 0;
    if (SUCCEEDED(DwmGetCompositionTimingInfo(NULL, &timing)) && timing.rateRefresh.uiDenominator &&
        SUCCEEDED(DwmFlush()))
        rate = (int)(1000ULL * timing.rateRefresh.uiNumerator / timing.rateRefresh.uiDenominator);
    if (rate != display_rate) ph_event_queue_add((ph_event){.type = PH_EVENT_DISPLAY, .x = rate});
    display_rate = rate;
}

void ph_platform_show(const ph_platform_frame *frame) {
    ph_gfx_expand(frame, picture, frame->width * (int)sizeof *picture);
    /* A negative height is top row first. */
    BITMAPINFO bitmap = {.bmiHeader = {.biSize = sizeof bitmap.bmiHeader,
                                       .biWidth = frame->width,
                                       .biHeight = -frame->height,
                                       .biPlanes = 1,
                                       .biBitCount = 32}};
    ph_rect to = ph_viewport_in(game, client_size());
    HDC surface = GetDC(window);
    SetStretchBltMode(surface, COLORONCOLOR);
    StretchDIBits(surface, to.x, to.y, to.width, to.height, 0, 0, frame->width, frame->height,
                  picture, &bitmap, DIB_RGB_COLORS, SRCCOPY);
    ReleaseDC(window, surface);
    GdiFlush();
    wait_for_display();
}

void ph_win32_window_set_fullscreen(bool fullscreen) {
    if (fullscreen == is_fullscreen(window)) return;
    if (!fullscreen) {
        SetWindowLongW(window, GWL_STYLE, WS_OVERLAPPEDWINDOW | WS_VISIBLE);
        SetWindowPlacement(window, &windowed);
        SetWindowPos(window, NULL, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    } else if (GetWindowPlacement(window, &windowed)) {
        SetWindowLongW(window, GWL_STYLE, (LONG)(WS_POPUP | WS_VISIBLE));
        fill_monitor(window, SWP_FRAMECHANGED);
    }
}

void ph_win32_window_hide_cursor(bool hidden) {
    cursor = hidden ? NULL : LoadCursor(NULL, IDC_ARROW);
    SetCursor(cursor);
}

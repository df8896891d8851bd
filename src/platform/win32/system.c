/* Opening and closing the platform, the game's folder and the clock. */
#include "platform/win32/win32.h"
#include "runtime/engine.h"

#include <mmsystem.h>
#include <shlobj.h>

static bool opened; /* A reload opens the platform again, and goes on in the same window and log. */
static bool raised_timer_resolution;

static void open_folder(const char *name) {
    char base[MAX_PATH], folder[PH_HOSTED_PATH_SIZE], log[PH_HOSTED_PATH_SIZE];
    if (SHGetFolderPathA(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL, 0, base) == S_OK &&
        (CreateDirectoryA(ph_format(folder, sizeof folder, "%s\\%s", base, name), NULL) ||
         GetLastError() == ERROR_ALREADY_EXISTS)) {
        ph_hosted_set_saves(folder);
        ph_format(log, sizeof log, "%s\\log.txt", folder);
        (opened ? ph_hosted_continue_log : ph_hosted_open_log)(log);
    } else {
        ph_log(PH_LOG_WARNING, "nothing can be saved: no folder can be made in %%APPDATA%%");
    }
}

/* Ctrl+C, or closing the console, closes the window, so that the game can finish its files. This
 * runs on a thread of its own. A second Ctrl+C ends the process at once. */
static BOOL WINAPI on_console_event(DWORD event) {
    static volatile LONG count;
    if (InterlockedIncrement(&count) > 1) return FALSE;
    ph_win32_window_close();
    /* After any other event, Windows ends the process as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

bool ph_platform_open(const ph_platform_setup *setup) {
    open_folder(setup->folder);
    if (!ph_win32_window_open(setup)) return false;
    if (!opened) {
        raised_timer_resolution = timeBeginPeriod(1) == TIMERR_NOERROR;
        SetConsoleCtrlHandler(on_console_event, TRUE);
    }
    opened = true;
    return true;
}

bool ph_window_step(void) {
    uint64_t wake = 0;
    if (!ph_engine_step(&wake)) return false;
    uint64_t now = ph_platform_time();
    if (wake > now) Sleep((DWORD)((wake - now + 999) / 1000));
    return true;
}

uint64_t ph_platform_time(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(count.QuadPart / rate.QuadPart * 1000000 +
                      count.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart);
}

void ph_platform_exit(int status) {
    ph_win32_audio_close();
    ph_win32_pads_close();
    if (raised_timer_resolution) timeEndPeriod(1);
    exit(status);
}

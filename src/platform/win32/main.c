/* Starting and ending, the game's folder and the clock. */
#include "platform/win32/win32.h"
#include "runtime/engine.h"

#include <mmsystem.h>
#include <shlobj.h>
#include <stdio.h>

static bool raised_timer_resolution;

static void show_error(ph_log_level level, const char *line) {
    wchar_t text[1024] = {0};
    MultiByteToWideChar(CP_UTF8, 0, line, -1, text, PH_COUNT(text) - 1);
    if (level == PH_LOG_ERROR) MessageBoxW(GetActiveWindow(), text, NULL, MB_ICONERROR);
}

/* The program has no console of its own. The log goes where it was redirected, or else to the
 * console that started the game; with neither, errors come up in a box. */
static void find_terminal(void) {
    bool has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    bool has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) freopen("CONOUT$", "w", stdout);
        if (!has_errors) freopen("CONOUT$", "w", stderr);
    } else if (!has_errors) {
        ph_hosted_listen(show_error);
    }
}

static void open_folder(const char *name) {
    char base[MAX_PATH], folder[PH_HOSTED_PATH_SIZE], log[PH_HOSTED_PATH_SIZE];
    if (SHGetFolderPathA(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL, 0, base) == S_OK &&
        (CreateDirectoryA(ph_format(folder, sizeof folder, "%s\\%s", base, name), NULL) ||
         GetLastError() == ERROR_ALREADY_EXISTS)) {
        ph_hosted_set_saves(folder);
        ph_hosted_open_log(ph_format(log, sizeof log, "%s\\log.txt", folder));
    } else {
        ph_log(PH_LOG_WARNING, "nothing can be saved: no folder can be made in %%APPDATA%%");
    }
}

bool ph_platform_open(const ph_platform_setup *setup) {
    open_folder(setup->folder);
    raised_timer_resolution = timeBeginPeriod(1) == TIMERR_NOERROR;
    return ph_win32_window_open(setup);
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

static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    /* Drivers may try an instruction, and catch the fault themselves. */
    HMODULE module = NULL;
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_ILLEGAL_INSTRUCTION &&
        GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                           exception->ExceptionRecord->ExceptionAddress, &module) &&
        module == GetModuleHandleA(NULL))
        ph_fail("the game crashed: " PH_NULL_POINTER_USED);
    return EXCEPTION_CONTINUE_SEARCH;
}

int main(int argc, char **argv) {
    find_terminal();
    ph_hosted_use_embedded_pack();
    AddVectoredExceptionHandler(1, on_exception);
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    for (uint64_t wake = 0; ph_engine_step(&wake);) {
        uint64_t now = ph_platform_time();
        if (wake > now) Sleep((DWORD)((wake - now + 999) / 1000));
    }
    ph_platform_exit(ph_engine_stop());
}

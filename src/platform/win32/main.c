#include "platform/win32/win32.h"
#include "runtime/engine.h"
#include "runtime/workbench.h"

#include <stdio.h>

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
    if (!PH_HAS_WORKBENCH) AddVectoredExceptionHandler(1, on_exception); /* That says more. */
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    while (ph_window_step()) continue;
    ph_platform_exit(ph_engine_stop());
}

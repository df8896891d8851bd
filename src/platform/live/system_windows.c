#include "platform/live/system.h"

#ifdef _WIN32

#include <windows.h>

void *ph_module_open(const char *path) {
    char native[PH_HOSTED_PATH_SIZE] = "", reason[256];
    GetFullPathNameA(path, sizeof native, native, NULL);
    HMODULE module = LoadLibraryA(native);
    if (!module)
        ph_hosted_failed(ph_format(reason, sizeof reason, "Windows error %lu", GetLastError()));
    return module;
}

void ph_module_close(void *module) {
    FreeLibrary(module);
}

/* This takes no lock, and so is safe while another thread is suspended. */
const void *ph_module_at(const void *address) {
    MEMORY_BASIC_INFORMATION region;
    bool found = VirtualQuery(address, &region, sizeof region) && region.Type == MEM_IMAGE;
    return found ? region.AllocationBase : NULL;
}

uintptr_t ph_module_locate(const void *address, char path[PH_HOSTED_PATH_SIZE]) {
    const void *module = ph_module_at(address);
    *path = '\0';
    GetModuleFileNameA((HMODULE)module, path, PH_HOSTED_PATH_SIZE);
    return (uintptr_t)address - (uintptr_t)module;
}

/* Gives a pipe with what the command prints, or NULL. */
static HANDLE start(char *command) {
    HANDLE from = NULL, to = NULL;
    if (!CreatePipe(&from, &to, NULL, 0)) return NULL;
    SetHandleInformation(to, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOA setup = {
        .cb = sizeof setup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = to, .hStdError = to};
    PROCESS_INFORMATION child;
    if (CreateProcessA(NULL, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &setup,
                       &child)) {
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    CloseHandle(to);
    return from;
}

/* LLVM's installer has llvm-symbolizer, and `phosphor run` puts its folder on the PATH. */
void ph_symbolize(const char *path, const uintptr_t *addresses, int count, char *text,
                  size_t size) {
    char command[PH_HOSTED_PATH_SIZE + 512];
    ph_format(command, sizeof command,
              "llvm-symbolizer --output-style=GNU --relative-address -f -i -p -s -e \"%s\"", path);
    for (int i = 0; i < count; i++)
        ph_format(command + strlen(command), sizeof command - strlen(command), " 0x%llx",
                  (unsigned long long)addresses[i]);
    HANDLE output = start(command);
    DWORD used = 0, got = 0;
    while (output && used < size - 1 &&
           ReadFile(output, text + used, (DWORD)size - 1 - used, &got, NULL))
        used += got;
    text[used] = '\0';
    if (output) CloseHandle(output);
}

int ph_read_pipe(char *to, int size) {
    DWORD waiting = 0;
    if (!PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &waiting, NULL)) return -1;
    if (waiting && !ReadFile(GetStdHandle(STD_INPUT_HANDLE), to, (DWORD)size, &waiting, NULL))
        return -1;
    return (int)waiting;
}

#endif

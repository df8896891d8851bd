#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for dladdr */
#include "platform/live/system.h"

#ifndef _WIN32

#include <dlfcn.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <link.h>
#endif

enum { SECONDS_TO_SYMBOLIZE = 40 };

void *ph_module_open(const char *path) {
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!module) ph_hosted_failed(dlerror());
    return module;
}

void ph_module_close(void *module) {
    dlclose(module);
}

const void *ph_module_at(const void *address) {
    Dl_info found;
    return dladdr(address, &found) ? found.dli_fbase : NULL;
}

uintptr_t ph_module_locate(const void *address, char path[PH_HOSTED_PATH_SIZE]) {
    Dl_info found = {.dli_fname = ""};
#ifdef __GLIBC__ /* Its dladdr is wrong for a program from the PATH, or at a fixed address. */
    struct link_map *module = NULL;
    if (dladdr1(address, &found, (void **)&module, RTLD_DL_LINKMAP) && !*module->l_name) {
        ph_format(path, PH_HOSTED_PATH_SIZE, "/proc/%d/exe", (int)getpid());
        return (uintptr_t)address - module->l_addr;
    }
#else
    dladdr(address, &found);
#endif
    ph_format(path, PH_HOSTED_PATH_SIZE, "%s", found.dli_fname);
    return (uintptr_t)address - (uintptr_t)found.dli_fbase;
}

static _Noreturn void become_addr2line(const char *path, const uintptr_t *addresses, int count) {
    enum { FIRST_ADDRESS = 3 };
    char numbers[PH_MOST_CALLS][20];
    const char *words[FIRST_ADDRESS + PH_MOST_CALLS + 1] = {"addr2line", "-fipse", path};
    for (int i = 0; i < count; i++)
        words[FIRST_ADDRESS + i] =
            ph_format(numbers[i], sizeof numbers[i], "%llx", (unsigned long long)addresses[i]);
    alarm(SECONDS_TO_SYMBOLIZE);
    _exit(execvp(words[0], (char **)words));
}

void ph_symbolize(const char *path, const uintptr_t *addresses, int count, char *text,
                  size_t size) {
    int ends[2];
    *text = '\0';
    if (pipe(ends) != 0) return;
    pid_t child = fork();
    if (child == 0) {
        if (dup2(ends[1], STDOUT_FILENO) < 0 || dup2(ends[1], STDERR_FILENO) < 0) _exit(1);
        close(ends[0]);
        become_addr2line(path, addresses, count);
    }
    close(ends[1]);
    size_t used = 0;
    for (ssize_t got; (got = read(ends[0], text + used, size - 1 - used)) > 0;) used += (size_t)got;
    text[used] = '\0';
    close(ends[0]);
    if (child > 0) waitpid(child, NULL, 0);
}

int ph_read_pipe(char *to, int size) {
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0) return 0;
    ssize_t got = read(STDIN_FILENO, to, (size_t)size);
    return got > 0 ? (int)got : -1;
}

#endif

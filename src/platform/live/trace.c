#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for dladdr1 */
#include "platform/live/trace.h"

#include "world/registry.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <phosphor/log.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_FRAMES = 16, CALLS_SHOWN = 4, SECONDS_TO_FINISH = 40, FIRST_ADDRESS = 3 };

static const struct link_map *module_of(const void *address) {
    Dl_info unused;
    void *module = NULL;
    return dladdr1(address, &unused, &module, RTLD_DL_LINKMAP) ? module : NULL;
}

/* Has addr2line name a run of calls that are all in one module. */
static void name_in_module(const struct link_map *module, char **words, int count) {
    static char program[32];
    words[0] = "addr2line";
    words[1] = "-fipse";
    words[2] = *module->l_name ? module->l_name
                               : ph_format(program, sizeof program, "/proc/%d/exe", (int)getppid());
    words[FIRST_ADDRESS + count] = NULL;
    pid_t child = fork();
    if (child == 0) _exit(execvp(words[0], words));
    if (child > 0) waitpid(child, NULL, 0);
}

/* In a process of its own, since walking a damaged stack can crash too. */
static _Noreturn void name_the_calls(int output) {
    static char numbers[MOST_FRAMES][20];
    alarm(SECONDS_TO_FINISH);
    if (dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0) _exit(1);
    const struct link_map *engine = module_of(numbers), *game = module_of(ph_registry.scenes);
    char *words[FIRST_ADDRESS + MOST_FRAMES + 1];
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES), used = 0;
    for (int i = 1; i < count; i++) {
        const struct link_map *module = module_of(frames[i]), *callee = module_of(frames[i - 1]);
        if (!module || (module != engine && module != game)) continue;
        /* An address follows its call, but for where a signal came, two frames past its handler. */
        bool follows =
            i < 2 || callee == engine || callee == game || module_of(frames[i - 2]) != engine;
        words[FIRST_ADDRESS + used++] =
            ph_format(numbers[i], sizeof numbers[i], "%llx",
                      (unsigned long long)frames[i] - module->l_addr - follows);
        if (i + 1 < count && module_of(frames[i + 1]) == module) continue;
        name_in_module(module, words, used);
        used = 0;
    }
    _exit(0);
}

static bool is_the_failure(const char *call) {
    static const char *const names[] = {"ph_fail at ", "on_fault at ", "on_time_up at ", "__ubsan_",
                                        "ph_on_null_pointer at "};
    for (int i = 0; i < PH_COUNT(names); i++)
        if (strncmp(call, names[i], strlen(names[i])) == 0) return true;
    return false;
}

/* Without debugging information, a call has "?" for its line, and only its name is shown. */
static void list_calls(FILE *lines, char *text, size_t size) {
    static const char inlined[] = " (inlined by) ";
    int shown = CALLS_SHOWN;
    for (char line[512]; fgets(line, sizeof line, lines);) {
        const char *call = strstr(line, inlined) ? line + strlen(inlined) : line;
        size_t used = strlen(text), length = strcspn(call, strchr(call, '?') ? " " : "\n");
        const char *remark = strstr(call, " (");
        if (remark) length = (size_t)(remark - call);
        if (is_the_failure(call))
            shown = 0;
        else if (shown < CALLS_SHOWN && *call != '?')
            ph_format(text + used, size - used, "%s %.*s", shown++ ? ", from" : "in", (int)length,
                      call);
    }
}

void ph_trace(char *text, size_t size) {
    int ends[2];
    *text = '\0';
    if (pipe(ends) != 0) return;
    pid_t child = fork();
    if (child == 0) name_the_calls(ends[1]);
    close(ends[1]);
    FILE *lines = fdopen(ends[0], "r");
    if (lines) {
        list_calls(lines, text, size);
        fclose(lines);
    }
    if (child > 0) waitpid(child, NULL, 0);
}

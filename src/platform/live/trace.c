#include "platform/live/trace.h"

#include "platform/live/fault.h"
#include "world/registry.h"

#include <string.h>

enum { CALLS_SHOWN = 4 };

bool ph_trace_is_ours(const void *address) {
    const void *module = ph_module_at(address);
    return module &&
           (module == ph_module_at(&ph_registry) || module == ph_module_at(ph_registry.scenes));
}

/* Writes a line for each call in the engine or the game. Those that follow one another in one
 * module are looked up together. */
static void name_calls(char *lines, size_t size) {
    const void *calls[PH_MOST_CALLS];
    uintptr_t addresses[PH_MOST_CALLS];
    char path[PH_HOSTED_PATH_SIZE];
    int count = ph_fault_calls(calls), waiting = 0;
    *lines = '\0';
    for (int i = 0; i < count; i++) {
        if (!ph_trace_is_ours(calls[i])) continue;
        addresses[waiting++] = ph_module_locate(calls[i], path);
        if (i + 1 < count && ph_module_at(calls[i + 1]) == ph_module_at(calls[i])) continue;
        ph_symbolize(path, addresses, waiting, lines + strlen(lines), size - strlen(lines));
        waiting = 0;
    }
}

static bool is_the_failure(const char *call) {
    static const char *const names[] = {"ph_fail at ", "on_fault at ", "on_timer at ", "__ubsan_"};
    for (int i = 0; i < PH_COUNT(names); i++)
        if (strncmp(call, names[i], strlen(names[i])) == 0) return true;
    return false;
}

/* The calls that report the failure are left out. Without debugging information, a call has "?" for
 * its line, and only its name is shown. */
void ph_trace(char *text, size_t size) {
    static const char inlined[] = " (inlined by) ";
    static char lines[16 << 10];
    name_calls(lines, sizeof lines);
    int shown = 0;
    *text = '\0';
    for (char *line = strtok(lines, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        const char *call = strstr(line, inlined) ? line + strlen(inlined) : line;
        size_t used = strlen(text), length = strcspn(call, strchr(call, '?') ? " " : "");
        const char *remark = strstr(call, " (");
        if (remark) length = (size_t)(remark - call);
        if (is_the_failure(call)) {
            shown = 0;
            *text = '\0';
        } else if (shown < CALLS_SHOWN && *call != '?' && strstr(call, " at ")) {
            ph_format(text + used, size - used, "%s %.*s", shown++ ? ", from" : "in", (int)length,
                      call);
        }
    }
}

#include "support/check.h"

#include "base/log.h"

#include <string.h>

jmp_buf stop_point;
static char captured[16384];

static void keep_line(ph_log_level level, const char *line) {
    (void)level;
    size_t used = strlen(captured);
    ph_format(captured + used, sizeof captured - used, "%s\n", line);
}

void log_capture(void) {
    captured[0] = '\0';
    ph_warnings_forget();
    ph_hosted_listen(keep_line);
}

const char *log_captured(void) {
    return captured;
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" is not in: %s\n", part, text ? text : "(nothing)");
    _fail(file, line);
}

void check_near(int64_t value, int64_t wanted, int64_t margin, const char *file, int line) {
    if (value >= wanted - margin && value <= wanted + margin) return;
    print_error("%lld is not within %lld of %lld\n", (long long)value, (long long)margin,
                (long long)wanted);
    _fail(file, line);
}

static void jump_back(int status) {
    ph_headless.on_exit = NULL;
    longjmp(stop_point, status);
}

void expect_stop(void) {
    log_capture();
    ph_headless.on_exit = jump_back;
}

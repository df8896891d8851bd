#include "platform/hosted/hosted.h"

#include <stdio.h>
#include <stdlib.h>

static FILE *log_file;
static char log_path[PH_HOSTED_PATH_SIZE];
static void (*log_listener)(ph_log_level level, const char *line);
static _Thread_local char last_error[256];

void *ph_platform_allocate(size_t size) {
    return calloc(1, size);
}

void ph_platform_free(void *memory) {
    free(memory);
}

void ph_hosted_open_log(const char *path) {
    FILE *emptied = fopen(path, "w");
    if (emptied) fclose(emptied);
    ph_hosted_continue_log(path);
}

void ph_hosted_continue_log(const char *path) {
    if (log_file) fclose(log_file);
    log_file = fopen(path, "a");
    ph_format(log_path, sizeof log_path, "%s", log_file ? path : "");
}

const char *ph_hosted_log_path(void) {
    return log_path;
}

void ph_hosted_listen(void (*listener)(ph_log_level level, const char *line)) {
    log_listener = listener;
}

void ph_platform_log(ph_log_level level, const char *line) {
    static const char *const levels[] = {"debug", "info", "warning", "error"};
    if (log_file) {
        fprintf(log_file, "%s: %s\n", levels[level], line);
        fflush(log_file);
    }
    if (log_listener) {
        log_listener(level, line);
        return;
    }
    FILE *terminal = level >= PH_LOG_WARNING ? stderr : stdout;
    fprintf(terminal, "%s%s\n", level == PH_LOG_WARNING ? "warning: " : "", line);
    fflush(terminal);
}

bool ph_hosted_failed(const char *reason) {
    ph_format(last_error, sizeof last_error, "%s", reason);
    return false;
}

const char *ph_platform_error(void) {
    return last_error;
}

#include "base/log.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "platform/platform.h"

enum { LINE_SIZE = 1024 };

static ph_log_level lowest_level = PH_LOG_INFO;
static void (*failure_handler)(void);
static uint32_t warned[64];
static int warned_count;

#define FORMAT_LINE(line, format)                                                                  \
    char line[LINE_SIZE];                                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    ph_format_list(line, LINE_SIZE, format, arguments);                                            \
    va_end(arguments)

void ph_log_set_level(ph_log_level level) {
    lowest_level = level;
}

void ph_log(ph_log_level level, const char *format, ...) {
    if (level < lowest_level) return;
    FORMAT_LINE(line, format);
    ph_platform_log(level, line);
}

void ph_warn_once(const char *format, ...) {
    FORMAT_LINE(line, format);
    uint32_t hash = ph_hash_bytes(PH_HASH_START, line, ph_text_length(line));
    for (int i = 0; i < ph_min(warned_count, PH_COUNT(warned)); i++)
        if (warned[i] == hash) return;
    warned[warned_count++ % PH_COUNT(warned)] = hash;
    ph_log(PH_LOG_WARNING, "%s", line);
}

void ph_warnings_forget(void) {
    warned_count = 0;
}

void ph_on_failure(void (*handler)(void)) {
    failure_handler = handler;
}

void ph_fail(const char *format, ...) {
    FORMAT_LINE(line, format);
    ph_platform_log(PH_LOG_ERROR, line);
    void (*handler)(void) = failure_handler;
    failure_handler = NULL;
    if (handler) handler();
    ph_platform_exit(1);
}

/* The log. Text on the console would spoil the picture, so warnings and errors are shown only when
 * the game has ended. The log file gets every line at once. */
#include "platform/dos/dos.h"

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2, LINE_SIZE = 1040, COMMIT = 0x6800 };

static int log_file = -1;
static bool deferring;

/* The newest warnings and errors, each ending in a line feed. */
static char deferred[2 * LINE_SIZE];
static size_t deferred_size;

void dos_log_defer(const char *folder) {
    char path[DOS_PATH_SIZE + sizeof "\\LOG.TXT"];
    if (folder) log_file = dos_handle_create(ph_format(path, sizeof path, "%s\\LOG.TXT", folder));
    deferring = true;
}

void dos_log_flush(void) {
    dos_handle_write(STANDARD_ERROR, deferred, deferred_size);
    deferred_size = 0;
    deferring = false;
}

static void defer(const char *text) {
    size_t size = strlen(text), dropped = 0;
    while (deferred_size - dropped + size >= sizeof deferred ||
           (dropped && deferred[dropped - 1] != '\n'))
        dropped++;
    deferred_size -= dropped;
    memmove(deferred, deferred + dropped, deferred_size);
    memcpy(deferred + deferred_size, text, size + 1);
    deferred_size += size;
}

static void write_to_file(ph_log_level level, const char *line) {
    static const char *const levels[] = {"debug", "info", "warning", "error"};
    char text[LINE_SIZE];
    if (log_file < 0) return;
    ph_format(text, sizeof text, "%s: %s\r\n", levels[level], line);
    dos_handle_write(log_file, text, strlen(text));
    if (level >= PH_LOG_WARNING) DOS_CALL(0x21, .ax = COMMIT, .bx = (uint16_t)log_file);
}

void ph_platform_log(ph_log_level level, const char *line) {
    char text[LINE_SIZE];
    bool serious = level >= PH_LOG_WARNING;
    write_to_file(level, line);
    ph_format(text, sizeof text, "%s%s\r\n", level == PH_LOG_WARNING ? "warning: " : "", line);
    if (!deferring)
        dos_handle_write(serious ? STANDARD_ERROR : STANDARD_OUTPUT, text, strlen(text));
    else if (serious)
        defer(text);
}

void dos_log_note(const char *format, ...) {
    char line[160];
    va_list arguments;
    va_start(arguments, format);
    write_to_file(PH_LOG_INFO, ph_format_list(line, sizeof line, format, arguments));
    va_end(arguments);
}

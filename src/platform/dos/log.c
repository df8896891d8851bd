/* The log. Text would scribble over the picture, so it waits until the game has ended. */
#include "platform/dos/dos.h"

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2, LINE_SIZE = 1040, COMMIT = 0x6800 };

static int log_file = -1;
static bool holding;

/* The newest warnings and errors, each ending in a line feed. */
static char held[2 * LINE_SIZE];
static size_t held_size;

void dos_log_hold(const char *folder) {
    char path[DOS_PATH_SIZE + sizeof "\\LOG.TXT"];
    if (folder) log_file = dos_handle_create(ph_format(path, sizeof path, "%s\\LOG.TXT", folder));
    holding = true;
}

void dos_log_release(void) {
    dos_handle_write(STANDARD_ERROR, held, held_size);
    held_size = 0;
    holding = false;
}

static void hold(const char *text) {
    size_t size = strlen(text), dropped = 0;
    while (held_size - dropped + size >= sizeof held || (dropped && held[dropped - 1] != '\n'))
        dropped++;
    held_size -= dropped;
    memmove(held, held + dropped, held_size);
    memcpy(held + held_size, text, size + 1);
    held_size += size;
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
    if (!holding)
        dos_handle_write(serious ? STANDARD_ERROR : STANDARD_OUTPUT, text, strlen(text));
    else if (serious)
        hold(text);
}

void dos_log_note(const char *format, ...) {
    char line[160];
    va_list arguments;
    va_start(arguments, format);
    write_to_file(PH_LOG_INFO, ph_format_list(line, sizeof line, format, arguments));
    va_end(arguments);
}

#include "save/notice.h"

#include "platform/platform.h"

enum { SHOWN_MICROSECONDS = 8000000 };

static char text[200];
static uint64_t shown_until; /* 0 until the text is first shown */

void ph_saves_notify(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ph_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    shown_until = 0;
}

const char *ph_saves_notice(void) {
    if (!text[0]) return NULL;
    uint64_t now = ph_platform_time();
    if (!shown_until) shown_until = now + SHOWN_MICROSECONDS;
    if (now < shown_until) return text;
    text[0] = '\0';
    return NULL;
}

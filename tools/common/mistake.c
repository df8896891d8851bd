#include "common/mistake.h"

bool mistake(GError **error, const char *file, long line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GQuark domain = g_quark_from_static_string("phosphor");
    if (line > 0)
        g_set_error(error, domain, 1, "%s:%ld: %s", file, line, text);
    else
        g_set_error(error, domain, 1, "%s: %s", file, text);
    return false;
}

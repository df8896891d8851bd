/* Translates the paths inside a text, between the host's files and wine's drives, or the shares of
 * its one server. */
#ifndef TESTS_WINDOWS_TOOL_LLVM_PATHS_H
#define TESTS_WINDOWS_TOOL_LLVM_PATHS_H

#include <glib.h>

static inline gboolean add_host_drive(const GMatchInfo *match, GString *text, void *unused) {
    (void)unused;
    g_autofree char *drive = g_match_info_fetch(match, 0);
    *drive = g_ascii_tolower(*drive);
    g_string_append_printf(text, "%s/dosdevices/%s", g_getenv("WINEPREFIX"),
                           *drive == '/' ? "unc/server/" : drive);
    return FALSE;
}

/** A macro's value stays as it is, but for the one that names the pack. Free it. */
static inline char *to_host(const char *text) {
    if (g_str_has_prefix(text, "-D") && !g_str_has_prefix(text, "-DPH_PACK_PATH"))
        return g_strdup(text);
    g_autoptr(GRegex) drive = g_regex_new("[A-Z]:/|//server/", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(drive, text, -1, 0, 0, add_host_drive, NULL, NULL);
}

/** Free it. */
static inline char *to_windows(const char *text) {
    g_autofree char *pattern =
        g_strdup_printf("\\Q%s\\E/dosdevices/(?:(.:)|unc(/)(server))", g_getenv("WINEPREFIX"));
    g_autoptr(GRegex) drive = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace(drive, text, -1, 0, "\\U\\1\\E\\2\\2\\3", 0, NULL);
}

#endif

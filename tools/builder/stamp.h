/* Tells whether files have changed, without reading them. A stamp is a hash of their paths, sizes
 * and times of last change. Unlike the modification date, that time also moves when an older file
 * is put back. */
#ifndef TOOLS_BUILDER_STAMP_H
#define TOOLS_BUILDER_STAMP_H

#include <glib.h>

/** Adds text to a stamp, which starts as 0. */
guint64 stamp_text(guint64 stamp, const char *text);

/** Adds a file, which need not exist. */
guint64 stamp_file(guint64 stamp, const char *path);

/** When the file last changed, on the clock of g_get_real_time; 0 if it does not exist. */
gint64 stamp_changed_at(const char *path);

#endif

/* Tells whether files have changed, without reading them. A fingerprint is a hash of their paths,
 * sizes and times of last change. Unlike the modification date, that time also moves when an older
 * file is put back. */
#ifndef TOOLS_BUILDER_FINGERPRINT_H
#define TOOLS_BUILDER_FINGERPRINT_H

#include "common/system.h"

/** Adds text to a fingerprint, which starts as 0. */
guint64 fingerprint_text(guint64 fingerprint, const char *text);

/** Adds a file, which need not exist. */
guint64 fingerprint_file(guint64 fingerprint, const char *path);

/** The same, for a file that has been looked at already. */
guint64 fingerprint_status(guint64 fingerprint, const char *path, const file_status *status);

#endif

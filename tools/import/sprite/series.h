/* Finds what the names of pictures say: that run_0 and run_1 are the frames of `run`, or that
 * "Run (32x32)" is a strip of them. */
#ifndef TOOLS_IMPORT_SPRITE_SERIES_H
#define TOOLS_IMPORT_SPRITE_SERIES_H

#include <glib.h>
#include <stdbool.h>

/** `members` are indices into the names, as guint, in the order of their numbers. */
typedef void series_visitor(const char *name, const GArray *members, void *context);

/** Visits each set of two or more `names` that differ only in a number at the end. Names may have
 *  folders and endings. A folder that holds one set gives its own name to that as well. */
void series_find(const GPtrArray *names, series_visitor *visit, void *context);

/** For "a/Run (32x32).png", gives "a/Run.png" and sets the size of a frame. For "run_strip8.png" it
 *  sets `count` instead. NULL if the name has neither. Free it. */
char *series_strip_name(const char *path, int size[2], int *count);

#endif

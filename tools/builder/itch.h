/* What itch.io takes as an HTML project. Other hosts have other limits, so these only warn. */
#ifndef TOOLS_BUILDER_ITCH_H
#define TOOLS_BUILDER_ITCH_H

#include <glib.h>

/** A sentence for each limit that a zip of `files`, which are paths under `folder`, would pass. */
GPtrArray *itch_warnings(const char *folder, const GPtrArray *files);

#endif

#ifndef TOOLS_COMMON_INTERN_H
#define TOOLS_COMMON_INTERN_H

/** The one lasting copy of `text`, so that equal texts have equal addresses; NULL for NULL. Any
 *  thread may call it. */
const char *text_intern(const char *text);

#endif

#ifndef TOOLS_COMMON_ADDRESS_H
#define TOOLS_COMMON_ADDRESS_H

#include <glib.h>

/** Reads "HOST:PORT", in which an IPv6 address has brackets. Gives the host without them, or NULL
 *  if `text` has another form. */
char *address_split(const char *text, int *port);

#endif

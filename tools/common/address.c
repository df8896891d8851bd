#include "common/address.h"

char *address_split(const char *text, int *port) {
    if (!g_regex_match_simple("^([[:alnum:]._-]+|\\[[[:xdigit:]:.]+\\]):[0-9]+$", text, 0, 0))
        return NULL;
    g_autofree char *uri = g_strconcat("udp://", text, NULL);
    char *host = NULL;
    g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &host, port, NULL);
    return host;
}

/* The relay's sockets: UDP and WebSocket on one port number, each served by a thread. */
#ifndef TOOLS_RELAY_SERVER_H
#define TOOLS_RELAY_SERVER_H

#include "platform/network.h"

#include <glib.h>

typedef struct server server;

/** Starts serving. A `port` of 0 takes any that is free. */
server *server_start(const char *host, uint16_t port, GError **error);

ph_address server_address(const server *self);

void server_stop(server *self);

#endif

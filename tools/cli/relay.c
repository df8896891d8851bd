/* `phosphor relay` */
#include "cli/command.h"
#include "common/address.h"
#include "relay/server.h"

#include <stdio.h>

#define DEFAULT_ADDRESS "127.0.0.1:7654"

int command_relay(const command *self, GStrv arguments) {
    g_autofree char *wanted = NULL;
    const GOptionEntry options[] = {{"listen", 0, 0, G_OPTION_ARG_STRING, &wanted,
                                     "Where to listen, in place of " DEFAULT_ADDRESS,
                                     "ADDRESS:PORT"},
                                    {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 0, 0);
    if (!rest) return STATUS_BAD_USAGE;
    int port = 0;
    g_autofree char *host = address_split(wanted ? wanted : DEFAULT_ADDRESS, &port);
    if (!host)
        return command_misused(self, "--listen %s: give an address and a port, as in 0.0.0.0:7654",
                               wanted);
    GError *error = NULL;
    server *running = server_start(host, (uint16_t)port, &error);
    if (!running) return command_failed(error);
    char numbers[64];
    ph_address own = server_address(running);
    port = ph_network_describe(&own, numbers, sizeof numbers);
    printf("The relay listens on %s, port %d, for UDP and WebSocket. Ctrl+C stops it.\n", numbers,
           port);
    fflush(stdout);
    for (;;) g_usleep(G_TIME_SPAN_MINUTE);
}

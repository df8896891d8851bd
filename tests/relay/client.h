/* A bare client of a relay on 127.0.0.1, over UDP or WebSocket, for the tests and the benchmark. */
#ifndef TESTS_RELAY_CLIENT_H
#define TESTS_RELAY_CLIENT_H

#include "net/relay_protocol.h"

typedef struct client {
    int socket;
    bool websocket;
    uint64_t token;
    ph_room_code code;
} client;

/** Ends the program if it cannot connect. */
client client_connect(uint16_t port, bool websocket);

void client_send(const client *self, const void *bytes, size_t size);

/** Gives the size of the next message; 0 if the relay has hung up, and -1 if none comes in time. */
int client_receive(const client *self, ph_relay_message *message, int milliseconds);

/** Enters the room `code`, or a new one if that is empty. Gives whether it was welcome. */
bool client_enter(client *self, ph_room_code code);

#endif

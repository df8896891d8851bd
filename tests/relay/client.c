#include "client.h"

#include <arpa/inet.h>
#include <glib.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>

/* The frames are those of RFC 6455, with a mask of zeros. */
enum { FINAL_BINARY = 0x82, MASKED = 0x80, LONG_LENGTH = 126, PATIENCE = 30000 };

static void upgrade(int socket) {
    static const char request[] = "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                                  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    send(socket, request, strlen(request), MSG_NOSIGNAL);
    char reply[512] = "";
    for (ssize_t size = 0, more; !strstr(reply, "\r\n\r\n"); size += more)
        if ((more = recv(socket, reply + size, sizeof reply - 1 - (size_t)size, 0)) <= 0) break;
    if (!g_str_has_prefix(reply, "HTTP/1.1 101")) g_error("the relay answered \"%s\"", reply);
}

client client_connect(uint16_t port, bool websocket) {
    client self = {.socket = socket(AF_INET, websocket ? SOCK_STREAM : SOCK_DGRAM, 0),
                   .websocket = websocket};
    ph_network_random(&self.token, sizeof self.token);
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (self.socket < 0 || connect(self.socket, (struct sockaddr *)&to, sizeof to) != 0)
        g_error("no connection to port %d", port);
    if (websocket) upgrade(self.socket);
    return self;
}

void client_send(const client *self, const void *bytes, size_t size) {
    uint8_t frame[2 * PH_RELAY_LARGEST] = {FINAL_BINARY,
                                           (uint8_t)(MASKED | MIN(size, LONG_LENGTH))};
    if (size >= LONG_LENGTH) memcpy(frame + 2, &(uint16_t){htons((uint16_t)size)}, 2);
    size_t start = !self->websocket ? 0 : size < LONG_LENGTH ? 6 : 8;
    memcpy(frame + start, bytes, size);
    send(self->socket, frame, start + size, MSG_NOSIGNAL);
}

int client_receive(const client *self, ph_relay_message *message, int milliseconds) {
    if (poll(&(struct pollfd){self->socket, POLLIN, 0}, 1, milliseconds) <= 0) return -1;
    if (!self->websocket) return (int)recv(self->socket, message, sizeof *message, 0);
    uint8_t start[2];
    if (recv(self->socket, start, 2, MSG_WAITALL) != 2 || start[0] != FINAL_BINARY) return 0;
    uint16_t size = htons(start[1]);
    if (start[1] == LONG_LENGTH) recv(self->socket, &size, 2, MSG_WAITALL);
    return (int)recv(self->socket, message, MIN(ntohs(size), sizeof *message), MSG_WAITALL);
}

bool client_enter(client *self, ph_room_code code) {
    ph_relay_message reply = {0};
    do {
        ph_relay_control enter = {ph_relay_header_of(PH_RELAY_ENTER, 0, self->token),
                                  reply.control.cookie, code};
        client_send(self, &enter, sizeof enter);
        if (client_receive(self, &reply, PATIENCE) != sizeof enter) return false;
    } while (reply.header.type == PH_RELAY_CHALLENGE);
    self->code = reply.control.code;
    return reply.header.type == PH_RELAY_WELCOME;
}

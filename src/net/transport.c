#include "net/transport.h"

static void send_datagram(void *socket, const ph_address *to, const void *bytes, size_t size) {
    ph_network_send(socket, to, bytes, size);
}

static int receive_datagram(void *socket, ph_address *from, void *bytes) {
    return ph_network_receive(socket, from, bytes, PH_MAX_DATAGRAM);
}

static void wait_for_datagram(void *socket, uint32_t microseconds) {
    ph_network_wait(socket, microseconds);
}

static void close_socket(void *socket) {
    ph_network_close(socket);
}

ph_transport ph_transport_over_udp(ph_socket *socket) {
    return (ph_transport){socket, send_datagram, receive_datagram, wait_for_datagram, close_socket};
}

/* UDP, on Linux and Windows. */
#include "platform/network.h"

#include "platform/hosted/hosted.h"
#include "platform/hosted/sockets.h"

#include <stdlib.h>
#include <string.h>

enum { MAPPED_PREFIX = 12, RECEIVE_BUFFER = 1 << 21, MOST_NETWORKS = 16, LARGEST_DATAGRAM = 2048 };

struct ph_socket {
    ph_socket_handle handle;
    int family;
};

/** What a ph_address holds. */
typedef struct endpoint {
    uint8_t ip[16];
    uint32_t port, scope;
} endpoint;
_Static_assert(sizeof(endpoint) == sizeof(ph_address), "one is copied to the other");

typedef union system_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} system_address;

static const endpoint any_v4 = {.ip = {[10] = 0xff, 0xff}}, any_v6;

static endpoint endpoint_of(const ph_address *address) {
    endpoint place;
    memcpy(&place, address, sizeof place);
    return place;
}

static int family_of(const endpoint *place) {
    return memcmp(place->ip, any_v4.ip, MAPPED_PREFIX) == 0 ? AF_INET : AF_INET6;
}

static ph_address from_system(const system_address *given) {
    endpoint place = any_v4;
    if (given->any.sa_family == AF_INET) {
        memcpy(place.ip + MAPPED_PREFIX, &given->v4.sin_addr, sizeof given->v4.sin_addr);
        place.port = ntohs(given->v4.sin_port);
    } else {
        memcpy(place.ip, &given->v6.sin6_addr, sizeof place.ip);
        place.port = ntohs(given->v6.sin6_port);
        place.scope = given->v6.sin6_scope_id;
    }
    ph_address address;
    memcpy(&address, &place, sizeof address);
    return address;
}

/* Gives the size of `made`. */
static socklen_t to_system(const endpoint *place, int family, system_address *made) {
    memset(made, 0, sizeof *made);
    if (family == AF_INET) {
        made->v4.sin_family = AF_INET;
        made->v4.sin_port = htons((uint16_t)place->port);
        memcpy(&made->v4.sin_addr, place->ip + MAPPED_PREFIX, sizeof made->v4.sin_addr);
        return sizeof made->v4;
    }
    made->v6.sin6_family = AF_INET6;
    made->v6.sin6_port = htons((uint16_t)place->port);
    made->v6.sin6_scope_id = place->scope;
    memcpy(&made->v6.sin6_addr, place->ip, sizeof place->ip);
    return sizeof made->v6;
}

/* Of a name's addresses, one of IPv4 is taken first, since more networks carry it. */
bool ph_network_resolve(const char *host, uint16_t port, ph_address *address) {
    ph_sockets_start();
    endpoint place = any_v6;
    if (host) {
        struct addrinfo *all = NULL;
        if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &all) != 0 ||
            !all)
            return ph_hosted_failed("No machine of that name was found");
        const struct addrinfo *best = all;
        for (const struct addrinfo *each = all; each; each = each->ai_next)
            if (each->ai_family == AF_INET && best->ai_family != AF_INET) best = each;
        system_address found = {0};
        memcpy(&found, best->ai_addr, best->ai_addrlen);
        freeaddrinfo(all);
        *address = from_system(&found);
        place = endpoint_of(address);
    }
    place.port = port;
    memcpy(address, &place, sizeof place);
    return true;
}

uint16_t ph_network_describe(const ph_address *address, char *text, size_t capacity) {
    endpoint place = endpoint_of(address);
    int family = family_of(&place);
    if (!inet_ntop(family, place.ip + (family == AF_INET ? MAPPED_PREFIX : 0), text,
                   (uint16_t)capacity))
        text[0] = '\0';
    return (uint16_t)place.port;
}

static void set_option(ph_socket_handle handle, int level, int name, int value) {
    setsockopt(handle, level, name, (const char *)&value, sizeof value);
}

static ph_socket *open_at(endpoint place, bool shared) {
    ph_sockets_start();
    int family = family_of(&place);
    ph_socket_handle handle = ph_sockets_create(family);
    if (handle == PH_NO_SOCKET && memcmp(place.ip, any_v6.ip, sizeof place.ip) == 0)
        handle = ph_sockets_create(family = AF_INET); /* The machine has no IPv6. */
    if (handle == PH_NO_SOCKET) {
        ph_sockets_note_failure();
        return NULL;
    }
    if (family == AF_INET6) set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, false);
    set_option(handle, SOL_SOCKET, SO_REUSEADDR, shared);
    set_option(handle, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER);
    system_address own;
    socklen_t size = to_system(&place, family, &own);
    ph_socket *opened = bind(handle, &own.any, size) == 0 ? malloc(sizeof *opened) : NULL;
    if (!opened) {
        ph_sockets_note_failure();
        ph_sockets_destroy(handle);
        return NULL;
    }
    *opened = (ph_socket){handle, family};
    return opened;
}

/* A socket that is to send to this machine is out of reach of other machines. */
ph_socket *ph_network_open(const ph_address *address, bool listens) {
    static const endpoint loopback_v4 = {.ip = {[10] = 0xff, 0xff, 127, 0, 0, 1}};
    static const endpoint loopback_v6 = {.ip = {[15] = 1}};
    endpoint place = endpoint_of(address);
    if (listens) return open_at(place, false);
    if (memcmp(place.ip, loopback_v4.ip, MAPPED_PREFIX + 1) == 0)
        return open_at(loopback_v4, false);
    return open_at(memcmp(place.ip, loopback_v6.ip, sizeof place.ip) == 0 ? loopback_v6 : any_v6,
                   false);
}

ph_socket *ph_network_open_for_broadcasts(uint16_t port) {
    endpoint place = any_v4;
    place.port = port;
    return open_at(place, true);
}

ph_address ph_network_address_of(const ph_socket *socket) {
    system_address own = {0};
    getsockname(socket->handle, &own.any, &(socklen_t){sizeof own});
    return from_system(&own);
}

static void send_to(ph_socket *socket, const endpoint *place, const void *bytes, size_t size) {
    if (socket->family == AF_INET && family_of(place) != AF_INET) return;
    system_address to;
    socklen_t to_size = to_system(place, socket->family, &to);
    sendto(socket->handle, bytes, (uint16_t)size, 0, &to.any, to_size);
}

void ph_network_send(ph_socket *socket, const ph_address *to, const void *bytes, size_t size) {
    endpoint place = endpoint_of(to);
    send_to(socket, &place, bytes, size);
}

/* The socket may broadcast only here, so that no address from a packet can make it do so. */
void ph_network_broadcast(ph_socket *socket, uint16_t port, const void *bytes, size_t size) {
    struct in_addr networks[MOST_NETWORKS];
    int count = ph_sockets_broadcast_addresses(socket->handle, networks, MOST_NETWORKS);
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, true);
    for (int i = 0; i < count; i++) {
        endpoint place = any_v4;
        place.port = port;
        memcpy(place.ip + MAPPED_PREFIX, &networks[i], sizeof *networks);
        send_to(socket, &place, bytes, size);
    }
    set_option(socket->handle, SOL_SOCKET, SO_BROADCAST, false);
}

int ph_network_receive(ph_socket *socket, ph_address *from, void *bytes, size_t capacity) {
    char whole[LARGEST_DATAGRAM];
    system_address sender = {0};
    int size = (int)recvfrom(socket->handle, whole, sizeof whole, 0, &sender.any,
                             &(socklen_t){sizeof sender});
    if (size < 0 && !ph_sockets_lost_one()) return -1;
    *from = from_system(&sender);
    if (size < 0 || (size_t)size > capacity || size == sizeof whole) return 0;
    memcpy(bytes, whole, (size_t)size);
    return size;
}

void ph_network_wait(ph_socket *socket, uint32_t microseconds) {
    ph_sockets_wait(socket->handle, (int)(((uint64_t)microseconds + 999) / 1000));
}

void ph_network_close(ph_socket *socket) {
    ph_sockets_destroy(socket->handle);
    free(socket);
}

#include "platform/hosted/sockets.h"

#ifndef _WIN32

#include "platform/hosted/hosted.h"
#include "platform/network.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <phosphor/check.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

void ph_network_random(void *bytes, size_t size) {
    if (getentropy(bytes, size) != 0)
        ph_fail("the system gives no random numbers: %s; play offline", strerror(errno));
}

void ph_sockets_start(void) {}

ph_socket_handle ph_sockets_create(int family) {
    return socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

void ph_sockets_destroy(ph_socket_handle handle) {
    close(handle);
}

void ph_sockets_wait(ph_socket_handle handle, int milliseconds) {
    poll(&(struct pollfd){.fd = handle, .events = POLLIN}, 1, milliseconds);
}

void ph_sockets_note_failure(void) {
    ph_hosted_failed(strerror(errno));
}

bool ph_sockets_lost_one(void) {
    return errno == EINTR;
}

int ph_sockets_broadcast_addresses(ph_socket_handle handle, struct in_addr *found, int capacity) {
    (void)handle;
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) return 0;
    int count = 0;
    for (const struct ifaddrs *each = all; each && count < capacity; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET || !each->ifa_netmask ||
            !(each->ifa_flags & IFF_UP) || !(each->ifa_flags & IFF_BROADCAST))
            continue;
        struct sockaddr_in own, mask;
        memcpy(&own, each->ifa_addr, sizeof own);
        memcpy(&mask, each->ifa_netmask, sizeof mask);
        found[count++].s_addr = own.sin_addr.s_addr | ~mask.sin_addr.s_addr;
    }
    freeifaddrs(all);
    return count;
}

#endif

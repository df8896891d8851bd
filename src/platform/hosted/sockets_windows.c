#include "platform/hosted/sockets.h"

#ifdef _WIN32

#include "platform/hosted/hosted.h"
#include "platform/network.h"

#include <bcrypt.h>
#include <phosphor/check.h>

enum { MOST_INTERFACES = 32 };

void ph_network_random(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        ph_fail("the system gives no random numbers; play offline");
}

void ph_sockets_start(void) {
    static bool started;
    if (!started) started = WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) == 0;
}

ph_socket_handle ph_sockets_create(int family) {
    SOCKET handle = WSASocketW(family, SOCK_DGRAM, 0, NULL, 0,
                               WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (handle != INVALID_SOCKET) ioctlsocket(handle, (long)FIONBIO, &(u_long){1});
    return handle;
}

void ph_sockets_destroy(ph_socket_handle handle) {
    closesocket(handle);
}

void ph_sockets_wait(ph_socket_handle handle, int milliseconds) {
    WSAPoll(&(WSAPOLLFD){.fd = handle, .events = POLLRDNORM}, 1, milliseconds);
}

void ph_sockets_note_failure(void) {
    int cause = WSAGetLastError();
    char number[32];
    ph_hosted_failed(cause == WSAEADDRINUSE      ? "Address already in use"
                     : cause == WSAEADDRNOTAVAIL ? "Cannot assign requested address"
                     : cause == WSAEACCES
                         ? "Permission denied"
                         : ph_format(number, sizeof number, "Socket error %d", cause));
}

/* Windows reports here that an earlier datagram found nobody, or that this one was too long. */
bool ph_sockets_lost_one(void) {
    int cause = WSAGetLastError();
    return cause == WSAECONNRESET || cause == WSAENETRESET || cause == WSAEMSGSIZE;
}

int ph_sockets_broadcast_addresses(ph_socket_handle handle, struct in_addr *found, int capacity) {
    INTERFACE_INFO all[MOST_INTERFACES];
    DWORD size = 0;
    if (WSAIoctl(handle, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL) != 0)
        return 0;
    int count = 0;
    for (size_t i = 0; i < size / sizeof *all && count < capacity; i++)
        if ((all[i].iiFlags & (IFF_UP | IFF_BROADCAST | IFF_LOOPBACK)) == (IFF_UP | IFF_BROADCAST))
            found[count++].s_addr = all[i].iiAddress.AddressIn.sin_addr.s_addr |
                                    ~all[i].iiNetmask.AddressIn.sin_addr.s_addr;
    return count;
}

#endif

/* What differs between Winsock and the sockets of POSIX. */
#ifndef PH_PLATFORM_HOSTED_SOCKETS_H
#define PH_PLATFORM_HOSTED_SOCKETS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET ph_socket_handle;
#define PH_NO_SOCKET INVALID_SOCKET
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <sys/socket.h>
typedef int ph_socket_handle;
#define PH_NO_SOCKET (-1)
#endif

/** Comes before any other use of sockets. */
void ph_sockets_start(void);

/** A UDP socket that never blocks and that no child inherits, or PH_NO_SOCKET. */
ph_socket_handle ph_sockets_create(int family);

void ph_sockets_destroy(ph_socket_handle handle);

void ph_sockets_wait(ph_socket_handle handle, int milliseconds);

/** Keeps the reason why the last call failed for ph_platform_error. */
void ph_sockets_note_failure(void);

/** Whether the last call failed over one datagram alone, so that the next may be read. */
bool ph_sockets_lost_one(void);

/** Fills in the broadcast addresses of the local IPv4 networks, and gives their count. */
int ph_sockets_broadcast_addresses(ph_socket_handle handle, struct in_addr *found, int capacity);

#endif

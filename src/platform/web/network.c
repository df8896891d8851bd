/* A page has no UDP. host/network.js has the rest of network.h. */
#include "platform/network.h"

#include "platform/web/web.h"

bool ph_network_resolve(const char *host, uint16_t port, ph_address *address) {
    (void)host, (void)port, (void)address;
    ph_format(ph_web_error_text(), PH_WEB_ERROR_SIZE, "A page can only play through a relay");
    return false;
}

ph_socket *ph_network_open(const ph_address *address, bool listens) {
    (void)address, (void)listens;
    return NULL;
}

/* A page must not sleep. */
void ph_network_wait(ph_socket *socket, uint32_t microseconds) {
    (void)socket, (void)microseconds;
}

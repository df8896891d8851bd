#include "runtime/online_connect.h"

#include "net/beacon.h"
#include "net/relay_link.h"
#include "platform/platform.h"
#include "runtime/game.h"
#include "runtime/online.h"

static ph_beacon beacon;
static uint64_t next_beacon;
static ph_relay_link link;

uint32_t ph_online_game_id(void) {
    return ph_id_of(ph_running.settings.folder);
}

static int announce_and_receive(void *socket, ph_address *from, void *bytes) {
    uint64_t now = ph_platform_time();
    if (!PH_IN_A_PAGE && now >= next_beacon) {
        next_beacon = now + PH_BEACON_MICROSECONDS;
        beacon.players = (uint16_t)ph_online_players();
        ph_network_broadcast(socket, PH_BEACON_PORT, &beacon, sizeof beacon);
    }
    return ph_network_receive(socket, from, bytes, PH_MAX_DATAGRAM);
}

const char *ph_online_host_nearby(int players) {
    ph_address own;
    ph_socket *socket = ph_network_resolve("0.0.0.0", 0, &own) ? ph_network_open(&own, true) : NULL;
    if (!socket) return ph_platform_error();
    beacon = ph_beacon_make(ph_online_game_id(), players);
    ph_transport transport = ph_transport_over_udp(socket);
    transport.receive = announce_and_receive;
    ph_online_host(transport, players);
    return NULL;
}

const char *ph_online_join_nearby(const ph_address *host) {
    ph_socket *socket = ph_network_open(host, false);
    if (!socket) return ph_platform_error();
    ph_online_join(ph_transport_over_udp(socket), host, false);
    return NULL;
}

bool ph_online_has_relay(void) {
    return PH_IN_A_PAGE ? ph_running.settings.relay_url[0] : ph_running.settings.relay_host[0];
}

const char *ph_online_room(void) {
    return link.host && !link.failure ? link.code.text : "";
}

static void send_in_room(void *context, const ph_address *to, const void *bytes, size_t size) {
    ph_relay_link_send(context, to, bytes, size);
}

static int receive_in_room(void *context, ph_address *from, void *bytes) {
    if (link.failure) return -1;
    bool was_inside = link.host;
    int size = ph_relay_link_receive(context, ph_platform_time(), from, bytes);
    if (link.host && !was_inside) ph_log(PH_LOG_INFO, "Room %s", link.code.text);
    if (link.failure) ph_online_stop(link.failure);
    return size;
}

static void wait_in_room(void *context, uint32_t microseconds) {
    ph_network_wait(((ph_relay_link *)context)->socket, microseconds);
}

static void leave_room(void *context) {
    ph_relay_link_close(context);
    link = (ph_relay_link){0};
}

static const ph_transport room = {&link, send_in_room, receive_in_room, wait_in_room, leave_room};

static const char *enter_room(ph_room_code code) {
    const ph_settings *settings = &ph_running.settings;
    if (!ph_online_has_relay()) return "This game names no relay";
    ph_address relay = {0};
    if (!PH_IN_A_PAGE &&
        !ph_network_resolve(settings->relay_host, (uint16_t)settings->relay_port, &relay))
        return "The relay was not found";
    ph_socket *socket = PH_IN_A_PAGE ? ph_network_open_websocket(settings->relay_url)
                                     : ph_network_open(&relay, false);
    if (!socket) return ph_platform_error();
    link = ph_relay_link_open(socket, &relay, code);
    return NULL;
}

const char *ph_online_open_room(int players) {
    const char *failure = enter_room((ph_room_code){0});
    if (!failure) ph_online_host(room, players);
    return failure;
}

const char *ph_online_join_room(const char *typed_code, bool watches) {
    ph_room_code code;
    if (!ph_room_code_read(typed_code, &code)) return "A room's code has 12 letters and digits";
    const char *failure = enter_room(code);
    if (!failure) ph_online_join(room, &(ph_address){0}, watches);
    return failure;
}

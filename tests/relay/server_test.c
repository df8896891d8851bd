/* A real relay on loopback, with the engine's own link and with bare clients. */
#include "client.h"
#include "net/relay_link.h"
#include "relay/server.h"
#include "support/check.h"

#include <unistd.h>

enum { PATIENCE = 30000, TRIES = 3000, WAIT = 10000 };

static server *relay;

static uint16_t start(void) {
    relay = server_start("127.0.0.1", 0, NULL);
    assert_non_null(relay);
    char host[32];
    ph_address own = server_address(relay);
    uint16_t port = ph_network_describe(&own, host, sizeof host);
    assert_string_equal(host, "127.0.0.1");
    return port;
}

/* The link's clock stands still, so that a slow machine cannot make it give up. */
static ph_relay_link link_to(ph_room_code code) {
    ph_address address = server_address(relay), from;
    ph_relay_link link = ph_relay_link_open(ph_network_open(&address, false), &address, code);
    uint8_t bytes[PH_MAX_DATAGRAM];
    for (int i = 0; i < TRIES && !link.host && !link.failure; i++)
        if (ph_relay_link_receive(&link, 0, &from, bytes) < 0) ph_network_wait(link.socket, WAIT);
    return link;
}

static int next_datagram(ph_relay_link *link, ph_address *from, void *bytes) {
    int size = 0;
    for (int i = 0; i < TRIES && (size = ph_relay_link_receive(link, 0, from, bytes)) <= 0; i++)
        ph_network_wait(link->socket, WAIT);
    return size;
}

TEST(a_guest_reaches_the_host_at_the_zero_address_and_is_answered) {
    start();
    ph_relay_link host = link_to((ph_room_code){0}), guest = link_to(host.code);
    char bytes[PH_MAX_DATAGRAM];
    ph_address from;
    ph_relay_link_send(&guest, &(ph_address){0}, "ping", 5);
    assert_int_equal(next_datagram(&host, &from, bytes), 5);
    assert_string_equal(bytes, "ping");
    ph_relay_link_send(&host, &from, "pong", 5);
    assert_int_equal(next_datagram(&guest, &from, bytes), 5);
    assert_string_equal(bytes, "pong");
    assert_memory_equal(&from, &(ph_address){0}, sizeof from);

    ph_room_code code = host.code;
    ph_relay_link_close(&host);
    ph_relay_link_close(&guest);
    ph_relay_link late = link_to(code);
    assert_string_equal(late.failure, "There is no room with that code");
    ph_relay_link_close(&late);
    server_stop(relay);
}

TEST(the_largest_datagram_crosses_between_udp_and_websockets) {
    uint16_t port = start();
    client members[] = {client_connect(port, true), client_connect(port, false),
                        client_connect(port, true)};
    for (int i = 0; i < 3; i++) assert_true(client_enter(&members[i], members[0].code));
    for (uint32_t from = 0; from < 3; from++) {
        uint32_t to = (from + 1) % 3;
        ph_relay_message sent = {
            .header = ph_relay_header_of(PH_RELAY_DATA, to + 1, members[from].token)};
        ph_network_random(sent.data + PH_MAX_DATAGRAM - 64, 64);
        client_send(&members[from], &sent, PH_RELAY_LARGEST);
        ph_relay_message got;
        assert_int_equal(client_receive(&members[to], &got, PATIENCE), PH_RELAY_LARGEST);
        assert_int_equal(got.header.member, from + 1);
        assert_memory_equal(got.data, sent.data, PH_MAX_DATAGRAM);
    }
    server_stop(relay);
    for (int i = 0; i < 3; i++) close(members[i].socket);
}

TEST(a_websocket_that_sends_too_much_at_once_is_closed) {
    client greedy = client_connect(start(), true);
    client_send(&greedy, (uint8_t[PH_RELAY_LARGEST + 1]){0}, PH_RELAY_LARGEST + 1);
    assert_int_equal(client_receive(&greedy, &(ph_relay_message){0}, PATIENCE), 0);
    close(greedy.socket);
    server_stop(relay);
}

TEST(a_taken_port_is_reported) {
    g_autoptr(GError) error = NULL;
    assert_null(server_start("127.0.0.1", start(), &error));
    assert_non_null(strstr(error->message, "already in use"));
    server_stop(relay);
}

TEST(a_link_gives_up_on_a_silent_relay_after_five_seconds) {
    ph_address address, from;
    assert_true(ph_network_resolve("127.0.0.1", 0, &address));
    ph_socket *silent = ph_network_open(&address, true);
    address = ph_network_address_of(silent);
    ph_relay_link link =
        ph_relay_link_open(ph_network_open(&address, false), &address, (ph_room_code){0});
    uint8_t bytes[PH_MAX_DATAGRAM];
    uint64_t now = 0;
    for (; !link.failure && now < 60000000; now += 100000)
        ph_relay_link_receive(&link, now, &from, bytes);
    assert_in_range(now, 5000000, 5200000);
    ph_relay_link_close(&link);
    ph_network_close(silent);
}

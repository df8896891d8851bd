/* A thousand rooms of two players, who each send 30 datagrams a second over loopback, evenly spread
 * in time. The relay's threads are timed, with their time in the kernel. */
#include "../../tests/relay/client.h"
#include "bench.h"
#include "relay/server.h"

#include <time.h>
#include <unistd.h>

enum { ROOMS = 1000, PLAYERS = 2 * ROOMS, RATE = 30, ROUNDS = 2 * RATE, SIZE = 80, SLICE = 50 };
enum { PATIENCE = 5000 };

static double nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double relay_time(void) {
    return nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - nanoseconds(CLOCK_THREAD_CPUTIME_ID);
}

static bool receive_data(const client *player) {
    ph_relay_message message;
    while (client_receive(player, &message, PATIENCE) > 0)
        if (message.header.type == PH_RELAY_DATA) return true;
    return false;
}

static void keep_alive(const client *player) {
    ph_relay_control enter = {ph_relay_header_of(PH_RELAY_ENTER, 0, player->token),
                              .code = player->code};
    client_send(player, &enter, sizeof enter);
}

/* Gives how many datagrams arrived. Each player waits for its partner's last before it sends. */
static int play(const client *players) {
    int arrived = 0;
    int64_t start = g_get_monotonic_time();
    for (int64_t turn = 0; turn < (int64_t)(ROUNDS + 1) * PLAYERS; turn++) {
        const client *player = &players[turn % PLAYERS];
        int64_t early = start + turn * G_TIME_SPAN_SECOND / RATE / PLAYERS - g_get_monotonic_time();
        if (turn % SLICE == 0 && early > 0) g_usleep((gulong)early);
        ph_relay_message message = {0};
        if (turn >= PLAYERS && !receive_data(player)) break;
        if (turn / PLAYERS % RATE == turn % PLAYERS % RATE) keep_alive(player);
        arrived += turn >= PLAYERS;
        message.header = ph_relay_header_of(PH_RELAY_DATA, turn % 2 ? 1 : 2, player->token);
        if (turn / PLAYERS < ROUNDS) client_send(player, &message, sizeof message.header + SIZE);
    }
    return arrived;
}

static void measure(const char *name, bool websocket) {
    if (bench_counting || !bench_wanted(name)) return;
    server *running = server_start("127.0.0.1", 0, NULL);
    if (!running) g_error("the relay did not start");
    char host[32];
    ph_address own = server_address(running);
    uint16_t port = ph_network_describe(&own, host, sizeof host);
    static client players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = client_connect(port, websocket);
        if (!client_enter(&players[i], i % 2 ? players[i - 1].code : (ph_room_code){0}))
            g_error("the relay refused player %d", i);
    }
    double before = relay_time();
    if (play(players) != ROUNDS * PLAYERS) bench_disagree(name, "the relay");
    double each = (relay_time() - before) * RATE / ROUNDS / ROOMS;
    bench_report((bench_row){.name = name, .goal = 1, .item = "second of a room"}, each,
                 "a thousandth of a core", 1e9 / ROOMS, 0);
    for (int i = 0; i < PLAYERS; i++) close(players[i].socket);
    server_stop(running);
}

BENCH_SUITE(relay) {
    measure("relay, 1,000 rooms over UDP", false);
    measure("relay, 1,000 rooms over WebSocket", true);
}

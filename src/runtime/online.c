#include "runtime/online.h"

#include "base/hash.h"
#include "net/session.h"
#include "runtime/game.h"
#include "runtime/online_connect.h"
#include "runtime/online_screen.h"
#include "runtime/online_status.h"
#include "runtime/rules.h"
#include "ui/play_online.h"
#include "ui/save_notice.h"
#include "world/prediction.h"
#include "world/world.h"

#include <phosphor/player.h>

enum {
    PROTOCOL = 1,          /* Raise it when the datagrams change. */
    CATCH_UP_TIME = 10000, /* in each frame */
    HEADLESS_WAIT = 5000,
    DEFAULT_PLAYERS = 2,
    LONGEST_HOST_NAME = 255,
};

static struct {
    ph_online_game game; /* Its session is NULL while offline. */
    ph_rollback rollback;
    ph_online_news news;
    char host_name[LONGEST_HOST_NAME + 1]; /* from the flags */
    uint16_t port;
    bool leaving;
    char report[256];
} online;

static ph_online_game *const game = &online.game;

static int seats(void) {
    return ph_clamp(ph_world.game->players, 1, PH_MAX_PLAYERS);
}

uint64_t ph_online_build(void) {
    uint32_t rules = ph_hash_word(ph_rules_hash(&ph_running.settings), ph_running.settings.code);
    rules = ph_hash_word(ph_hash_word(rules, PROTOCOL), (uint32_t)seats());
    return (uint64_t)rules << 32 | ph_data_hash(&ph_running.pack);
}

ph_online_stage ph_online_current_stage(void) {
    const ph_session *session = game->session;
    if (!session) return PH_OFFLINE;
    return session->ended_at ? PH_ONLINE_STOPPED
           : game->begun     ? PH_ONLINE_PLAYING
                             : PH_ONLINE_WAITING;
}

int ph_online_players(void) {
    return game->session ? ph_max(ph_session_players(game->session), 1) : 1;
}

const char *ph_online_status(void) {
    return game->session ? online.news.text : "";
}

/* Frames */

static bool play_on(ph_session *session, int ticks) {
    uint64_t started = ph_platform_time();
    uint32_t loads = ph_world.loads; /* The time that loading takes is made up, and not dropped. */
    bool more = ph_rollback_play(&online.rollback, session, (uint32_t)ticks);
    for (int batches = 0; more && !session->setup.unpaced && batches < 64 &&
                          ph_platform_time() - started < CATCH_UP_TIME;
         batches++)
        more = ph_rollback_play(&online.rollback, session, 0);
    ph_prediction_caught_up();
    ph_world.loads = loads;
    ph_world.local.online = game->begun;
    if (!session->turn) ph_world.local.bit = 0;
    game->loop->pacer.tick_rate = ph_rollback_tick_rate(session);
    return more;
}

/* One who is not playing leaves with Back. */
static bool asks_to_leave(int ticks) {
    bool asks = false;
    for (ph_inputs inputs; ticks > 0; ticks--) {
        uint32_t before = game->loop->held[PH_PLAYER_1];
        asks |= ph_loop_sample(game->loop, &inputs) &&
                inputs.players[PH_PLAYER_1].held & ~before & PH_HOLD(PH_BACK);
    }
    return asks;
}

static bool play(int ticks) {
    ph_session *session = game->session;
    const ph_flags *flags = game->given;
    ph_session_receive(session, ph_platform_time());
    bool more = play_on(session, ticks);
    ph_session_send(session);
    ph_online_news_update(&online.news, game);

    bool unattended = flags->headless || flags->ticks.given || flags->input;
    bool quits = ph_world.run.quitting && game->chose_quit && !session->fault;
    if (ph_session_finished(session) && (unattended || quits)) return false;
    const ph_transport *transport = &session->setup.transport;
    if (flags->headless && !more && transport->wait)
        transport->wait(transport->context, HEADLESS_WAIT);
    if ((ph_online_current_stage() != PH_ONLINE_PLAYING || !session->turn) && asks_to_leave(ticks))
        online.leaving = true;
    if (online.leaving) ph_online_leave();
    return true;
}

static void draw(void) {
    ph_online_screen_draw_invitation();
    if (online.news.text[0]) ph_notice_bar_draw(online.news.text);
}

/* Starting and ending */

static ph_session_setup open_session(ph_transport transport) {
    static const ph_loop_driver driver = {play, draw};
    ph_online_leave();
    *game = (ph_online_game){game->flags, game->given, game->loop, game->script,
                             .session = ph_reserve(sizeof(ph_session), "online play")};
    online.rollback = (ph_rollback){.game = ph_online_game_hooks(game)};
    online.news = (ph_online_news){0};
    online.leaving = false;
    game->loop->driver = &driver;
    ph_session_setup setup = {transport, ph_online_build(), .seats = seats(),
                              .tick_rate = ph_running.settings.tick_rate,
                              .unpaced = game->given->headless};
    ph_network_random(setup.secret, sizeof setup.secret);
    return setup;
}

static void limit_ticks(void) {
    if (game->given->ticks.given)
        game->session->last_tick = ph_least(game->session->last_tick, game->given->ticks.value);
}

void ph_online_host(ph_transport transport, int players) {
    ph_session_setup setup = open_session(transport);
    ph_bytes start = {0};
    game->owns_saves = true;
    ph_online_game_describe_start(game, &start);
    ph_session_host(game->session, &setup, ph_min(players, setup.seats), start.items,
                    (uint32_t)start.count);
    PH_ARRAY_RELEASE(&start);
    limit_ticks();
}

void ph_online_join(ph_transport transport, const ph_address *host, bool watches) {
    ph_session_setup setup = open_session(transport);
    ph_session_join(game->session, &setup, host, watches);
    limit_ticks();
}

static bool close_session(void) {
    ph_session *session = game->session;
    if (!session) return true;
    ph_rollback_settle(&online.rollback, session);
    ph_prediction_caught_up();
    ph_format(online.report, sizeof online.report,
              ", \"player\": %d, \"rollbacks\": %u, \"stalled_ticks\": %u, \"input_delay\": %u, "
              "\"bytes_sent\": %llu, \"bytes_received\": %llu, \"datagrams_sent\": %llu",
              session->turn ? session->seat + 1 : 0, (unsigned)online.rollback.rollbacks,
              (unsigned)online.rollback.stalled_ticks, (unsigned)online.rollback.delay,
              (unsigned long long)session->bytes_sent, (unsigned long long)session->bytes_received,
              (unsigned long long)session->datagrams_sent);
    bool fine = !session->fault;
    ph_session_close(session);
    session->setup.transport.close(session->setup.transport.context);
    ph_release(session);
    game->session = NULL;
    game->loop->driver = NULL;
    game->loop->pacer.tick_rate = ph_running.settings.tick_rate;
    ph_world.local = (ph_local_player){0};
    return fine;
}

void ph_online_leave(void) {
    if (!game->session) return;
    close_session();
    if (game->begun || ph_flags_go_online(game->given)) ph_online_game_restart_offline(game);
}

void ph_online_leave_soon(void) {
    online.leaving = true;
}

void ph_online_stop(const char *reason) {
    if (!game->session || game->session->ended_at) return;
    ph_session_fail(game->session, PH_SESSION_CUT_OFF);
    ph_log(PH_LOG_ERROR, "%s", ph_format(online.news.text, sizeof online.news.text, "%s", reason));
    online.news.final = true;
}

const char *ph_online_report(void) {
    return online.report;
}

/* The flags */

/* An IPv6 address stands in square brackets. */
static bool read_address(const char *text, bool needs_host) {
    const char *port = text;
    for (const char *at = text; *at; at++)
        if (*at == ':') port = at + 1;
    int length = port == text ? 0 : (int)(port - text) - 1;
    bool bracketed = length >= 2 && text[0] == '[' && text[length - 1] == ']';
    ph_format(online.host_name, sizeof online.host_name, "%.*s", length - 2 * bracketed,
              text + bracketed);
    uint32_t number = 0;
    bool valid = ph_read_number(&port, &number) && !*port && number && number <= UINT16_MAX;
    online.port = (uint16_t)number;
    return valid && length <= LONGEST_HOST_NAME && (online.host_name[0] || !needs_host);
}

static bool prepare(const ph_flags *flags, ph_loop *loop, ph_input_file *script) {
    *game = (ph_online_game){.given = flags, .loop = loop, .script = script};
    online.report[0] = '\0';
    ph_online_set_screen(&ph_online_screen);
    const char *address = flags->host ? flags->host : flags->join;
    if (address && !read_address(address, flags->join)) {
        ph_log(PH_LOG_ERROR, "%s %s: this is no address with a port; write it like %s",
               flags->host ? "--host" : "--join", address,
               flags->host ? "7000 or 127.0.0.1:7000" : "192.168.1.5:7000");
        return false;
    }
    if (!flags->players.given || (flags->players.value && flags->players.value <= PH_MAX_PLAYERS))
        return true;
    ph_log(PH_LOG_ERROR, "--players: a game has from 1 to %d players", PH_MAX_PLAYERS);
    return false;
}

static bool follow_room_flag(const ph_flags *flags, int players) {
    const char *failure = ph_flags_open_room(flags)
                              ? ph_online_open_room(players)
                              : ph_online_join_room(flags->room, flags->watch);
    if (failure) ph_log(PH_LOG_ERROR, "--room %s: %s", flags->room, failure);
    return !failure;
}

static bool follow_flags(void) {
    const ph_flags *flags = game->given;
    if (!ph_flags_go_online(flags)) return true;
    const char *flag = flags->room ? "--room" : flags->host ? "--host" : "--join";
    int players = flags->players.given ? (int)flags->players.value : DEFAULT_PLAYERS;
    if ((flags->host || ph_flags_open_room(flags)) && players > seats()) {
        ph_log(PH_LOG_ERROR,
               "%s: the game is for %d at most; give --players %d, or raise .players in PH_GAME",
               flag, seats(), seats());
        return false;
    }
    if (flags->room) return follow_room_flag(flags, players);
    ph_address address;
    ph_socket *socket =
        ph_network_resolve(online.host_name[0] ? online.host_name : NULL, online.port, &address)
            ? ph_network_open(&address, flags->host)
            : NULL;
    if (!socket) {
        ph_log(PH_LOG_ERROR, "%s %s: %s; check the address and the port", flag,
               flags->host ? flags->host : flags->join, ph_platform_error());
        return false;
    }
    if (flags->host)
        ph_online_host(ph_transport_over_udp(socket), players);
    else
        ph_online_join(ph_transport_over_udp(socket), &address, flags->watch);
    return true;
}

void ph_register_online_(void) {
    static const ph_online_calls calls = {prepare, follow_flags, close_session};
    ph_online = &calls;
}

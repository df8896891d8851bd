#include "relay/server.h"

#include "platform/platform.h"
#include "relay/rooms.h"

#include <libwebsockets.h>

#ifdef G_OS_UNIX
#include <sys/resource.h>
#endif

enum {
    MOST_CONNECTIONS = 16384,
    MOST_UNSENT = 64, /**< Messages for one connection. More are lost, as UDP would lose them. */
    HANDSHAKE_SECONDS = 10,
    RENEW_SECONDS = 20,
    WAIT_MICROSECONDS = 250000,
    GATHER_MICROSECONDS = 2000,
};

typedef struct connection {
    rooms_peer peer;
    struct lws *socket;
    GQueue unsent; /**< of GBytes */
    uint8_t received[PH_RELAY_LARGEST];
    size_t received_size;
    int64_t renew_at; /**< its timeout */
} connection;

struct server {
    GMutex lock; /**< Over `rooms`, `woken` and each connection's `unsent`. */
    rooms *rooms;
    GPtrArray *woken; /**< Connections that have been given something to send. */
    ph_socket *udp;
    struct lws_context *web;
    GThread *udp_thread, *web_thread;
    gint stopping;
};

static void send_to_peer(void *context, const rooms_peer *to, const void *bytes, size_t size) {
    server *self = context;
    connection *link = to->connection;
    if (!link) {
        ph_network_send(self->udp, &to->address, bytes, size);
    } else if (link->unsent.length < MOST_UNSENT) {
        if (link->unsent.length == 0) g_ptr_array_add(self->woken, link);
        g_queue_push_tail(&link->unsent, g_bytes_new(bytes, size));
    }
}

static gpointer serve_udp(gpointer context) {
    server *self = context;
    for (int64_t expired_at = 0; !g_atomic_int_get(&self->stopping);) {
        uint8_t bytes[PH_RELAY_LARGEST];
        rooms_peer from = {0};
        int size = ph_network_receive(self->udp, &from.address, bytes, sizeof bytes);
        int64_t now = g_get_monotonic_time();
        g_mutex_lock(&self->lock);
        bool had_none = self->woken->len == 0;
        if (size > 0) rooms_take(self->rooms, now, &from, bytes, (size_t)size);
        if (now - expired_at > G_TIME_SPAN_SECOND) rooms_expire(self->rooms, expired_at = now);
        bool wakes = had_none && self->woken->len > 0;
        g_mutex_unlock(&self->lock);
        if (wakes) lws_cancel_service(self->web);
        if (size < 0) ph_network_wait(self->udp, WAIT_MICROSECONDS);
    }
    return NULL;
}

/* Each round polls every connection, so a short pause lets it find more than a few ready. */
static gpointer serve_web(gpointer context) {
    server *self = context;
    while (!g_atomic_int_get(&self->stopping) && lws_service(self->web, 0) >= 0) {
        g_mutex_lock(&self->lock);
        for (guint i = 0; i < self->woken->len; i++)
            lws_callback_on_writable(((connection *)self->woken->pdata[i])->socket);
        bool has_work = self->woken->len > 0;
        g_ptr_array_set_size(self->woken, 0);
        g_mutex_unlock(&self->lock);
        if (has_work) g_usleep(GATHER_MICROSECONDS);
    }
    return NULL;
}

/* Each of these gives false to close the connection. */

static bool accept_connection(server *self, struct lws *socket) {
    g_autofree connection *link = g_new0(connection, 1);
    link->peer.connection = link;
    link->socket = socket;
    char host[64] = "";
    lws_get_peer_simple(socket, host, sizeof host);
    if (!g_hostname_is_ip_address(host) || !ph_network_resolve(host, 0, &link->peer.address))
        return false;
    g_mutex_lock(&self->lock);
    bool allowed = rooms_connect(self->rooms, &link->peer);
    g_mutex_unlock(&self->lock);
    if (allowed) lws_set_opaque_user_data(socket, g_steal_pointer(&link));
    return allowed;
}

static bool receive_part(server *self, connection *link, const void *bytes, size_t size) {
    if (!lws_frame_is_binary(link->socket) || size > sizeof link->received - link->received_size)
        return false;
    if (size) memcpy(link->received + link->received_size, bytes, size);
    link->received_size += size;
    if (!lws_is_final_fragment(link->socket)) return true;
    int64_t now = g_get_monotonic_time();
    g_mutex_lock(&self->lock);
    bool stays = rooms_take(self->rooms, now, &link->peer, link->received, link->received_size);
    g_mutex_unlock(&self->lock);
    link->received_size = 0;
    if (!stays || now < link->renew_at) return true;
    /* Setting a timeout walks a list of all connections, so it is done seldom. */
    link->renew_at = now + RENEW_SECONDS * G_TIME_SPAN_SECOND;
    lws_set_timeout(link->socket, PENDING_TIMEOUT_USER_OK, ROOMS_IDLE_SECONDS + RENEW_SECONDS);
    return true;
}

static bool send_unsent(server *self, connection *link) {
    for (bool more = true; more;) {
        g_mutex_lock(&self->lock);
        g_autoptr(GBytes) message = g_queue_pop_head(&link->unsent);
        more = link->unsent.length > 0;
        g_mutex_unlock(&self->lock);
        if (!message) break;
        uint8_t frame[LWS_PRE + PH_RELAY_LARGEST];
        size_t size = g_bytes_get_size(message);
        memcpy(frame + LWS_PRE, g_bytes_get_data(message, NULL), size);
        if (lws_write(link->socket, frame + LWS_PRE, size, LWS_WRITE_BINARY) < 0) return false;
        if (more && lws_send_pipe_choked(link->socket))
            return lws_callback_on_writable(link->socket) >= 0;
    }
    return true;
}

static void forget_connection(server *self, connection *link) {
    g_mutex_lock(&self->lock);
    rooms_disconnect(self->rooms, &link->peer);
    while (g_ptr_array_remove_fast(self->woken, link)) continue;
    g_mutex_unlock(&self->lock);
    g_queue_clear_full(&link->unsent, (GDestroyNotify)g_bytes_unref);
    lws_set_opaque_user_data(link->socket, NULL);
    g_free(link);
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t size) {
    (void)user;
    if (!socket) return 0;
    server *self = lws_context_user(lws_get_context(socket));
    connection *link = lws_get_opaque_user_data(socket);
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED: return !accept_connection(self, socket);
    case LWS_CALLBACK_ESTABLISHED:
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, HANDSHAKE_SECONDS);
        return !link;
    case LWS_CALLBACK_RECEIVE: return !link || !receive_part(self, link, bytes, size);
    case LWS_CALLBACK_SERVER_WRITEABLE: return !link || !send_unsent(self, link);
    case LWS_CALLBACK_HTTP:
        lws_return_http_status(socket, HTTP_STATUS_BAD_REQUEST, "This relay takes WebSockets.");
        return -1;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        if (link) forget_connection(self, link);
        return 0;
    default: return 0;
    }
}

/* A process starts with room for about a thousand sockets, and may ask for more. */
static void allow_connections(void) {
#ifdef G_OS_UNIX
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = MIN(limit.rlim_max, MOST_CONNECTIONS);
    setrlimit(RLIMIT_NOFILE, &limit);
#endif
}

static struct lws_context *listen_for_websockets(server *self) {
    static const struct lws_protocols protocols[] = {
        {.name = "relay", .callback = on_event, .rx_buffer_size = 2048}, {0}};
    char host[64];
    ph_address own = server_address(self);
    int port = ph_network_describe(&own, host, sizeof host);
    bool everywhere = g_str_equal(host, "0.0.0.0") || g_str_equal(host, "::");
    allow_connections();
    lws_set_log_level(0, NULL);
    return lws_create_context(&(struct lws_context_creation_info){
        .iface = everywhere ? NULL : g_intern_string(host),
        .port = port,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (strchr(host, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .timeout_secs = HANDSHAKE_SECONDS,
        .user = self});
}

server *server_start(const char *host, uint16_t port, GError **error) {
    server *self = g_new0(server, 1);
    g_mutex_init(&self->lock);
    self->rooms = rooms_new(send_to_peer, self);
    self->woken = g_ptr_array_new();
    ph_address address;
    if (ph_network_resolve(host, port, &address)) self->udp = ph_network_open(&address, true);
    if (self->udp) self->web = listen_for_websockets(self);
    if (!self->web) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "%s, port %d: the relay cannot listen there: %s; give --listen another address",
                    host, port, self->udp ? "TCP's port is taken" : ph_platform_error());
        server_stop(self);
        return NULL;
    }
    self->udp_thread = g_thread_new("udp", serve_udp, self);
    self->web_thread = g_thread_new("websocket", serve_web, self);
    return self;
}

ph_address server_address(const server *self) {
    return ph_network_address_of(self->udp);
}

void server_stop(server *self) {
    g_atomic_int_set(&self->stopping, true);
    if (self->web) {
        lws_cancel_service(self->web);
        g_thread_join(self->udp_thread);
        g_thread_join(self->web_thread);
        lws_context_destroy(self->web);
    }
    if (self->udp) ph_network_close(self->udp);
    rooms_free(self->rooms);
    g_ptr_array_unref(self->woken);
    g_mutex_clear(&self->lock);
    g_free(self);
}

#include "relay/rooms.h"

#include "net/siphash.h"

#include <glib.h>
#include <string.h>

enum { COOKIE_SECONDS = 10, PRESENT_SECONDS = 3, IPV4_PREFIX = 12, IPV6_NETWORK = 8, IP_SIZE = 16 };

typedef struct room {
    ph_room_code code;
    GPtrArray *members; /**< Oldest first. */
    uint32_t last_number;
    int64_t shared_at; /**< When it was opened, or last seen with company. */
} room;

typedef struct member {
    rooms_peer peer; /**< It comes first, as the key of `rooms.members`. */
    uint64_t token;
    uint32_t number;
    room *room;
    int64_t heard_at;
    int64_t paid_until; /**< When all that it has sent would be through, at the rate allowed. */
} member;

struct rooms {
    GHashTable *rooms;    /**< By code. */
    GHashTable *members;  /**< By peer. */
    GHashTable *networks; /**< How many UDP members and connections each has. */
    rooms_sender *send;
    void *context;
};

/* Keys every hash, so that nobody can make up a cookie or crowd a table. */
static uint64_t secret[2];

static guint hash_peer(gconstpointer peer) {
    return (guint)ph_siphash(secret, peer, sizeof(rooms_peer));
}

static gboolean same_peer(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(rooms_peer)) == 0;
}

static void free_room(gpointer place) {
    g_ptr_array_unref(((room *)place)->members);
    g_free(place);
}

rooms *rooms_new(rooms_sender *send, void *context) {
    if (!secret[0]) ph_network_random(secret, sizeof secret);
    rooms *all = g_new(rooms, 1);
    *all = (rooms){g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_room),
                   g_hash_table_new_full(hash_peer, same_peer, g_free, NULL),
                   g_hash_table_new(NULL, NULL), send, context};
    return all;
}

void rooms_free(rooms *all) {
    g_hash_table_unref(all->rooms);
    g_hash_table_unref(all->members);
    g_hash_table_unref(all->networks);
    g_free(all);
}

int rooms_count(const rooms *all) {
    return (int)g_hash_table_size(all->rooms);
}

/* Loopback has no limit, since all who come through a TLS proxy seem to come from there. */
static bool count_for_network(rooms *all, const ph_address *address, int change) {
    static const uint8_t loopback_v4[] = {[10] = 0xff, 0xff, 127}, loopback_v6[] = {[15] = 1};
    if (memcmp(address, loopback_v4, sizeof loopback_v4) == 0 ||
        memcmp(address, loopback_v6, sizeof loopback_v6) == 0)
        return true;
    size_t size = memcmp(address, loopback_v4, IPV4_PREFIX) == 0 ? IP_SIZE : IPV6_NETWORK;
    gpointer network = GSIZE_TO_POINTER(ph_siphash(secret, address, size));
    int count = GPOINTER_TO_INT(g_hash_table_lookup(all->networks, network)) + change;
    if (count > ROOMS_MOST_FROM_ONE_NETWORK) return false;
    if (count > 0)
        g_hash_table_insert(all->networks, network, GINT_TO_POINTER(count));
    else
        g_hash_table_remove(all->networks, network);
    return true;
}

/* The caller takes it out of `all->members`. */
static void leave_room(rooms *all, member *leaver) {
    room *place = leaver->room;
    g_ptr_array_remove(place->members, leaver);
    if (place->members->len == 0) g_hash_table_remove(all->rooms, place->code.text);
    if (!leaver->peer.connection) count_for_network(all, &leaver->peer.address, -1);
}

static void remove_member(rooms *all, member *leaver) {
    leave_room(all, leaver);
    g_hash_table_remove(all->members, leaver);
}

bool rooms_connect(rooms *all, const rooms_peer *peer) {
    return count_for_network(all, &peer->address, 1);
}

void rooms_disconnect(rooms *all, const rooms_peer *peer) {
    member *leaver = g_hash_table_lookup(all->members, peer);
    if (leaver) remove_member(all, leaver);
    count_for_network(all, &peer->address, -1);
}

void rooms_expire(rooms *all, int64_t now) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, all->members);
    for (gpointer key; g_hash_table_iter_next(&each, &key, NULL);) {
        member *one = key;
        if (one->room->members->len > 1) one->room->shared_at = now;
        if (now - one->heard_at < ROOMS_IDLE_SECONDS * G_TIME_SPAN_SECOND &&
            now - one->room->shared_at < ROOMS_ALONE_SECONDS * G_TIME_SPAN_SECOND)
            continue;
        leave_room(all, one);
        g_hash_table_iter_remove(&each);
    }
}

static void answer(const rooms *all, const rooms_peer *to, ph_relay_control control) {
    all->send(all->context, to, &control, sizeof control);
}

/* A member who has fallen silent is no use to a newcomer as the host. */
static uint32_t oldest_present(const room *place, int64_t now) {
    guint at = 0;
    const member *const *members = (const member *const *)place->members->pdata;
    while (at + 1 < place->members->len &&
           now - members[at]->heard_at > PRESENT_SECONDS * G_TIME_SPAN_SECOND)
        at++;
    /* If all the others are silent, the first may yet wake up. */
    return members[at + 1 < place->members->len ? at : 0]->number;
}

static void welcome(const rooms *all, const member *guest, int64_t now) {
    uint32_t host = oldest_present(guest->room, now);
    answer(all, &guest->peer,
           (ph_relay_control){ph_relay_header_of(PH_RELAY_WELCOME, host, guest->token),
                              .code = guest->room->code});
}

static uint64_t cookie_for(const rooms_peer *peer, uint64_t token, int64_t period) {
    const struct {
        rooms_peer peer;
        uint64_t token;
        int64_t period;
    } facts = {*peer, token, period};
    return ph_siphash(secret, &facts, sizeof facts);
}

static room *open_room(rooms *all, int64_t now) {
    room *place = g_new(room, 1);
    *place = (room){.members = g_ptr_array_new(), .shared_at = now};
    do place->code = ph_room_code_make();
    while (g_hash_table_contains(all->rooms, place->code.text));
    g_hash_table_insert(all->rooms, place->code.text, place);
    return place;
}

/* Gives WELCOME if the peer is now a member, and otherwise the refusal. */
static ph_relay_type admit(rooms *all, int64_t now, const rooms_peer *peer,
                           ph_relay_control request) {
    request.code.text[sizeof request.code.text - 1] = '\0';
    room *place = g_hash_table_lookup(all->rooms, request.code.text);
    if (!place && request.code.text[0]) return PH_RELAY_NO_ROOM;
    if (place && place->members->len == ROOMS_MOST_MEMBERS) return PH_RELAY_ROOM_FULL;
    if (!place && rooms_count(all) == ROOMS_MOST) return PH_RELAY_BUSY;
    if (!peer->connection && !count_for_network(all, &peer->address, 1)) return PH_RELAY_BUSY;
    if (!place) place = open_room(all, now);
    member *guest = g_new(member, 1);
    *guest = (member){*peer, request.header.token, ++place->last_number, place, now, 0};
    g_ptr_array_add(place->members, guest);
    g_hash_table_add(all->members, guest);
    welcome(all, guest, now);
    return PH_RELAY_WELCOME;
}

static bool take_from_stranger(rooms *all, int64_t now, const rooms_peer *from,
                               const ph_relay_control *request) {
    uint64_t token = request->header.token;
    int64_t period = now / (COOKIE_SECONDS * G_TIME_SPAN_SECOND);
    uint64_t cookie = cookie_for(from, token, period);
    ph_relay_type type = PH_RELAY_CHALLENGE;
    if (request->header.version != PH_RELAY_VERSION)
        type = PH_RELAY_OTHER_VERSION;
    else if (request->cookie == cookie || request->cookie == cookie_for(from, token, period - 1))
        type = admit(all, now, from, *request);
    if (type == PH_RELAY_WELCOME) return true;
    answer(all, from, (ph_relay_control){ph_relay_header_of(type, 0, token), .cookie = cookie});
    return false;
}

static bool within_rate(member *sender, int64_t now, size_t size) {
    int64_t from = MAX(sender->paid_until, now - G_TIME_SPAN_SECOND);
    int64_t cost = (int64_t)(size + ROOMS_MESSAGE_COST) * G_TIME_SPAN_SECOND / ROOMS_BYTES_A_SECOND;
    if (from + cost > now) return false;
    sender->paid_until = from + cost;
    return true;
}

static void forward(const rooms *all, const member *sender, ph_relay_message *message,
                    size_t size) {
    const GPtrArray *members = sender->room->members;
    for (guint i = 0; i < members->len; i++) {
        const member *other = members->pdata[i];
        if (other->number != message->header.member || other == sender) continue;
        message->header = ph_relay_header_of(PH_RELAY_DATA, sender->number, other->token);
        all->send(all->context, &other->peer, message, size);
        return;
    }
}

bool rooms_take(rooms *all, int64_t now, const rooms_peer *from, const void *bytes, size_t size) {
    ph_relay_message message;
    if (size > PH_RELAY_LARGEST) return false;
    memcpy(&message, bytes, size);
    if (!ph_relay_is_whole(&message, size)) return false;
    ph_relay_type type = message.header.type;
    member *sender = g_hash_table_lookup(all->members, from);
    if (!sender)
        return type == PH_RELAY_ENTER && take_from_stranger(all, now, from, &message.control);
    if (message.header.token != sender->token || !within_rate(sender, now, size)) return false;
    sender->heard_at = now;
    if (type == PH_RELAY_DATA) forward(all, sender, &message, size);
    if (type == PH_RELAY_ENTER) welcome(all, sender, now);
    if (type == PH_RELAY_LEAVE) remove_member(all, sender);
    return type == PH_RELAY_ENTER;
}

#include "net/relay_link.h"

#include "base/bytes.h"

enum { RETRY_MICROSECONDS = 200000, KEEP_ALIVE_MICROSECONDS = 1000000, MOST_UNANSWERED = 25 };

ph_relay_link ph_relay_link_open(ph_socket *socket, const ph_address *relay, ph_room_code code) {
    ph_relay_link link = {.socket = socket, .relay = *relay, .code = code};
    ph_network_random(&link.token, sizeof link.token);
    return link;
}

static void send_control(const ph_relay_link *link, ph_relay_type type) {
    ph_relay_control control = {ph_relay_header_of(type, 0, link->token), link->cookie, link->code};
    ph_network_send(link->socket, &link->relay, &control, sizeof control);
}

void ph_relay_link_send(ph_relay_link *link, const ph_address *to, const void *bytes, size_t size) {
    if (!link->host || link->failure || size > PH_MAX_DATAGRAM) return;
    uint32_t member = 0;
    ph_copy(&member, to, sizeof member);
    ph_relay_message message;
    message.header = ph_relay_header_of(PH_RELAY_DATA, member ? member : link->host, link->token);
    ph_copy(message.data, bytes, size);
    ph_network_send(link->socket, &link->relay, &message, sizeof message.header + size);
}

static void take_welcome(ph_relay_link *link, ph_relay_control welcome) {
    link->unanswered = 0;
    welcome.code.text[sizeof welcome.code.text - 1] = '\0';
    ph_room_code code;
    if (link->host || !ph_room_code_read(welcome.code.text, &code)) return;
    link->host = welcome.header.member;
    link->code = code;
}

static void take_control(ph_relay_link *link, const ph_relay_control *control) {
    switch (control->header.type) {
    case PH_RELAY_CHALLENGE:
        if (control->cookie != link->cookie) link->next_enter = 0;
        link->cookie = control->cookie;
        break;
    case PH_RELAY_WELCOME: take_welcome(link, *control); break;
    case PH_RELAY_NO_ROOM:
        link->failure = link->host ? "The room has closed" : "There is no room with that code";
        break;
    case PH_RELAY_ROOM_FULL: link->failure = "That room is full"; break;
    case PH_RELAY_BUSY: link->failure = "The relay is full; try again later"; break;
    case PH_RELAY_OTHER_VERSION: link->failure = "The relay is for another version"; break;
    default: break;
    }
}

/* Tries are counted and not timed, so that a program which was suspended does not give up. */
static void enter_if_due(ph_relay_link *link, uint64_t now) {
    if (link->failure || now < link->next_enter) return;
    if (++link->unanswered > MOST_UNANSWERED) {
        link->failure = "The relay does not answer";
        return;
    }
    send_control(link, PH_RELAY_ENTER);
    bool all_is_well = link->host && link->unanswered == 1;
    link->next_enter = now + (all_is_well ? KEEP_ALIVE_MICROSECONDS : RETRY_MICROSECONDS);
}

int ph_relay_link_take(ph_relay_link *link, const ph_relay_message *message, size_t size,
                       ph_address *from, void *bytes) {
    const ph_relay_header *header = &message->header;
    *from = (ph_address){0};
    if (!ph_relay_is_whole(message, size) || header->token != link->token) return 0;
    if (header->type != PH_RELAY_DATA) take_control(link, &message->control);
    if (header->type != PH_RELAY_DATA || !link->host) return 0;
    if (header->member != link->host) ph_copy(from, &header->member, sizeof header->member);
    ph_copy(bytes, message->data, size - sizeof *header);
    return (int)(size - sizeof *header);
}

int ph_relay_link_receive(ph_relay_link *link, uint64_t now, ph_address *from, void *bytes) {
    ph_relay_message message;
    int size = ph_network_receive(link->socket, from, &message, PH_RELAY_LARGEST);
    if (size >= 0) return ph_relay_link_take(link, &message, (size_t)size, from, bytes);
    enter_if_due(link, now);
    return -1;
}

void ph_relay_link_close(ph_relay_link *link) {
    if (link->host) send_control(link, PH_RELAY_LEAVE);
    ph_network_close(link->socket);
}

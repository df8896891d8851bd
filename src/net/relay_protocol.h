/* What a game and a relay say to each other: one message to a UDP datagram or WebSocket message.
 *
 *     game                         relay
 *     ENTER                 ->
 *                           <-     CHALLENGE, with a cookie
 *     ENTER, with cookie    ->
 *                           <-     WELCOME, or a refusal
 *     DATA for a member     <->    DATA from a member
 *     LEAVE                 ->
 *
 * The relay remembers nothing of a game until its cookie comes back, which shows that it listens at
 * its address. Each answer is as large as its request, so the relay amplifies nothing. A game
 * repeats ENTER each second, both to make up for loss and to show that it is still there.
 */
#ifndef PH_NET_RELAY_PROTOCOL_H
#define PH_NET_RELAY_PROTOCOL_H

#include "net/room_code.h"
#include "net/transport.h"

enum { PH_RELAY_MAGIC = 0x5250, PH_RELAY_VERSION = 1 };

typedef enum ph_relay_type {
    PH_RELAY_DATA,
    PH_RELAY_ENTER,
    PH_RELAY_LEAVE,
    PH_RELAY_CHALLENGE,
    PH_RELAY_WELCOME,
    PH_RELAY_NO_ROOM,
    PH_RELAY_ROOM_FULL,
    PH_RELAY_BUSY,
    PH_RELAY_OTHER_VERSION,
} ph_relay_type;

/** It starts every message, and is laid out alike in every version. */
typedef struct ph_relay_header {
    uint16_t magic;
    uint8_t version, type;
    /** Members are numbered from 1, and no number is used twice in a room. DATA has the one that it
     *  goes to or came from, and WELCOME the room's oldest. */
    uint32_t member;
    uint64_t token; /**< The game's own secret, without which neither side takes a message. */
} ph_relay_header;

/** Every message but DATA. */
typedef struct ph_relay_control {
    ph_relay_header header;
    uint64_t cookie;
    ph_room_code code; /**< In ENTER, an empty one asks for a new room. */
} ph_relay_control;
_Static_assert(sizeof(ph_relay_control) == 40, "it has no padding");

typedef union ph_relay_message {
    ph_relay_control control;
    struct {
        ph_relay_header header;
        uint8_t data[PH_MAX_DATAGRAM];
    };
} ph_relay_message;

enum { PH_RELAY_LARGEST = sizeof(ph_relay_header) + PH_MAX_DATAGRAM };

static inline ph_relay_header ph_relay_header_of(ph_relay_type type, uint32_t member,
                                                 uint64_t token) {
    return (ph_relay_header){PH_RELAY_MAGIC, PH_RELAY_VERSION, (uint8_t)type, member, token};
}

/** Whether the first `size` bytes of `message` are a whole message. */
static inline bool ph_relay_is_whole(const ph_relay_message *message, size_t size) {
    if (size < sizeof message->header || message->header.magic != PH_RELAY_MAGIC) return false;
    return message->header.type == PH_RELAY_DATA ? size <= PH_RELAY_LARGEST
                                                 : size == sizeof message->control;
}

#endif

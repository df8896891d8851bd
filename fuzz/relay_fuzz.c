/* The relay's rooms. An input is a row of steps: a peer, seconds to wait, a size, and a message.
 * Each is given its peer's latest cookie, and a code that is not empty becomes the latest room's.
 */
#include "fuzz.h"
#include "relay/rooms.h"

#include <string.h>

enum { PEERS = 32, KEEPS_COOKIE = 0x80, KEEPS_CODE = 0x40, DISCONNECTS = 0x20, LONG_SIZE = 255 };

static struct run {
    uint64_t cookies[PEERS];
    bool has_listened[PEERS];
    ph_room_code code;
    int sender;
    size_t allowance; /* in bytes */
} run;

static void check_answer(void *context, const rooms_peer *to, const void *bytes, size_t size) {
    (void)context;
    int peer = to->address.bytes[0];
    g_assert_cmpuint(size, <=, run.allowance);
    run.allowance -= size;
    g_assert_true(peer == run.sender || run.has_listened[peer]);
    ph_relay_message message;
    memcpy(&message, bytes, size);
    g_assert_true(ph_relay_is_whole(&message, size));
    if (message.header.type == PH_RELAY_CHALLENGE) run.cookies[peer] = message.control.cookie;
    if (message.header.type == PH_RELAY_WELCOME) run.code = message.control.code;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    run = (struct run){0};
    rooms *all = rooms_new(check_answer, NULL);
    int64_t now = G_TIME_SPAN_HOUR;
    for (size_t at = 0; at + 3 <= size;) {
        uint8_t how = data[at];
        rooms_expire(all, now += data[at + 1] * G_TIME_SPAN_SECOND);
        size_t length = data[at + 2] == LONG_SIZE ? sizeof(ph_relay_message) : data[at + 2];
        length = MIN(length, size - at - 3);
        ph_relay_message message = {0};
        memcpy(&message, data + at + 3, length);
        at += 3 + length;

        run.sender = how % PEERS;
        run.allowance = length;
        /* libFuzzer reads true cookies from the relay's comparisons, which no stranger can. */
        message.control.cookie *= 0x9e3779b97f4a7c15U;
        if (!(how & KEEPS_COOKIE) && run.cookies[run.sender]) {
            message.control.cookie = run.cookies[run.sender];
            run.has_listened[run.sender] = true;
        }
        if (!(how & KEEPS_CODE) && message.control.code.text[0]) message.control.code = run.code;
        rooms_peer peer = {{{(uint8_t)run.sender}}, run.sender % 2 ? all : NULL};
        rooms_take(all, now, &peer, &message, length);
        if (how & DISCONNECTS && peer.connection && rooms_connect(all, &peer))
            rooms_disconnect(all, &peer);
    }
    rooms_expire(all, now + G_TIME_SPAN_HOUR);
    g_assert_cmpint(rooms_count(all), ==, 0);
    rooms_free(all);
    return 0;
}

void fuzz_seeds(void) {
    static const uint8_t steps[][2] = {{0, PH_RELAY_ENTER}, {0, PH_RELAY_ENTER},
                                       {1, PH_RELAY_ENTER}, {1, PH_RELAY_ENTER},
                                       {1, PH_RELAY_DATA},  {0, PH_RELAY_LEAVE}};
    GByteArray *seed = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        ph_relay_control control = {ph_relay_header_of(steps[i][1], 1, 5),
                                    .code = {{(char)steps[i][0]}}};
        g_byte_array_append(seed, (uint8_t[]){steps[i][0], 0, sizeof control}, 3);
        g_byte_array_append(seed, (uint8_t *)&control, sizeof control);
    }
    fuzz_seed_bytes(g_byte_array_free_to_bytes(seed));
}

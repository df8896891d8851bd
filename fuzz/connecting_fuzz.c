/* What a game reads as it connects: the relay's messages, beacons and room codes. No socket is
 * opened. */
#include "fuzz.h"
#include "net/beacon.h"
#include "net/relay_link.h"

#include <string.h>

enum { TOKEN = 5, GAME = 6 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (uint32_t host = 0; host < 2; host++) {
        ph_relay_link link = {.token = TOKEN, .host = host};
        ph_relay_message message = {0};
        size_t length = MIN(size, sizeof message);
        memcpy(&message, data, length);
        uint8_t bytes[PH_MAX_DATAGRAM];
        int taken = ph_relay_link_take(&link, &message, length, &(ph_address){0}, bytes);
        g_assert_true(taken >= 0 && taken <= PH_MAX_DATAGRAM);
        g_assert_true(message.header.token == TOKEN || (!taken && !link.failure));
        g_assert_cmpuint(strlen(link.code.text), <, sizeof link.code.text);
    }

    ph_found_games found = {0};
    for (size_t at = 0; at < size; at += sizeof(ph_beacon)) {
        ph_found_games_add(&found, GAME, at << 13, &(ph_address){{data[at / sizeof(ph_beacon)]}},
                           data + at, MIN(size - at, sizeof(ph_beacon)));
        ph_found_games_expire(&found, at << 13);
        g_assert_cmpint(found.count, <=, PH_MAX_FOUND_GAMES);
    }

    g_autofree char *typed = g_strndup((const char *)data, size);
    ph_room_code code, again;
    if (typed && ph_room_code_read(typed, &code))
        g_assert_true(ph_room_code_read(code.text, &again) && !strcmp(code.text, again.text));
    return 0;
}

void fuzz_seeds(void) {
    static const ph_room_code code = {"7KQ2-M9XD-04TB"};
    for (ph_relay_type type = PH_RELAY_DATA; type <= PH_RELAY_OTHER_VERSION; type++)
        fuzz_seed(&(ph_relay_control){ph_relay_header_of(type, 2, TOKEN), 1, code},
                  sizeof(ph_relay_control));
    ph_beacon beacons[PH_MAX_FOUND_GAMES + 2];
    for (size_t i = 0; i < G_N_ELEMENTS(beacons); i++) beacons[i] = ph_beacon_make(GAME, 2);
    fuzz_seed(beacons, sizeof beacons);
    fuzz_seed(code.text, strlen(code.text));
}

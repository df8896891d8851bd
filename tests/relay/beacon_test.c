/* The list of games on the local network. No socket is opened. */
#include "net/beacon.h"
#include "support/check.h"

enum { GAME = 77, SECOND = 1000000 };

static void hear(ph_found_games *found, uint64_t now, uint8_t from, ph_beacon beacon) {
    ph_found_games_add(found, GAME, now, &(ph_address){{from}}, &beacon, sizeof beacon);
}

TEST(a_host_is_listed_once_and_until_it_falls_silent) {
    ph_found_games found = {0};
    ph_beacon first = ph_beacon_make(GAME, 3), second = first;
    second.host++;
    hear(&found, 0, 1, first);
    hear(&found, 0, 2, first);
    hear(&found, 0, 3, second);
    hear(&found, 0, 4, ph_beacon_make(GAME + 1, 2));
    assert_int_equal(found.count, 2);
    assert_int_equal(found.items[0].address.bytes[0], 1);
    second.players = 2;
    hear(&found, SECOND, 3, second);
    ph_found_games_expire(&found, 3ull * SECOND);
    assert_int_equal(found.count, 1);
    assert_int_equal(found.items[0].beacon.players, 2);
}

TEST(a_crowd_of_beacons_pushes_no_game_off_the_list) {
    ph_found_games found = {0};
    ph_beacon beacon = ph_beacon_make(GAME, 2);
    for (uint8_t i = 1; i < 100; i++, beacon.host++) hear(&found, 0, i, beacon);
    assert_int_equal(found.count, PH_MAX_FOUND_GAMES);
    assert_int_equal(found.items[0].address.bytes[0], 1);
}

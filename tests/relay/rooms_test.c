/* The relay's rules, with made-up peers and a made-up clock. No socket is opened. */
#include "relay/rooms.h"
#include "support/check.h"

#include <glib.h>

static rooms *all;
static int64_t now;
static struct {
    rooms_peer to;
    ph_relay_message message;
    size_t size;
    int count;
} sent;

static void note(void *context, const rooms_peer *to, const void *bytes, size_t size) {
    (void)context;
    sent.to = *to;
    memcpy(&sent.message, bytes, sent.size = size);
    sent.count++;
}

static void begin(void) {
    if (all) rooms_free(all);
    all = rooms_new(note, NULL);
    now = 1000 * G_TIME_SPAN_SECOND;
}

/* Each hundred of peers shares an IPv4 address, and a peer's token is its number. */
static rooms_peer peer(int number) {
    return (rooms_peer){.address = {{[10] = 0xff,
                                     0xff,
                                     10,
                                     0,
                                     (uint8_t)(number / 25600),
                                     (uint8_t)(number / 100),
                                     (uint8_t)(number % 100)}}};
}

/* Gives how many messages the relay sent in turn. */
static int say(int from, const void *bytes, size_t size) {
    rooms_peer sender = peer(from);
    sent.count = 0;
    rooms_take(all, now, &sender, bytes, size);
    return sent.count;
}

static ph_relay_control request(ph_relay_type type, int from, ph_room_code code) {
    return (ph_relay_control){ph_relay_header_of(type, 0, (uint64_t)from), .code = code};
}

static ph_relay_type enter(int from, ph_room_code code) {
    ph_relay_control asked = request(PH_RELAY_ENTER, from, code);
    assert_int_equal(say(from, &asked, sizeof asked), 1);
    asked.cookie = sent.message.control.cookie;
    if (sent.message.header.type == PH_RELAY_CHALLENGE) say(from, &asked, sizeof asked);
    assert_int_equal(sent.size, sizeof asked);
    return sent.message.header.type;
}

static ph_room_code open_room(int from) {
    assert_int_equal(enter(from, (ph_room_code){0}), PH_RELAY_WELCOME);
    return sent.message.control.code;
}

static int send_data(int from, int token, uint32_t member, size_t size) {
    ph_relay_message message = {.header =
                                    ph_relay_header_of(PH_RELAY_DATA, member, (uint64_t)token)};
    return say(from, &message, sizeof message.header + size);
}

static void pass(int seconds) {
    rooms_expire(all, now += seconds * G_TIME_SPAN_SECOND);
}

TEST(a_cookie_is_good_only_at_its_own_address_and_for_a_while) {
    begin();
    ph_relay_control asked = request(PH_RELAY_ENTER, 1, (ph_room_code){0});
    say(1, &asked, sizeof asked);
    asked.cookie = sent.message.control.cookie;
    say(2, &asked, sizeof asked);
    assert_int_equal(sent.message.header.type, PH_RELAY_CHALLENGE);
    pass(20);
    say(1, &asked, sizeof asked);
    assert_int_equal(sent.message.header.type, PH_RELAY_CHALLENGE);
    assert_int_equal(rooms_count(all), 0);
}

TEST(a_stranger_gets_no_answer_but_to_a_whole_enter) {
    begin();
    for (ph_relay_type type = PH_RELAY_DATA; type <= PH_RELAY_OTHER_VERSION; type++)
        for (size_t size = 0; size <= 64; size++) {
            ph_relay_message message = {.header = ph_relay_header_of(type, 1, 1)};
            assert_int_equal(say(1, &message, size), type == PH_RELAY_ENTER && size == 40);
        }
}

TEST(another_version_is_told_so) {
    begin();
    ph_relay_control asked = request(PH_RELAY_ENTER, 1, (ph_room_code){0});
    asked.header.version++;
    say(1, &asked, sizeof asked);
    assert_int_equal(sent.message.header.type, PH_RELAY_OTHER_VERSION);
}

TEST(data_goes_only_from_a_member_to_another_of_its_room) {
    begin();
    enter(2, open_room(1));
    open_room(3);
    assert_int_equal(send_data(2, 2, 1, 10), 1);
    rooms_peer first = peer(1);
    assert_memory_equal(&sent.to, &first, sizeof first);
    assert_int_equal(sent.message.header.member, 2);
    assert_int_equal(sent.message.header.token, 1);
    assert_int_equal(send_data(3, 3, 2, 10), 0); /* from another room */
    assert_int_equal(send_data(4, 2, 1, 10), 0); /* with a member's token */
    assert_int_equal(send_data(2, 4, 1, 10), 0); /* from a member's address */
    assert_int_equal(send_data(2, 2, 1, PH_MAX_DATAGRAM + 1), 0);
}

TEST(a_room_outlives_its_host_and_numbers_are_not_used_again) {
    begin();
    ph_room_code code = open_room(1);
    enter(2, code);
    ph_relay_control leave = request(PH_RELAY_LEAVE, 1, code);
    say(1, &leave, sizeof leave);
    enter(1, code);
    assert_int_equal(sent.message.header.member, 2);
    send_data(1, 1, 2, 1);
    assert_int_equal(sent.message.header.member, 3);
    pass(5);
    enter(1, code);
    enter(4, code);
    assert_int_equal(sent.message.header.member, 3); /* The second has fallen silent. */
}

TEST(rooms_members_and_networks_have_limits) {
    begin();
    ph_room_code code = open_room(0);
    for (int i = 1; i < 16; i++) assert_int_equal(enter(i, code), PH_RELAY_WELCOME);
    assert_int_equal(enter(16, code), PH_RELAY_ROOM_FULL);
    for (int i = 16; i < 64; i++) open_room(i);
    assert_int_equal(enter(64, (ph_room_code){0}), PH_RELAY_BUSY);
    rooms_peer connection = peer(64);
    assert_false(rooms_connect(all, &connection));
    for (int i = 100; rooms_count(all) < 8192; i += 2) open_room(i);
    assert_int_equal(enter(90000, (ph_room_code){0}), PH_RELAY_BUSY);
    pass(60);
    assert_int_equal(rooms_count(all), 0);
    open_room(64);
}

TEST(a_flood_is_cut_to_the_rate_and_costs_the_others_nothing) {
    begin();
    enter(2, open_room(1));
    int passed = 0;
    for (int i = 0; i < 5000; i++) passed += send_data(1, 1, 2, 1024 - 256 - 16);
    assert_in_range(passed, 510, 513);
    assert_int_equal(send_data(2, 2, 1, 100), 1);
    pass(1);
    assert_int_equal(send_data(1, 1, 2, 100), 1);
}

TEST(a_room_closes_after_half_an_hour_with_one_member) {
    begin();
    ph_room_code lonely = open_room(1), shared = open_room(2);
    for (int seconds = 0; seconds < 1800; seconds += 30) {
        assert_int_equal(enter(1, lonely), PH_RELAY_WELCOME);
        enter(2, shared);
        enter(3, shared);
        pass(30);
    }
    assert_int_equal(enter(1, lonely), PH_RELAY_NO_ROOM);
    assert_int_equal(enter(4, shared), PH_RELAY_WELCOME);
}

TEST(every_place_of_a_code_takes_all_32_letters) {
    uint64_t seen[sizeof(ph_room_code)] = {0};
    for (int i = 0; i < 2000; i++) {
        ph_room_code code = ph_room_code_make();
        for (int at = 0; code.text[at]; at++) seen[at] |= 1ull << (code.text[at] - '-');
    }
    for (int at = 0; at < 14; at++)
        assert_int_equal(__builtin_popcountll(seen[at]), at % 5 == 4 ? 1 : 32);
}

TEST(a_code_is_read_as_people_type_it) {
    ph_room_code code;
    assert_true(ph_room_code_read(" 7kq2 m9xd-oIlb ", &code));
    assert_string_equal(code.text, "7KQ2-M9XD-011B");
    const char *wrong[] = {"", "7KQ2-M9XD-011", "7KQ2-M9XD-011BB", "7KQ2-M9XD-011U"};
    for (int i = 0; i < PH_COUNT(wrong); i++) assert_false(ph_room_code_read(wrong[i], &code));
}

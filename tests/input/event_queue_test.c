#include "base/memory.h"
#include "input/event_queue.h"
#include "support/check.h"

static void add_numbered(int first, int count) {
    for (int i = 0; i < count; i++) ph_event_queue_add((ph_event){PH_EVENT_MOUSE, .x = first + i});
}

static void take_numbered(int first, int count) {
    for (int i = 0; i < count; i++) {
        ph_event event;
        assert_true(ph_event_queue_poll(&event, NULL));
        assert_int_equal(event.x, first + i);
    }
}

TEST(a_flood_of_events_arrives_whole_and_in_order) {
    add_numbered(0, 50);
    take_numbered(0, 20);
    add_numbered(50, 100000);
    take_numbered(20, 100030);
    assert_false(ph_event_queue_poll(&(ph_event){0}, NULL));
}

TEST(waiting_events_outlast_the_engines_memory) {
    add_numbered(7, 1000);
    ph_release_all();
    take_numbered(7, 1000);
    assert_false(ph_event_queue_poll(&(ph_event){0}, NULL));
}

static void tap_a_key_and_one_that_has_no_name(void) {
    ph_event_queue_add_button(0, PH_KEY_A, true);
    ph_event_queue_add_button(0, PH_NO_BUTTON, true);
    ph_event_queue_add_button(0, PH_KEY_A, false);
}

TEST(devices_are_read_once_in_each_frame) {
    for (int frame = 0; frame < 3; frame++) {
        int count = 0;
        for (ph_event event;
             count < 9 && ph_event_queue_poll(&event, tap_a_key_and_one_that_has_no_name); count++)
            assert_true(event.code == PH_KEY_A && event.x == (count == 0));
        assert_int_equal(count, 2);
    }
}

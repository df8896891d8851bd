/* The ways to the "Play online" screen. The real one would open a socket, so a stand-in counts. */
#include "desk.h"
#include "runtime/online.h"
#include "ui/play_online.h"

PH_SCENE(play, .pausable = true);
PH_GAME(.players = 2, .pause = {.online = "Play online"});

static int opened, closed;

static void count_opening(void) {
    opened++;
}

static void count_closing(void) {
    closed++;
}

static bool stay_until_back(ph_input input, uint32_t pressed) {
    (void)input;
    return !(pressed & PH_HOLD(PH_BACK));
}

static void draw_nothing(void) {}

TEST(without_a_network_the_screen_only_leads_back) {
    launch_in(NULL, "--seed", "1");
    ph_online_open();
    frames(1);
    assert_true(ph_options_showing());
    tap(PH_KEY_ENTER);
    assert_false(ph_options_showing());
    assert_int_equal(ph_online_current_stage(), PH_OFFLINE);
    ph_engine_stop();
}

TEST(the_pause_screen_leads_there_and_every_way_out_closes_it) {
    static const ph_options_page stand_in = {count_opening, count_closing, stay_until_back,
                                             draw_nothing, NULL};
    launch_in(NULL, "--seed", "1");
    ph_online_set_screen(&stand_in);
    tap(PH_KEY_ESCAPE);
    choose(2);
    assert_true(ph_options_showing() && opened == 1 && closed == 0);
    tap(PH_KEY_ESCAPE);
    assert_true(!ph_options_showing() && closed == 1);
    ph_online_open();
    ph_options_allow(false);
    ph_online_open();
    assert_true(opened == 2 && closed == 2);
    ph_engine_stop();
}

/* The dialogue box, on inn/assets/host.csv. */
#include "gfx/language.h"
#include "inn.h"
#include "support/check.h"

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) ph_simulation_tick((ph_input){0});
}

static void press(ph_action action) {
    ph_simulation_tick((ph_input){.held = PH_HOLD(action)});
    run(1);
}

static const play *begin(void) {
    ph_simulation_start(1, NULL);
    press(PH_CONFIRM);
    return PH_SCENE_STATE(play);
}

TEST(answers_lead_to_their_labels_and_raise_their_events) {
    const play *me = begin();
    assert_true(me->talk.row == 1 && me->heard == ph_id_of("greeted"));
    run(90);
    press(PH_DOWN);
    press(PH_CONFIRM);
    assert_true(me->talk.row == 5 && me->heard == ph_id_of("paid"));
    for (int i = 0; i < 3; i++) press(PH_CONFIRM);
    assert_int_equal(me->talk.row, 6);
    press(PH_CONFIRM);
    assert_false(ph_dialogue_showing(&me->talk));
    assert_int_equal(me->events, 2);
    assert_stops(press(PH_FIRE), "no line with the label \"nowhere\"");
}

/* The line has 45 letters, which take a second. */
TEST(a_line_is_typed_out_and_hurrying_it_picks_no_answer) {
    const play *me = begin();
    run(50);
    uint32_t typing = ph_simulation_draw();
    run(10);
    uint32_t typed = ph_simulation_draw();
    run(5);
    assert_true(typed != typing && ph_simulation_draw() == typed);

    begin();
    for (int i = 0; i < 4; i++) press(PH_CONFIRM);
    assert_int_equal(ph_simulation_draw(), typed);
    run(15);
    press(PH_CONFIRM);
    assert_false(ph_dialogue_showing(&me->talk));
}

/* Clicks all over the screen, and gives a hash of the state on every tick. */
static uint32_t clicked_through(const char *language, uint32_t *frames) {
    const play *me = begin();
    ph_languages.chosen = ph_languages.by_default = ph_language_find(language);
    ph_stream dice = ph_stream_from(3);
    uint32_t states = 0;
    for (int tick = 0; tick < 3000; tick++) {
        ph_input input = {.held = tick % 2 ? PH_HOLD(PH_CLICK) : 0};
        input.mouse_x = (int16_t)ph_stream_range(&dice, 150, 319);
        input.mouse_y = (int16_t)ph_stream_range(&dice, 60, 199);
        ph_simulation_tick(input);
        if (!ph_dialogue_showing(&me->talk)) press(PH_CONFIRM);
        states = states * 31 + ph_simulation_hash();
        if (tick % 100 == 0) *frames += ph_simulation_draw();
    }
    assert_true(me->events > 20);
    return states;
}

TEST(a_longer_translation_changes_the_picture_and_never_the_state) {
    uint32_t english = 0, german = 0;
    assert_int_equal(clicked_through("en", &english), clicked_through("de", &german));
    assert_int_not_equal(english, german);
}

/* A game that logs what reaches it, for the browser's tests. */
#include <phosphor.h>

static void start(void) {
    int32_t shots = 0;
    PH_LOAD("shots", int32_t, &shots);
    ph_log(PH_LOG_INFO, "loaded %d", (int)shots);
}

static void count_shot(void) {
    int32_t shots = 0;
    PH_LOAD("shots", int32_t, &shots);
    shots++;
    PH_SAVE("shots", int32_t, &shots);
    ph_log(PH_LOG_INFO, "saved %d", (int)shots);
}

static void tick(void) {
    for (ph_action action = 0; action < PH_OWN_ACTIONS; action++) {
        if (ph_pressed(action)) ph_log(PH_LOG_INFO, "+%s", ph_action_name(action));
        if (ph_released(action)) ph_log(PH_LOG_INFO, "-%s", ph_action_name(action));
    }
    if (ph_pressed(PH_CLICK))
        ph_log(PH_LOG_INFO, "mouse %d %d", (int)(ph_mouse().x / PH_ONE),
               (int)(ph_mouse().y / PH_ONE));
    if (ph_pressed(PH_FIRE)) count_shot();
    if (ph_pressed(PH_UP) && ph_held(PH_DOWN)) ph_fail("the probe was told to fail");
}

PH_SCENE(probe, .start = start, .tick = tick, .background = PH_RGB(0x204080));

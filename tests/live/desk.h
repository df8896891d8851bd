/* A player at a made-up window whose clock runs a tick a frame. */
#ifndef TESTS_LIVE_DESK_H
#define TESTS_LIVE_DESK_H

#include "fixture/fixture.h"
#include "platform/live/history.h"
#include "runtime/engine.h"
#include "runtime/game.h"

static inline bool frame(void) {
    uint64_t wake = 0;
    bool goes_on = ph_engine_step(&wake);
    ph_headless.time = MAX(wake, ph_headless.time + 1000);
    return goes_on;
}

static inline void hold(ph_button button, bool down) {
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)button, .x = down});
}

static inline void tap(ph_button button) {
    hold(button, true);
    hold(button, false);
    assert_true(frame());
}

static inline void click(int x, int y) {
    ph_headless_send((ph_event){.type = PH_EVENT_MOUSE, .x = x, .y = y});
    tap(PH_MOUSE_LEFT);
}

/** Plays a replay to its end, which it must reach in agreement, and gives the state's hash. */
static inline uint32_t hash_after_replay(const char *path) {
    char *flags[] = {"game", "--headless", "--replay", (char *)path};
    log_capture();
    assert_int_equal(ph_engine_start(PH_COUNT(flags), flags), PH_ENGINE_RUNNING);
    while (frame()) continue;
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
    assert_string_equal(log_captured(), "");
    return ph_simulation_hash();
}

#endif

/* The engine's whole loop, with made-up devices and a made-up clock. */
#ifndef TESTS_UI_DESK_H
#define TESTS_UI_DESK_H

#include "fixture/fixture.h"
#include "runtime/engine.h"

static inline void frames(int count) {
    for (uint64_t wake = 0; count > 0; count--) {
        assert_true(ph_engine_step(&wake));
        ph_headless.time = wake;
    }
}

static inline void send(ph_event_type type, int device, int code, int x, int y) {
    ph_headless_send((ph_event){type, device, code, x, y});
}

static inline void tap_on(int device, ph_button button) {
    for (int down = 1; down >= 0; down--) {
        send(PH_EVENT_BUTTON, device, (int)button, down, 0);
        frames(3);
    }
}

static inline void tap(ph_button button) {
    tap_on(0, button);
}

/** Goes down a menu, and confirms. */
static inline void choose(int downs) {
    for (; downs > 0; downs--) tap(PH_KEY_DOWN);
    tap(PH_KEY_ENTER);
}

/** Starts the game with two words on its command line, and goes to any `scene`. */
static inline void launch_in(const ph_scene *scene, char *flag, const char *value) {
    static char *arguments[3] = {"game"};
    arguments[1] = flag;
    arguments[2] = (char *)value;
    fixture_pack(NULL);
    assert_int_equal(ph_engine_start(3, arguments), PH_ENGINE_RUNNING);
    if (scene) ph_scene_go(scene);
    frames(5);
}

#endif

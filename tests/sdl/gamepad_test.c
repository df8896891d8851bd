#include "input/input.h"
#include "platform/sdl/sdl.h"
#include "support/check.h"

static SDL_Joystick *plug_in(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

static void unplug(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
}

static void tick(void) {
    for (int pass = 0; pass < 2; pass++)
        for (ph_event event; ph_platform_poll(&event);) ph_devices_handle(&event);
    ph_input_advance(ph_devices_sample());
}

TEST(a_pad_works_when_plugged_in_and_lets_go_when_pulled_out) {
    ph_bindings_start(NULL);
    for (int round = 0; round < 6; round++) {
        SDL_Joystick *pad = plug_in();
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        tick();
        tick();
        assert_int_equal(ph_input_seen.now.held, 0);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -20000);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
        tick();
        assert_true(ph_pressed(PH_PAUSE) && ph_pressed(PH_LEFT) && ph_pressed(PH_FIRE));
        assert_in_range(-ph_direction().x, PH_FIX(0.48), PH_FIX(0.52));
        unplug(pad);
        tick();
        assert_int_equal(ph_input_seen.now.held, 0);
    }
    SDL_Quit();
}

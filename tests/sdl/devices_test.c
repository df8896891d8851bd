#include "input/devices.h"
#include "platform/sdl/sdl.h"
#include "support/check.h"
#include "world/actions.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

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
    ph_inputs inputs = ph_devices_sample();
    ph_input_advance(&inputs);
}

TEST(a_pad_works_when_plugged_in_and_lets_go_when_pulled_out) {
    ph_bindings_start(NULL);
    for (int round = 0; round < 6; round++) {
        SDL_Joystick *pad = plug_in();
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        tick();
        tick();
        assert_int_equal(ph_player_input(PH_PLAYER_1).held, 0);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -20000);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
        tick();
        assert_true(ph_pressed(PH_PAUSE) && ph_pressed(PH_LEFT) && ph_pressed(PH_FIRE));
        assert_in_range(-ph_direction().x, PH_FIX(0.48), PH_FIX(0.52));
        unplug(pad);
        tick();
        assert_int_equal(ph_player_input(PH_PLAYER_1).held, 0);
    }
    SDL_Quit();
}

TEST(a_stick_that_strays_as_far_as_xinput_allows_is_at_rest) {
    SDL_Joystick *pad = plug_in();
    tick();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    tick();
    assert_true(ph_direction().x > 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 7849);
    tick();
    assert_int_equal(ph_direction().x, 0);
    unplug(pad);
    tick();
    SDL_Quit();
}

TEST(a_second_pad_joins_and_has_its_own_right_stick_and_triggers) {
    ph_bindings_start(NULL);
    ph_devices_reset();
    ph_devices_set_mode((ph_input_mode){.joinable_players = 2});
    SDL_Joystick *pads[] = {plug_in(), plug_in()};
    tick();
    for (int i = 0; i < 2; i++) {
        SDL_JoystickSetVirtualButton(pads[i], SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        tick();
    }
    assert_true(ph_player_joined(PH_PLAYER_2));
    SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    tick();
    assert_true(ph_vec_equal(ph_right_stick(PH_PLAYER_2), ph_vec(0, -1)));
    assert_true(ph_vec_equal(ph_right_stick(PH_PLAYER_1), ph_vec(0, 0)));
    assert_int_equal(ph_trigger(PH_PLAYER_2, PH_PAD_LEFT_TRIGGER), PH_ONE);
    for (int i = 0; i < 2; i++) unplug(pads[i]);
    tick();
    assert_false(ph_player_present(PH_PLAYER_2));
    SDL_Quit();
}

/* SDL's "disk" device writes to a file. It is missing while the file's folder is, and is lost when
 * a write fails, as to a closed pipe. */
static char *use_disk_device(void) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    char *path = g_build_filename(folder, "card", NULL);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    return path;
}

/* Nothing here runs a frame, so the device is found with no work on the game's thread. */
static void expect_sound_in(const char *path) {
    GStatBuf heard = {0};
    for (int tries = 0; tries < 6000 && !heard.st_size; tries++) {
        SDL_Delay(10);
        g_stat(path, &heard);
    }
    ph_sdl_audio_close();
    g_autofree char *folder = g_path_get_dirname(path);
    g_remove(path);
    g_rmdir(folder);
    assert_true(heard.st_size > 0);
}

TEST(sound_goes_on_through_another_device_when_one_is_lost) {
    g_autofree char *path = use_disk_device();
    assert_int_equal(mkfifo(path, 0600), 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    signal(SIGPIPE, SIG_IGN);
    assert_true(ph_platform_audio_open(&(ph_audio_device){0}));
    g_remove(path);
    close(reader);
    expect_sound_in(path);
}

TEST(a_sound_device_that_comes_after_the_start_is_taken_up) {
    g_autofree char *path = use_disk_device();
    g_autofree char *folder = g_path_get_dirname(path);
    g_rmdir(folder);
    ph_audio_device granted = {0};
    assert_true(ph_platform_audio_open(&granted));
    assert_int_equal(granted.rate, 44100);
    assert_int_equal(g_mkdir(folder, 0700), 0);
    expect_sound_in(path);
}

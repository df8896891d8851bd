/* Preloaded into DOSBox, this plugs in a joystick. It rests until the file PUSH exists, and is then
 * held to the right with its first button down. */
#include <stdint.h>
#include <unistd.h>

#define SDL(result, name, parameters)                                                              \
    result SDL_##name parameters;                                                                  \
    result SDL_##name parameters

static int pushed(int control) {
    return control == 0 && access("PUSH", F_OK) == 0;
}

SDL(int, NumJoysticks, (void)) {
    return 1;
}
SDL(const char *, JoystickName, (int index)) {
    return index == 0 ? "stick" : NULL;
}
SDL(const void *, JoystickOpen, (int index)) {
    return SDL_JoystickName(index);
}
SDL(int, JoystickNumAxes, (const void *stick)) {
    return stick ? 2 : 0;
}
SDL(int, JoystickNumButtons, (const void *stick)) {
    return stick ? 2 : 0;
}
SDL(int, JoystickNumHats, (const void *stick)) {
    return stick ? 0 : -1;
}
SDL(int16_t, JoystickGetAxis, (const void *stick, int axis)) {
    return stick && pushed(axis) ? INT16_MAX : 0;
}
SDL(uint8_t, JoystickGetButton, (const void *stick, int button)) {
    return stick && pushed(button);
}
SDL(void, JoystickClose, (const void *stick)) {
    (void)stick;
}

#include "platform/sdl/title_bar.h"

#include "input/event_queue.h"

enum { PADS = 4, TRIGGER_PRESSED = 12000, TRIGGER_RELEASED = 8000 };

static const ph_button pad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PH_PAD_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = PH_PAD_EAST,
    [SDL_CONTROLLER_BUTTON_X] = PH_PAD_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = PH_PAD_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = PH_PAD_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = PH_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PH_PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PH_PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PH_PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PH_PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PH_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PH_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PH_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PH_PAD_RIGHT,
};

typedef struct gamepad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    int stick[2];
    bool triggers[2];
} gamepad;

static gamepad pads[PADS];

static int pad_with(SDL_JoystickID id) {
    for (int pad = 0; pad < PADS; pad++)
        if (pads[pad].controller && pads[pad].id == id) return pad;
    return -1;
}

/* Opens gamepads until the four slots are full. A fifth gets the next slot that is freed. */
static void open_pads(void) {
    for (int device = 0, pad = 0; device < SDL_NumJoysticks(); device++) {
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        while (pad < PADS && pads[pad].controller) pad++;
        if (pad == PADS || !SDL_IsGameController(device) || pad_with(id) >= 0) continue;
        pads[pad] = (gamepad){.controller = SDL_GameControllerOpen(device), .id = id};
        if (!pads[pad].controller)
            ph_log(PH_LOG_WARNING, "a gamepad cannot be opened: %s", SDL_GetError());
    }
}

static void unplug(int pad) {
    SDL_GameControllerClose(pads[pad].controller);
    pads[pad].controller = NULL;
    open_pads();
    ph_event_queue_add((ph_event){.type = PH_EVENT_UNPLUG, .device = pad});
}

static void move_axis(int pad, int axis, int value) {
    gamepad *state = &pads[pad];
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        state->stick[axis == SDL_CONTROLLER_AXIS_LEFTY] = ph_max(value, -SDL_JOYSTICK_AXIS_MAX);
        ph_event_queue_add(
            (ph_event){PH_EVENT_STICK, pad, .x = state->stick[0], .y = state->stick[1]});
    }
    int side = axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (side != 0 && side != 1) return;
    bool down = value > (state->triggers[side] ? TRIGGER_RELEASED : TRIGGER_PRESSED);
    if (down != state->triggers[side])
        ph_event_queue_add_button(pad, (ph_button)(PH_PAD_LEFT_TRIGGER + side), down);
    state->triggers[side] = down;
}

static void translate_pad(const SDL_Event *from) {
    int pad = pad_with(from->cdevice.which); /* Each of these events has `which` in one place. */
    if (pad < 0) return;
    if (from->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(pad);
    else if (from->type == SDL_CONTROLLERAXISMOTION)
        move_axis(pad, from->caxis.axis, from->caxis.value);
    else if (from->cbutton.button < PH_COUNT(pad_buttons))
        ph_event_queue_add_button(pad, pad_buttons[from->cbutton.button], from->cbutton.state);
}

static void translate(const SDL_Event *from) {
    switch (from->type) {
    case SDL_QUIT: ph_event_queue_add((ph_event){.type = PH_EVENT_QUIT}); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: /* SDL's scancodes and our keys both have USB's numbers. */
        if (!from->key.repeat && (int)from->key.keysym.scancode <= PH_KEY_RIGHT_ALT)
            ph_event_queue_add_button(0, (ph_button)from->key.keysym.scancode, from->key.state);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (from->button.button <= SDL_BUTTON_RIGHT &&
            !ph_sdl_title_bar_click(ph_sdl_shown.window, &from->button))
            ph_event_queue_add_button(
                0, (ph_button)(PH_MOUSE_LEFT + from->button.button - SDL_BUTTON_LEFT),
                from->button.state);
        break;
    case SDL_MOUSEMOTION: {
        ph_point pixel = ph_sdl_window_pixel(from->motion.x, from->motion.y);
        ph_event_queue_add((ph_event){.type = PH_EVENT_MOUSE, .x = pixel.x, .y = pixel.y});
        break;
    }
    case SDL_RENDER_DEVICE_RESET:
        if (!ph_sdl_texture_open())
            ph_log(PH_LOG_WARNING, "the picture was lost with the display: %s", SDL_GetError());
        break;
    case SDL_DISPLAYEVENT:
    case SDL_WINDOWEVENT:
        if (from->type == SDL_WINDOWEVENT && from->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            ph_event_queue_add((ph_event){.type = PH_EVENT_BLUR});
        else
            ph_event_queue_add((ph_event){.type = PH_EVENT_DISPLAY, .x = ph_sdl_window_rate()});
        break;
    case SDL_CONTROLLERDEVICEADDED: open_pads(); break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: translate_pad(from); break;
    default: break;
    }
}

static void read_devices(void) {
    for (SDL_Event from; SDL_PollEvent(&from);) translate(&from);
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

#include "platform/sdl/sdl.h"

#include "input/event_queue.h"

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
    int sticks[2][2];
} gamepad;

static gamepad pads[PH_MAX_PADS];

static int pad_with(SDL_JoystickID id) {
    for (int pad = 0; pad < PH_MAX_PADS; pad++)
        if (pads[pad].controller && pads[pad].id == id) return pad;
    return -1;
}

static ph_pad_style style_of(SDL_GameController *controller) {
    enum { SONY = 0x054c, NINTENDO = 0x057e };
    int vendor = SDL_GameControllerGetVendor(controller);
    return vendor == SONY ? PH_PAD_PLAYSTATION : vendor == NINTENDO ? PH_PAD_NINTENDO : PH_PAD_XBOX;
}

/* Opens gamepads until the four slots are full. A fifth gets the next slot that is freed. */
static void open_pads(void) {
    for (int device = 0, pad = 0; device < SDL_NumJoysticks(); device++) {
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        while (pad < PH_MAX_PADS && pads[pad].controller) pad++;
        if (pad == PH_MAX_PADS || !SDL_IsGameController(device) || pad_with(id) >= 0) continue;
        pads[pad] = (gamepad){.controller = SDL_GameControllerOpen(device), .id = id};
        if (pads[pad].controller)
            ph_event_queue_add(
                (ph_event){PH_EVENT_PLUG, pad, .code = (int)style_of(pads[pad].controller)});
        else
            ph_log(PH_LOG_WARNING, "a gamepad cannot be opened: %s", SDL_GetError());
    }
}

static void unplug(int pad) {
    SDL_GameControllerClose(pads[pad].controller);
    pads[pad].controller = NULL;
    ph_event_queue_add((ph_event){.type = PH_EVENT_UNPLUG, .device = pad});
    open_pads();
}

static void move_axis(int pad, int axis, int value) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        ph_event_queue_add((ph_event){PH_EVENT_TRIGGER, pad,
                                      axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                      .x = value * UINT8_MAX / SDL_JOYSTICK_AXIS_MAX});
        return;
    }
    int *stick = pads[pad].sticks[axis / 2];
    stick[axis % 2] = value;
    ph_event_queue_add((ph_event){PH_EVENT_STICK, pad, axis / 2, stick[0], stick[1]});
}

void ph_sdl_pad_translate(const SDL_Event *from) {
    if (from->type == SDL_CONTROLLERDEVICEADDED) {
        open_pads();
        return;
    }
    int pad = pad_with(from->cdevice.which); /* Each of these events has `which` in one place. */
    if (pad < 0) return;
    if (from->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(pad);
    else if (from->type == SDL_CONTROLLERAXISMOTION)
        move_axis(pad, from->caxis.axis, from->caxis.value);
    else if (from->cbutton.button < PH_COUNT(pad_buttons))
        ph_event_queue_add_button(pad, pad_buttons[from->cbutton.button], from->cbutton.state);
}

void ph_sdl_pad_rumble(const ph_request *request) {
    if (request->device < PH_MAX_PADS && pads[request->device].controller)
        SDL_GameControllerRumble(pads[request->device].controller, (Uint16)request->value,
                                 (Uint16)request->value, (Uint32)request->milliseconds);
}

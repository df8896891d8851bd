/* What a press means is settled when the button goes down, and holds until it comes up. So a
 * rebinding, a player who joins or a menu that opens never presses or lets go of anything. */
#include "input/devices.h"

#include "base/bytes.h"
#include "input/buffer.h"
#include "input/names.h"

enum {
    STICK_RANGE = 32767,
    STICK_AT_REST = 7849, /* as far as XInput says that an untouched stick may stray */
    TRIGGER_AT_REST = 30, /* and an untouched trigger */
    /* Sticks and triggers press past one mark and let go under the other, so they cannot chatter.
     */
    STICK_PRESSES = 15000,
    STICK_LETS_GO = 11000,
    TRIGGER_PRESSES = 96,
    TRIGGER_LETS_GO = 64,
    MOST_PRESSES = 64, /* more than four players have fingers */
};

typedef struct press {
    ph_device device;
    int button; /* For a touch control, PH_BUTTON_COUNT plus its action. */
    int player;
    uint32_t actions;
} press;

typedef struct analog {
    ph_vec2 sticks[2]; /* in the platform's units */
    uint32_t tilted;   /* the directions that the left stick presses */
    uint8_t triggers[2];
} analog;

static struct {
    ph_input_mode mode;
    press presses[MOST_PRESSES];
    int press_count;
    analog analogs[PH_DEVICE_COUNT];
    int32_t wheel; /* the part of a notch that has been turned */
    bool has_captured;
    ph_button captured;
    bool touch;
    /* The last key to go down, if that was before typing was heard. Its repeats type nothing. */
    ph_button early_key;
} devices;

static ph_input_buffer buffers[PH_MAX_PLAYERS];

void ph_devices_reset(void) {
    ph_fill(&devices, 0, sizeof devices);
    for (int player = 0; player < PH_MAX_PLAYERS; player++) ph_input_buffer_clear(&buffers[player]);
    ph_seats_reset();
}

void ph_devices_set_mode(ph_input_mode mode) {
    devices.mode = mode;
    devices.has_captured &= mode.capturing;
}

bool ph_devices_captured(ph_button *button) {
    bool any = devices.has_captured;
    *button = devices.captured;
    devices.has_captured = false;
    return any;
}

/* Buttons */

static void note_held(bool click) {
    uint32_t held[PH_MAX_PLAYERS] = {0};
    for (int i = 0; i < devices.press_count; i++)
        held[devices.presses[i].player] |= devices.presses[i].actions;
    for (ph_device device = PH_DEVICE_PAD; device < PH_DEVICE_COUNT; device++)
        held[ph_seat_owner(device, PH_NO_BUTTON)] |= devices.analogs[device].tilted;
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        ph_input_buffer_hold(&buffers[player], held[player], click);
}

static bool types(ph_button key) {
    return (key <= PH_KEY_SLASH && key != PH_KEY_ENTER && key != PH_KEY_ESCAPE &&
            key != PH_KEY_TAB) ||
           (key >= PH_KEY_NUMPAD_DIVIDE && key <= PH_KEY_NUMPAD_PERIOD &&
            key != PH_KEY_NUMPAD_ENTER);
}

/* In a menu, a key that the first player chooses with still chooses after another has taken it. */
static void look_up_actions(press *down, ph_button button) {
    down->player = ph_seat_owner(down->device, button);
    if (devices.mode.menu) {
        down->actions = ph_bindings_menu_actions(down->player, button);
        if (!down->actions) down->actions = ph_bindings_menu_actions(PH_PLAYER_1, button);
    }
    if (!down->actions) down->actions = ph_bindings_actions(ph_bindings_of(down->player), button);
}

static press meaning_of(ph_device device, int code) {
    press down = {device, code, PH_PLAYER_1, 0};
    ph_button button = code < PH_BUTTON_COUNT ? (ph_button)code : PH_NO_BUTTON;
    if (devices.mode.capturing) {
        if (!devices.has_captured)
            devices.captured = device == PH_DEVICE_TOUCH ? PH_NO_BUTTON : button;
        devices.has_captured = true;
    } else if (code >= PH_BUTTON_COUNT) {
        down.actions = PH_HOLD(code - PH_BUTTON_COUNT);
    } else if (devices.mode.text_field && types(button)) {
        down.actions = 0;
    } else if (ph_seats_join(device, button, devices.mode.joinable_players)) {
        down.player = ph_seat_owner(device, button);
    } else {
        look_up_actions(&down, button);
    }
    if (button && types(button)) devices.early_key = devices.mode.typing ? PH_NO_BUTTON : button;
    ph_seats_use(device, button);
    return down;
}

static press *find_press(ph_device device, int button) {
    for (press *at = devices.presses; at < devices.presses + devices.press_count; at++)
        if (at->device == device && at->button == button) return at;
    return NULL;
}

static void set_button(ph_device device, int button, bool down) {
    press *found = find_press(device, button);
    if (found && !down)
        *found = devices.presses[--devices.press_count];
    else if (!found && down && devices.press_count < MOST_PRESSES)
        devices.presses[devices.press_count++] = meaning_of(device, button);
    note_held(button >= PH_MOUSE_LEFT && button <= PH_MOUSE_FORWARD);
}

/* Lets go of all that is held on `device`, and all that is held for `player`. */
static void let_go(ph_device device, int player) {
    for (int i = devices.press_count - 1; i >= 0; i--)
        if (devices.presses[i].device == device || devices.presses[i].player == player)
            devices.presses[i] = devices.presses[--devices.press_count];
    devices.analogs[device] = (analog){0};
    note_held(false);
}

void ph_devices_remove_player(int player) {
    ph_seat_leave(player);
    let_go(PH_NO_DEVICE, player);
    ph_input_buffer_clear(&buffers[player]);
}

static void unplug(ph_device pad) {
    int owner = ph_seat_owner(pad, PH_NO_BUTTON);
    let_go(pad, PH_ANY_PLAYER);
    if (owner != PH_PLAYER_1)
        ph_devices_remove_player(owner);
    else if (ph_seat_device(owner) == pad)
        ph_seat_leave(owner);
}

/* Sticks, triggers and the wheel */

static uint32_t tilt(uint32_t before, int amount, ph_action action) {
    return amount > (before & PH_HOLD(action) ? STICK_LETS_GO : STICK_PRESSES) ? PH_HOLD(action)
                                                                               : 0;
}

static bool is_pushed(ph_vec2 stick) {
    return ph_abs(stick.x) > STICK_PRESSES || ph_abs(stick.y) > STICK_PRESSES;
}

static void move_stick(ph_device device, bool right, int x, int y) {
    analog *state = &devices.analogs[device];
    ph_vec2 stick = {ph_clamp(x, -STICK_RANGE, STICK_RANGE),
                     ph_clamp(y, -STICK_RANGE, STICK_RANGE)};
    if (is_pushed(stick) && !is_pushed(state->sticks[right])) ph_seats_use(device, PH_NO_BUTTON);
    state->sticks[right] = stick;
    if (right) return;
    uint32_t before = state->tilted;
    state->tilted = tilt(before, -stick.x, PH_LEFT) | tilt(before, stick.x, PH_RIGHT) |
                    tilt(before, -stick.y, PH_UP) | tilt(before, stick.y, PH_DOWN);
    if (state->tilted != before) note_held(false);
}

static void pull_trigger(ph_device pad, bool right, int depth) {
    int button = right ? PH_PAD_RIGHT_TRIGGER : PH_PAD_LEFT_TRIGGER;
    int pulled = ph_clamp(depth, TRIGGER_AT_REST, (int)UINT8_MAX) - TRIGGER_AT_REST;
    devices.analogs[pad].triggers[right] =
        (uint8_t)(pulled * (int)UINT8_MAX / ((int)UINT8_MAX - TRIGGER_AT_REST));
    set_button(pad, button, depth > (find_press(pad, button) ? TRIGGER_LETS_GO : TRIGGER_PRESSES));
}

/* Each notch is also a tap of a button, for actions that are bound to the wheel. */
static void turn_wheel(int amount) {
    devices.wheel += ph_clamp(amount, -INT8_MAX * PH_WHEEL_NOTCH, INT8_MAX * PH_WHEEL_NOTCH);
    while (ph_abs(devices.wheel) >= PH_WHEEL_NOTCH) {
        int step = devices.wheel > 0 ? 1 : -1;
        devices.wheel -= step * PH_WHEEL_NOTCH;
        if (!devices.mode.capturing) buffers[PH_PLAYER_1].wheel += step;
        set_button(PH_DEVICE_KEYBOARD, step > 0 ? PH_WHEEL_UP : PH_WHEEL_DOWN, true);
        set_button(PH_DEVICE_KEYBOARD, step > 0 ? PH_WHEEL_UP : PH_WHEEL_DOWN, false);
    }
}

void ph_devices_handle(const ph_event *event) {
    ph_device device = (ph_device)(PH_DEVICE_PAD + ph_clamp(event->device, 0, PH_TOUCH_SCREEN));
    ph_input_buffer *first = &buffers[PH_PLAYER_1];
    switch (event->type) {
    case PH_EVENT_BUTTON:
        if (event->code < PH_PAD_SOUTH && device != PH_DEVICE_TOUCH) device = PH_DEVICE_KEYBOARD;
        if (event->code > PH_NO_BUTTON && event->code < PH_BUTTON_COUNT)
            set_button(device, event->code, event->x);
        break;
    case PH_EVENT_TOUCH:
        ph_seats_use(PH_DEVICE_TOUCH, PH_NO_BUTTON);
        if (ph_action_name(event->code))
            set_button(PH_DEVICE_TOUCH, PH_BUTTON_COUNT + event->code, event->x);
        break;
    case PH_EVENT_STICK: move_stick(device, event->code, event->x, event->y); break;
    case PH_EVENT_TRIGGER: pull_trigger(device, event->code, event->x); break;
    case PH_EVENT_WHEEL: turn_wheel(event->x); break;
    case PH_EVENT_MOUSE:
        first->now.mouse_x = (int16_t)ph_clamp(event->x, INT16_MIN, INT16_MAX);
        first->now.mouse_y = (int16_t)ph_clamp(event->y, INT16_MIN, INT16_MAX);
        break;
    case PH_EVENT_TEXT:
        if (devices.mode.typing && !find_press(PH_DEVICE_KEYBOARD, (int)devices.early_key))
            ph_input_buffer_type(first, (uint32_t)event->code);
        break;
    case PH_EVENT_KEY_LABEL: ph_names_set_key((ph_button)event->code, (uint32_t)event->x); break;
    case PH_EVENT_PLUG: ph_names_set_pad(device, (ph_pad_style)event->code); break;
    case PH_EVENT_UNPLUG:
        ph_names_set_pad(device, PH_NO_PAD);
        unplug(device);
        break;
    case PH_EVENT_BLUR:
        for (device = PH_DEVICE_KEYBOARD; device < PH_DEVICE_COUNT; device++)
            let_go(device, PH_ANY_PLAYER);
        break;
    default: break;
    }
}

/* A stick's push grows smoothly from the edge of its rest zone. The strongest one counts. */
static void add_stick(int8_t *x, int8_t *y, ph_vec2 stick) {
    if (ph_vec_dot(stick, stick) <= STICK_AT_REST * STICK_AT_REST) return;
    int32_t reach = ph_vec_length(stick);
    int32_t push =
        (ph_min(reach, STICK_RANGE) - STICK_AT_REST) * INT8_MAX / (STICK_RANGE - STICK_AT_REST);
    if (push * push <= *x * *x + *y * *y) return;
    *x = (int8_t)(stick.x * push / reach);
    *y = (int8_t)(stick.y * push / reach);
}

ph_inputs ph_devices_sample(void) {
    ph_inputs inputs = {.players = {ph_input_buffer_next(&buffers[PH_PLAYER_1])}};
    /* A click lands on the menu that was showing, so its rows change only afterwards. */
    if (!(inputs.players[PH_PLAYER_1].held & PH_HOLD(PH_CLICK)))
        devices.touch = ph_seat_device(PH_PLAYER_1) == PH_DEVICE_TOUCH;
    inputs.players[PH_PLAYER_1].touch = devices.touch;
    for (int player = PH_PLAYER_2; player < PH_MAX_PLAYERS; player++) {
        if (!ph_seat_device(player)) continue;
        inputs.players[player] = ph_input_buffer_next(&buffers[player]);
        inputs.players[player].present = true;
    }
    for (ph_device device = PH_DEVICE_PAD; device < PH_DEVICE_COUNT; device++) {
        const analog *state = &devices.analogs[device];
        ph_input *input = &inputs.players[ph_seat_owner(device, PH_NO_BUTTON)];
        add_stick(&input->stick_x, &input->stick_y, state->sticks[0]);
        add_stick(&input->right_stick_x, &input->right_stick_y, state->sticks[1]);
        for (int side = 0; side < 2; side++)
            input->triggers[side] = (uint8_t)ph_max(input->triggers[side], state->triggers[side]);
    }
    return inputs;
}

#include "input/names.h"

#include "base/utf8.h"

#include <phosphor/log.h>

enum { PAD_BUTTONS = PH_BUTTON_COUNT - PH_PAD_SOUTH };

/* clang-format off */
static const char *const names[PH_BUTTON_COUNT] = {
    [PH_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P",
    "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "0", "Enter", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\",
    [PH_KEY_SEMICOLON] = ";", "'", "`", ",", ".", "/", "Caps Lock", "F1", "F2", "F3", "F4", "F5",
    "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [PH_KEY_INSERT] = "Insert", "Home", "Page Up", "Delete", "End", "Page Down", "Right", "Left",
    "Down", "Up",
    [PH_KEY_NUMPAD_DIVIDE] = "Num /", "Num *", "Num -", "Num +", "Num Enter", "Num 1", "Num 2",
    "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "Num 0", "Num .",
    [PH_KEY_LEFT_CONTROL] = "Left Ctrl", "Left Shift", "Left Alt",
    [PH_KEY_RIGHT_CONTROL] = "Right Ctrl", "Right Shift", "Right Alt",
    [PH_MOUSE_LEFT] = "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5",
    "Wheel up", "Wheel down",
    [PH_PAD_SOUTH] = "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad LT", "Pad RT",
    "Pad Select", "Pad Start", "Pad LS", "Pad RS", "Pad Up", "Pad Down", "Pad Left", "Pad Right",
};

/* From PH_PAD_SOUTH on. Where there is none, the name above serves. */
static const char *const pad_labels[PH_PAD_STYLE_COUNT][PAD_BUTTONS] = {
    [PH_PAD_XBOX] = {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"},
    [PH_PAD_PLAYSTATION] = {"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2",
                            "Share", "Options", "L3", "R3"},
    [PH_PAD_NINTENDO] = {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus", "LS", "RS"},
    [PH_PAD_JOYSTICK] = {"Button 1", "Button 2", "Button 3", [PH_PAD_START - PH_PAD_SOUTH] = "Button 4"},
};
/* clang-format on */

static char key_labels[PH_KEY_SLASH + 1][PH_UTF8_MAX];
static ph_pad_style pad_styles[PH_DEVICE_COUNT];

const char *ph_button_name(ph_button button) {
    return (unsigned)button < PH_BUTTON_COUNT ? names[button] : NULL;
}

/* The top row shows its digits in every layout, and a keyboard for another script shows the US
 * letters too. So only Latin-1, which the built-in font has, takes the place of a name. */
void ph_names_set_key(ph_button key, uint32_t character) {
    if (key < PH_KEY_A || key > PH_KEY_SLASH || (key >= PH_KEY_1 && key <= PH_KEY_SPACE)) return;
    bool small = (character >= 'a' && character <= 'z') ||
                 (character >= 0xe0 && character <= 0xfe && character != 0xf7);
    bool usable = character > ' ' && character <= 0xff && ph_is_printable(character);
    char *label = key_labels[key];
    label[usable ? ph_utf8_encode(small ? character - ('a' - 'A') : character, label) : 0] = '\0';
}

void ph_names_set_pad(ph_device pad, ph_pad_style style) {
    pad_styles[pad] = (unsigned)style < PH_PAD_STYLE_COUNT ? style : PH_PAD_XBOX;
}

static const char *label_on(ph_device device, ph_button button) {
    if (button <= PH_KEY_SLASH && key_labels[button][0]) return key_labels[button];
    const char *label =
        ph_is_pad_button(button) ? pad_labels[pad_styles[device]][button - PH_PAD_SOUTH] : NULL;
    return label ? label : ph_button_name(button);
}

const char *ph_button_label(int player, ph_button button) {
    return label_on(ph_seat_device(player), button);
}

int ph_first_place(int player, ph_action action, bool pad) {
    for (int place = 0; place < PH_MAX_BINDINGS; place++) {
        ph_button button = (ph_button)ph_bindings_of(player)->buttons[action][place];
        if (!ph_button_name(button) || ph_is_pad_button(button) != pad) continue;
        if (pad || player != PH_PLAYER_1 || ph_seat_owner(PH_DEVICE_KEYBOARD, button) == player)
            return place;
    }
    return -1;
}

const char *ph_names_prompt(int player, ph_action action) {
    ph_device device = ph_seat_device(player);
    bool steers = action <= PH_DOWN;
    if (device == PH_DEVICE_TOUCH)
        return steers ? "Stick" : action == PH_CLICK ? "Tap" : ph_action_label(action);
    if (steers && pad_styles[device] == PH_PAD_JOYSTICK) return "Stick";
    int place = ph_first_place(player, action, ph_is_pad(device));
    if (place < 0) place = ph_first_place(player, action, !ph_is_pad(device));
    if (place < 0) return ph_action_label(action);
    return label_on(device, (ph_button)ph_bindings_of(player)->buttons[action][place]);
}

/* A gamepad's stick steers whatever is bound. Keys are in the order of "WASD". */
const char *ph_names_direction_prompt(int player) {
    static char texts[PH_MAX_PLAYERS][48];
    if (ph_seat_device(player) >= PH_DEVICE_PAD) return "Stick";
    const char *up = ph_names_prompt(player, PH_UP), *left = ph_names_prompt(player, PH_LEFT);
    const char *down = ph_names_prompt(player, PH_DOWN), *right = ph_names_prompt(player, PH_RIGHT);
    if (up == names[PH_KEY_UP] && left == names[PH_KEY_LEFT] && down == names[PH_KEY_DOWN] &&
        right == names[PH_KEY_RIGHT])
        return "Arrows";
    const char *gap = up[1] || left[1] || down[1] || right[1] ? " " : "";
    return ph_format(texts[player], sizeof texts[player], "%s%s%s%s%s%s%s", up, gap, left, gap,
                     down, gap, right);
}

const char *ph_names_join_prompt(int player) {
    for (ph_device pad = PH_DEVICE_PAD; ph_is_pad(pad); pad++)
        if (pad_styles[pad] && ph_seats_pad_is_free(pad)) return label_on(pad, PH_PAD_START);
    ph_button key = ph_seat_join_key(player);
    if (!key || ph_seat_device(PH_PLAYER_1) == PH_DEVICE_TOUCH) return "";
    return label_on(PH_DEVICE_KEYBOARD, key);
}

#include <phosphor/button.h>

#include <stddef.h>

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
    [PH_MOUSE_LEFT] = "Left click", "Middle click", "Right click",
    [PH_PAD_SOUTH] = "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad LT", "Pad RT",
    "Pad Select", "Pad Start", "Pad LS", "Pad RS", "Pad Up", "Pad Down", "Pad Left", "Pad Right",
};
/* clang-format on */

const char *ph_button_name(ph_button button) {
    return (unsigned)button < PH_BUTTON_COUNT ? names[button] : NULL;
}

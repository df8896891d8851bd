#include "input/seats.h"

enum { NUDGES_TO_KEEP = 3 };

static ph_device seats[PH_MAX_PLAYERS];

/* Picking a gamepad up may nudge a stick or a trigger, and it must still be free to join then. So
 * the first player's device before that is kept, until a button is pressed or the nudges go on. */
static ph_device before_nudges;
static int nudges;

void ph_seats_reset(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++) ph_seat_leave(player);
}

ph_device ph_seat_device(int player) {
    return seats[player];
}

int ph_seat_owner(ph_device device, ph_button button) {
    for (int player = PH_PLAYER_2; player < PH_MAX_PLAYERS; player++)
        if (seats[player] == device &&
            (ph_is_pad(device) || ph_bindings_actions(ph_bindings_of(player), button)))
            return player;
    return PH_PLAYER_1;
}

void ph_seats_use(ph_device device, ph_button button) {
    if (ph_seat_owner(device, button) != PH_PLAYER_1) return;
    if (device != seats[PH_PLAYER_1]) {
        before_nudges = seats[PH_PLAYER_1];
        nudges = 0;
    }
    bool nudge = !button || button == PH_PAD_LEFT_TRIGGER || button == PH_PAD_RIGHT_TRIGGER;
    if (before_nudges && (!nudge || ++nudges == NUDGES_TO_KEEP)) before_nudges = PH_NO_DEVICE;
    seats[PH_PLAYER_1] = device;
}

/* It must be a key that nobody is playing with. */
ph_button ph_seat_join_key(int player) {
    for (ph_action action = PH_FIRE; action <= PH_CONFIRM; action++)
        for (int place = 0; place < PH_MAX_BINDINGS; place++) {
            ph_button key = (ph_button)ph_bindings_of(player)->buttons[action][place];
            if (key && key < PH_MOUSE_LEFT &&
                !ph_bindings_actions(ph_bindings_of(ph_seat_owner(PH_DEVICE_KEYBOARD, key)), key))
                return key;
        }
    return PH_NO_BUTTON;
}

/* The first device that is used at all is the first player's. */
bool ph_seats_pad_is_free(ph_device pad) {
    if (ph_seat_owner(pad, PH_NO_BUTTON) != PH_PLAYER_1) return false;
    return (seats[PH_PLAYER_1] == pad ? before_nudges : seats[PH_PLAYER_1]) != PH_NO_DEVICE;
}

bool ph_seats_join(ph_device device, ph_button button, int players) {
    for (int player = PH_PLAYER_2; player < players; player++) {
        if (seats[player]) continue;
        if (ph_is_pad(device) ? button != PH_PAD_START || !ph_seats_pad_is_free(device)
                              : button != ph_seat_join_key(player))
            continue;
        if (ph_is_pad(device) && seats[PH_PLAYER_1] == device) seats[PH_PLAYER_1] = before_nudges;
        before_nudges = PH_NO_DEVICE;
        seats[player] = device;
        return true;
    }
    return false;
}

void ph_seat_leave(int player) {
    seats[player] = before_nudges = PH_NO_DEVICE;
}

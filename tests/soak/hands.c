#include "hands.h"

#include "input/bindings.h"
#include "platform/headless/headless.h"

static int roll(ph_stream *dice, int sides) {
    return ph_stream_range(dice, 0, sides - 1);
}

static void send(ph_event_type type, int device, int code, int x, int y) {
    ph_headless_send((ph_event){type, device, code, x, y});
}

static void send_button(int device, int button, bool down) {
    /* These debug keys would hold the game still. */
    if (button < PH_KEY_F3 || button > PH_KEY_F6) send(PH_EVENT_BUTTON, device, button, down, 0);
}

/* How often an action is held, in thousandths. */
static int eagerness(ph_action action) {
    static const int stock[PH_OWN_ACTIONS] = {
        [PH_LEFT] = 300, [PH_RIGHT] = 400,   [PH_UP] = 300,  [PH_DOWN] = 300, [PH_FIRE] = 700,
        [PH_JUMP] = 500, [PH_CONFIRM] = 150, [PH_BACK] = 40, [PH_PAUSE] = 10, [PH_CLICK] = 50};
    return action < PH_OWN_ACTIONS ? stock[action] : 50;
}

static void let_go(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
            for (int place = 0; place < PH_MAX_BINDINGS && ph_action_name(action); place++)
                send_button(0, ph_bindings_of(player)->buttons[action][place], false);
}

static void press_actions(ph_stream *dice) {
    const ph_bindings *bound = ph_bindings_of(roll(dice, 8) ? PH_PLAYER_1 : PH_PLAYER_2);
    int place = roll(dice, 3);
    bool by_touch = roll(dice, 8) == 0;
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!ph_action_name(action)) continue;
        bool down = roll(dice, 1000) < eagerness(action);
        if (by_touch || !down) send(PH_EVENT_TOUCH, PH_TOUCH_SCREEN, action, down, 0);
        if (!by_touch && down) send_button(0, bound->buttons[action][place], true);
    }
}

static void point(ph_stream *dice) {
    int device = roll(dice, 2) * PH_TOUCH_SCREEN, x = roll(dice, ph_screen_width() + 40) - 20;
    send(PH_EVENT_MOUSE, device, 0, x, roll(dice, ph_screen_height() + 40) - 20);
    send_button(device, PH_MOUSE_LEFT, roll(dice, 2));
}

static void tap_any_button(ph_stream *dice) {
    int device = roll(dice, PH_MAX_PADS),
        button = roll(dice, 3) ? roll(dice, PH_BUTTON_COUNT) : PH_PAD_START;
    send_button(device, button, true);
    send_button(device, button, false);
}

static void type(ph_stream *dice) {
    static const int characters[] = {'a', 'Z', '7', ' ', '%', '\b', '\n', 0xe9, 0x4e16, 0x1f600};
    for (int count = roll(dice, 12); count > 0; count--)
        send(PH_EVENT_TEXT, 0, characters[roll(dice, PH_COUNT(characters))], 0, 0);
}

static void push_stick(ph_stream *dice) {
    int device = roll(dice, PH_TOUCH_SCREEN + 1), side = roll(dice, 2);
    int reach = roll(dice, 4) ? 0 : INT16_MAX, x = ph_stream_range(dice, -reach, reach);
    send(PH_EVENT_STICK, device, side, x, ph_stream_range(dice, -reach, reach));
}

static void do_something_rare(ph_stream *dice) {
    int pad = roll(dice, PH_MAX_PADS), amount = roll(dice, 256);
    switch (roll(dice, 6)) {
    case 0: send(PH_EVENT_BLUR, 0, 0, 0, 0); break;
    case 1: send(PH_EVENT_PLUG, pad, amount % PH_PAD_STYLE_COUNT, 0, 0); break;
    case 2: send(PH_EVENT_UNPLUG, pad, 0, 0, 0); break;
    case 3: send(PH_EVENT_TRIGGER, pad, amount % 2, amount, 0); break;
    case 4: send(PH_EVENT_KEY_LABEL, 0, PH_KEY_A + amount % 26, amount, 0); break;
    default: send(PH_EVENT_WHEEL, 0, 0, 3 * (amount - 128), 0); break;
    }
}

void hands_move(ph_stream *dice) {
    static void (*const asides[])(ph_stream *) = {point, point,      tap_any_button,
                                                  type,  push_stick, do_something_rare};
    let_go();
    /* A rest ends mashing, so that menus listen again. */
    if (roll(dice, 4)) press_actions(dice);
    if (roll(dice, 2)) asides[roll(dice, PH_COUNT(asides))](dice);
}

void hands_tap(ph_button key) {
    let_go();
    send_button(0, (int)key, true);
    send_button(0, (int)key, false);
}

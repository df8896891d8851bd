#include "input/bindings.h"

#include <phosphor/log.h>

/* clang-format off */
static const ph_action_def stock[PH_OWN_ACTIONS] = {
    [PH_LEFT] = {"left", {PH_KEY_LEFT, PH_KEY_A, PH_PAD_LEFT}, "Left",
                 .other_keys = {PH_KEY_LEFT, PH_KEY_J, PH_KEY_NUMPAD_4}},
    [PH_RIGHT] = {"right", {PH_KEY_RIGHT, PH_KEY_D, PH_PAD_RIGHT}, "Right",
                  .other_keys = {PH_KEY_RIGHT, PH_KEY_L, PH_KEY_NUMPAD_6}},
    [PH_UP] = {"up", {PH_KEY_UP, PH_KEY_W, PH_PAD_UP}, "Up",
               .other_keys = {PH_KEY_UP, PH_KEY_I, PH_KEY_NUMPAD_8}},
    [PH_DOWN] = {"down", {PH_KEY_DOWN, PH_KEY_S, PH_PAD_DOWN}, "Down",
                 .other_keys = {PH_KEY_DOWN, PH_KEY_K, PH_KEY_NUMPAD_5}},
    [PH_FIRE] = {"fire", {PH_KEY_X, PH_KEY_J, PH_PAD_WEST, PH_PAD_RIGHT_TRIGGER}, "Fire",
                 .other_keys = {PH_KEY_PERIOD, PH_KEY_U, PH_KEY_NUMPAD_0}},
    [PH_JUMP] = {"jump", {PH_KEY_SPACE, PH_KEY_Z, PH_PAD_SOUTH}, "Jump",
                 .other_keys = {PH_KEY_SLASH, PH_KEY_O, PH_KEY_NUMPAD_PERIOD}},
    [PH_CONFIRM] = {"confirm", {PH_KEY_ENTER, PH_KEY_SPACE, PH_PAD_SOUTH, PH_KEY_NUMPAD_ENTER}, "OK",
                    .other_keys = {PH_KEY_SLASH, PH_KEY_O, PH_KEY_NUMPAD_PERIOD}},
    [PH_BACK] = {"back", {PH_KEY_ESCAPE, PH_KEY_BACKSPACE, PH_PAD_EAST}, "Back",
                 .other_keys = {PH_KEY_DELETE, PH_KEY_8, PH_KEY_NUMPAD_MINUS}},
    [PH_PAUSE] = {"pause", {PH_KEY_ESCAPE, PH_KEY_P, PH_PAD_START}, .label = "Pause"},
    [PH_CLICK] = {"click", {PH_MOUSE_LEFT}, .label = "Click"},
};
/* clang-format on */

static const ph_action_def *own;
static ph_bindings bound[PH_MAX_PLAYERS], defaults[PH_MAX_PLAYERS];

const char *ph_action_name(ph_action action) {
    if (action < 0 || action >= PH_MAX_ACTIONS) return NULL;
    if (action < PH_OWN_ACTIONS) return stock[action].name;
    return own ? own[action].name : NULL;
}

const char *ph_action_label(ph_action action) {
    if (own && own[action].label) return own[action].label;
    return action < PH_OWN_ACTIONS ? stock[action].label : ph_action_name(action);
}

ph_action ph_action_named(const char *name) {
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        if (ph_action_name(action) && ph_id_of(ph_action_name(action)) == ph_id_of(name))
            return action;
    return -1;
}

static uint8_t *place_of(ph_action action, int place) {
    if (!ph_action_name(action) || place < 0 || place >= PH_MAX_BINDINGS)
        ph_fail("action %d has no binding %d; give a named action and a place from 0 to %d", action,
                place, PH_MAX_BINDINGS - 1);
    return &bound[PH_PLAYER_1].buttons[action][place];
}

ph_button ph_binding(ph_action action, int place) {
    return (ph_button)*place_of(action, place);
}

void ph_bind(ph_action action, int place, ph_button button) {
    *place_of(action, place) = (uint8_t)button;
}

void ph_bindings_reset(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++) bound[player] = defaults[player];
}

/* The first player has all of an action's buttons. Each other has one key, and the pad's buttons.
 */
static void set_defaults(ph_action action) {
    static const ph_action_def none;
    const ph_action_def *given = own ? &own[action] : &none;
    const ph_action_def *base = action < PH_OWN_ACTIONS ? &stock[action] : &none;
    const ph_button *buttons = given->buttons[0] ? given->buttons : base->buttons;
    PH_REQUIRE(!buttons[0] || ph_action_name(action),
               "action %d has buttons and no name; give it one", action);
    for (int player = 0; player < PH_MAX_PLAYERS; player++) {
        uint8_t *places = defaults[player].buttons[action];
        int count = 0;
        if (player > 0) {
            ph_button key = given->other_keys[player - 1];
            places[count++] = (uint8_t)(key ? key : base->other_keys[player - 1]);
        }
        for (int i = 0; i < PH_MAX_BINDINGS && count < PH_MAX_BINDINGS; i++)
            if (player == 0 || ph_is_pad_button(buttons[i])) places[count++] = (uint8_t)buttons[i];
        while (count < PH_MAX_BINDINGS) places[count++] = PH_NO_BUTTON;
    }
}

void ph_bindings_start(const ph_action_def *actions) {
    own = actions;
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) set_defaults(action);
    ph_bindings_reset();
}

ph_bindings *ph_bindings_of(int player) {
    return &bound[player];
}

const ph_bindings *ph_default_bindings(int player) {
    return &defaults[player];
}

uint32_t ph_bindings_actions(const ph_bindings *bindings, ph_button button) {
    uint32_t actions = 0;
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        for (int place = 0; place < PH_MAX_BINDINGS; place++)
            if (bindings->buttons[action][place] == button) actions |= PH_HOLD(action);
    return button == PH_NO_BUTTON ? 0 : actions;
}

/* A button that chooses does nothing new besides, and one that started as a direction still is. */
uint32_t ph_bindings_menu_actions(int player, ph_button button) {
    const uint32_t directions = PH_HOLD(PH_DOWN + 1) - 1;
    uint32_t now = ph_bindings_actions(&bound[player], button);
    uint32_t at_first = ph_bindings_actions(&defaults[player], button);
    if (now & PH_MENU_CHOICES) return now & (PH_MENU_CHOICES | at_first);
    return at_first & directions ? at_first : 0;
}

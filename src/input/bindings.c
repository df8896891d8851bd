#include "input/input.h"

#include <phosphor/id.h>

static const ph_action_def stock[PH_OWN_ACTIONS] = {
    [PH_LEFT] = {.name = "left", .buttons = {PH_KEY_LEFT, PH_KEY_A, PH_PAD_LEFT}},
    [PH_RIGHT] = {.name = "right", .buttons = {PH_KEY_RIGHT, PH_KEY_D, PH_PAD_RIGHT}},
    [PH_UP] = {.name = "up", .buttons = {PH_KEY_UP, PH_KEY_W, PH_PAD_UP}},
    [PH_DOWN] = {.name = "down", .buttons = {PH_KEY_DOWN, PH_KEY_S, PH_PAD_DOWN}},
    [PH_FIRE] = {.name = "fire",
                 .buttons = {PH_KEY_X, PH_KEY_J, PH_PAD_WEST, PH_PAD_RIGHT_TRIGGER}},
    [PH_JUMP] = {.name = "jump", .buttons = {PH_KEY_SPACE, PH_KEY_Z, PH_PAD_SOUTH}},
    [PH_CONFIRM] = {.name = "confirm",
                    .buttons = {PH_KEY_ENTER, PH_KEY_SPACE, PH_PAD_SOUTH, PH_KEY_NUMPAD_ENTER}},
    [PH_BACK] = {.name = "back", .buttons = {PH_KEY_ESCAPE, PH_KEY_BACKSPACE, PH_PAD_EAST}},
    [PH_PAUSE] = {.name = "pause", .buttons = {PH_KEY_ESCAPE, PH_KEY_P, PH_PAD_START}},
    [PH_CLICK] = {.name = "click", .buttons = {PH_MOUSE_LEFT}},
};

static const ph_action_def *own;
static ph_button bound[PH_MAX_ACTIONS][PH_MAX_BINDINGS];

const char *ph_action_name(ph_action action) {
    if (action < 0 || action >= PH_MAX_ACTIONS) return NULL;
    if (action < PH_OWN_ACTIONS) return stock[action].name;
    return own ? own[action].name : NULL;
}

ph_action ph_action_named(const char *name) {
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        if (ph_action_name(action) && ph_id_of(ph_action_name(action)) == ph_id_of(name))
            return action;
    return -1;
}

static void require_place(ph_action action, int place) {
    if (!ph_action_name(action) || place < 0 || place >= PH_MAX_BINDINGS)
        ph_fail("action %d has no binding %d; give a named action and a place from 0 to %d", action,
                place, PH_MAX_BINDINGS - 1);
}

ph_button ph_binding(ph_action action, int place) {
    require_place(action, place);
    return bound[action][place];
}

void ph_bind(ph_action action, int place, ph_button button) {
    require_place(action, place);
    bound[action][place] = button;
}

void ph_bindings_reset(void) {
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        const ph_action_def *def = action < PH_OWN_ACTIONS ? &stock[action] : NULL;
        if (own && own[action].buttons[0]) def = &own[action];
        PH_REQUIRE(!def || ph_action_name(action), "action %d has buttons and no name; give it one",
                   action);
        for (int place = 0; place < PH_MAX_BINDINGS; place++)
            bound[action][place] = def ? def->buttons[place] : PH_NO_BUTTON;
    }
}

void ph_bindings_start(const ph_action_def *actions) {
    own = actions;
    ph_bindings_reset();
}

uint32_t ph_bindings_actions(ph_button button) {
    uint32_t actions = 0;
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        for (int place = 0; place < PH_MAX_BINDINGS; place++)
            if (bound[action][place] == button) actions |= PH_HOLD(action);
    return button == PH_NO_BUTTON ? 0 : actions;
}

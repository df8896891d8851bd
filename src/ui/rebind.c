#include "ui/rebind.h"

#include "input/names.h"
#include "world/registry.h"

int ph_rebind_players(void) {
    return ph_clamp(ph_registry.game->players, 1, PH_MAX_PLAYERS);
}

bool ph_rebind_offers(ph_action action) {
    return ph_action_name(action) && !ph_registry.game->actions[action].unused &&
           !(PH_MENU_CHOICES & PH_HOLD(action));
}

/* Escape can only pause, since it also leaves menus. A click cannot pause or steer, since it also
 * chooses whatever is under it. */
static bool suits(int player, ph_action action, ph_button button) {
    if (ph_is_mouse_button(button))
        return player == PH_PLAYER_1 && action > PH_DOWN && action != PH_PAUSE;
    return ph_button_name(button) && (button != PH_KEY_ESCAPE || action == PH_PAUSE);
}

/* Whether a key would still be this player's with everyone at the keyboard. */
static bool is_own(int player, ph_button key) {
    for (int other = PH_PLAYER_2; other < ph_rebind_players(); other++)
        if (other != player && ph_bindings_actions(ph_bindings_of(other), key)) return false;
    return true;
}

/* The actions that each player can press, by key and by gamepad. */
typedef struct coverage {
    uint32_t actions[PH_MAX_PLAYERS][2];
} coverage;

static coverage measure_coverage(void) {
    coverage found = {0};
    for (int player = 0; player < ph_rebind_players(); player++)
        for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
            for (int place = 0; place < PH_MAX_BINDINGS; place++) {
                ph_button button = (ph_button)ph_bindings_of(player)->buttons[action][place];
                if (button && (ph_is_pad_button(button) || is_own(player, button)))
                    found.actions[player][ph_is_pad_button(button)] |= PH_HOLD(action);
            }
    return found;
}

static bool lost_any(const coverage *before) {
    coverage now = measure_coverage();
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        for (int pad = 0; pad < 2; pad++)
            if (before->actions[player][pad] & ~now.actions[player][pad]) return true;
    return false;
}

static int place_for(int player, ph_action action, bool pad) {
    int place = ph_first_place(player, action, pad);
    if (place >= 0) return place;
    const uint8_t *places = ph_bindings_of(player)->buttons[action];
    for (place = 0; place < PH_MAX_BINDINGS - 1 && places[place];) place++;
    return place;
}

bool ph_rebind(int player, ph_action action, ph_button button) {
    bool pad = ph_is_pad_button(button);
    int owner = pad ? PH_PLAYER_1 : ph_seat_owner(PH_DEVICE_KEYBOARD, button);
    if (!suits(player, action, button) || (owner != PH_PLAYER_1 && owner != player)) return false;
    ph_bindings *bound = ph_bindings_of(player), before = *bound;
    coverage covered = measure_coverage();
    int place = place_for(player, action, pad);
    ph_button replaced = (ph_button)bound->buttons[action][place];
    for (ph_action other = 0; other < PH_MAX_ACTIONS; other++)
        for (int at = 0; at < PH_MAX_BINDINGS && ph_rebind_offers(other); at++)
            if (bound->buttons[other][at] == button)
                bound->buttons[other][at] =
                    (uint8_t)(suits(player, other, replaced) ? replaced : PH_NO_BUTTON);
    bound->buttons[action][place] = (uint8_t)button;
    if (!lost_any(&covered)) return true;
    *bound = before;
    return false;
}

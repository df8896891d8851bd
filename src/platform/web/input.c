#include "input/bindings.h"
#include "platform/web/web.h"
#include "ui/rebind.h"
#include "world/registry.h"

bool ph_platform_poll(ph_event *event) {
    int32_t fields[5];
    if (!ph_host_poll(fields)) return false;
    *event = (ph_event){(ph_event_type)fields[0], fields[1], fields[2], fields[3], fields[4]};
    return true;
}

bool ph_web_is_bound(ph_button button) {
    for (int player = 0; player < ph_rebind_players(); player++)
        if (ph_bindings_actions(ph_bindings_of(player), button)) return true;
    return false;
}

const char *ph_web_action_label(ph_action action) {
    bool used = ph_action_name(action) && !ph_registry.game->actions[action].unused;
    return used ? ph_action_label(action) : NULL;
}

/* The control stands for the action's first gamepad button, or else its first key, as they started
 * out. So rebinding never changes it. */
uint32_t ph_web_touch_actions(ph_action action) {
    const ph_bindings *defaults = ph_default_bindings(PH_PLAYER_1);
    ph_button best = PH_NO_BUTTON;
    for (int place = 0; place < PH_MAX_BINDINGS && !ph_is_pad_button(best); place++) {
        ph_button button = (ph_button)defaults->buttons[action][place];
        if (!best || ph_is_pad_button(button)) best = button;
    }
    return ph_bindings_actions(defaults, best);
}

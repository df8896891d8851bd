#include "input/input.h"
#include "platform/web/web.h"
#include "world/registry.h"

bool ph_platform_poll(ph_event *event) {
    int32_t fields[5];
    if (!ph_host_poll(fields)) return false;
    *event = (ph_event){(ph_event_type)fields[0], fields[1], fields[2], fields[3], fields[4]};
    return true;
}

bool ph_web_is_bound(ph_button button) {
    return ph_bindings_actions(button) != 0;
}

const char *ph_web_action_label(ph_action action) {
    const ph_action_def *def = &ph_registry.game->actions[action];
    if (!ph_action_name(action) || def->unused) return NULL;
    return def->label ? def->label : ph_action_name(action);
}

ph_button ph_web_action_button(ph_action action) {
    ph_button best = PH_NO_BUTTON;
    for (int place = 0; place < PH_MAX_BINDINGS && best < PH_PAD_SOUTH; place++) {
        ph_button button = ph_binding(action, place);
        if (!best || button >= PH_PAD_SOUTH) best = button;
    }
    return best;
}

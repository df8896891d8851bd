#include "input/bindings.h"
#include "platform/web/web.h"
#include "ui/rebind.h"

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

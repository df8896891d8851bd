/* What the page needs to know for its touch controls. */
#include "input/bindings.h"
#include "platform/web/web.h"
#include "ui/options.h"
#include "world/registry.h"
#include "world/world.h"

enum { FOR_MENUS = PH_HOLD(PH_UP) | PH_HOLD(PH_DOWN) | PH_HOLD(PH_CONFIRM) | PH_HOLD(PH_BACK) };

/* What the scene has read so far. It adds up, so that a button stays when it is not read on every
 * tick, as a jump may not be. */
static struct actions_read {
    const ph_scene *scene;
    uint32_t in_play, in_menus;
} so_far;

/* A tap on the picture already presses an action that has only the left mouse button. */
static bool needs_control(ph_action action) {
    const uint8_t *buttons = ph_default_bindings(PH_PLAYER_1)->buttons[action];
    return ph_action_name(action) && !ph_registry.game->actions[action].unused &&
           action != PH_CLICK && (buttons[0] != PH_MOUSE_LEFT || buttons[1]);
}

uint32_t ph_web_wanted_actions(void) {
    if (ph_options_showing()) return FOR_MENUS;
    if (so_far.scene != ph_world.current_scene)
        so_far = (struct actions_read){.scene = ph_world.current_scene};
    const ph_device_requests *asked = &ph_world.requests;
    bool menu = asked->menu || asked->text_field || ph_world.scene.pause.open;
    uint32_t *read = menu ? &so_far.in_menus : &so_far.in_play;
    /* Until a scene's first tick, the requests are those of the scene before. */
    for (ph_action action = 0; action < PH_MAX_ACTIONS && ph_world.scene.age > 0; action++)
        if (needs_control(action)) *read |= asked->actions & PH_HOLD(action);
    return *read | (menu ? FOR_MENUS : 0);
}

const char *ph_web_action_label(ph_action action) {
    return ph_action_label(action);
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
    return ph_bindings_actions(defaults, best) | PH_HOLD(action);
}

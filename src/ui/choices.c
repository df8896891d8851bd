#include "ui/choices.h"

#include "base/bytes.h"
#include "save/save.h"
#include "world/view.h"

#include <phosphor/input.h>
#include <phosphor/sound.h>

PH_FIELDS(bindings, (uint16_t, buttons, PH_MAX_BINDINGS));

ph_choices ph_chosen;
static bool is_fullscreen;
static bool fullscreen_by_flag; /* for this run only, and so not to be stored */
static bindings defaults[PH_MAX_ACTIONS];

/* Squared, so that the notches sound about evenly spaced. */
static ph_fix volume_of(int32_t level) {
    return ph_ratio(level * level, PH_VOLUME_LEVELS * PH_VOLUME_LEVELS);
}

static void apply(void) {
    ph_chosen.music = ph_clamp(ph_chosen.music, 0, PH_VOLUME_LEVELS);
    ph_chosen.effects = ph_clamp(ph_chosen.effects, 0, PH_VOLUME_LEVELS);
    ph_volume_set(PH_BUS_MUSIC, volume_of(ph_chosen.music));
    ph_volume_set(PH_BUS_EFFECTS, volume_of(ph_chosen.effects));
    ph_comfort = (ph_comfort_options){ph_chosen.less_flashing, ph_chosen.less_shake};
    if (ph_chosen.fullscreen != is_fullscreen) ph_platform_set_fullscreen(ph_chosen.fullscreen);
    is_fullscreen = ph_chosen.fullscreen;
}

static bindings bindings_of(ph_action action) {
    bindings now;
    for (int place = 0; place < PH_MAX_BINDINGS; place++)
        now.buttons[place] = (uint16_t)ph_binding(action, place);
    return now;
}

typedef struct key {
    char text[32];
} key;

static key key_of(ph_action action) {
    key name;
    ph_format(name.text, sizeof name.text, "bind %s", ph_action_name(action));
    return name;
}

void ph_choices_load(bool fullscreen) {
    ph_chosen = (ph_choices){.music = PH_VOLUME_LEVELS, .effects = PH_VOLUME_LEVELS};
    ph_store_get(ph_options(), "choices", PH_TYPE(ph_choices), &ph_chosen);
    is_fullscreen = fullscreen;
    fullscreen_by_flag = fullscreen && !ph_chosen.fullscreen;
    ph_chosen.fullscreen |= fullscreen;
    apply();
    ph_bindings_reset();
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!ph_action_name(action)) continue;
        bindings stored = defaults[action] = bindings_of(action);
        ph_store_get(ph_options(), key_of(action).text, PH_TYPE(bindings), &stored);
        for (int place = 0; place < PH_MAX_BINDINGS; place++)
            ph_bind(action, place,
                    stored.buttons[place] < PH_BUTTON_COUNT ? stored.buttons[place] : PH_NO_BUTTON);
    }
}

/* Only changed bindings are stored, so the rest follow a later version of the game. */
void ph_choices_keep(void) {
    apply();
    fullscreen_by_flag &= ph_chosen.fullscreen;
    ph_choices stored = ph_chosen;
    stored.fullscreen &= !fullscreen_by_flag;
    ph_store_put(ph_options(), "choices", PH_TYPE(ph_choices), &stored);
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!ph_action_name(action)) continue;
        bindings now = bindings_of(action);
        if (ph_same_bytes(&now, &defaults[action], sizeof now))
            ph_store_erase(ph_options(), key_of(action).text);
        else
            ph_store_put(ph_options(), key_of(action).text, PH_TYPE(bindings), &now);
    }
}

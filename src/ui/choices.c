#include "ui/choices.h"

#include "base/bytes.h"
#include "gfx/language.h"
#include "input/bindings.h"
#include "save/save.h"
#include "ui/rebind.h"
#include "world/view.h"

#include <phosphor/sound.h>

PH_FIELDS(bindings, (uint16_t, buttons, PH_MAX_BINDINGS));
PH_FIELDS(stored_language, (char, code, 32));

ph_choices ph_chosen;
static bool is_fullscreen;
static bool fullscreen_by_flag; /* for this run only, and so not to be stored */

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
    if (ph_chosen.fullscreen != is_fullscreen)
        ph_platform_request(&(ph_request){PH_REQUEST_FULLSCREEN, .value = ph_chosen.fullscreen});
    is_fullscreen = ph_chosen.fullscreen;
}

static bindings as_stored(const ph_bindings *all, ph_action action) {
    bindings one;
    for (int place = 0; place < PH_MAX_BINDINGS; place++)
        one.buttons[place] = all->buttons[action][place];
    return one;
}

typedef struct key {
    char text[34];
} key;

/* "bind fire" for the first player, and "2 bind fire" for the second. A long name is cut short. */
static key key_of(int player, ph_action action) {
    key name = {{(char)('1' + player), ' '}};
    ph_format(name.text + (player ? 2 : 0), sizeof name.text - 2, "bind %s",
              ph_action_name(action));
    return name;
}

static void load_binding(int player, ph_action action) {
    bindings stored = as_stored(ph_default_bindings(player), action);
    ph_store_get(ph_options(), key_of(player, action).text, PH_TYPE(bindings), &stored);
    for (int place = 0; place < PH_MAX_BINDINGS; place++)
        ph_bindings_of(player)->buttons[action][place] =
            stored.buttons[place] < PH_BUTTON_COUNT ? (uint8_t)stored.buttons[place] : PH_NO_BUTTON;
}

/* Only changed bindings are stored, so the rest follow a later version of the game. */
static void keep_binding(int player, ph_action action) {
    bindings now = as_stored(ph_bindings_of(player), action);
    bindings at_first = as_stored(ph_default_bindings(player), action);
    if (ph_same_bytes(&now, &at_first, sizeof now))
        ph_store_erase(ph_options(), key_of(player, action).text);
    else
        ph_store_put(ph_options(), key_of(player, action).text, PH_TYPE(bindings), &now);
}

static void for_each_binding(void (*visit)(int player, ph_action action)) {
    for (int player = 0; player < ph_rebind_players(); player++)
        for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
            if (ph_action_name(action)) visit(player, action);
}

void ph_choices_load(bool fullscreen) {
    ph_chosen = (ph_choices){.music = PH_VOLUME_LEVELS, .effects = PH_VOLUME_LEVELS};
    ph_store_get(ph_options(), "choices", PH_TYPE(ph_choices), &ph_chosen);
    is_fullscreen = fullscreen;
    fullscreen_by_flag = fullscreen && !ph_chosen.fullscreen;
    ph_chosen.fullscreen |= fullscreen;
    apply();
    for_each_binding(load_binding);
}

bool ph_choices_load_language(const char *code) {
    stored_language stored = {{0}};
    ph_store_get(ph_options(), "language", PH_TYPE(stored_language), &stored);
    stored.code[sizeof stored.code - 1] = '\0';
    int32_t found = ph_language_find(code ? code : stored.code);
    ph_languages.chosen = ph_max(found, 0);
    ph_languages.by_default = code ? ph_languages.chosen : 0;
    if (found >= 0 || !code) return true;
    char known[200] = "";
    for (int32_t i = 0; i < ph_languages.all.count; i++) {
        size_t length = ph_text_length(known);
        ph_format(known + length, sizeof known - length, " %s",
                  ph_languages.all.items[i].header->code);
    }
    ph_log(PH_LOG_ERROR, "--language %s: the game has no such language; %s%s", code,
           known[0] ? "use one of:" : "add a translation to its assets", known);
    return false;
}

void ph_choices_keep_language(int32_t language) {
    stored_language stored = {{0}};
    ph_format(stored.code, sizeof stored.code, "%s", ph_languages.all.items[language].header->code);
    ph_store_put(ph_options(), "language", PH_TYPE(stored_language), &stored);
    ph_languages.chosen = language;
}

void ph_choices_keep(void) {
    apply();
    fullscreen_by_flag &= ph_chosen.fullscreen;
    ph_choices stored = ph_chosen;
    stored.fullscreen &= !fullscreen_by_flag;
    ph_store_put(ph_options(), "choices", PH_TYPE(ph_choices), &stored);
    for_each_binding(keep_binding);
}

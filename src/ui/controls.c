#include "ui/controls.h"

#include "ui/choices.h"
#include "ui/menu.h"
#include "world/registry.h"

enum { WAIT_SECONDS = 5, TEXT_SIZE = 32 };

typedef struct page {
    ph_menu_def def;
    ph_action actions[PH_MAX_ACTIONS];
    int count; /* of actions; "Defaults" and "Back" follow them */
    char labels[PH_MAX_ACTIONS][TEXT_SIZE], values[PH_MAX_ACTIONS][TEXT_SIZE];
} page;

static ph_menu menu;
static int32_t waiting; /* ticks left in which to press a button for the selected action */

/* Those that work menus stay as they are, so that no player can lock themselves out. */
static bool is_listed(ph_action action) {
    return ph_action_name(action) && !ph_registry.game->actions[action].unused &&
           action != PH_CONFIRM && action != PH_BACK && action != PH_CLICK;
}

static bool is_pad(ph_button button) {
    return button >= PH_PAD_SOUTH;
}

/* The action's first place with a pad's button, or with a key; failing that, an empty one. */
static int place_for(ph_action action, bool pad) {
    int empty = PH_MAX_BINDINGS - 1;
    for (int place = PH_MAX_BINDINGS - 1; place >= 0; place--)
        if (!ph_binding(action, place)) empty = place;
    for (int place = 0; place < PH_MAX_BINDINGS; place++)
        if (ph_binding(action, place) && is_pad(ph_binding(action, place)) == pad) return place;
    return empty;
}

static const char *shown(ph_action action, bool pad) {
    const char *name = ph_button_name(ph_binding(action, place_for(action, pad)));
    return name ? name : "-";
}

static void describe(page *sheet) {
    sheet->def = (ph_menu_def){.title = "Controls", .width = 250};
    sheet->count = 0;
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!is_listed(action)) continue;
        const char *given = ph_registry.game->actions[action].label;
        char *label = sheet->labels[sheet->count], *value = sheet->values[sheet->count];
        ph_format(label, TEXT_SIZE, "%s", given ? given : ph_action_name(action));
        if (label[0] >= 'a' && label[0] <= 'z') label[0] = (char)(label[0] - 'a' + 'A');
        ph_format(value, TEXT_SIZE, "%s / %s", shown(action, false), shown(action, true));
        bool asking = waiting && sheet->count == menu.selected;
        sheet->def.items[sheet->count] =
            (ph_menu_item){.label = label, .value = asking ? "Press a button" : value};
        sheet->actions[sheet->count++] = action;
    }
    sheet->def.items[sheet->count].label = "Defaults";
    sheet->def.items[sheet->count + 1].label = "Back";
}

void ph_controls_open(void) {
    menu = (ph_menu){0};
    waiting = 0;
}

bool ph_controls_tick(ph_input input, uint32_t pressed) {
    if (waiting) {
        waiting--;
        return true;
    }
    page sheet;
    describe(&sheet);
    ph_menu_event event = ph_menu_step(&menu, &sheet.def, input, pressed);
    if (event.back || (event.chosen && event.item > sheet.count)) return false;
    if (event.chosen && event.item < sheet.count) {
        waiting = ph_duration_ticks(ph_seconds(WAIT_SECONDS));
    } else if (event.chosen) {
        ph_bindings_reset();
        ph_choices_keep();
    }
    return true;
}

/* A direction on a button that also chooses would move a menu's selection as it is chosen. */
static bool upsets_menus(ph_action action, ph_button button) {
    uint32_t work_menus = PH_HOLD(PH_CONFIRM) | PH_HOLD(PH_BACK) | PH_HOLD(PH_CLICK);
    return action <= PH_DOWN && ph_bindings_actions(button) & work_menus;
}

/* An action that had the button gets the replaced one in return, so none is left without. A
 * direction that cannot take that one shares the button instead. */
static void rebind(ph_action action, ph_button button) {
    int place = place_for(action, is_pad(button));
    ph_button replaced = ph_binding(action, place);
    for (ph_action other = 0; other < PH_MAX_ACTIONS; other++)
        for (int at = 0; at < PH_MAX_BINDINGS && is_listed(other); at++)
            if (ph_binding(other, at) == button && !upsets_menus(other, replaced))
                ph_bind(other, at, replaced);
    ph_bind(action, place, button);
    ph_choices_keep();
}

bool ph_controls_take(ph_button button) {
    if (!waiting || !ph_button_name(button)) return false;
    page sheet;
    describe(&sheet);
    ph_action action = sheet.actions[menu.selected];
    /* F11 switches fullscreen, and never reaches an action. */
    bool cancels = (button == PH_KEY_ESCAPE && action != PH_PAUSE) || button == PH_KEY_F11 ||
                   upsets_menus(action, button);
    if (!cancels) rebind(action, button);
    waiting = 0;
    return true;
}

void ph_controls_draw(void) {
    page sheet;
    describe(&sheet);
    ph_menu_draw(&menu, &sheet.def);
}

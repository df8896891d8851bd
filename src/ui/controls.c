#include "ui/controls.h"

#include "input/devices.h"
#include "input/names.h"
#include "ui/choices.h"
#include "ui/menu.h"
#include "ui/rebind.h"

enum { WAIT_SECONDS = 5, DOUBLE_CLICK_MILLISECONDS = 500, TEXT_SIZE = 32 };

/* What a row does, if it is not an action's. */
enum { PLAYER = PH_MAX_ACTIONS, DEFAULTS, RUMBLE, BACK, MOST_ROWS };

typedef struct page {
    ph_menu_def def;
    int rows[MOST_ROWS], count;
    char labels[MOST_ROWS][TEXT_SIZE], values[MOST_ROWS][TEXT_SIZE];
} page;

static struct {
    ph_menu menu;
    int player;
    bool waiting;
    int32_t waited; /* in ticks */
    int refused;    /* The row whose last button was refused, or -1. */
} shown;

static const char *first_button(ph_action action, bool pad) {
    int place = ph_first_place(shown.player, action, pad);
    if (place < 0) return "-";
    return ph_button_label(shown.player, ph_bindings_of(shown.player)->buttons[action][place]);
}

static void add_row(page *sheet, int row, const char *label, const char *value) {
    sheet->def.items[sheet->count] = (ph_menu_item){.label = label, .value = value};
    sheet->rows[sheet->count++] = row;
}

static void add_action(page *sheet, ph_action action) {
    char *label = sheet->labels[sheet->count], *buttons = sheet->values[sheet->count];
    ph_format(label, TEXT_SIZE, "%s", ph_action_label(action));
    if (label[0] >= 'a' && label[0] <= 'z') label[0] = (char)(label[0] - 'a' + 'A');
    ph_format(buttons, TEXT_SIZE, "%s / %s", first_button(action, false),
              first_button(action, true));
    bool asking = shown.waiting && sheet->count == shown.menu.selected;
    add_row(sheet, action, label,
            asking                          ? "Press a button"
            : sheet->count == shown.refused ? "That one is needed"
                                            : buttons);
}

static void describe(page *sheet) {
    sheet->def = (ph_menu_def){.title = "Controls", .width = 250};
    sheet->count = 0;
    if (ph_rebind_players() > 1)
        add_row(sheet, PLAYER, "Player",
                ph_format(sheet->values[0], TEXT_SIZE, "%d", shown.player + 1));
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        if (ph_rebind_offers(action)) add_action(sheet, action);
    add_row(sheet, DEFAULTS, "Defaults", NULL);
    add_row(sheet, RUMBLE, "Rumble", ph_chosen.no_rumble ? "Off" : "On");
    add_row(sheet, BACK, "Back", NULL);
}

void ph_controls_reset(void) {
    shown.menu = (ph_menu){0};
    shown.player = PH_PLAYER_1;
    shown.waiting = false;
    shown.refused = -1;
}

bool ph_controls_waiting(void) {
    return shown.waiting;
}

static void wait_for_button(ph_action action) {
    ph_button button = PH_NO_BUTTON;
    shown.waiting = ++shown.waited < ph_duration_ticks(ph_seconds(WAIT_SECONDS));
    if (!ph_devices_captured(&button)) return;
    if (button == PH_MOUSE_LEFT &&
        shown.waited < ph_duration_ticks(ph_milliseconds(DOUBLE_CLICK_MILLISECONDS)))
        return;
    shown.waiting = false;
    if (!button || (button == PH_KEY_ESCAPE && action != PH_PAUSE)) return;
    if (ph_rebind(shown.player, action, button))
        ph_choices_keep();
    else
        shown.refused = shown.menu.selected;
}

static void act(int row, ph_menu_event event) {
    if (row == PLAYER) {
        int players = ph_rebind_players();
        shown.player = (shown.player + (event.change < 0 ? players - 1 : 1)) % players;
    } else if (row == RUMBLE) {
        ph_chosen.no_rumble = !ph_chosen.no_rumble;
        ph_choices_keep();
    } else if (row == DEFAULTS && event.chosen) {
        ph_bindings_reset();
        ph_choices_keep();
    } else if (event.chosen) {
        shown.waiting = true;
        shown.waited = 0;
    }
}

bool ph_controls_tick(ph_input input, uint32_t pressed) {
    page sheet;
    describe(&sheet);
    if (shown.waiting) {
        wait_for_button(sheet.rows[shown.menu.selected]);
        return true;
    }
    ph_menu_event event = ph_menu_step(&shown.menu, &sheet.def, input, pressed);
    if (pressed || event.item != shown.refused) shown.refused = -1;
    if (event.back || (event.chosen && sheet.rows[event.item] == BACK)) return false;
    if (event.chosen || event.change) act(sheet.rows[event.item], event);
    return true;
}

void ph_controls_draw(void) {
    page sheet;
    describe(&sheet);
    ph_menu_draw(&shown.menu, &sheet.def);
}

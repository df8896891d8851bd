#include "ui/options.h"

#include "gfx/language.h"
#include "ui/choices.h"
#include "ui/controls.h"
#include "ui/menu.h"

enum { MUSIC, EFFECTS, FULLSCREEN, METERS, LESS_FLASHING, LESS_SHAKE, CONTROLS, LANGUAGE, BACK };

static enum { CLOSED, FIRST_PAGE, CONTROLS_PAGE, OTHER_PAGE } showing;
static const ph_options_page *other;
static bool may_open, muted, without_fullscreen;
static ph_menu menu;

static void close_all(void) {
    if (showing == OTHER_PAGE && other->close) other->close();
    showing = CLOSED;
    ph_controls_reset();
}

void ph_options_allow(bool allowed) {
    may_open = allowed;
    close_all();
}

void ph_options_mute(bool mute) {
    muted = mute;
}

void ph_options_omit_fullscreen(void) {
    without_fullscreen = true;
}

void ph_options_open(void) {
    if (!may_open || muted) return;
    close_all();
    showing = FIRST_PAGE;
    menu = (ph_menu){0};
    ph_menu_step_begin();
}

void ph_options_open_page(const ph_options_page *page) {
    if (!may_open || muted) return;
    ph_options_open();
    showing = OTHER_PAGE;
    other = page;
    if (page->open) page->open();
}

bool ph_options_typing(void) {
    return showing == OTHER_PAGE && other->typing && other->typing();
}

bool ph_options_showing(void) {
    return showing != CLOSED;
}

static ph_menu_item switch_item(const char *label, bool on) {
    return (ph_menu_item){.label = label, .value = on ? "On" : "Off"};
}

static bool has_row(int row) {
    return row == FULLSCREEN ? !without_fullscreen : row != LANGUAGE || ph_languages.all.count > 1;
}

/* Fills in the menu, and which row each of its items is. */
static void describe(ph_menu_def *def, int rows[BACK + 1]) {
    ph_menu_item items[] = {
        [MUSIC] = {.label = "Music", .level = ph_chosen.music, .levels = PH_VOLUME_LEVELS},
        [EFFECTS] = {.label = "Effects", .level = ph_chosen.effects, .levels = PH_VOLUME_LEVELS},
        [FULLSCREEN] = switch_item("Fullscreen", ph_chosen.fullscreen),
        [METERS] = switch_item("Rate meters", ph_chosen.meters),
        [LESS_FLASHING] = switch_item("Less flashing", ph_chosen.less_flashing),
        [LESS_SHAKE] = switch_item("Less shake", ph_chosen.less_shake),
        [CONTROLS] = {.label = "Controls"},
        [LANGUAGE] = {.label = "Language"},
        [BACK] = {.label = "Back"}};
    if (has_row(LANGUAGE))
        items[LANGUAGE].value = ph_languages.all.items[ph_languages.chosen].header->name;
    *def = (ph_menu_def){.title = "Options", .width = 190};
    for (int row = MUSIC, count = 0; row <= BACK; row++) {
        if (!has_row(row)) continue;
        rows[count] = row;
        def->items[count++] = items[row];
    }
}

static void act(int row, ph_menu_event event) {
    bool *const switches[] = {&ph_chosen.fullscreen, &ph_chosen.meters, &ph_chosen.less_flashing,
                              &ph_chosen.less_shake};
    if (event.back || (event.chosen && row == BACK)) {
        showing = CLOSED;
    } else if (event.chosen && row == CONTROLS) {
        showing = CONTROLS_PAGE;
        ph_controls_reset();
    } else if ((event.change || event.chosen) && row == LANGUAGE) {
        int32_t count = ph_languages.all.count;
        ph_choices_keep_language((ph_languages.chosen + count + (event.change < 0 ? -1 : 1)) %
                                 count);
    } else if (event.change && row <= EFFECTS) {
        *(row == MUSIC ? &ph_chosen.music : &ph_chosen.effects) += event.change;
        ph_choices_keep();
    } else if ((event.change || event.chosen) && row >= FULLSCREEN && row < CONTROLS) {
        *switches[row - FULLSCREEN] = !*switches[row - FULLSCREEN];
        ph_choices_keep();
    }
}

void ph_options_tick(ph_input input, uint32_t pressed) {
    if (showing == OTHER_PAGE) {
        if (!other->tick(input, pressed)) close_all();
        return;
    }
    if (showing == CONTROLS_PAGE) {
        if (!ph_controls_tick(input, pressed)) showing = FIRST_PAGE;
        return;
    }
    ph_menu_def def;
    int rows[BACK + 1] = {0};
    describe(&def, rows);
    ph_menu_event event = ph_menu_step(&menu, &def, input, pressed);
    act(rows[event.item], event);
}

void ph_options_draw(void) {
    if (showing == OTHER_PAGE) other->draw();
    if (showing == CONTROLS_PAGE) ph_controls_draw();
    if (showing != FIRST_PAGE) return;
    ph_menu_def def;
    int rows[BACK + 1];
    describe(&def, rows);
    ph_menu_draw(&menu, &def);
}

#include "ui/options.h"

#include "gfx/language.h"
#include "ui/choices.h"
#include "ui/controls.h"
#include "ui/menu.h"

enum { MUSIC, EFFECTS, FULLSCREEN, METERS, LESS_FLASHING, LESS_SHAKE, CONTROLS, LANGUAGE };

static enum { CLOSED, FIRST_PAGE, CONTROLS_PAGE, OTHER_PAGE } showing;
static const ph_options_page *other;
static bool may_open, muted;
static ph_menu menu;

static void close_all(void) {
    if (showing == OTHER_PAGE && other->close) other->close();
    showing = CLOSED;
}

void ph_options_allow(bool allowed) {
    may_open = allowed;
    close_all();
    ph_controls_reset();
}

void ph_options_mute(bool mute) {
    muted = mute;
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

/* Only a game with translations has the row for languages. */
static int back_item(void) {
    return LANGUAGE + (ph_languages.all.count > 1);
}

static void describe(ph_menu_def *def) {
    *def = (ph_menu_def){
        .title = "Options",
        .width = 190,
        .items = {
            [MUSIC] = {.label = "Music", .level = ph_chosen.music, .levels = PH_VOLUME_LEVELS},
            [EFFECTS] = {.label = "Effects",
                         .level = ph_chosen.effects,
                         .levels = PH_VOLUME_LEVELS},
            [FULLSCREEN] = switch_item("Fullscreen", ph_chosen.fullscreen),
            [METERS] = switch_item("Rate meters", ph_chosen.meters),
            [LESS_FLASHING] = switch_item("Less flashing", ph_chosen.less_flashing),
            [LESS_SHAKE] = switch_item("Less shake", ph_chosen.less_shake),
            [CONTROLS] = {.label = "Controls"},
        }};
    def->items[back_item()].label = "Back";
    if (back_item() == LANGUAGE) return;
    def->items[LANGUAGE] = (ph_menu_item){
        .label = "Language", .value = ph_languages.all.items[ph_languages.chosen].header->name};
}

static void act(ph_menu_event event) {
    bool *const switches[] = {&ph_chosen.fullscreen, &ph_chosen.meters, &ph_chosen.less_flashing,
                              &ph_chosen.less_shake};
    if (event.back || (event.chosen && event.item == back_item())) {
        showing = CLOSED;
    } else if (event.chosen && event.item == CONTROLS) {
        showing = CONTROLS_PAGE;
        ph_controls_reset();
    } else if ((event.change || event.chosen) && event.item == LANGUAGE && back_item() > LANGUAGE) {
        int32_t count = ph_languages.all.count;
        ph_choices_keep_language((ph_languages.chosen + count + (event.change < 0 ? -1 : 1)) %
                                 count);
    } else if (event.change && event.item <= EFFECTS) {
        *(event.item == MUSIC ? &ph_chosen.music : &ph_chosen.effects) += event.change;
        ph_choices_keep();
    } else if ((event.change || event.chosen) && event.item >= FULLSCREEN &&
               event.item < CONTROLS) {
        *switches[event.item - FULLSCREEN] = !*switches[event.item - FULLSCREEN];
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
    describe(&def);
    act(ph_menu_step(&menu, &def, input, pressed));
}

void ph_options_draw(void) {
    if (showing == OTHER_PAGE) other->draw();
    if (showing == CONTROLS_PAGE) ph_controls_draw();
    if (showing != FIRST_PAGE) return;
    ph_menu_def def;
    describe(&def);
    ph_menu_draw(&menu, &def);
}

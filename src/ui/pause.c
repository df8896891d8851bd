#include "ui/pause.h"

#include "ui/menu.h"
#include "world/mashing.h"
#include "world/world.h"

#include <phosphor/online.h>

enum { RESUME, OPTIONS, ONLINE, RESTART, QUIT, FADE_MILLISECONDS = 250 };

static ph_pause_state *const state = &ph_world.scene.pause;

static const ph_scene *scene_to_quit_to(void) {
    const ph_scene *first = ph_world.game->first;
    return first == ph_scene_current() ? NULL : first;
}

static const char *either(const char *given, const char *stock) {
    return given ? given : stock;
}

/* Fills in the menu, and what each of its items does. */
static void describe(ph_menu_def *def, int actions[QUIT + 1]) {
    const ph_pause_style *own = &ph_world.game->pause;
    const char *labels[] = {either(own->resume, "Resume"), either(own->options, "Options"),
                            own->online, either(own->restart, "Restart"),
                            either(own->quit, scene_to_quit_to() ? "Quit to title" : "Quit")};
    *def = (ph_menu_def){.title = either(own->title, "Paused"),
                         .offset = own->offset,
                         .width = 120,
                         .bare = own->bare,
                         .style = own->style};
    for (int action = RESUME, count = 0; action <= QUIT; action++) {
        if (!labels[action] || (action == RESTART && !ph_scene_current()->restartable)) continue;
        actions[count] = action;
        def->items[count++].label = labels[action];
    }
}

static void leave_for(const ph_scene *scene) {
    if (scene)
        ph_scene_fade(scene, ph_milliseconds(FADE_MILLISECONDS));
    else
        ph_quit();
}

static void run_menu(void) {
    ph_menu_def def;
    int actions[QUIT + 1] = {0};
    describe(&def, actions);
    ph_menu_event event = ph_menu_tick(&state->menu, &def);
    int action = event.chosen ? actions[event.item] : -1;
    if (event.back || ph_player_pressed(PH_ANY_PLAYER, PH_PAUSE) || action == RESUME) {
        state->open = false;
        ph_freeze(state->was_frozen);
    } else if (action == OPTIONS) {
        ph_options_open();
    } else if (action == ONLINE) {
        ph_online_open();
    } else if (action == RESTART || action == QUIT) {
        leave_for(action == RESTART ? ph_scene_current() : scene_to_quit_to());
    }
}

void ph_pause_hold_off(void) {
    ph_require_ticking("ph_pause_hold_off");
    state->held_off = true;
}

void ph_pause_open(void) {
    ph_require_ticking("ph_pause_open");
    state->asked = true;
}

bool ph_pause_available(void) {
    return ph_scene_current()->pausable && !state->open && !state->held_off && !ph_scene_leaving();
}

bool ph_pause_tick(void) {
    ph_menu_click_age(&ph_world.run.click);
    if (state->open) {
        if (!ph_scene_leaving()) run_menu();
        return true;
    }
    bool wanted =
        state->asked || (ph_pause_available() && ph_player_pressed(PH_ANY_PLAYER, PH_PAUSE));
    state->asked = state->held_off = false;
    if (!wanted || ph_scene_leaving()) return false;
    *state = (ph_pause_state){.open = true, .was_frozen = ph_frozen()};
    ph_freeze(true);
    ph_take_fresh_presses(UINT32_MAX); /* The key that pauses may also be one that confirms. */
    return true;
}

void ph_pause_draw(void) {
    if (!state->open) return;
    ph_menu_def def;
    int actions[QUIT + 1];
    describe(&def, actions);
    ph_menu_draw(&state->menu, &def);
}

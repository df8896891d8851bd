#include "ui/pause.h"

#include "world/world.h"

enum { RESUME, OPTIONS, RESTART, QUIT, FADE_MILLISECONDS = 250 };

static ph_pause_state *const state = &ph_world.scene.pause;

static const ph_scene *scene_to_quit_to(void) {
    const ph_scene *first = ph_world.game->first;
    return first == ph_scene_current() ? NULL : first;
}

/* Fills in the menu, and what each of its items does. */
static void describe(ph_menu_def *def, int actions[QUIT + 1]) {
    const char *labels[] = {"Resume", "Options", "Restart",
                            scene_to_quit_to() ? "Quit to title" : "Quit"};
    *def = (ph_menu_def){.title = "Paused", .width = 120};
    for (int action = RESUME, count = 0; action <= QUIT; action++) {
        if (action == RESTART && !ph_scene_current()->restartable) continue;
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
    if (event.back || ph_pressed(PH_PAUSE) || action == RESUME) {
        state->open = false;
        ph_freeze(state->was_frozen);
    } else if (action == OPTIONS) {
        ph_options_open();
    } else if (action == RESTART || action == QUIT) {
        leave_for(action == RESTART ? ph_scene_current() : scene_to_quit_to());
    }
}

bool ph_pause_tick(void) {
    if (state->open) {
        if (!ph_scene_leaving()) run_menu();
        return true;
    }
    if (!ph_scene_current()->pausable || !ph_pressed(PH_PAUSE) || ph_scene_leaving()) return false;
    *state = (ph_pause_state){.open = true, .was_frozen = ph_frozen()};
    ph_freeze(true);
    return true;
}

void ph_pause_draw(void) {
    if (!state->open) return;
    ph_menu_def def;
    int actions[QUIT + 1];
    describe(&def, actions);
    ph_menu_draw(&state->menu, &def);
}

#include "ui/pause.h"

#include "world/registry.h"
#include "world/stage.h"
#include "world/state.h"

enum { RESUME, OPTIONS, RESTART, QUIT, FADE_MILLISECONDS = 250 };

PH_FIELDS(pause_screen, (ph_menu, menu), (bool, open), (bool, was_frozen));

static pause_screen state;

static const ph_scene *scene_to_quit_to(void) {
    const ph_scene *first = ph_registry.game->first;
    return first == ph_scene_current() ? NULL : first;
}

/* Fills in the menu, and what each of its items does. */
static void describe(ph_menu_def *def, int deeds[QUIT + 1]) {
    const char *labels[] = {"Resume", "Options", "Restart",
                            scene_to_quit_to() ? "Quit to title" : "Quit"};
    *def = (ph_menu_def){.title = "Paused", .width = 120};
    for (int deed = RESUME, count = 0; deed <= QUIT; deed++) {
        if (deed == RESTART && !ph_scene_current()->restartable) continue;
        deeds[count] = deed;
        def->items[count++].label = labels[deed];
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
    int deeds[QUIT + 1] = {0};
    describe(&def, deeds);
    ph_menu_event event = ph_menu_tick(&state.menu, &def);
    int deed = event.chosen ? deeds[event.item] : -1;
    if (event.back || ph_pressed(PH_PAUSE) || deed == RESUME) {
        state.open = false;
        ph_freeze(state.was_frozen);
    } else if (deed == OPTIONS) {
        ph_options_open();
    } else if (deed == RESTART || deed == QUIT) {
        leave_for(deed == RESTART ? ph_scene_current() : scene_to_quit_to());
    }
}

static bool tick(void) {
    if (state.open) {
        if (!ph_scene_leaving()) run_menu();
        return true;
    }
    if (!ph_scene_current()->pausable || !ph_pressed(PH_PAUSE) || ph_scene_leaving()) return false;
    state = (pause_screen){.open = true, .was_frozen = ph_frozen()};
    ph_freeze(true);
    return true;
}

static void draw(void) {
    if (!state.open) return;
    ph_menu_def def;
    int deeds[QUIT + 1];
    describe(&def, deeds);
    ph_menu_draw(&state.menu, &def);
}

void ph_pause_start(void) {
    ph_state_add((ph_state_block){.memory = &state, .type = PH_TYPE(pause_screen)});
    ph_stage_cover = (ph_cover){tick, draw};
}

#include "ui/play_online.h"

#include "ui/menu.h"
#include "world/world.h"

static const ph_menu_def no_network = {
    .title = "Play online",
    .items = {{.label = "This version has no network", .disabled = true}, {.label = "Back"}}};

static ph_menu menu;

static bool tick_no_network(ph_input input, uint32_t pressed) {
    ph_menu_event event = ph_menu_step(&menu, &no_network, input, pressed);
    return !event.back && !event.chosen;
}

static void draw_no_network(void) {
    ph_menu_draw(&menu, &no_network);
}

static const ph_options_page *page;

void ph_online_set_screen(const ph_options_page *screen) {
    page = screen;
}

void ph_online_open(void) {
    static const ph_options_page without = {.tick = tick_no_network, .draw = draw_no_network};
    if (ph_world.game->players > 1) ph_options_open_page(page ? page : &without);
}

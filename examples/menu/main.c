/* A title menu, a second scene behind a fade, and a setting that the game's state carries between
 * them. Escape opens the stock pause screen. */
#include "assets.h"

#include <phosphor.h>

enum { PLAY, SPEED, OPTIONS, TOP_SPEED = 5 };

PH_FIELDS(game, (int32_t, speed));
PH_FIELDS(title, (ph_menu, menu));

static ph_menu_def main_menu(void) {
    return (ph_menu_def){
        .offset = {0, 30},
        .items = {
            [PLAY] = {.label = "Play"},
            [SPEED] = {.label = "Speed", .level = PH_GAME_STATE()->speed, .levels = TOP_SPEED},
            [OPTIONS] = {.label = "Options"}}};
}

static void choose(void) {
    game *settings = PH_GAME_STATE();
    ph_menu_def def = main_menu();
    ph_menu_event event = ph_menu_tick(&PH_SCENE_STATE(title)->menu, &def);
    if (event.item == SPEED)
        settings->speed = ph_clamp(settings->speed + event.change, 1, TOP_SPEED);
    if (event.chosen && event.item == PLAY) ph_scene_fade(&flight_scene, ph_seconds(0.4));
    if (event.chosen && event.item == OPTIONS) ph_options_open();
}

static void draw_title(void) {
    ph_menu_def def = main_menu();
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
    ph_text_draw_styled(160, 52, &(ph_text_style){.font = FONT_HEADING, .align = PH_ALIGN_CENTER},
                        "NIGHT FLIGHT");
    ph_menu_draw(&PH_SCENE_STATE(title)->menu, &def);
}

static void draw_flight(void) {
    int scroll = ph_scene_age() * PH_GAME_STATE()->speed % 320;
    for (int x = 160; x < 640; x += 320) ph_sprite_draw(SPRITE_SKY, 0, x - scroll, 100);
    ph_sprite_draw(SPRITE_FIREFLY, ph_scene_age() / 4 % 4, 120, 100);
}

static void start(void) {
    PH_GAME_STATE()->speed = 2;
}

PH_SCENE(title, .tick = choose, .draw = draw_title);
PH_SCENE(flight, .pausable = true, .draw = draw_flight);
PH_GAME(.first = &title_scene, .start = start,
        .menu_style = {.window = SPRITE_WINDOW, .padding = 10});

/* A whole small game, seen from above: four rooms in one Tiled map, ghosts who talk, music, and
 * fires that save your progress. Walk into a ghost to listen, and throw sparks with X. */
#include "lantern.h"

enum { ROOM_WIDTH = 320, ROOM_HEIGHT = 208 };

/* The camera slides to whichever room the keeper is in. */
static void look_at_room(const ph_actor *keeper) {
    int left = ph_floor(keeper->pos.x) / ROOM_WIDTH * ROOM_WIDTH;
    int top = ph_floor(keeper->pos.y) / ROOM_HEIGHT * ROOM_HEIGHT;
    ph_camera_limit(ph_vec(left, top + 4), ph_vec(ROOM_WIDTH, ph_screen_height()));
}

static void start(void) {
    progress *saved = &PH_SCENE_STATE(temple)->progress;
    ph_actor *keeper = ph_first(&keeper_kind);
    if (PH_LOAD("progress", progress, saved)) keeper->pos = saved->place;
    ph_camera_tune((ph_camera_style){.lag = 6});
    ph_camera_follow(keeper);
    look_at_room(keeper);
    ph_music_play(MUSIC_EMBERS);
}

static void tick(void) {
    const ph_actor *keeper = ph_first(&keeper_kind);
    if (keeper)
        look_at_room(keeper);
    else
        ph_scene_fade(&temple_scene, ph_seconds(1));
    talk_tick();
}

static void draw(void) {
    const ph_actor *keeper = ph_first(&keeper_kind);
    for (int i = 0; i < FULL_HEALTH; i++)
        ph_sprite_draw(SPRITE_HEART, keeper && i < keeper->health ? 0 : 1, 12 + 12 * i, 8);
    talk_draw();
}

PH_SCENE(temple, .level = LEVEL_TEMPLE, .sort_by_y = true, .pausable = true, .start = start,
         .tick = tick, .draw = draw);

PH_GAME(.menu_style = {.window = SPRITE_WINDOW},
        .actions = {[PH_FIRE] = {.label = "Spark"}, [PH_JUMP] = {.unused = true}});

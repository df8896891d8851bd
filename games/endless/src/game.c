#include "game.h"

#include "look.h"

void game_begin(int32_t wave) {
    game *state = PH_GAME_STATE();
    *state = (game){
        .wave = wave, .ships = FIRST_SHIPS, .demos_shown = state->demos_shown, .best = state->best};
    for (item each = 0; each < ITEM_SHIP; each++)
        state->levels[each] = ph_min((wave - 1) * items[each].most / 18, items[each].most);
    state->charges = state->levels[ITEM_SHIELD];
}

void game_earn(int32_t points, int32_t credits) {
    game *state = PH_GAME_STATE();
    state->score = ph_min(state->score + points, MOST_SCORE);
    state->credits = ph_min(state->credits + credits, MOST_CREDITS);
}

bool game_dismissed(void) {
    return ph_fresh_press(PH_CONFIRM) || ph_fresh_press(PH_FIRE) || ph_fresh_press(PH_BACK) ||
           ph_fresh_press(PH_CLICK);
}

void game_allow_leaving(void) {
    if (ph_player_pressed(PH_PLAYER_2, PH_BACK)) ph_player_remove(PH_PLAYER_2);
}

static bool start_at_wave(const char *name) {
    int32_t wave = 0;
    for (; *name >= '0' && *name <= '9' && wave <= LAST_WAVE; name++)
        wave = wave * 10 + (*name - '0');
    if (*name || wave < 1 || wave > LAST_WAVE) return false;
    game_begin(wave);
    ph_scene_go(&play_scene);
    return true;
}

static void draw_pause(void) {
    if (ph_scene_current() == &play_scene) controls_draw(FIELD_MIDDLE);
}

PH_GAME(.first = &title_scene, .players = PLAYERS, .start = scores_load, .start_at = start_at_wave,
        .menu_style = {MENU_STYLE}, .pause = {.draw = draw_pause},
        .actions = {[PH_JUMP] = {.unused = true},
                    [PH_FIRE] = {.buttons = {PH_KEY_SPACE, PH_KEY_X, PH_KEY_Z, PH_KEY_J,
                                             PH_PAD_SOUTH, PH_PAD_WEST}}});

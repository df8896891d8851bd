/* The title screen. Left alone, it shows a demo. */
#include "look.h"

enum { IDLE_TICKS = 700 };
enum { PLAY, SCORES, OPTIONS, CREDITS, ONLINE, QUIT };

PH_FIELDS(title, (ph_menu, menu), (int32_t, idle_ticks));

static const ph_menu_style menu_style = {MENU_STYLE, .font = FONT_LABEL_PLAIN};
static const ph_menu_style keys_style = {KEYS_STYLE};

/* Rows for a thumb would cover the logo, so they stand in two columns. */
static void describe_menu(ph_menu_def *def) {
    *def = (ph_menu_def){.items = {[PLAY] = {.label = "PLAY"},
                                   [SCORES] = {.label = "HIGH SCORES"},
                                   [OPTIONS] = {.label = "OPTIONS"},
                                   [CREDITS] = {.label = "CREDITS"},
                                   [ONLINE] = {.label = "PLAY ONLINE"},
                                   [QUIT] = {.label = "QUIT"}},
                         .offset = {76, 38},
                         .style = &menu_style};
    if (!ph_touch_in_use()) return;
    def->columns = 2;
    def->cell.y = THUMB;
    def->offset.x = 50;
    def->style = &keys_style;
}

static void start(void) {
    game *state = PH_GAME_STATE();
    /* A game that was left from the pause screen still earns its place. */
    if (!state->demo && state->score > state->best.places[PLACES - 1].score) {
        ph_scene_go(&scores_scene);
        return;
    }
    game_begin(1);
    ph_music_play(MUSIC_TITLE);
}

static void show_demo(void) {
    static const int32_t waves[] = {9, 5, 13, 10, 4, 15};
    game *state = PH_GAME_STATE();
    game_begin(waves[state->demos_shown]);
    state->demos_shown = (state->demos_shown + 1) % PH_COUNT(waves);
    state->demo = true;
    ph_scene_fade(&play_scene, ph_ticks(FADE_TICKS));
}

static void choose(int choice) {
    static const ph_scene *const scenes[] = {
        [PLAY] = &play_scene, [SCORES] = &scores_scene, [CREDITS] = &credits_scene};
    if (choice == PLAY && ph_player_present(PH_PLAYER_2))
        PH_GAME_STATE()->ships = FIRST_SHIPS_FOR_TWO;
    if (choice == OPTIONS)
        ph_options_open();
    else if (choice == ONLINE)
        ph_online_open();
    else if (choice == QUIT)
        ph_quit();
    else
        ph_scene_fade(scenes[choice], ph_ticks(FADE_TICKS));
}

static void tick(void) {
    title *me = PH_SCENE_STATE(title);
    if (ph_scene_leaving()) return;
    game_allow_leaving();
    bool joined = ph_player_joined(PH_PLAYER_2);
    if (joined) ph_sound_play(SOUND_BUY);
    int before = me->menu.selected;
    ph_menu_def def;
    describe_menu(&def);
    ph_menu_event event = ph_menu_tick(&me->menu, &def);
    me->idle_ticks = ph_any_pressed() || joined || event.item != before ? 0 : me->idle_ticks + 1;
    if (event.chosen || ph_fresh_press(PH_FIRE))
        choose(event.item);
    else if (me->idle_ticks > IDLE_TICKS)
        show_demo();
}

static void draw_second_player(void) {
    ph_text_style style = {
        .color = PH_RGB(0xffac2e), .outline = PH_BLACK, .align = PH_ALIGN_CENTER};
    const char *join = ph_join_prompt(PH_PLAYER_2);
    if (ph_player_present(PH_PLAYER_2))
        ph_text_draw_styled(SCREEN_MIDDLE, 3, &style, "Player 2: [%s] fires, [%s] leaves",
                            ph_prompt(PH_PLAYER_2, PH_FIRE), ph_prompt(PH_PLAYER_2, PH_BACK));
    else if (*join)
        ph_text_draw_styled(SCREEN_MIDDLE, 3, &style, "Player 2: press [%s] to join", join);
}

static void draw(void) {
    int32_t age = ph_scene_age();
    ph_sprite_draw(SPRITE_TITLE, 0, 0, 0);
    int behind =
        ph_round(150 * (PH_ONE - ph_ease_out(PH_EASE_CUBIC, ph_ratio(ph_min(age, 80), 80))));
    int bob = ph_round(3 * ph_sin((ph_angle)(age % 256 * 256)));
    ph_sprite_draw(SPRITE_HERO, age / 3 % 4, 84 - behind, 132 + behind / 2 + bob);
    int drop = ph_round(80 * ph_ease_out(PH_EASE_BOUNCE, ph_ratio(ph_min(age, 60), 60)));
    ph_sprite_draw(SPRITE_LOGO, 0, SCREEN_MIDDLE, drop - 38);
    ph_menu_def def;
    describe_menu(&def);
    ph_menu_draw(&PH_SCENE_STATE(title)->menu, &def);
    controls_draw(SCREEN_MIDDLE);
    draw_second_player();
}

PH_SCENE(title, .covers_screen = true, .joinable = true, .start = start, .tick = tick,
         .draw_behind = draw);

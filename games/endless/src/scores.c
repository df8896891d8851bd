/* The high score screen, where a player who has earned a place enters initials. */
#include "look.h"

enum { LETTERS = 26, IDLE_TICKS = 700, KEY_WIDTH = 12 };

/* `place` is the new score's, or PLACES. Its initials are done when `letter` reaches INITIALS. */
PH_FIELDS(scores, (int32_t, place), (int32_t, letter), (int32_t, held_ticks), (int32_t, idle_ticks),
          (ph_menu, menu));

void scores_load(void) {
    PH_GAME_STATE()->best = (high_scores){{{"ACE", 200000, 16},
                                           {"ZAP", 120000, 13},
                                           {"ION", 80000, 10},
                                           {"ORB", 50000, 8},
                                           {"RAY", 30000, 6},
                                           {"JET", 15000, 5},
                                           {"SKY", 8000, 3},
                                           {"CPU", 3000, 2}}};
    PH_LOAD("scores", high_scores, &PH_GAME_STATE()->best);
}

int scores_insert(high_scores *table, high_score entry) {
    int place = PLACES;
    for (; place > 0 && entry.score > table->places[place - 1].score; place--)
        if (place < PLACES) table->places[place] = table->places[place - 1];
    if (place < PLACES) table->places[place] = entry;
    return place;
}

static int insert_current_game(high_scores *table) {
    const game *state = PH_GAME_STATE();
    return scores_insert(table, (high_score){"AAA", state->score, state->wave});
}

void scores_save_so_far(void) {
    high_scores table = PH_GAME_STATE()->best;
    if (!PH_GAME_STATE()->demo && insert_current_game(&table) < PLACES)
        PH_SAVE("scores", high_scores, &table);
}

static void start(void) {
    scores *me = PH_SCENE_STATE(scores);
    game *state = PH_GAME_STATE();
    scores_save_so_far();
    me->place = insert_current_game(&state->best);
    me->letter = me->place < PLACES ? 0 : INITIALS;
    state->score = 0; /* It is in the table now, and must not go in twice. */
}

static ph_menu_item letter_key(int letter) {
    return (ph_menu_item){.rect = {4 + letter * KEY_WIDTH, 170, KEY_WIDTH, 15}};
}

/* For the mouse and fingers: a key for each letter, and then the whole screen to go on. */
static const ph_menu_style silent = {0};
static const ph_menu_def alphabet = {.item = letter_key, .count = LETTERS, .style = &silent};
static const ph_menu_def anywhere = {.items = {{.rect = {0, 0, 320, 200}}}, .style = &silent};

static void enter_initials(scores *me) {
    char *initial = &PH_GAME_STATE()->best.places[me->place].initials[me->letter];
    int step = ph_player_held(PH_ANY_PLAYER, PH_UP) - ph_player_held(PH_ANY_PLAYER, PH_DOWN);
    me->held_ticks = step ? me->held_ticks + 1 : 0;
    if (me->held_ticks == 1 || (me->held_ticks > 20 && me->held_ticks % 6 == 0)) {
        *initial = (char)('A' + (*initial - 'A' + step + LETTERS) % LETTERS);
        PH_SAVE("scores", high_scores, &PH_GAME_STATE()->best);
        ph_sound_play(SOUND_MOVE);
    }
    ph_menu_event key = ph_menu_tick(&me->menu, &alphabet);
    bool clicked = key.chosen && ph_pressed(PH_CLICK);
    if (clicked) {
        *initial = (char)('A' + key.item);
        PH_SAVE("scores", high_scores, &PH_GAME_STATE()->best);
    }
    if (clicked || game_confirmed()) {
        ph_sound_play(++me->letter == INITIALS ? SOUND_BUY : SOUND_CHOOSE);
    } else {
        int move = game_pressed(PH_RIGHT) - (game_pressed(PH_LEFT) || game_pressed(PH_BACK));
        me->letter = ph_clamp(me->letter + move, 0, INITIALS - 1);
    }
}

static void tick(void) {
    scores *me = PH_SCENE_STATE(scores);
    if (ph_scene_age() < FADE_TICKS) return;
    if (me->letter < INITIALS)
        enter_initials(me);
    else if (ph_menu_tick(&me->menu, &anywhere).chosen || game_confirmed() ||
             game_pressed(PH_BACK) || ++me->idle_ticks > IDLE_TICKS)
        ph_scene_fade(&title_scene, ph_ticks(FADE_TICKS));
}

static void draw_place(int place, const scores *me) {
    const high_score *entry = &PH_GAME_STATE()->best.places[place];
    int y = 58 + place * 13;
    ph_font_id font = place == me->place ? FONT_LABEL_GOLD : FONT_LABEL;
    ph_sprite_draw_window(SPRITE_SLOT, place == me->place, (ph_rect){68, y - 2, 184, 12});
    LABEL(86, y, font, RIGHT, "%d.", place + 1);
    for (int i = 0; i < INITIALS; i++) {
        bool cursor = place == me->place && i == me->letter;
        LABEL(100 + i * 9, y, cursor ? FONT_LABEL : font, CENTER, "%c", entry->initials[i]);
        if (cursor && blink()) ph_draw_rect((ph_rect){96 + i * 9, y + 8, 7, 1}, PH_WHITE);
    }
    LABEL(168, y, font, RIGHT, "%d", entry->wave);
    LABEL(246, y, font, RIGHT, "%d", entry->score);
}

static void draw_alphabet(char current) {
    for (int letter = 0; letter < LETTERS; letter++) {
        ph_rect key = letter_key(letter).rect;
        bool lit = 'A' + letter == current;
        ph_sprite_draw_window(SPRITE_SLOT, lit, key);
        LABEL(key.x + KEY_WIDTH / 2, key.y + 4, lit ? FONT_LABEL_GOLD : FONT_LABEL, CENTER, "%c",
              'A' + letter);
    }
}

static void draw(void) {
    const scores *me = PH_SCENE_STATE(scores);
    ph_sprite_draw(SPRITE_TITLE, 0, 0, 0);
    LABEL(SCREEN_MIDDLE, 13, FONT_HEADING_FIRE, CENTER, "HIGH SCORES");
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){60, 36, 200, 132});
    ph_text_style heading = {.color = DIM, .align = PH_ALIGN_RIGHT};
    ph_text_draw_styled(122, 44, &heading, "Pilot");
    ph_text_draw_styled(168, 44, &heading, "Wave");
    ph_text_draw_styled(246, 44, &heading, "Score");
    for (int place = 0; place < PLACES; place++) draw_place(place, me);
    const ph_text_style hint = {.outline = PH_BLACK, .align = PH_ALIGN_CENTER};
    const char *fire = ph_prompt(PH_PLAYER_1, PH_FIRE);
    if (me->letter < INITIALS) {
        draw_alphabet(PH_GAME_STATE()->best.places[me->place].initials[me->letter]);
        ph_text_draw_styled(SCREEN_MIDDLE, 188, &hint, "Up and down pick a letter. %s takes it.",
                            fire);
    } else {
        ph_text_draw_styled(SCREEN_MIDDLE, 178, &hint, "Press %s", fire);
    }
}

PH_SCENE(scores, .covers_screen = true, .start = start, .tick = tick, .draw_behind = draw);

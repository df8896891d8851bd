/* The high score screen, where a player who has earned a place enters initials. */
#include "initials.h"
#include "look.h"

enum { IDLE_TICKS = 700 };

#define UNSIGNED "---"

/* `place` is the new score's, or PLACES. */
PH_FIELDS(scores, (int32_t, place), (bool, signing), (initials_entry, initials),
          (int32_t, idle_ticks));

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
    return scores_insert(table, (high_score){UNSIGNED, state->score, state->wave});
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
    me->signing = me->place < PLACES;
    state->score = 0; /* It is in the table now, and must not go in twice. */
}

/* Each letter is saved at once, in case the player closes the window. */
static void sign(scores *me) {
    int32_t before = me->initials.count;
    me->signing = !initials_tick(&me->initials);
    if (!me->signing) ph_sound_play(SOUND_BUY);
    if (me->initials.count == before && me->signing) return;
    high_scores *table = &PH_GAME_STATE()->best;
    ph_format(table->places[me->place].initials, INITIALS + 1, "%s",
              me->initials.count ? me->initials.text : UNSIGNED);
    PH_SAVE("scores", high_scores, table);
}

static void tick(void) {
    scores *me = PH_SCENE_STATE(scores);
    if (ph_scene_age() < FADE_TICKS) return;
    if (me->signing)
        sign(me);
    else if (game_dismissed() || ++me->idle_ticks > IDLE_TICKS)
        ph_scene_fade(&title_scene, ph_ticks(FADE_TICKS));
}

static void draw_place(int place, const scores *me) {
    const high_score *entry = &PH_GAME_STATE()->best.places[place];
    int y = 58 + place * 13;
    ph_font_id font = place == me->place ? FONT_LABEL_GOLD : FONT_LABEL;
    ph_sprite_draw_window(SPRITE_SLOT, place == me->place, (ph_rect){68, y - 2, 184, 12});
    LABEL(86, y, font, RIGHT, "%d.", place + 1);
    for (int i = 0; i < INITIALS && entry->initials[i]; i++)
        LABEL(100 + i * 9, y, font, CENTER, "%c", entry->initials[i]);
    LABEL(168, y, font, RIGHT, "%d", entry->wave);
    LABEL(246, y, font, RIGHT, "%d", entry->score);
}

static const ph_text_style hint = {.outline = PH_BLACK, .align = PH_ALIGN_CENTER};

static void draw_table(const scores *me) {
    LABEL(SCREEN_MIDDLE, 13, FONT_HEADING_FIRE, CENTER, "HIGH SCORES");
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){60, 36, 200, 132});
    ph_text_style heading = {.color = DIM, .align = PH_ALIGN_RIGHT};
    ph_text_draw_styled(122, 44, &heading, "Pilot");
    ph_text_draw_styled(168, 44, &heading, "Wave");
    ph_text_draw_styled(246, 44, &heading, "Score");
    for (int place = 0; place < PLACES; place++) draw_place(place, me);
    ph_text_draw_styled(SCREEN_MIDDLE, 178, &hint, "[%s] go on",
                        ph_prompt(PH_PLAYER_1, PH_CONFIRM));
}

static void draw_signing(const scores *me) {
    LABEL(SCREEN_MIDDLE, 5, FONT_HEADING_FIRE, CENTER, "HIGH SCORE!");
    LABEL(SCREEN_MIDDLE, 25, FONT_LABEL_GOLD, CENTER, "NUMBER %d WITH %d", me->place + 1,
          PH_GAME_STATE()->best.places[me->place].score);
    initials_draw(&me->initials);
    ph_text_draw_styled(SCREEN_MIDDLE, 189, &hint, "Type or pick your initials, and then OK");
}

static void draw(void) {
    const scores *me = PH_SCENE_STATE(scores);
    ph_sprite_draw(SPRITE_TITLE, 0, 0, 0);
    if (me->signing)
        draw_signing(me);
    else
        draw_table(me);
}

PH_SCENE(scores, .covers_screen = true, .start = start, .tick = tick, .draw_behind = draw);

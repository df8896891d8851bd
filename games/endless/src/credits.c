/* The credits, where the cast takes a bow. */
#include "look.h"
#include "waves.h"

enum { CAST = 8, COLUMNS = 4 };

static void start(void) {
    for (int i = 0; i < CAST; i++)
        ph_spawn(&portrait_kind, ph_vec(55 + i % COLUMNS * 70, 54 + i / COLUMNS * 56))->anim =
            ph_anim_of(ph_kind_from_id(PH_DATA(foe, DATA_FOES, i)->kind)->sprite);
}

static void tick(void) {
    if (game_dismissed()) ph_scene_fade(&title_scene, ph_ticks(FADE_TICKS));
}

static void draw(void) {
    static const char *const names[CAST] = {"SPIKEY", "GUNNER", "DIVER",  "SPLITTER",
                                            "WARDEN", "MINER",  "LANCER", "CARRIER"};
    ph_text_style small = {.color = PALE, .shadow = PH_BLACK, .align = PH_ALIGN_CENTER};
    ph_sprite_draw(SPRITE_TITLE, 0, 0, 0);
    LABEL(SCREEN_MIDDLE, 5, FONT_HEADING_FIRE, CENTER, "CREDITS");
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){12, 26, 296, 126});
    for (int i = 0; i < CAST; i++)
        LABEL(55 + i % COLUMNS * 70, 74 + i / COLUMNS * 58, FONT_LABEL_GOLD, CENTER, "%s",
              names[i]);
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){12, 154, 296, 40});
    ph_text_draw_styled(SCREEN_MIDDLE, 163, &small,
                        "Code, art, music and sound by the Phosphor project.\n"
                        "All of it is yours to reuse, under the MIT licence.");
}

PH_KIND(portrait, .sprite = SPRITE_SPIKEY);

PH_SCENE(credits, .covers_screen = true, .start = start, .tick = tick, .draw_behind = draw);

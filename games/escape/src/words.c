#include "words.h"

const ph_text_style heading = {.font = FONT_HEADING, .align = PH_ALIGN_CENTER};
const ph_text_style centered = {
    .color = PH_RGB(0xdfecec), .shadow = PH_RGB(0x07050f), .align = PH_ALIGN_CENTER, .wrap = 272};
const ph_text_style in_window = {.color = PH_RGB(0xdfecec), .align = PH_ALIGN_CENTER, .wrap = 272};
const ph_text_style plain = {.color = PH_RGB(0xb3c5cf)};
const ph_text_style gold_text = {.color = PH_RGB(0xf5c542)};
const ph_text_style figures = {.font = FONT_FIGURES};
const ph_text_style figures_right = {.font = FONT_FIGURES, .align = PH_ALIGN_RIGHT};

time_text time_text_of(int32_t ticks) {
    static const int32_t places[] = {60000, 6000, 1000, 100, 10, 1};
    /* A tick is 1.6 hundredths of a second. */
    int32_t left = ph_min(ticks, 374999) * 8 / 5;
    time_text result = {0};
    char *next = result.text;
    for (int i = left < places[0]; i < (int)PH_COUNT(places); i++) {
        *next++ = (char)('0' + left / places[i]);
        left %= places[i];
        if (i == 1 || i == 3) *next++ = i == 1 ? ':' : '.';
    }
    return result;
}

void controls_draw(void) {
    static const ph_text_style style = {.color = PH_RGB(0xdfecec),
                                        .outline = PH_RGB(0x07050f),
                                        .align = PH_ALIGN_CENTER,
                                        .wrap = 312};
    char text[128];
    ph_format(text, sizeof text, "[%s] steer   Hold [%s] to fly   [%s] pause",
              ph_direction_prompt(PH_PLAYER_1), ph_prompt(PH_PLAYER_1, PH_JUMP),
              ph_prompt(PH_PLAYER_1, PH_PAUSE));
    int height = ph_text_measure(&style, "%s", text).height;
    ph_text_draw_styled(MIDDLE, ph_screen_height() - 2 - height, &style, "%s", text);
}

void flyer_draw(int x, int y) {
    enum { FIRST_FLYING_FRAME = 16 };
    int32_t age = ph_scene_age() % 256;
    y += ph_round(5 * ph_sin((ph_angle)(age * 512)));
    for (int i = 0; i < 5; i++) {
        int along = 7 * i + age % 8;
        ph_sprite_draw(SPRITE_PUFF, i, x - 7 - along, y + 9 + along / 3);
    }
    ph_sprite_draw(SPRITE_FLAME, age / 2 % 4, x - 5, y - 6);
    ph_sprite_draw(SPRITE_HERO, FIRST_FLYING_FRAME + age / 4 % 4, x, y);
}

#include "bosses/boss.h"
#include "look.h"

enum { PANEL_MIDDLE = FIELD_WIDTH + 29, PANEL_RIGHT = FIELD_WIDTH + 54 };

void pips_draw(item which, int x, int y, int spacing) {
    for (int i = 0; i < items[which].most; i++)
        ph_sprite_draw(SPRITE_PIP, i < item_owned(which) ? (int)which : ITEM_COUNT, x + i * spacing,
                       y);
}

static void draw_boss_bar(const ph_actor *boss) {
    enum { LEFT = 42, WIDTH = 180 };
    int length = ph_ceil(boss_health_left(boss) * ph_min(boss->age * 3, WIDTH));
    ph_sprite_draw_window(SPRITE_SLOT, 0, (ph_rect){LEFT - 2, 2, WIDTH + 4, 9});
    ph_sprite_draw_window(SPRITE_BAR, boss->flash > 0, (ph_rect){LEFT, 4, length, 5});
    for (int third = 1; third < 3; third++)
        ph_draw_rect((ph_rect){LEFT + WIDTH * third / 3, 3, 1, 7}, PALE);
}

void panel_draw(void) {
    const game *state = PH_GAME_STATE();
    ph_sprite_draw(SPRITE_PANEL, 0, FIELD_WIDTH, 0);
    LABEL(PANEL_RIGHT, 12, FONT_LABEL, RIGHT, "%d", state->score);
    LABEL(PANEL_MIDDLE, state->wave < 1000 ? 34 : 38,
          state->wave < 1000 ? FONT_HEADING : FONT_LABEL, CENTER, "%d", state->wave);
    for (int i = 0; i < state->ships; i++)
        ph_sprite_draw(SPRITE_LIFE, 0, PANEL_MIDDLE + (2 * i + 1 - state->ships) * 5, 72);
    for (int i = 0; i < items[ITEM_SHIELD].most; i++)
        ph_sprite_draw(SPRITE_CHARGE, i >= state->charges, FIELD_WIDTH + 10 + i * 13, 91);
    LABEL(PANEL_RIGHT, 112, FONT_LABEL_GOLD, RIGHT, "%d", state->credits);
    for (item each = 0; each < ITEM_SHIELD; each++)
        pips_draw(each, FIELD_WIDTH + 19, 133 + 10 * (int)each, 7);

    const ph_actor *boss = boss_present();
    if (boss) draw_boss_bar(boss);
}

void controls_draw(int middle) {
    const ph_text_style style = {
        .color = PALE, .outline = PH_BLACK, .align = PH_ALIGN_CENTER, .wrap = FIELD_WIDTH - 4};
    char text[128];
    ph_format(text, sizeof text, "[%s] steer   Hold [%s] to shoot   [%s] pause",
              ph_direction_prompt(PH_PLAYER_1), ph_prompt(PH_PLAYER_1, PH_FIRE),
              ph_prompt(PH_PLAYER_1, PH_PAUSE));
    int height = ph_text_measure(&style, "%s", text).height;
    ph_text_draw_styled(middle, FIELD_HEIGHT - 2 - height, &style, "%s", text);
}

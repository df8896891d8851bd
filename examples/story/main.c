/* Text: a font from a picture, alignment, wrapping, and a window in which words type themselves. */
#include "assets.h"

#include <phosphor.h>

static const char *const pages[] = {
    "Night fell on the valley, and one by one the lamps went out. Only the old café by the bridge "
    "still had a light in its window.",
    "“Come in,” said a voice. “The kettle is on, and I have not had a visitor in three hundred "
    "years.”",
};

enum { TICKS_A_PAGE = 360 };

static void draw(void) {
    int page = ph_scene_age() / TICKS_A_PAGE % PH_COUNT(pages), age = ph_scene_age() % TICKS_A_PAGE;
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
    ph_text_style heading = {.font = FONT_HEADING, .align = PH_ALIGN_CENTER, .shadow = PH_BLACK};
    ph_text_draw_styled(160, 56, &heading, "CHAPTER %d", page + 1);

    /* The window is as tall as the text needs. */
    ph_text_style prose = {.wrap = 230, .line_spacing = 2, .reveal = 1 + age / 2};
    int height = ph_text_measure(&prose, "%s", pages[page]).height;
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){18, 126, 284, height + 24});
    ph_sprite_draw(SPRITE_GHOST, age / 8 % ph_sprite_frame_count(SPRITE_GHOST), 40, 158);
    ph_text_draw_styled(60, 138, &prose, "%s", pages[page]);
}

PH_SCENE(story, .covers_screen = true, .draw = draw);

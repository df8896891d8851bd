/* The scenery, the panel and the text styles that the screens share. */
#ifndef ENDLESS_LOOK_H
#define ENDLESS_LOOK_H

#include "game.h"

/** Draws text in one of the game's fonts, aligned LEFT, CENTER or RIGHT. */
#define LABEL(x, y, font_id, side, ...)                                                            \
    ph_text_draw_styled(x, y, &(ph_text_style){.font = (font_id), .align = PH_ALIGN_##side},       \
                        __VA_ARGS__)

#define PALE PH_RGB(0xb3c5cf)
#define DIM PH_RGB(0x66778f)

/** The fields of a ph_menu_style. */
#define MENU_STYLE                                                                                 \
    .window = SPRITE_WINDOW, .title = PH_RGB(0xf0c53c), .text = PH_RGB(0x8a9db0),                  \
    .selected = PH_RGB(0xfffbd0), .highlight = PH_RGB(0x1f3694), .padding = 9,                     \
    .move_sound = SOUND_MOVE, .choose_sound = SOUND_CHOOSE, .back_sound = SOUND_MOVE

/** The same for a grid of keys. */
#define KEYS_STYLE MENU_STYLE, .font = FONT_LABEL_PLAIN, .button = SPRITE_SLOT

/** THUMB is the height of a key. */
enum { SCREEN_MIDDLE = 160, FADE_TICKS = 20, THUMB = 26 };

/** How far the ship has come, in pixels of the nearest stars, and how fast it goes. */
PH_FIELDS(voyage, (uint32_t, sixteenths), (int32_t, speed));

/** Speeds in sixteenths of a pixel a tick. */
enum { CRUISING = 24, WARPING = 200 };

/** Advances by a tick, easing towards `speed`. */
void voyage_advance(voyage *trip, int32_t speed);

/** Paints the whole field with the sky of `wave`. */
void backdrop_draw(const voyage *trip, int32_t wave);

/** Draws the panel, and a boss's health. */
void panel_draw(void);

/** Says how the first player steers, fires and pauses, at the foot of the screen about `middle`. */
void controls_draw(int middle);

/** Draws a row of lights for what the player owns of an item. */
void pips_draw(item which, int x, int y, int spacing);

/** Whether something that blinks is lit just now. */
static inline bool blink(void) {
    return ph_scene_age() % 48 < 32;
}

#endif

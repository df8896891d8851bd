/* The lettering and ornaments that the scenes share. */
#ifndef ESCAPE_WORDS_H
#define ESCAPE_WORDS_H

#include "game.h"

enum { MIDDLE = 160 };

extern const ph_text_style heading, centered, in_window, plain, gold_text, figures, figures_right;

typedef struct time_text {
    char text[9];
} time_text;

/** Minutes, seconds and hundredths, such as "1:07.20", up to 99 minutes. */
time_text time_text_of(int32_t ticks);

/** Says how to steer, fly and pause, at the foot of the screen. */
void controls_draw(void);

/** Draws the hero in flight, bobbing about a place on the screen. */
void flyer_draw(int x, int y);

#endif

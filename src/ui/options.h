/* The stock options, which the loop runs in place of the game's ticks. */
#ifndef PH_UI_OPTIONS_H
#define PH_UI_OPTIONS_H

#include <phosphor/input.h>

/** Another stock screen, which shows in the same way. Only `tick` and `draw` are needed. */
typedef struct ph_options_page {
    void (*open)(void), (*close)(void);
    bool (*tick)(ph_input input, uint32_t pressed); /**< False closes it. */
    void (*draw)(void);
    bool (*typing)(void);
} ph_options_page;

void ph_options_open_page(const ph_options_page *page);

/** Whether a text field has the keyboard. */
bool ph_options_typing(void);

/** Closes the options, and says whether ph_options_open may show them from now on. */
void ph_options_allow(bool allowed);

/** While muted, ph_options_open does nothing. It is for ticks that are not this player's doing. */
void ph_options_mute(bool muted);

/** Leaves that row out, for a machine that cannot switch. */
void ph_options_omit_fullscreen(void);

bool ph_options_showing(void);

void ph_options_tick(ph_input input, uint32_t pressed);

void ph_options_draw(void);

#endif

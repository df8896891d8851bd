/* A text field for the stock screens, which are outside the simulation. */
#ifndef PH_UI_TEXT_FIELD_H
#define PH_UI_TEXT_FIELD_H

#include <phosphor/input.h>
#include <phosphor/text_field.h>

/** ph_text_field_tick on input that is not the game's. */
ph_text_field_event ph_text_field_step(ph_text_field *field, const ph_text_field_def *def,
                                       ph_input input, uint32_t pressed);

/** ph_text_field_draw with no blinking. */
void ph_text_field_draw_with_caret(const ph_text_field *field, const ph_text_field_def *def,
                                   bool caret_shows);

#endif

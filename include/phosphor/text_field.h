/* A text field takes a name or a word from the keyboard, a gamepad or a phone. Keep a ph_text_field
 * in the scene's state, and give the same description to the tick and to the drawing.
 *
 *     static const ph_text_field_def name = {.rect = {100, 90, 120, 22}, .length = 12};
 *
 *     if (ph_text_field_tick(&me->name, &name).done) greet(me->name.text);
 *
 * On a gamepad, up and down turn the letter at the caret, left and right move, and fire erases.
 * While a field is ticked, the keys that type press no actions.
 */
#ifndef PHOSPHOR_TEXT_FIELD_H
#define PHOSPHOR_TEXT_FIELD_H

#include "draw.h"
#include "fields.h"

enum { PH_MAX_TEXT_FIELD_LENGTH = 32 };

typedef struct ph_text_field_def {
    ph_rect rect;        /**< On the screen. */
    int length;          /**< The most characters; 0 for PH_MAX_TEXT_FIELD_LENGTH. */
    const char *letters; /**< Those that it takes, in a gamepad's order; NULL to take any. */
} ph_text_field_def;

/** A field's state. Zeroed, it is empty. The game may write `text`. */
/* clang-format off */
PH_STRUCT_(ph_text_field,
    (char, text, 4 * PH_MAX_TEXT_FIELD_LENGTH + 1),
    (int32_t, after_caret), /**< How many characters there are from the caret on. */
    (int32_t, held_ticks, PH_INTERNAL_),
    (bool, open, PH_INTERNAL_));
/* clang-format on */

/** What the players did on a tick. */
/* clang-format off */
PH_STRUCT_(ph_text_field_event,
    (bool, changed),
    (bool, done), /**< They confirmed. Spaces at the end have been removed. */
    (bool, back));
/* clang-format on */

/** Edits the text by this tick's input, from any player. On its first tick, and the first after it
 *  was done, it takes no actions, since the press that led to it may be fresh. */
ph_text_field_event ph_text_field_tick(ph_text_field *field, const ph_text_field_def *def);

/** Draws the field in the game's menu style, in the screen's coordinates. */
void ph_text_field_draw(const ph_text_field *field, const ph_text_field_def *def);

#endif

/* Where a line of text may be broken, by the rules of Unicode's annex 14. Each glyph has its
 * character's class from the packer, so the engine needs no table of characters. */
#ifndef PH_GFX_LINE_BREAK_H
#define PH_GFX_LINE_BREAK_H

#include "pack/font_format.h"

#include <stdbool.h>

/** What the rules need to know of the text so far. Zeroed, it is at the start of a line. */
typedef struct ph_line_breaker {
    uint8_t before; /**< The class of the last character that is not a space or a mark. */
    bool started, after_space, after_joiner;
} ph_line_breaker;

/** Whether a line may break before the next character, which has this class. */
bool ph_line_may_break(ph_line_breaker *breaker, ph_break_class next);

#endif

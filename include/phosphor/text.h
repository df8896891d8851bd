/* Text is UTF-8, formatted as by printf. The built-in font covers Latin-1.
 *
 *     ph_text_draw(4, 4, "Score %d", score);
 *     ph_text_draw_styled(160, 90, &(ph_text_style){.align = PH_ALIGN_CENTER}, "Game over");
 *
 * `y` is the top of the first line, and "\n" starts another. A character that the font lacks is
 * drawn as "?". A format is a literal; draw any other text with the format "%s".
 *
 * In a game with translations, text is put into the player's language as it is drawn. The game
 * itself only ever holds the language that it is written in, so it plays alike in all of them.
 */
#ifndef PHOSPHOR_TEXT_H
#define PHOSPHOR_TEXT_H

#include "draw.h"
#include "fields.h"
#include "id.h"

/** Whether `x` is the left end, the middle or the right end of each line. */
typedef enum ph_alignment { PH_ALIGN_LEFT, PH_ALIGN_CENTER, PH_ALIGN_RIGHT } ph_alignment;

/* clang-format off */
PH_STRUCT_(ph_text_style,
    (ph_font_id, font),  /**< 0 for the built-in font */
    (ph_color, color),   /**< 0 for white, or for the font's own colours if it has any */
    (ph_color, shadow),  /**< One pixel down and right. */
    (ph_color, outline), /**< One pixel all round. */
    (ph_alignment, align),
    (int, wrap),         /**< Breaks lines to fit this many pixels; 0 for no limit. */
    (int, line_spacing), /**< Pixels to add between lines. */
    (int, scale),        /**< A whole number up to 64; 0 for 1. Below 0 nothing is drawn. */
    (int, reveal), /**< Draws just so many characters, where they lie in the whole; 0 for all. */
    (bool, verbatim));   /**< It is never translated, as suits a name that the player typed. */
/* clang-format on */

/** Draws white text in the built-in font. */
void ph_text_draw(int x, int y, const char *format, ...) PH_PRINTF(3, 4);

/** Draws text in a style. NULL is the plain style. */
void ph_text_draw_styled(int x, int y, const ph_text_style *style, const char *format, ...)
    PH_PRINTF(4, 5);

/** The rectangle that the lines would take if drawn at (0, 0), without shadow or outline. Outside
 *  draw hooks it is large enough for each of the game's languages, whichever the player chose. */
ph_rect ph_text_measure(const ph_text_style *style, const char *format, ...) PH_PRINTF(2, 3);

/** How many characters `text` has. With that `reveal`, all of it shows, in any language. */
int ph_text_count(const char *text);

/** Pixels from the top of one line to the top of the next. */
int ph_text_line_height(const ph_text_style *style);

#endif

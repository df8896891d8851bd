/* Formats text, has it translated, and breaks it into lines. */
#include "base/bytes.h"
#include "gfx/font.h"
#include "gfx/language.h"
#include "gfx/line_break.h"
#include "gfx/screen.h"

#include <phosphor/log.h>

enum { FIRST_BUFFER_SIZE = 256, LONGEST_CHARACTER = 4, MAX_SCALE = 64 };

PH_PRINTF(1, 0) static const char *formatted(const char *format, va_list arguments) {
    if (format[0] == '%' && format[1] == 's' && format[2] == '\0') {
        const char *text = va_arg(arguments, const char *);
        return text ? text : "";
    }
    /* Text that ends within a character's length of the buffer's end may have been cut. */
    for (size_t size = FIRST_BUFFER_SIZE;; size *= 2) {
        PH_ARRAY_RESERVE(&ph_text.formatted, size, "text");
        size = (size_t)ph_text.formatted.capacity;
        va_list copy;
        va_copy(copy, arguments);
        const char *text = ph_format_list(ph_text.formatted.items, size, format, copy);
        va_end(copy);
        if (ph_text_length(text) + LONGEST_CHARACTER < size) return text;
    }
}

/* The result's scale is 0 for text that has shrunk to nothing. */
static ph_text_style completed(const ph_text_style *given) {
    ph_text_style style = given ? *given : (ph_text_style){0};
    PH_REQUIRE(style.scale <= MAX_SCALE,
               "a text's scale is %d; use a whole number up to %d, not a ph_fix", style.scale,
               MAX_SCALE);
    style.scale = style.scale ? ph_clamp(style.scale, 0, MAX_SCALE) : 1;
    return style;
}

static ph_text_line whole_line(const ph_font *font, const char *start) {
    ph_text_line line = {.start = start, .end = start};
    for (const ph_glyph *last = NULL; *line.end != '\0';) {
        const char *after = line.end;
        const ph_glyph *glyph = ph_font_next(font, &after);
        if (glyph->break_class == PH_BREAK_NEW_LINE) {
            line.next = after;
            break;
        }
        line.width += ph_font_kerning(font, last, glyph) + glyph->advance;
        line.end = after;
        last = glyph;
    }
    return line;
}

/* Goes on from the end of `line`, whose last glyph is `last`, and breaks at the last place that
 * Unicode allows and that fits. Spaces before a break are no part of the line. If it has to break
 * and finds no such place, it gives all that fits, and false. */
static bool break_line(const ph_font *font, ph_text_line *result, const ph_glyph *last,
                       int32_t limit) {
    ph_text_line line = *result, trimmed = line, broken = {0};
    ph_line_breaker breaker = {0};
    if (last) ph_line_may_break(&breaker, last->break_class);
    while (*line.end != '\0') {
        const char *after = line.end;
        const ph_glyph *glyph = ph_font_next(font, &after);
        if (glyph->break_class == PH_BREAK_NEW_LINE) {
            line.next = after;
            break;
        }
        if (ph_line_may_break(&breaker, glyph->break_class)) {
            bool hyphenated = last && last->break_class == PH_BREAK_SOFT_HYPHEN;
            int32_t width = trimmed.width + (hyphenated ? font->ascii['-']->advance : 0);
            if (width <= limit || !hyphenated)
                broken = (ph_text_line){line.start, trimmed.end, line.end, width, hyphenated};
        }
        int32_t width = line.width + ph_font_kerning(font, last, glyph) + glyph->advance;
        bool is_space = glyph->break_class == PH_BREAK_SPACE;
        if (!is_space && glyph->advance > 0 && width > limit && line.width > 0) {
            line.next = line.end;
            *result = broken.start ? broken : line;
            return broken.start != NULL;
        }
        line.end = after;
        line.width = width;
        if (glyph->advance > 0 && !is_space) trimmed.width = width;
        if (!is_space) trimmed.end = after;
        last = glyph;
    }
    trimmed.next = line.next;
    *result = line.width > limit ? trimmed : line;
    return true;
}

/* The rules cost far more than widths do, and after a letter they need nothing that came before it.
 * So the words that fit are only measured, and the rules take over at the end of the last. A word
 * that is wider than the limit breaks anywhere. */
static ph_text_line wrapped_line(const ph_font *font, const char *start, int32_t limit) {
    ph_text_line words = {.start = start, .end = start};
    const ph_glyph *last = NULL, *last_of_words = NULL;
    int32_t width = 0;
    for (const char *at = start; *at != '\0' && width <= limit;) {
        const char *before = at;
        const ph_glyph *glyph = ph_font_next(font, &at);
        if (glyph->break_class != PH_BREAK_LETTER) {
            if (glyph->break_class == PH_BREAK_NEW_LINE) break;
            if (last && last->break_class == PH_BREAK_LETTER && last->advance > 0) {
                words.end = before;
                words.width = width;
                last_of_words = last;
            }
        }
        width += ph_font_kerning(font, last, glyph) + glyph->advance;
        last = glyph;
    }
    if (break_line(font, &words, last_of_words, limit)) return words;
    ph_text_line line = {.start = start, .end = start};
    break_line(font, &line, NULL, limit);
    return line;
}

static ph_text_line next_line(const ph_font *font, const char *text, const ph_text_style *style) {
    return style->wrap > 0 ? wrapped_line(font, text, style->wrap / style->scale)
                           : whole_line(font, text);
}

static int32_t line_left(int32_t width, ph_alignment align) {
    return align == PH_ALIGN_RIGHT ? -width : align == PH_ALIGN_CENTER ? -(width / 2) : 0;
}

static int32_t line_step(const ph_font *font, const ph_text_style *style) {
    return (int32_t)font->header.line_height * style->scale + style->line_spacing;
}

static const char *after_character(const char *text) {
    if ((uint8_t)*text < PH_ASCII) return text + 1;
    ph_read_wide_character(&text);
    return text;
}

int ph_text_count(const char *text) {
    int count = 0;
    for (; *text != '\0'; text = after_character(text)) count++;
    return count;
}

static const char *in_language(int32_t language, const ph_text_style *style, const char *text) {
    return ph_languages.all.count && !style->verbatim
               ? ph_translate(&ph_languages.all.items[language], text)
               : text;
}

/* Where `text` stops showing. Of a translation, the same share shows as would of its source. */
static const char *first_hidden(const char *text, const char *source, int reveal) {
    int total = text != source && reveal > 0 ? ph_text_count(source) : 0;
    if (total)
        reveal = (int)(((int64_t)ph_min(reveal, total) * ph_text_count(text) + total - 1) / total);
    while (reveal-- > 0 && *text != '\0') text = after_character(text);
    return text;
}

static void draw_hyphen(const ph_font *font, int32_t line_width, ph_point at,
                        const ph_text_style *style) {
    ph_text_line hyphen = whole_line(font, "-");
    at.x += (line_width - hyphen.width) * style->scale;
    ph_text_line_draw(font, &hyphen, at, style);
}

static void draw(int x, int y, const ph_text_style *given, const char *source) {
    ph_text_style style = completed(given);
    if (!style.scale) return;
    const ph_font *font = ph_font_find(style.font);
    ph_point at = ph_on_screen(x, y);
    const char *text = in_language(ph_languages.chosen, &style, source);
    const char *hidden = style.reveal ? first_hidden(text, source, style.reveal) : NULL;
    bool simple = style.wrap <= 0 && style.scale == 1 && !style.outline && !hidden;
    for (; text && (!hidden || text < hidden); at.y += line_step(font, &style)) {
        ph_text_line line;
        bool gathered = simple && ph_text_line_gather(font, text, &line);
        if (!gathered) line = next_line(font, text, &style);
        bool cut = hidden && hidden < line.end;
        if (cut) line.end = hidden;
        ph_point corner = {at.x + line_left(line.width * style.scale, style.align), at.y};
        if (gathered)
            ph_text_line_draw_gathered(font, line.width, corner, &style);
        else
            ph_text_line_draw(font, &line, corner, &style);
        if (line.hyphenated && !cut) draw_hyphen(font, line.width, corner, &style);
        text = line.next;
    }
}

void ph_text_draw(int x, int y, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    draw(x, y, NULL, formatted(format, arguments));
    va_end(arguments);
}

void ph_text_draw_styled(int x, int y, const ph_text_style *style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    draw(x, y, style, formatted(format, arguments));
    va_end(arguments);
}

/* The rectangle that holds the text in each language from `first` to `last`. */
static ph_rect measure(const ph_text_style *given, const char *source, int32_t first,
                       int32_t last) {
    ph_text_style style = completed(given);
    if (!style.scale) return (ph_rect){0};
    const ph_font *font = ph_font_find(style.font);
    int width = 0, most_lines = 0;
    for (int32_t language = first; language <= last; language++) {
        int lines = 0;
        for (const char *text = in_language(language, &style, source); text; lines++) {
            ph_text_line line = next_line(font, text, &style);
            width = ph_max(width, line.width * style.scale);
            text = line.next;
        }
        most_lines = ph_max(most_lines, lines);
    }
    return (ph_rect){line_left(width, style.align), 0, width,
                     most_lines * line_step(font, &style) - style.line_spacing};
}

ph_rect ph_text_measure_largest(const ph_text_style *style, const char *text) {
    return measure(style, text, 0, ph_max(ph_languages.all.count - 1, 0));
}

ph_rect ph_text_measure(const ph_text_style *style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = formatted(format, arguments);
    va_end(arguments);
    return ph_languages.drawing ? measure(style, text, ph_languages.chosen, ph_languages.chosen)
                                : ph_text_measure_largest(style, text);
}

int ph_text_line_height(const ph_text_style *style) {
    ph_text_style whole = completed(style);
    return line_step(ph_font_find(whole.font), &whole);
}

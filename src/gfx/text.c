/* Formats text and breaks it into lines. */
#include "base/bytes.h"
#include "gfx/font.h"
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
    const char *at = start;
    int32_t width = 0;
    while (*at != '\0' && *at != '\n') width += ph_font_next(font, &at)->advance;
    return (ph_text_line){start, at, *at ? at + 1 : NULL, width};
}

/* Breaks at the last space that fits. A word that is wider than the limit breaks anywhere. */
static ph_text_line wrapped_line(const ph_font *font, const char *start, int32_t limit) {
    ph_text_line line = {start, start, NULL, 0}, at_space = {0};
    while (*line.end != '\0' && *line.end != '\n') {
        const char *after = line.end;
        int32_t advance = ph_font_next(font, &after)->advance;
        if (*line.end == ' ') {
            if (line.end > start && line.end[-1] != ' ') at_space = line;
            at_space.next = after;
        } else if (advance > 0 && line.width + advance > limit && line.end > start) {
            line.next = line.end;
            return at_space.start ? at_space : line;
        }
        line.end = after;
        line.width += advance;
    }
    if (line.width > limit && at_space.start) {
        /* Only spaces at the end can have passed the limit. */
        at_space.next = *line.end ? line.end + 1 : NULL;
        return at_space;
    }
    line.next = *line.end ? line.end + 1 : NULL;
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

static const char *after_characters(const ph_font *font, const char *text, int count) {
    while (count-- > 0 && *text != '\0') ph_font_next(font, &text);
    return text;
}

static void draw(int x, int y, const ph_text_style *given, const char *text) {
    ph_text_style style = completed(given);
    if (!style.scale) return;
    const ph_font *font = ph_font_find(style.font);
    ph_point at = ph_on_screen(x, y);
    const char *hidden = style.reveal ? after_characters(font, text, style.reveal) : NULL;
    bool simple = style.wrap <= 0 && style.scale == 1 && !style.outline && !hidden;
    for (; text && (!hidden || text < hidden); at.y += line_step(font, &style)) {
        ph_text_line line;
        bool gathered = simple && ph_text_line_gather(font, text, &line);
        if (!gathered) line = next_line(font, text, &style);
        if (hidden && hidden < line.end) line.end = hidden;
        ph_point corner = {at.x + line_left(line.width * style.scale, style.align), at.y};
        if (gathered)
            ph_text_line_draw_gathered(font, line.width, corner, &style);
        else
            ph_text_line_draw(font, &line, corner, &style);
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

ph_rect ph_text_measure(const ph_text_style *style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = formatted(format, arguments);
    va_end(arguments);

    ph_text_style whole = completed(style);
    if (!whole.scale) return (ph_rect){0};
    const ph_font *font = ph_font_find(whole.font);
    ph_rect size = {.height = -whole.line_spacing};
    for (; text; size.height += line_step(font, &whole)) {
        ph_text_line line = next_line(font, text, &whole);
        size.width = ph_max(size.width, line.width * whole.scale);
        text = line.next;
    }
    size.x = line_left(size.width, whole.align);
    return size;
}

int ph_text_line_height(const ph_text_style *style) {
    ph_text_style whole = completed(style);
    return line_step(ph_font_find(whole.font), &whole);
}

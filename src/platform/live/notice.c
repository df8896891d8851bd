#include "platform/live/notice.h"

#include "platform/platform.h"

#include <phosphor/text.h>
#include <string.h>

enum { MARGIN = 3, LEAST_MICROSECONDS = 1000000, MICROSECONDS_A_LETTER = 60000 };

static char error[1000], line[1000];
static ph_color line_color;
static uint64_t line_until;

void ph_notice_show(ph_color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ph_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    line_color = color;
    line_until = ph_platform_time() + LEAST_MICROSECONDS + strlen(line) * MICROSECONDS_A_LETTER;
}

void ph_notice_error(const char *text) {
    ph_format(error, sizeof error, "%s", text);
    line_until = 0;
}

/* Draws as many whole lines as fit in half the screen, and gives the y below them. */
static int draw_band(int top, ph_color paper, ph_color ink, const char *text, bool full_width) {
    ph_text_style style = {.color = ink, .wrap = ph_max(ph_screen_width() - 2 * MARGIN, 1)};
    ph_rect size = ph_text_measure(&style, "%s", text);
    int line_height = ph_text_line_height(&style);
    int height = ph_min(size.height, ph_screen_height() / 2 / line_height * line_height);
    ph_rect band = {0, top, full_width ? ph_screen_width() : size.width + 2 * MARGIN, height + 3};
    ph_draw_rect(band, paper);
    ph_rect clip = ph_draw_set_clip((ph_rect){0, top + 2, band.width, height});
    ph_text_draw_styled(MARGIN, top + 2, &style, "%s", text);
    ph_draw_set_clip(clip);
    return top + band.height;
}

bool ph_notice_draw(void) {
    int top = 0;
    if (error[0]) {
        top = draw_band(top, PH_RED, PH_WHITE, "Not reloaded. The old version is still running.",
                        true);
        top = draw_band(top, PH_BLACK, PH_WHITE, error, true);
        ph_draw_rect((ph_rect){0, top++, ph_screen_width(), 1}, PH_RED);
    }
    if (ph_platform_time() < line_until)
        top = draw_band(top, PH_DARK_GRAY, line_color, line, false);
    return top > 0;
}

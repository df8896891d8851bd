#include "ui/save_notice.h"

#include "save/notice.h"

#include <phosphor/text.h>

enum { MARGIN = 3 };

void ph_notice_bar_draw(const char *text) {
    int width = ph_screen_width();
    ph_text_style style = {.align = PH_ALIGN_CENTER, .wrap = ph_max(width - 2 * MARGIN, 1)};
    int height = ph_text_measure(&style, "%s", text).height + 2 * MARGIN;
    int top = ph_max(ph_screen_height() - height, 0);
    ph_draw_rect((ph_rect){0, top, width, height}, PH_BLACK);
    ph_draw_rect((ph_rect){0, top, width, 1}, PH_WHITE);
    ph_text_draw_styled(width / 2, top + MARGIN + 1, &style, "%s", text);
}

void ph_save_notice_draw(void) {
    const char *text = ph_saves_notice();
    if (text) ph_notice_bar_draw(text);
}

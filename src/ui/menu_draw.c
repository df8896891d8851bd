#include "ui/menu.h"

#include <phosphor/sprite.h>
#include <phosphor/text.h>

static void draw_window(const ph_menu_style *style, ph_rect rect) {
    if (style->window) {
        ph_sprite_draw_window(style->window, 0, rect);
        return;
    }
    ph_draw_rect(rect, style->fill);
    ph_draw_rect_outline(rect, PH_BLACK);
    ph_draw_rect_outline((ph_rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2},
                         style->border);
}

void ph_menu_draw_window(ph_rect rect) {
    ph_menu_style style = ph_menu_style_of(NULL);
    draw_window(&style, rect);
}

/* `row` is the line of text's whole width, and `align` where in it the text goes. */
static void draw_text(const ph_menu_style *style, ph_rect row, ph_alignment align, ph_color color,
                      const char *text) {
    int along = align == PH_ALIGN_CENTER  ? row.width / 2
                : align == PH_ALIGN_RIGHT ? row.width - PH_MENU_INSET
                                          : PH_MENU_INSET;
    ph_text_style font = {.font = style->font, .color = color, .shadow = PH_BLACK, .align = align};
    ph_text_draw_styled(row.x + along, row.y + 1, &font, "%s", text);
}

static void draw_bar(const ph_menu_item *item, ph_rect row, ph_color color) {
    int x = row.x + row.width - PH_MENU_INSET - item->levels * PH_MENU_NOTCH + 1;
    for (int notch = 0; notch < item->levels; notch++, x += PH_MENU_NOTCH)
        ph_draw_rect((ph_rect){x, row.y + 3, PH_MENU_NOTCH - 1, row.height - 6},
                     notch < item->level ? color : PH_DARK_GRAY);
}

/* An arrowhead that says there are more items that way. */
static void draw_more(const ph_menu_layout *layout, int y, int step) {
    int middle = layout->row.x + layout->row.width / 2;
    for (int reach = 2; reach >= 0; reach--, y += step)
        ph_draw_rect((ph_rect){middle - reach, y, 2 * reach + 1, 1}, layout->style.text);
}

void ph_menu_draw(const ph_menu *menu, const ph_menu_def *def) {
    ph_menu_layout layout = ph_menu_layout_of(def);
    const ph_menu_style *style = &layout.style;
    if (!def->bare) draw_window(style, layout.window);
    ph_rect row = layout.row, heading = row;
    heading.y = layout.window.y + style->padding;
    if (def->title) draw_text(style, heading, PH_ALIGN_CENTER, style->title, def->title);

    bool two_columns = false;
    for (int i = 0; i < layout.count; i++)
        two_columns |= def->items[i].value || def->items[i].levels;
    int top = ph_clamp(menu->top, 0, layout.count - layout.in_view);
    for (int i = top; i < top + layout.in_view; i++, row.y += row.height) {
        const ph_menu_item *item = &def->items[i];
        bool selected = i == menu->selected && !item->disabled;
        ph_color color = item->disabled ? style->disabled
                         : selected     ? style->selected
                                        : style->text;
        if (selected) ph_draw_rect(row, style->highlight);
        draw_text(style, row, two_columns ? PH_ALIGN_LEFT : PH_ALIGN_CENTER, color, item->label);
        if (item->value) draw_text(style, row, PH_ALIGN_RIGHT, color, item->value);
        draw_bar(item, row, color);
    }
    if (top > 0) draw_more(&layout, layout.row.y - 2, -1);
    if (top + layout.in_view < layout.count) draw_more(&layout, row.y + 1, 1);
}

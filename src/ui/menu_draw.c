#include "ui/menu.h"

#include <phosphor/sprite.h>

enum { SCROLL_BAR_WIDTH = 2, LEAST_THUMB = 4, BRACKET = 6 };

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

/* `row` is the whole width that the text may take, and `align` where in it the text goes. */
static void draw_text(const ph_menu_style *style, ph_rect row, ph_alignment align, ph_color color,
                      const char *text) {
    int along = align == PH_ALIGN_CENTER  ? row.width / 2
                : align == PH_ALIGN_RIGHT ? row.width - PH_MENU_INSET
                                          : PH_MENU_INSET;
    ph_text_style font = {.font = style->font, .color = color, .shadow = PH_BLACK, .align = align};
    int down = (row.height - ph_text_line_height(&font)) / 2;
    ph_text_draw_styled(row.x + along, row.y + down, &font, "%s", text);
}

static void draw_bar(const ph_menu_item *item, ph_rect row, ph_color color) {
    int x = row.x + row.width - PH_MENU_INSET - item->levels * PH_MENU_NOTCH + 1;
    for (int notch = 0; notch < item->levels; notch++, x += PH_MENU_NOTCH)
        ph_draw_rect((ph_rect){x, row.y + 3, PH_MENU_NOTCH - 1, row.height - 6},
                     notch < item->level ? color : PH_DARK_GRAY);
}

static void draw_picture(const ph_menu_item *item, ph_rect room) {
    ph_rect canvas = ph_sprite_canvas(item->sprite, item->frame);
    ph_sprite_draw_styled(item->sprite, item->frame,
                          room.x + (room.width - canvas.width) / 2 - canvas.x,
                          room.y + (room.height - canvas.height) / 2 - canvas.y,
                          &(ph_sprite_style){.transparency = item->disabled ? PH_ONE / 2 : 0});
}

/* Without a label, the picture is in the middle and the value in its corner, as a count is. */
static void draw_contents(const ph_menu_layout *layout, const ph_menu_item *item, ph_color color,
                          bool flush_left) {
    ph_rect rest = item->rect, picture = rest;
    if (!item->label) {
        int line = ph_text_line_height(&(ph_text_style){.font = layout->style.font});
        rest = (ph_rect){rest.x + 2, rest.y + rest.height - line - 1, rest.width, line};
    } else if (item->sprite || (flush_left && layout->picture_width)) {
        int own = item->sprite ? ph_sprite_canvas(item->sprite, item->frame).width : 0;
        picture.width = ph_max(layout->picture_width, own);
        picture.x += PH_MENU_INSET;
        rest.x += PH_MENU_INSET + picture.width;
        rest.width -= PH_MENU_INSET + picture.width;
    }
    if (item->sprite) draw_picture(item, picture);
    if (item->label)
        draw_text(&layout->style, rest, flush_left ? PH_ALIGN_LEFT : PH_ALIGN_CENTER, color,
                  item->label);
    if (item->value) draw_text(&layout->style, rest, PH_ALIGN_RIGHT, color, item->value);
    draw_bar(item, rest, color);
}

static void draw_button(const ph_menu_style *style, ph_rect rect, bool selected) {
    if (style->button) {
        ph_sprite_draw_window(style->button, selected && ph_sprite_frame_count(style->button) > 1,
                              rect);
        return;
    }
    ph_draw_rect(rect, selected ? style->highlight : style->fill);
    ph_draw_rect_outline(rect, style->border);
}

/* Marks the corners of a selected button that the game draws itself. */
static void draw_brackets(ph_rect rect, ph_color color) {
    for (int corner = 0; corner < 4; corner++) {
        int right = corner & 1, low = corner >> 1;
        int x = rect.x - 2 + right * (rect.width + 2), y = rect.y - 2 + low * (rect.height + 2);
        ph_draw_rect((ph_rect){x - right * (BRACKET - 2), y, BRACKET, 2}, color);
        ph_draw_rect((ph_rect){x, y - low * (BRACKET - 2), 2, BRACKET}, color);
    }
}

static void draw_scroll_bar(const ph_menu *menu, const ph_menu_layout *layout) {
    ph_rect bar = ph_menu_scroll_bar(layout);
    if (!bar.width) return;
    bar = (ph_rect){bar.x + 1, bar.y, SCROLL_BAR_WIDTH, bar.height};
    ph_draw_rect(bar, PH_DARK_GRAY);
    int thumb = ph_max(bar.height * layout->in_view / layout->rows, LEAST_THUMB);
    bar.y += (int)((int64_t)(bar.height - thumb) * menu->top / (layout->rows - layout->in_view));
    bar.height = thumb;
    ph_draw_rect(bar, layout->style.text);
}

static bool has_more_than_a_label(const ph_menu_item *item) {
    return item->value || item->levels || item->sprite;
}

static void draw_item(const ph_menu *menu, const ph_menu_layout *layout, int index,
                      bool list_flush_left) {
    const ph_menu_style *style = &layout->style;
    ph_menu_item item = ph_menu_item_at(menu, layout, index);
    bool selected = index == menu->selected && !item.disabled, listed = index < layout->listed;
    if (listed && layout->columns == 1) {
        if (selected && style->button) draw_button(style, item.rect, true);
        if (selected && !style->button) ph_draw_rect(item.rect, style->highlight);
    } else if (listed) {
        ph_rect cell = item.rect;
        draw_button(style, (ph_rect){cell.x, cell.y, cell.width - 1, cell.height - 1}, selected);
    } else if (item.label || item.sprite) {
        draw_button(style, item.rect, selected);
    } else {
        if (selected && !(menu->carrying && index == menu->carried))
            draw_brackets(item.rect, style->title);
        return;
    }
    if (menu->carrying && index == menu->carried) return;
    ph_color color = item.disabled ? style->disabled : selected ? style->selected : style->text;
    draw_contents(layout, &item, color, listed ? list_flush_left : has_more_than_a_label(&item));
}

void ph_menu_draw(const ph_menu *menu, const ph_menu_def *def) {
    ph_menu_layout layout = ph_menu_layout_of(def);
    const ph_menu_style *style = &layout.style;
    ph_menu shown = *menu;
    shown.top = ph_clamp(menu->top, 0, layout.rows - layout.in_view);
    if (!def->bare && (layout.listed || def->title)) draw_window(style, layout.window);
    if (def->title) {
        int line = ph_text_line_height(&(ph_text_style){.font = style->font}) + PH_MENU_ROW_GAP;
        ph_rect heading = {layout.window.x, layout.window.y + style->padding, layout.window.width,
                           line};
        draw_text(style, heading, PH_ALIGN_CENTER, style->title, def->title);
    }

    bool flush_left = false;
    for (int i = 0; i < ph_min(layout.listed, PH_MAX_MENU_ITEMS); i++) {
        ph_menu_item item = ph_menu_item_at(&shown, &layout, i);
        flush_left |= has_more_than_a_label(&item);
    }
    int end = ph_min((shown.top + layout.in_view) * layout.columns, layout.listed);
    for (int i = shown.top * layout.columns; i < end; i++)
        draw_item(&shown, &layout, i, flush_left);
    draw_scroll_bar(&shown, &layout);
    for (int i = layout.listed; i < layout.count; i++) draw_item(&shown, &layout, i, false);

    if (!menu->carrying) return;
    ph_menu_item carried = ph_menu_item_at(&shown, &layout, menu->carried);
    carried.rect.x += ph_round(menu->drag.x);
    carried.rect.y += ph_round(menu->drag.y);
    if (carried.label) draw_button(style, carried.rect, false);
    draw_contents(&layout, &carried, style->selected, flush_left);
}

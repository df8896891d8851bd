#include "editor/ui.h"

enum { TEXT_SCALE = 2, TEXT_HEIGHT = 18, TIP_WIDTH = 420 };

void ui_begin(ui *kit, const ui_event *event) {
    kit->drawing = !event;
    kit->event.type = UI_NOTHING;
    if (event) {
        kit->event = *event;
        kit->still_since = kit->now;
    }
    if (kit->event.type == UI_RELEASE) kit->dragged = NULL;
    kit->blocked = kit->focus_seen = false;
    g_string_truncate(kit->tip, 0);
    ui_clip(kit, kit->screen);
}

static ph_text_style style_of(ph_color color, int wrap) {
    return (ph_text_style){.color = color,
                           .scale = TEXT_SCALE,
                           .wrap = wrap,
                           .line_spacing = wrap ? UI_LINE - 10 * TEXT_SCALE : 0};
}

static void draw_tip(const ui *kit) {
    ph_text_style style = style_of(UI_TEXT, TIP_WIDTH);
    ph_rect box = ui_inset(ph_text_measure(&style, "%s", kit->tip->str), -UI_GAP - 2);
    box.x = MAX(MIN(kit->event.at.x + 12, kit->screen.width - box.width - 2), 0);
    box.y = kit->event.at.y + 24;
    if (box.y + box.height > kit->screen.height) box.y = kit->event.at.y - box.height - 12;
    ph_draw_rect(box, UI_DESK);
    ph_draw_rect_outline(box, UI_FAINT);
    ph_text_draw_styled(box.x + UI_GAP + 2, box.y + UI_GAP + 2, &style, "%s", kit->tip->str);
}

void ui_end(ui *kit) {
    ui_clip(kit, kit->screen);
    if (!kit->focus_seen) kit->focus = 0;
    if (!kit->drawing) return;
    kit->focus_next = false;
    if (kit->tip->len && kit->now - kit->still_since >= UI_TIP_DELAY) draw_tip(kit);
}

ph_rect ui_cut_left(ph_rect *rect, int width) {
    rect->x += width;
    rect->width -= width;
    return (ph_rect){rect->x - width, rect->y, width, rect->height};
}

ph_rect ui_cut_right(ph_rect *rect, int width) {
    rect->width -= width;
    return (ph_rect){rect->x + rect->width, rect->y, width, rect->height};
}

ph_rect ui_cut_top(ph_rect *rect, int height) {
    rect->y += height;
    rect->height -= height;
    return (ph_rect){rect->x, rect->y - height, rect->width, height};
}

ph_rect ui_cut_bottom(ph_rect *rect, int height) {
    rect->height -= height;
    return (ph_rect){rect->x, rect->y + rect->height, rect->width, height};
}

ph_rect ui_inset(ph_rect rect, int by) {
    return (ph_rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

ph_rect ui_overlap(ph_rect one, ph_rect other) {
    int x = MAX(one.x, other.x), y = MAX(one.y, other.y);
    int width = MIN(one.x + one.width, other.x + other.width) - x;
    int height = MIN(one.y + one.height, other.y + other.height) - y;
    return width > 0 && height > 0 ? (ph_rect){x, y, width, height} : (ph_rect){0};
}

bool ui_contains(ph_rect rect, ph_point point) {
    return ui_overlap(rect, (ph_rect){point.x, point.y, 1, 1}).width;
}

ph_rect ui_clip(ui *kit, ph_rect rect) {
    ph_rect old = kit->clip;
    kit->clip = rect;
    ph_draw_set_clip(kit->drawing ? rect : (ph_rect){0});
    return old;
}

bool ui_hovers(const ui *kit, ph_rect rect) {
    return !kit->blocked && !kit->dragged &&
           ui_contains(ui_overlap(rect, kit->clip), kit->event.at);
}

static bool take(ui *kit, ui_event_type type, int code) {
    if (kit->blocked || kit->event.type != type || kit->event.code != code) return false;
    kit->event.type = UI_NOTHING;
    return true;
}

bool ui_pressed(ui *kit, ph_rect rect) {
    return ui_hovers(kit, rect) && take(kit, UI_PRESS, UI_LEFT);
}

bool ui_key(ui *kit, int code) {
    return take(kit, UI_KEY, code);
}

bool ui_drags(ui *kit, ph_rect rect, const void *owner) {
    if (!ui_pressed(kit, rect)) return kit->dragged == owner && kit->event.type == UI_MOVE;
    kit->dragged = owner;
    return true;
}

void ui_tip(ui *kit, ph_rect rect, const char *text) {
    if (text && ui_hovers(kit, rect)) g_string_assign(kit->tip, text);
}

int ui_text_width(const char *text) {
    ph_text_style style = style_of(0, 0);
    return ph_text_measure(&style, "%s", text).width;
}

void ui_label(ui *kit, ph_rect rect, ph_color color, const char *text) {
    if (!kit->drawing || !ui_overlap(rect, kit->clip).width) return;
    g_autoptr(GString) line = g_string_new_len(text, (gssize)MIN(strcspn(text, "\n"), 400));
    if (ui_text_width(line->str) > rect.width) {
        ui_tip(kit, rect, text);
        while (line->len && ui_text_width(line->str) > rect.width - ui_text_width("..")) {
            const char *last = g_utf8_find_prev_char(line->str, line->str + line->len);
            g_string_truncate(line, last ? (gsize)(last - line->str) : 0);
        }
        g_string_append(line, "..");
    }
    ph_text_style style = style_of(color, 0);
    ph_text_draw_styled(rect.x, rect.y + (rect.height - TEXT_HEIGHT) / 2, &style, "%s", line->str);
}

void ui_paragraph(ph_rect *rect, ph_color color, const char *text) {
    ph_text_style style = style_of(color, rect->width);
    ph_rect taken = ui_cut_top(rect, ph_text_measure(&style, "%s", text).height + 2 * UI_GAP);
    if (color) ph_text_draw_styled(taken.x, taken.y + UI_GAP, &style, "%s", text);
}

ph_rect ui_heading(ui *kit, ph_rect *panel, const char *text) {
    ph_rect row = ui_cut_top(panel, UI_ROW + UI_GAP);
    ui_cut_top(&row, UI_GAP - 2);
    ph_draw_rect(ui_cut_bottom(&row, 2), UI_RAISED);
    ui_label(kit, row, UI_ACCENT, text);
    return row;
}

bool ui_button(ui *kit, ph_rect rect, ui_look look) {
    bool lit = !look.disabled && ui_hovers(kit, rect);
    ph_rect face = ui_inset(rect, 1);
    ph_draw_rect(face, look.chosen ? UI_CHOSEN : lit ? UI_HOVER : look.flat ? 0 : UI_RAISED);
    if (look.picture)
        icon_draw(look.picture, look.text ? ui_cut_left(&face, UI_ROW + 2) : face, look.disabled);
    if (look.text) {
        int spare = face.width - ui_text_width(look.text);
        ui_cut_left(&face, look.picture ? 2 : look.flat ? UI_GAP : MAX(spare / 2, 2));
        ui_label(kit, face, look.disabled ? PH_GRAY : UI_TEXT, look.text);
    }
    ui_tip(kit, rect, look.tip);
    return !look.disabled && ui_pressed(kit, rect);
}

bool ui_checkbox(ui *kit, ph_rect rect, bool ticked) {
    ph_rect box = ui_inset(ui_cut_left(&rect, UI_ROW), 2);
    ph_draw_rect(box, UI_WELL);
    ph_draw_rect_outline(box, ui_hovers(kit, box) ? UI_FAINT : UI_RAISED);
    if (ticked) icon_draw(ICON_TICK, box, false);
    return ui_pressed(kit, box);
}

ph_rect ui_scroll(ui *kit, ph_rect view, int *offset, int height) {
    if (kit->event.type == UI_WHEEL && ui_hovers(kit, view))
        *offset += kit->event.wheel.y * 2 * UI_ROW;
    int hidden = MAX(height - view.height, 0);
    ph_rect bar = hidden ? ui_cut_right(&view, UI_SCROLLBAR) : (ph_rect){0};
    int thumb = MAX(view.height * view.height / MAX(height, 1), UI_ROW);
    int travel = MAX(bar.height - thumb, 1);
    if (ui_drags(kit, bar, offset))
        *offset = (int)((int64_t)(kit->event.at.y - bar.y - thumb / 2) * hidden / travel);
    *offset = CLAMP(*offset, 0, hidden);
    if (hidden)
        ph_draw_rect((ph_rect){bar.x + 2, bar.y + (int)((int64_t)*offset * travel / hidden),
                               bar.width - 2, thumb},
                     PH_GRAY);
    ui_clip(kit, view);
    return (ph_rect){view.x, view.y - *offset, view.width, height};
}

#include "editor/ui.h"

enum { TEXT_SCALE = 2, TEXT_HEIGHT = 18, TIP_WIDTH = 420 };

void ui_begin(ui *gui, const ui_event *event) {
    gui->drawing = !event;
    gui->event.type = UI_NOTHING;
    if (event) {
        gui->event = *event;
        gui->still_since = gui->now;
    }
    if (gui->event.type == UI_RELEASE) gui->dragged = NULL;
    gui->blocked = gui->focus_seen = false;
    g_string_truncate(gui->tip, 0);
    ui_clip(gui, gui->screen);
}

static ph_text_style style_of(ph_color color, int wrap) {
    return (ph_text_style){.color = color,
                           .scale = TEXT_SCALE,
                           .wrap = wrap,
                           .line_spacing = wrap ? UI_LINE - 10 * TEXT_SCALE : 0};
}

static void draw_tip(const ui *gui) {
    ph_text_style style = style_of(UI_TEXT, TIP_WIDTH);
    ph_rect box = ui_inset(ph_text_measure(&style, "%s", gui->tip->str), -UI_GAP - 2);
    box.x = MAX(MIN(gui->event.at.x + 12, gui->screen.width - box.width - 2), 0);
    box.y = gui->event.at.y + 24;
    if (box.y + box.height > gui->screen.height) box.y = gui->event.at.y - box.height - 12;
    ph_draw_rect(box, UI_BACKGROUND);
    ph_draw_rect_outline(box, UI_FAINT);
    ph_text_draw_styled(box.x + UI_GAP + 2, box.y + UI_GAP + 2, &style, "%s", gui->tip->str);
}

void ui_end(ui *gui) {
    ui_clip(gui, gui->screen);
    if (!gui->focus_seen) gui->focus = 0;
    if (!gui->drawing) return;
    gui->focus_next = false;
    if (gui->tip->len && gui->now - gui->still_since >= UI_TIP_DELAY) draw_tip(gui);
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

ph_rect ui_clip(ui *gui, ph_rect rect) {
    ph_rect old = gui->clip;
    gui->clip = rect;
    ph_draw_set_clip(gui->drawing ? rect : (ph_rect){0});
    return old;
}

bool ui_hovers(const ui *gui, ph_rect rect) {
    return !gui->blocked && !gui->dragged &&
           ui_contains(ui_overlap(rect, gui->clip), gui->event.at);
}

static bool take(ui *gui, ui_event_type type, int code) {
    if (gui->blocked || gui->event.type != type || gui->event.code != code) return false;
    gui->event.type = UI_NOTHING;
    return true;
}

bool ui_pressed(ui *gui, ph_rect rect) {
    return ui_hovers(gui, rect) && take(gui, UI_PRESS, UI_LEFT);
}

bool ui_key(ui *gui, int code) {
    return take(gui, UI_KEY, code);
}

bool ui_drags(ui *gui, ph_rect rect, const void *owner) {
    if (!ui_pressed(gui, rect)) return gui->dragged == owner && gui->event.type == UI_MOVE;
    gui->dragged = owner;
    return true;
}

void ui_tip(ui *gui, ph_rect rect, const char *text) {
    if (text && ui_hovers(gui, rect)) g_string_assign(gui->tip, text);
}

int ui_text_width(const char *text) {
    ph_text_style style = style_of(0, 0);
    return ph_text_measure(&style, "%s", text).width;
}

void ui_label(ui *gui, ph_rect rect, ph_color color, const char *text) {
    if (!gui->drawing || !ui_overlap(rect, gui->clip).width) return;
    g_autoptr(GString) line = g_string_new_len(text, (gssize)MIN(strcspn(text, "\n"), 400));
    if (ui_text_width(line->str) > rect.width) {
        ui_tip(gui, rect, text);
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

ph_rect ui_heading(ui *gui, ph_rect *panel, const char *text) {
    ph_rect row = ui_cut_top(panel, UI_ROW + UI_GAP);
    ui_cut_top(&row, UI_GAP - 2);
    ph_draw_rect(ui_cut_bottom(&row, 2), UI_RAISED);
    ui_label(gui, row, UI_ACCENT, text);
    return row;
}

bool ui_button(ui *gui, ph_rect rect, ui_style style) {
    bool lit = !style.disabled && ui_hovers(gui, rect);
    ph_rect face = ui_inset(rect, 1);
    ph_draw_rect(face, style.chosen ? UI_CHOSEN : lit ? UI_HOVER : style.flat ? 0 : UI_RAISED);
    if (style.picture)
        icon_draw(style.picture, style.text ? ui_cut_left(&face, UI_ROW + 2) : face,
                  style.disabled);
    if (style.text) {
        int spare = face.width - ui_text_width(style.text);
        ui_cut_left(&face, style.picture ? 2 : style.flat ? UI_GAP : MAX(spare / 2, 2));
        ui_label(gui, face, style.disabled ? PH_GRAY : UI_TEXT, style.text);
    }
    ui_tip(gui, rect, style.tip);
    return !style.disabled && ui_pressed(gui, rect);
}

bool ui_checkbox(ui *gui, ph_rect rect, bool ticked) {
    ph_rect box = ui_inset(ui_cut_left(&rect, UI_ROW), 2);
    ph_draw_rect(box, UI_SUNKEN);
    ph_draw_rect_outline(box, ui_hovers(gui, box) ? UI_FAINT : UI_RAISED);
    if (ticked) icon_draw(ICON_TICK, box, false);
    return ui_pressed(gui, box);
}

void ui_scrollbar(ui *gui, ph_rect *view, int *offset, int length, bool across) {
    ph_point wheel = gui->event.wheel;
    if (gui->event.keys & UI_SHIFT) wheel = (ph_point){wheel.y, wheel.x};
    if (gui->event.type == UI_WHEEL && ui_hovers(gui, *view))
        *offset += (across ? wheel.x : wheel.y) * 2 * UI_ROW;
    int seen = across ? view->width : view->height, hidden = MAX(length - seen, 0);
    ph_rect bar = (across ? ui_cut_bottom : ui_cut_right)(view, hidden ? UI_SCROLLBAR : 0);
    int thumb = MAX(seen * seen / MAX(length, 1), UI_ROW), travel = MAX(seen - thumb, 1);
    int pointed = across ? gui->event.at.x - bar.x : gui->event.at.y - bar.y;
    if (ui_drags(gui, bar, offset))
        *offset = (int)((int64_t)(pointed - thumb / 2) * hidden / travel);
    *offset = CLAMP(*offset, 0, hidden);
    if (!hidden) return;
    __auto_type cut = across ? ui_cut_left : ui_cut_top;
    cut(&bar, (int)((int64_t)*offset * travel / hidden));
    ph_draw_rect(ui_inset(cut(&bar, thumb), 1), PH_GRAY);
}

ph_rect ui_scroll(ui *gui, ph_rect view, int *offset, int height) {
    ui_scrollbar(gui, &view, offset, height, false);
    ui_clip(gui, view);
    return (ph_rect){view.x, view.y - *offset, view.width, height};
}

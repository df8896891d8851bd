/* The one control that has state: the line of text that is being typed. */
#include "editor/ui.h"

static gsize caret_moved(const ui *gui, int way) {
    const char *text = gui->typed->str, *at = text + gui->caret;
    const char *next = way < 0 ? g_utf8_find_prev_char(text, at)
                       : *at   ? g_utf8_find_next_char(at, NULL)
                               : at;
    return next ? (gsize)(next - text) : 0;
}

static void erase_to(ui *gui, gsize other) {
    if (gui->all_selected) gui->caret = 0, other = gui->typed->len;
    gsize start = MIN(gui->caret, other);
    g_string_erase(gui->typed, (gssize)start, (gssize)(MAX(gui->caret, other) - start));
    gui->caret = start;
}

static void edit(ui *gui) {
    if (gui->event.type == UI_TYPING) {
        gsize length = strcspn(gui->event.text, "\r\n");
        erase_to(gui, gui->caret);
        g_string_insert_len(gui->typed, (gssize)gui->caret, gui->event.text, (gssize)length);
        gui->caret += length;
        gui->event.type = UI_NOTHING;
    } else if (ui_key(gui, SDLK_BACKSPACE) || ui_key(gui, SDLK_DELETE)) {
        erase_to(gui, caret_moved(gui, gui->event.code == SDLK_DELETE ? 1 : -1));
    } else if (ui_key(gui, SDLK_LEFT) || ui_key(gui, SDLK_RIGHT)) {
        gui->caret = caret_moved(gui, gui->event.code == SDLK_RIGHT ? 1 : -1);
    } else if (ui_key(gui, SDLK_HOME) || ui_key(gui, SDLK_END)) {
        gui->caret = gui->event.code == SDLK_END ? gui->typed->len : 0;
    } else {
        gui->all_selected |= gui->event.keys & UI_CONTROL && ui_key(gui, SDLK_a);
        return;
    }
    gui->all_selected = false;
}

static void draw_typing(ui *gui, ph_rect inside) {
    g_autofree char *before = g_strndup(gui->typed->str, gui->caret);
    int caret = ui_text_width(before), width = ui_text_width(gui->typed->str);
    ph_rect old = ui_clip(gui, ui_overlap(inside, gui->clip));
    ph_rect line = {inside.x - MAX(caret + 2 - inside.width, 0), inside.y, width, inside.height};
    if (gui->all_selected) ph_draw_rect(line, UI_CHOSEN);
    ui_label(gui, line, UI_TEXT, gui->typed->str);
    ph_draw_rect((ph_rect){line.x + caret, line.y, 2, line.height}, UI_ACCENT);
    ui_clip(gui, old);
}

char *ui_field(ui *gui, ph_rect rect, const char *name, const char *text, ph_color color) {
    guint id = g_str_hash(name) | 1U << 31;
    ph_rect box = ui_inset(rect, 1),
            inside = {box.x + UI_GAP, box.y + 2, box.width - 2 * UI_GAP, box.height - 4};
    if (!gui->blocked && gui->focus != id && (gui->focus_next || ui_pressed(gui, rect))) {
        gui->focus = id;
        gui->focus_next = false;
        gui->all_selected = true;
        gui->caret = g_string_assign(gui->typed, text)->len;
    }
    bool focused = gui->focus == id && !gui->blocked;
    ph_draw_rect(box, UI_SUNKEN);
    ph_draw_rect_outline(box, focused ? UI_ACCENT : ui_hovers(gui, box) ? UI_FAINT : UI_RAISED);
    if (!focused) {
        ui_label(gui, inside, color, text);
        return NULL;
    }
    gui->focus_seen = true;
    gui->focus_rect = rect;
    if (ui_pressed(gui, rect)) gui->all_selected = false;
    edit(gui);
    draw_typing(gui, inside);
    gui->focus_next = ui_key(gui, SDLK_TAB);
    bool finished = gui->focus_next || gui->event.type == UI_BLUR ||
                    (gui->event.type == UI_KEY && gui->event.code == SDLK_RETURN);
    if (finished || (gui->event.type == UI_KEY && gui->event.code == SDLK_ESCAPE)) gui->focus = 0;
    return finished && strcmp(gui->typed->str, text) != 0 ? g_strdup(gui->typed->str) : NULL;
}

/* The one control that has state: the line of text that is being typed. */
#include "editor/ui.h"

static gsize caret_moved(const ui *kit, int way) {
    const char *text = kit->typed->str, *at = text + kit->caret;
    const char *next = way < 0 ? g_utf8_find_prev_char(text, at)
                       : *at   ? g_utf8_find_next_char(at, NULL)
                               : at;
    return next ? (gsize)(next - text) : 0;
}

static void erase_to(ui *kit, gsize other) {
    if (kit->all_selected) kit->caret = 0, other = kit->typed->len;
    gsize start = MIN(kit->caret, other);
    g_string_erase(kit->typed, (gssize)start, (gssize)(MAX(kit->caret, other) - start));
    kit->caret = start;
}

static void edit(ui *kit) {
    if (kit->event.type == UI_TYPING) {
        gsize length = strcspn(kit->event.text, "\r\n");
        erase_to(kit, kit->caret);
        g_string_insert_len(kit->typed, (gssize)kit->caret, kit->event.text, (gssize)length);
        kit->caret += length;
        kit->event.type = UI_NOTHING;
    } else if (ui_key(kit, SDLK_BACKSPACE) || ui_key(kit, SDLK_DELETE)) {
        erase_to(kit, caret_moved(kit, kit->event.code == SDLK_DELETE ? 1 : -1));
    } else if (ui_key(kit, SDLK_LEFT) || ui_key(kit, SDLK_RIGHT)) {
        kit->caret = caret_moved(kit, kit->event.code == SDLK_RIGHT ? 1 : -1);
    } else if (ui_key(kit, SDLK_HOME) || ui_key(kit, SDLK_END)) {
        kit->caret = kit->event.code == SDLK_END ? kit->typed->len : 0;
    } else {
        kit->all_selected |= kit->event.keys & UI_CONTROL && ui_key(kit, SDLK_a);
        return;
    }
    kit->all_selected = false;
}

static void draw_typing(ui *kit, ph_rect inside) {
    g_autofree char *before = g_strndup(kit->typed->str, kit->caret);
    int caret = ui_text_width(before), width = ui_text_width(kit->typed->str);
    ph_rect old = ui_clip(kit, ui_overlap(inside, kit->clip));
    ph_rect line = {inside.x - MAX(caret + 2 - inside.width, 0), inside.y, width, inside.height};
    if (kit->all_selected) ph_draw_rect(line, UI_CHOSEN);
    ui_label(kit, line, UI_TEXT, kit->typed->str);
    ph_draw_rect((ph_rect){line.x + caret, line.y, 2, line.height}, UI_ACCENT);
    ui_clip(kit, old);
}

char *ui_field(ui *kit, ph_rect rect, const char *name, const char *text, ph_color color) {
    guint id = g_str_hash(name) | 1U << 31;
    ph_rect box = ui_inset(rect, 1),
            inside = {box.x + UI_GAP, box.y + 2, box.width - 2 * UI_GAP, box.height - 4};
    if (!kit->blocked && kit->focus != id && (kit->focus_next || ui_pressed(kit, rect))) {
        kit->focus = id;
        kit->focus_next = false;
        kit->all_selected = true;
        kit->caret = g_string_assign(kit->typed, text)->len;
    }
    bool focused = kit->focus == id && !kit->blocked;
    ph_draw_rect(box, UI_WELL);
    ph_draw_rect_outline(box, focused ? UI_ACCENT : ui_hovers(kit, box) ? UI_FAINT : UI_RAISED);
    if (!focused) {
        ui_label(kit, inside, color, text);
        return NULL;
    }
    kit->focus_seen = true;
    kit->focus_rect = rect;
    if (ui_pressed(kit, rect)) kit->all_selected = false;
    edit(kit);
    draw_typing(kit, inside);
    kit->focus_next = ui_key(kit, SDLK_TAB);
    bool finished = kit->focus_next || kit->event.type == UI_BLUR ||
                    (kit->event.type == UI_KEY && kit->event.code == SDLK_RETURN);
    if (finished || (kit->event.type == UI_KEY && kit->event.code == SDLK_ESCAPE)) kit->focus = 0;
    return finished && strcmp(kit->typed->str, text) != 0 ? g_strdup(kit->typed->str) : NULL;
}

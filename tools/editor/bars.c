/* The toolbar, the column of tools and the status bar. */
#include "editor/internal.h"

enum { BUTTON = 34, GROUP_GAP = 11, PLAY_WIDTH = 88 };

/* Takes a button, or a line between groups, off the front of `bar` for each action. */
static void show_actions(editor *app, ph_rect *bar, const action *list, bool across) {
    for (const action *act = list; act->name; act++) {
        ph_rect rect = (across ? ui_cut_left : ui_cut_top)(bar, *act->name ? BUTTON : GROUP_GAP);
        if (*act->name)
            action_button(app, rect, act, NULL);
        else
            ph_draw_rect(ui_inset(rect, GROUP_GAP / 2), UI_HOVER);
    }
}

static void go_to_next_mistake(editor *app) {
    const document *level = app->level;
    const object_entry *only = editor_only_selected(app);
    guint start = only ? (guint)(only - OBJECT_AT(level, 0)) + 1 : 0;
    for (guint i = 0; i < level->objects->len; i++) {
        const object_entry *entry = OBJECT_AT(level, (start + i) % level->objects->len);
        if (!entry->mistake) continue;
        app->tool = TOOL_POINTER;
        app->marquee = (picture_area){0};
        editor_select(app, entry->node);
        app->center = entry->pivot;
        view_pan(app, (ph_point){0, 0});
        return;
    }
}

static void show_mistakes(editor *app, ph_rect *bar) {
    guint count = 0;
    ARRAY_EACH (const object_entry, entry, app->level->objects) count += entry->mistake != NULL;
    if (!count) return;
    g_autofree char *text = g_strdup_printf("%u mistake%s", count, count == 1 ? "" : "s");
    ui_style style = {
        .text = text, .tip = "Go to the next one.", .picture = ICON_MISTAKE, .flat = true};
    if (ui_button(&app->gui, ui_cut_right(bar, ui_text_width(text) + UI_ROW + 4 * UI_GAP), style))
        go_to_next_mistake(app);
}

static const char *hint_of(const editor *app) {
    if (app->linking) return "Click the object for this property, or press Escape.";
    const action *act = tool_actions;
    while (act->sort != CHOOSES_TOOL || act->which != (int)app->tool) act++;
    return act->hint;
}

static void show_status(editor *app, ph_rect bar) {
    ui *gui = &app->gui;
    ui_cut_left(&bar, 2 * UI_GAP);
    g_autofree char *zoom = g_strdup_printf("%d%%", (int)(app->zoom * 100));
    ui_label(gui, ui_cut_right(&bar, 64), UI_FAINT, zoom);
    ph_point cell = view_cell(app, gui->event.at);
    level_point place = view_to_map(app, gui->event.at);
    g_autofree char *where = app->tool < TOOL_POINTER
                                 ? g_strdup_printf("tile %d, %d", cell.x, cell.y)
                                 : g_strdup_printf("%.0f, %.0f", place.x, place.y);
    ui_label(gui, ui_cut_right(&bar, 160), UI_FAINT,
             ui_contains(app->canvas, gui->event.at) ? where : "");
    show_mistakes(app, &bar);
    if (gui->now < app->status_until)
        ui_label(gui, bar, UI_TEXT, app->status);
    else if (app->level->problem)
        ui_label(gui, bar, UI_ERROR, app->level->problem);
    else
        ui_label(gui, bar, UI_FAINT, hint_of(app));
}

void bars_show(editor *app, ph_rect top, ph_rect side, ph_rect bottom) {
    ph_draw_rect(top, UI_SUNKEN);
    ph_draw_rect(side, UI_SUNKEN);
    ph_draw_rect(bottom, UI_SUNKEN);
    top = ui_inset(top, 3), side = ui_inset(side, 3);
    show_actions(app, &top, toolbar_actions, true);
    action_button(app, ui_cut_right(&top, BUTTON), &corner_actions[0], NULL);
    ui_cut_right(&top, UI_GAP);
    action_button(app, ui_cut_right(&top, PLAY_WIDTH), &corner_actions[1], corner_actions[1].name);
    show_actions(app, &side, tool_actions, false);
    show_status(app, bottom);
}

/* Everything that has a button or a key. The bars, the tooltips and the help all read these. */
#include "editor/dialog.h"

#include <SDL_keyboard.h>

static void undo(editor *app) {
    const char *name = history_undo(app->level->edits);
    editor_status(app, name ? "Undone: %s" : "There is nothing to undo%s", name ? name : "");
}

static void redo(editor *app) {
    const char *name = history_redo(app->level->edits);
    editor_status(app, name ? "Redone: %s" : "There is nothing to redo%s", name ? name : "");
}

static ph_point canvas_middle(const editor *app) {
    return (ph_point){app->canvas.x + app->canvas.width / 2,
                      app->canvas.y + app->canvas.height / 2};
}

static void zoom_in(editor *app) {
    view_zoom(app, 1, canvas_middle(app));
}

static void zoom_out(editor *app) {
    view_zoom(app, -1, canvas_middle(app));
}

static void choose_terrain(editor *app) {
    app->paints_terrain = app->terrains->len;
    editor_choose_tool(app, TOOL_BRUSH);
    app->tab = TAB_TERRAIN;
}

static void deselect(editor *app) {
    bool was_busy = app->path || app->linking;
    object_tool_finish_path(app);
    app->linking = NULL;
    if (was_busy) return;
    if (app->tool == TOOL_PLACE || app->tool == TOOL_PATH) editor_choose_tool(app, TOOL_POINTER);
    editor_select(app, NULL);
    app->marquee = (picture_area){0};
}

static void rescan(editor *app) {
    document_rescan(app->level);
    editor_status(app, "The game has %u kinds", app->level->game->kinds->len);
}

#define DO(name, picture, keys, code, hint, run)                                                   \
    { name, picture, keys, code, hint, run, ACTS, 0 }
#define TOOL(name, picture, code, hint, which)                                                     \
    { name, picture, 0, code, hint, NULL, CHOOSES_TOOL, which }
#define SWITCH(name, picture, code, hint, which)                                                   \
    { name, picture, 0, code, hint, NULL, TOGGLES, which }
#define GAP DO("", ICON_NONE, 0, 0, NULL, NULL)

const action toolbar_actions[] = {
    DO("New level", ICON_NEW, UI_CONTROL, SDLK_n, NULL, session_new),
    DO("Open", ICON_OPEN, UI_CONTROL, SDLK_o, NULL, session_open),
    DO("Save", ICON_SAVE, UI_CONTROL, SDLK_s, NULL, session_save),
    DO("Resize level", ICON_RESIZE, UI_CONTROL, SDLK_r, NULL, dialog_resize),
    GAP,
    DO("Undo", ICON_UNDO, UI_CONTROL, SDLK_z, NULL, undo),
    DO("Redo", ICON_REDO, UI_CONTROL, SDLK_y, NULL, redo),
    GAP,
    DO("Cut", ICON_CUT, UI_CONTROL, SDLK_x, NULL, selection_cut),
    DO("Copy", ICON_COPY, UI_CONTROL, SDLK_c, NULL, selection_copy),
    DO("Paste", ICON_PASTE, UI_CONTROL, SDLK_v, "Tiles become the brush.", selection_paste),
    GAP,
    DO("Flip across", ICON_FLIP_X, 0, SDLK_x, "The selection, or else the brush.",
       selection_flip_x),
    DO("Flip down", ICON_FLIP_Y, 0, SDLK_y, "The selection, or else the brush.", selection_flip_y),
    DO("Turn", ICON_TURN, 0, SDLK_z, "A quarter, clockwise.", selection_turn),
    GAP,
    SWITCH("Grid", ICON_GRID, SDLK_g, NULL, SHOW_GRID),
    SWITCH("Show solids", ICON_SOLIDS, SDLK_c, "Outlines what bodies collide with.", SHOW_SOLIDS),
    SWITCH("Parallax", ICON_PARALLAX, SDLK_k, "Shifts layers as the game would.", SHOW_PARALLAX),
    SWITCH("Snap", ICON_SNAP, SDLK_n, "Objects keep to half tiles. Ctrl reverses it.", SNAP),
    GAP,
    DO("Zoom out", ICON_ZOOM_OUT, 0, SDLK_MINUS, NULL, zoom_out),
    DO("Zoom in", ICON_ZOOM_IN, 0, SDLK_EQUALS, NULL, zoom_in),
    DO("Whole level", ICON_FIT, 0, SDLK_0, NULL, view_fit),
    {0}};

const action corner_actions[] = {DO("Help", ICON_HELP, 0, SDLK_F1, NULL, dialog_help),
                                 DO("Play", ICON_PLAY, 0, SDLK_F5,
                                    "The key starts at the cursor. Nothing is saved.",
                                    session_play),
                                 {0}};

const action tool_actions[] = {
    TOOL("Brush", ICON_BRUSH, SDLK_b, "Drag to paint. Right-drag picks up tiles.", TOOL_BRUSH),
    TOOL("Eraser", ICON_ERASER, SDLK_e, "Drag to erase; with Shift, a rectangle.", TOOL_ERASER),
    TOOL("Line", ICON_LINE, SDLK_l, "Drag from one end to the other.", TOOL_LINE),
    TOOL("Rectangle", ICON_RECTANGLE, SDLK_r, "Drag from corner to corner.", TOOL_RECTANGLE),
    TOOL("Fill", ICON_FILL, SDLK_f, "Click a patch of like tiles.", TOOL_FILL),
    DO("Terrain", ICON_TERRAIN, 0, SDLK_t, "Paints tiles that join up.", choose_terrain),
    TOOL("Picker", ICON_PICKER, SDLK_i, "Click a tile, or drag for a stamp.", TOOL_PICKER),
    TOOL("Select tiles", ICON_SELECT, SDLK_m, "Drag to select; drag inside to move.", TOOL_SELECT),
    GAP,
    TOOL("Select objects", ICON_POINTER, SDLK_v, "Drag objects or their handles. Shift adds.",
         TOOL_POINTER),
    TOOL("Place object", ICON_OBJECT, SDLK_o, "Click to place; drag to size a box.", TOOL_PLACE),
    TOOL("Path", ICON_PATH, SDLK_p, "Click each point. Enter ends; the first point closes.",
         TOOL_PATH),
    GAP,
    TOOL("Pan", ICON_HAND, SDLK_h, "Drag. Space or the middle button pans with any tool.",
         TOOL_HAND),
    {0}};

const action other_actions[] = {
    DO("Select all", ICON_NONE, UI_CONTROL, SDLK_a, NULL, selection_all),
    DO("Duplicate", ICON_NONE, UI_CONTROL, SDLK_d, NULL, selection_duplicate),
    DO("Delete", ICON_NONE, 0, SDLK_DELETE, NULL, selection_delete),
    DO("Deselect", ICON_NONE, 0, SDLK_ESCAPE, NULL, deselect),
    DO("Reread the C", ICON_NONE, 0, SDLK_F6, NULL, rescan),
    DO("Quit", ICON_NONE, UI_CONTROL, SDLK_q, NULL, editor_quit),
    {0}};

/* Other keys for the same actions, as in other programs and on other keyboards. */
static const action synonyms[] = {
    DO("Redo", ICON_NONE, UI_CONTROL | UI_SHIFT, SDLK_z, NULL, redo),
    DO("Delete", ICON_NONE, 0, SDLK_BACKSPACE, NULL, selection_delete),
    DO("End path", ICON_NONE, 0, SDLK_RETURN, NULL, object_tool_finish_path),
    DO("Zoom in", ICON_NONE, UI_SHIFT, SDLK_EQUALS, NULL, zoom_in),
    DO("Zoom in", ICON_NONE, UI_CONTROL, SDLK_EQUALS, NULL, zoom_in),
    DO("Zoom in", ICON_NONE, 0, SDLK_PLUS, NULL, zoom_in),
    DO("Zoom in", ICON_NONE, 0, SDLK_KP_PLUS, NULL, zoom_in),
    DO("Zoom out", ICON_NONE, UI_CONTROL, SDLK_MINUS, NULL, zoom_out),
    DO("Zoom out", ICON_NONE, 0, SDLK_KP_MINUS, NULL, zoom_out),
    {0}};

char *action_shortcut(const action *act) {
    return g_strconcat(act->keys & UI_CONTROL ? "Ctrl+" : "", SDL_GetKeyName(act->code), NULL);
}

static bool is_chosen(const editor *app, const action *act) {
    bool joins = app->tool == TOOL_BRUSH && app->paints_terrain;
    if (act->sort == CHOOSES_TOOL) return (int)app->tool == act->which && !joins;
    return act->sort == TOGGLES ? app->settings[act->which] : act->run == choose_terrain && joins;
}

void action_button(editor *app, ph_rect rect, const action *act, const char *text) {
    const history *edits = app->level->edits;
    g_autofree char *shortcut = action_shortcut(act);
    g_autofree char *tip = g_strdup_printf("%s  (%s)%s%s", act->name, shortcut,
                                           act->hint ? "\n" : "", act->hint ? act->hint : "");
    bool disabled =
        (act->run == undo && !edits->done->len) || (act->run == redo && !edits->undone->len);
    if (ui_button(&app->gui, rect,
                  (ui_style){text, tip, act->picture, is_chosen(app, act), disabled, !text}))
        app->pending = act;
}

void action_run(editor *app, const action *act) {
    bool was_dragging = app->drag.type;
    editor_cancel_drag(app);
    if (was_dragging && (act->run == deselect || act->run == undo)) return;
    if (act->sort == ACTS) act->run(app);
    if (act->sort == TOGGLES) app->settings[act->which] ^= true;
    if (act->sort != CHOOSES_TOOL) return;
    if (act->which == TOOL_BRUSH) app->paints_terrain = false, app->tab = TAB_TILES;
    editor_choose_tool(app, (tool)act->which);
}

void actions_take_key(editor *app) {
    static const action *const lists[] = {toolbar_actions, corner_actions, tool_actions,
                                          other_actions, synonyms};
    ui *gui = &app->gui;
    unsigned held = gui->event.keys & (UI_CONTROL | UI_SHIFT | UI_ALT);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const action *act = lists[i]; act->name; act++)
            if (act->code && act->keys == held && ui_key(gui, act->code)) app->pending = act;
    ph_point way = {ui_key(gui, SDLK_RIGHT), ui_key(gui, SDLK_DOWN)};
    way.x -= ui_key(gui, SDLK_LEFT);
    way.y -= ui_key(gui, SDLK_UP);
    if ((way.x || way.y) && !app->drag.type) selection_nudge(app, way);
}

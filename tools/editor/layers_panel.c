/* The list of layers, with the frontmost at the top. */
#include "editor/dialog.h"

enum { INDENT = 12 };

static const icon icons[] = {[LAYER_TILES] = ICON_TILES,
                             [LAYER_OBJECTS] = ICON_POINTER,
                             [LAYER_IMAGE] = ICON_PICTURE,
                             [LAYER_GROUP] = ICON_FOLDER};

/* Choosing a layer also chooses a tool that works on it. */
static void choose(editor *app, tiled_node *layer) {
    bool on_tiles = app->tool < TOOL_POINTER;
    editor_choose_layer(app, layer);
    if (tiled_layer_type(layer) == LAYER_TILES && !on_tiles) editor_choose_tool(app, TOOL_BRUSH);
    if (tiled_layer_type(layer) == LAYER_OBJECTS && on_tiles) editor_choose_tool(app, TOOL_POINTER);
    app->path = NULL;
    editor_select(app, NULL);
}

static void add(editor *app, layer_type type, const char *stem) {
    g_autofree char *name = g_strdup_printf("%s %u", stem, app->level->model->layers->len + 1);
    tiled_node *layer = layer_add(app->level, app->layer, type, name);
    document_commit(app->level, "Add layer");
    choose(app, layer);
}

static bool take_picture(editor *app, const char *path, GError **error) {
    tiled_node *layer = layer_add_picture(app->level, path, error);
    document_commit(app->level, "Add layer");
    if (layer) choose(app, layer);
    return layer;
}

static bool pressed(editor *app, ph_rect *row, icon picture, const char *tip, bool disabled) {
    return ui_button(
        &app->gui, ui_cut_right(row, UI_ROW + 2),
        (ui_style){.tip = tip, .picture = picture, .disabled = disabled, .flat = true});
}

static void show_buttons(editor *app, ph_rect row) {
    document *level = app->level;
    const level_layer *layer = document_layer(level, app->layer);
    if (pressed(app, &row, ICON_DELETE, "Delete this layer", !layer) && layer)
        history_remove(level->edits, document_parent(level, layer), layer->source.handle);
    if (pressed(app, &row, ICON_DOWN, "Move this layer back", !layer) && layer)
        layer_reorder(level, layer, -1);
    if (pressed(app, &row, ICON_UP, "Move this layer forward", !layer) && layer)
        layer_reorder(level, layer, 1);
    if (!app->drag.type) document_commit(level, "Arrange layers");
    if (pressed(app, &row, ICON_PICTURE, "Add a picture layer", false))
        dialog_browse(app, "Add a picture layer", is_picture_path, take_picture);
    if (pressed(app, &row, ICON_POINTER, "Add an object layer", false))
        add(app, LAYER_OBJECTS, "objects");
    if (pressed(app, &row, ICON_TILES, "Add a tile layer", false)) add(app, LAYER_TILES, "tiles");
}

void layers_panel(editor *app, ph_rect panel) {
    ui *gui = &app->gui;
    document *level = app->level;
    show_buttons(app, ui_heading(gui, &panel, "Layers"));
    ui_cut_top(&panel, 2);
    ph_rect list =
        ui_scroll(gui, panel, &app->scrolled.layers, (int)level->model->layers->len * UI_ROW);
    for (guint i = level->model->layers->len; i-- > 0;) {
        level_layer layer = *LAYER_AT(level, i);
        ph_rect row = ui_cut_top(&list, UI_ROW);
        bool visible = tiled_flag(layer.source.handle, "visible", true);
        ui_style eye = {.tip = visible ? "Hide this layer, in the game too" : "Show this layer",
                        .picture = visible ? ICON_SHOWN : ICON_HIDDEN,
                        .flat = true};
        if (ui_button(gui, ui_cut_right(&row, UI_ROW + 2), eye)) {
            history_set(level->edits, layer.source.handle, "visible", visible ? "0" : "1");
            document_commit(level, visible ? "Hide layer" : "Show layer");
        }
        ui_cut_left(&row, MIN(layer.depth, 8) * INDENT);
        if (ui_button(gui, row,
                      (ui_style){.text = layer.name,
                                 .picture = icons[layer.type],
                                 .chosen = layer.source.handle == app->layer,
                                 .flat = true}))
            choose(app, layer.source.handle);
    }
}

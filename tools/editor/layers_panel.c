/* The list of layers, with the frontmost at the top. */
#include "editor/dialog.h"

enum { INDENT = 12 };

static icon icon_of(const tiled_node *layer) {
    if (tiled_is(layer, "layer")) return ICON_TILES;
    if (tiled_is(layer, "objectgroup")) return ICON_POINTER;
    return tiled_is(layer, "group") ? ICON_FOLDER : ICON_PICTURE;
}

/* The tool follows the layer, as the layer follows the tool. */
static void choose(editor *app, tiled_node *layer) {
    bool on_tiles = app->tool < TOOL_POINTER;
    editor_choose_layer(app, layer);
    if (tiled_is(layer, "layer") && !on_tiles) editor_choose_tool(app, TOOL_BRUSH);
    if (tiled_is(layer, "objectgroup") && on_tiles) editor_choose_tool(app, TOOL_POINTER);
    app->path = NULL;
    editor_select(app, NULL);
}

static void add(editor *app, const char *element, const char *stem) {
    g_autofree char *name = g_strdup_printf("%s %u", stem, app->level->layers->len + 1);
    tiled_node *layer = layer_add(app->level, app->layer, element, name);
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
    return ui_button(&app->kit, ui_cut_right(row, UI_ROW + 2),
                     (ui_look){.tip = tip, .picture = picture, .disabled = disabled, .flat = true});
}

static void show_buttons(editor *app, ph_rect row) {
    document *level = app->level;
    const layer_entry *layer = document_layer(level, app->layer);
    if (pressed(app, &row, ICON_DELETE, "Delete this layer", !layer) && layer)
        history_remove(level->edits, layer->parent, layer->node);
    if (pressed(app, &row, ICON_DOWN, "Move this layer back", !layer) && layer)
        layer_reorder(level, layer, -1);
    if (pressed(app, &row, ICON_UP, "Move this layer forward", !layer) && layer)
        layer_reorder(level, layer, 1);
    if (!app->drag.type) document_commit(level, "Arrange layers");
    if (pressed(app, &row, ICON_PICTURE, "Add a picture layer", false))
        dialog_browse(app, "Add a picture layer", is_picture_path, take_picture);
    if (pressed(app, &row, ICON_POINTER, "Add an object layer", false))
        add(app, "objectgroup", "objects");
    if (pressed(app, &row, ICON_TILES, "Add a tile layer", false)) add(app, "layer", "tiles");
}

void layers_panel(editor *app, ph_rect panel) {
    ui *kit = &app->kit;
    document *level = app->level;
    show_buttons(app, ui_heading(kit, &panel, "Layers"));
    ui_cut_top(&panel, 2);
    ph_rect list = ui_scroll(kit, panel, &app->scrolled.layers, (int)level->layers->len * UI_ROW);
    for (guint i = level->layers->len; i-- > 0;) {
        layer_entry layer = *LAYER_AT(level, i);
        ph_rect row = ui_cut_top(&list, UI_ROW);
        bool visible = tiled_flag(layer.node, "visible", true);
        ui_look eye = {.tip = visible ? "Hide this layer, in the game too" : "Show this layer",
                       .picture = visible ? ICON_SHOWN : ICON_HIDDEN,
                       .flat = true};
        if (ui_button(kit, ui_cut_right(&row, UI_ROW + 2), eye)) {
            history_set(level->edits, layer.node, "visible", visible ? "0" : "1");
            document_commit(level, visible ? "Hide layer" : "Show layer");
        }
        ui_cut_left(&row, MIN(layer.depth, 8) * INDENT);
        if (ui_button(kit, row,
                      (ui_look){.text = tiled_get(layer.node, "name", ""),
                                .picture = icon_of(layer.node),
                                .chosen = layer.node == app->layer,
                                .flat = true}))
            choose(app, layer.node);
    }
}

#include "editor/dialog.h"
#include "gfx/gfx.h"

enum { TOP_BAR = 40, STATUS_BAR = 28, TOOL_BAR = 40, SIDEBAR_WIDTH = 280, SIDE_WIDTH = 288 };
enum { STATUS_TIME = 5000, MINIMAP_HEIGHT = 96 };

editor *editor_new(editor_options options) {
    /* The engine's memory is never given back, so one screen serves every size of window. */
    if (ph_screen_width() < EDITOR_MAX_SIDE) ph_gfx_start_blank(EDITOR_MAX_SIDE, EDITOR_MAX_SIDE);
    editor *app = g_new(editor, 1);
    *app =
        (editor){.options = options,
                 .gui = {.tip = g_string_new(NULL), .typed = g_string_new(NULL)},
                 .sprites = sprite_cache_new(),
                 .zoom = 2,
                 .settings = {[SHOW_GRID] = true, [SHOW_PARALLAX] = true, [SNAP] = true},
                 .selection = g_hash_table_new(NULL, NULL),
                 .copied_objects = g_ptr_array_new_with_free_func((GDestroyNotify)tiled_node_free)};
    editor_resize(app, EDITOR_MIN_WIDTH, EDITOR_MIN_HEIGHT);
    return app;
}

void editor_free(editor *app) {
    if (app->playing) playtest_free(app->playing);
    if (app->terrains) g_array_unref(app->terrains);
    dialog_free(app->dialog);
    sprite_cache_free(app->sprites);
    if (app->level) document_free(app->level);
    g_string_free(app->gui.tip, true);
    g_string_free(app->gui.typed, true);
    g_hash_table_unref(app->selection);
    g_ptr_array_unref(app->copied_objects);
    g_free(app->copied_tiles);
    g_free(app->brush);
    g_free(app->status);
    g_free(app->offered_draft);
    g_free(app->folder);
    g_free(app);
}

void editor_resize(editor *app, int width, int height) {
    width = CLAMP(width, EDITOR_MIN_WIDTH, EDITOR_MAX_SIDE);
    height = CLAMP(height, EDITOR_MIN_HEIGHT, EDITOR_MAX_SIDE);
    app->gui.screen = (ph_rect){0, 0, width, height};
    app->canvas =
        (ph_rect){SIDEBAR_WIDTH + TOOL_BAR, TOP_BAR, width - SIDEBAR_WIDTH - TOOL_BAR - SIDE_WIDTH,
                  height - TOP_BAR - STATUS_BAR};
}

void editor_status(editor *app, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_free(app->status);
    app->status = g_strdup_vprintf(format, values);
    va_end(values);
    app->status_until = app->gui.now + STATUS_TIME;
}

/* The frontmost that can be worked on, or else the frontmost; or NULL. */
static tiled_node *front_layer(const document *level, layer_type type) {
    tiled_node *found = NULL;
    for (guint i = level->model->layers->len; i-- > 0;) {
        const level_layer *layer = LAYER_AT(level, i);
        if (layer->type != type) continue;
        if (!layer->hidden && !layer->locked) return layer->source.handle;
        if (!found) found = layer->source.handle;
    }
    return found;
}

static void drop_stale_references(editor *app) {
    const document *level = app->level;
    GHashTable *kept = g_hash_table_new(NULL, NULL);
    SELECTED_EACH (entry, app) g_hash_table_add(kept, entry->node);
    g_hash_table_unref(app->selection);
    app->selection = kept;
    if (!g_hash_table_contains(app->selection, app->path)) app->path = NULL;
    if (!g_hash_table_size(kept)) app->linking = NULL;
    if (!document_layer(level, app->tile_layer)) app->tile_layer = front_layer(level, LAYER_TILES);
    if (!document_layer(level, app->object_layer))
        app->object_layer = front_layer(level, LAYER_OBJECTS);
    if (!document_layer(level, app->layer))
        app->layer = app->tile_layer ? app->tile_layer : app->object_layer;
    if (app->tileset >= level->model->tilesets->len) app->tileset = 0;
    if (app->terrains) g_array_unref(app->terrains);
    app->terrains = terrains_list(level);
    if (app->terrain >= app->terrains->len) app->terrain = 0, app->paints_terrain = false;
    for (int i = 0; app->brush && i < app->brush->width * app->brush->height; i++)
        if (!sprite_cache_gid(app->sprites, app->brush->gids[i])) app->brush->gids[i] = 0;
}

void editor_refresh(editor *app) {
    if (app->level) document_refresh(app->level);
    sprite_cache_update(app->sprites, app->level);
    if (!app->level || app->listed == app->level->refreshed) return;
    app->listed = app->level->refreshed;
    drop_stale_references(app);
}

void editor_choose_layer(editor *app, tiled_node *layer) {
    app->layer = layer;
    if (tiled_layer_type(layer) == LAYER_TILES) app->tile_layer = layer;
    if (tiled_layer_type(layer) == LAYER_OBJECTS) app->object_layer = layer;
}

tiled_node *editor_layer_for(editor *app, layer_type type) {
    bool for_tiles = type == LAYER_TILES;
    tiled_node *layer = for_tiles ? app->tile_layer : app->object_layer;
    if (!layer) {
        layer = layer_add(app->level, NULL, type, for_tiles ? "ground" : "actors");
        document_commit(app->level, "Add layer");
    }
    editor_choose_layer(app, layer);
    const level_layer *entry = document_layer(app->level, layer);
    if (!entry->hidden && !entry->locked) return layer;
    editor_status(app, "The layer \"%s\" is %s; change that, or choose another", entry->name,
                  entry->hidden ? "hidden" : "locked");
    return NULL;
}

void editor_cancel_drag(editor *app) {
    if (app->drag.type == DRAG_TILES) app->marquee = app->drag.area;
    app->drag.type = DRAG_NONE;
    app->gui.dragged = NULL;
    if (app->level) history_cancel(app->level->edits);
    editor_refresh(app);
}

void editor_choose_tool(editor *app, tool chosen) {
    object_tool_finish_path(app);
    app->tool = chosen;
    app->linking = NULL;
    if (chosen == TOOL_HAND) return;
    tiled_node *layer = chosen < TOOL_POINTER ? app->tile_layer : app->object_layer;
    if (layer) app->layer = layer;
    if (chosen < TOOL_POINTER) editor_select(app, NULL);
    if (chosen != TOOL_SELECT && chosen != TOOL_FILL) app->marquee = (picture_area){0};
    if (chosen == TOOL_PLACE && app->placing != PLACE_TILE) app->tab = TAB_OBJECTS;
    if (chosen < TOOL_POINTER && app->tab == TAB_OBJECTS)
        app->tab = app->paints_terrain ? TAB_TERRAIN : TAB_TILES;
}

void editor_choose_brush(editor *app, tile_stamp *pattern) {
    g_free(app->brush);
    app->brush = pattern;
    app->paints_terrain = false;
    app->tab = TAB_TILES;
    bool paints = app->tool == TOOL_LINE || app->tool == TOOL_RECTANGLE || app->tool == TOOL_FILL;
    editor_choose_tool(app, paints ? app->tool : TOOL_BRUSH);
}

const object_entry *editor_only_selected(const editor *app) {
    if (g_hash_table_size(app->selection) != 1) return NULL;
    SELECTED_EACH (entry, app) return entry;
    return NULL;
}

void editor_select(editor *app, tiled_node *object) {
    if (!g_hash_table_contains(app->selection, object)) app->scrolled.properties = 0;
    g_hash_table_remove_all(app->selection);
    if (object) g_hash_table_add(app->selection, object);
}

static void show_panels(editor *app) {
    ui *gui = &app->gui;
    ph_rect rest = gui->screen;
    ph_rect top = ui_cut_top(&rest, TOP_BAR), bottom = ui_cut_bottom(&rest, STATUS_BAR);
    ph_rect left = ui_cut_left(&rest, SIDEBAR_WIDTH), tools = ui_cut_left(&rest, TOOL_BAR);
    ph_rect side = ui_cut_right(&rest, SIDE_WIDTH);
    ph_draw_rect(left, UI_PANEL);
    ph_draw_rect(side, UI_PANEL);
    bars_show(app, top, tools, bottom);
    sidebar_show(app, ui_inset(left, UI_GAP));
    ui_clip(gui, gui->screen);
    side = ui_inset(side, UI_GAP);
    draw_minimap(app, ui_cut_top(&side, MINIMAP_HEIGHT));
    int rows = CLAMP((int)app->level->model->layers->len, 3, side.height / 3 / UI_ROW);
    layers_panel(app, ui_cut_top(&side, (rows + 1) * UI_ROW + 2 * UI_GAP));
    ui_clip(gui, gui->screen);
    properties_panel(app, side);
    ui_clip(gui, gui->screen);
}

static void run_pass(editor *app, const ui_event *event) {
    ui *gui = &app->gui;
    editor_refresh(app);
    bool was_covered = app->dialog;
    ui_begin(gui, event);
    gui->blocked = was_covered;
    if (!app->level) {
        ph_draw_clear(UI_BACKGROUND);
    } else {
        if (!gui->blocked && !gui->focus) actions_take_key(app);
        if (!gui->blocked) view_take_mouse(app);
        editor_refresh(app);
        if (gui->drawing) draw_level(app);
        show_panels(app);
    }
    gui->blocked = false;
    if (was_covered) dialog_show(app);
    ui_end(gui);
    if (app->pending) action_run(app, g_steal_pointer(&app->pending));
    editor_refresh(app);
}

/* A click elsewhere, or a shortcut, must not lose what has been typed. */
static bool leaves_field(const ui *gui, ui_event event) {
    if (event.type == UI_PRESS) return !ui_contains(gui->focus_rect, event.at);
    bool is_function = event.code >= SDLK_F1 && event.code <= SDLK_F12;
    return event.type == UI_KEY &&
           (is_function || (event.keys & UI_CONTROL && event.code == SDLK_s));
}

void editor_handle(editor *app, ui_event event) {
    if (app->gui.focus && leaves_field(&app->gui, event))
        run_pass(app, &(ui_event){.type = UI_BLUR, .at = event.at});
    run_pass(app, &event);
}

void editor_draw(editor *app) {
    run_pass(app, NULL);
}

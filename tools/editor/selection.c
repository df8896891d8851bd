/* What can be done to the selected tiles or objects. */
#include "editor/internal.h"

enum { PAN_STEP = 48 };

static tiled_node *marked_layer(editor *app) {
    return app->marquee.width ? editor_layer_for(app, LAYER_TILES) : NULL;
}

static void copy_objects(const editor *app, GPtrArray *copies) {
    SELECTED_EACH (entry, app) g_ptr_array_add(copies, tiled_node_copy(entry->node));
}

void selection_copy(editor *app) {
    if (!app->marquee.width && !g_hash_table_size(app->selection)) {
        editor_status(app, "Select tiles (M) or objects (V) first");
        return;
    }
    g_clear_pointer(&app->copied_tiles, g_free);
    g_ptr_array_set_size(app->copied_objects, 0);
    if (app->marquee.width)
        app->copied_tiles = tiles_copy(app->level, app->tile_layer, app->marquee);
    copy_objects(app, app->copied_objects);
    editor_status(app, "Copied");
}

void selection_delete(editor *app) {
    tiled_node *layer = marked_layer(app);
    if (layer) tiles_rectangle(app->level, layer, app->marquee, NULL);
    SELECTED_EACH (entry, app)
        history_remove(app->level->edits, entry->layer->source.handle, entry->node);
    document_commit(app->level, "Delete");
}

void selection_cut(editor *app) {
    selection_copy(app);
    selection_delete(app);
}

static void add_copies(editor *app, const GPtrArray *objects, level_point by) {
    tiled_node *layer = objects->len ? editor_layer_for(app, LAYER_OBJECTS) : NULL;
    if (!layer) return;
    editor_choose_tool(app, TOOL_POINTER);
    g_autoptr(GPtrArray) copies = objects_paste(app->level, layer, objects, by);
    editor_select(app, NULL);
    for (guint i = 0; i < copies->len; i++) g_hash_table_add(app->selection, copies->pdata[i]);
    document_commit(app->level, "Paste");
}

void selection_paste(editor *app) {
    if (app->copied_tiles) {
        app->tool = TOOL_BRUSH;
        editor_choose_brush(app, stamp_copy(app->copied_tiles));
        editor_status(app, "Click to put the tiles down");
    }
    if (!app->copied_objects->len) return;
    const tiled_node *first = app->copied_objects->pdata[0];
    level_point to = ui_contains(app->canvas, app->gui.event.at)
                         ? view_to_map(app, app->gui.event.at)
                         : app->center;
    double width = app->level->model->tile_width, height = app->level->model->tile_height;
    add_copies(app, app->copied_objects,
               (level_point){round((to.x - tiled_number(first, "x", 0)) / width) * width,
                             round((to.y - tiled_number(first, "y", 0)) / height) * height});
}

void selection_duplicate(editor *app) {
    if (app->marquee.width)
        editor_choose_brush(app, tiles_copy(app->level, app->tile_layer, app->marquee));
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)tiled_node_free);
    copy_objects(app, copies);
    add_copies(app, copies, (level_point){app->level->model->tile_width, 0});
}

void selection_all(editor *app) {
    bool for_objects = tiled_layer_type(app->layer) == LAYER_OBJECTS;
    editor_choose_tool(app, for_objects ? TOOL_POINTER : TOOL_SELECT);
    if (!for_objects) app->marquee = document_cells(app->level);
    if (!for_objects || !editor_layer_for(app, LAYER_OBJECTS)) return;
    TILED_EACH_NAMED (object, app->layer, "object") g_hash_table_add(app->selection, object);
}

static void turn_object(document *level, const object_entry *entry, stamp_turn turn) {
    uint32_t gid = tiled_gid(entry->node);
    const char *flag = turn == STAMP_FLIP_X ? "flip_x" : "flip_y";
    if (turn == STAMP_CLOCKWISE) {
        history_set_number(level->edits, entry->node, "rotation",
                           fmod(entry->object->rotation + 90, 360));
    } else if (gid) {
        history_set_number(level->edits, entry->node, "gid",
                           gid ^ (turn == STAMP_FLIP_X ? CELL_FLIP_X : CELL_FLIP_Y));
    } else if (entry->object->points) {
        g_autoptr(GArray) points = g_array_copy(entry->object->points);
        ARRAY_EACH (level_point, point, points) {
            double *along = turn == STAMP_FLIP_X ? &point->x : &point->y;
            *along = 0 - *along;
        }
        object_set_points(level, entry, points);
    } else if (entry->kind) {
        bool flipped = level_flag(entry->object->properties, flag);
        property_set(level, entry->node, flag, "bool", flipped ? "false" : "true");
    }
}

static void turn_selection(editor *app, stamp_turn turn) {
    tiled_node *layer = marked_layer(app);
    if (layer) {
        g_autofree tile_stamp *tiles = tiles_copy(app->level, layer, app->marquee);
        g_autofree tile_stamp *turned = stamp_turned(tiles, turn);
        tiles_rectangle(app->level, layer, app->marquee, NULL);
        app->marquee.width = turned->width;
        app->marquee.height = turned->height;
        tiles_rectangle(app->level, layer, app->marquee, turned);
    } else if (!g_hash_table_size(app->selection)) {
        g_autofree tile_stamp *old = app->brush;
        app->brush = stamp_turned(old, turn);
    }
    SELECTED_EACH (entry, app) turn_object(app->level, entry, turn);
    document_commit(app->level, turn == STAMP_CLOCKWISE ? "Turn" : "Flip");
}

void selection_flip_x(editor *app) {
    turn_selection(app, STAMP_FLIP_X);
}

void selection_flip_y(editor *app) {
    turn_selection(app, STAMP_FLIP_Y);
}

void selection_turn(editor *app) {
    turn_selection(app, STAMP_CLOCKWISE);
}

void selection_move_tiles(editor *app, picture_area area, ph_point by) {
    if (!app->level->model->chunk_side) {
        picture_area all = document_cells(app->level);
        by.x = CLAMP(by.x, -area.x, all.width - area.x - area.width);
        by.y = CLAMP(by.y, -area.y, all.height - area.y - area.height);
    }
    app->marquee = (picture_area){area.x + by.x, area.y + by.y, area.width, area.height};
    if (!by.x && !by.y) return;
    g_autofree tile_stamp *tiles = tiles_copy(app->level, app->tile_layer, area);
    tiles_rectangle(app->level, app->tile_layer, area, NULL);
    tiles_rectangle(app->level, app->tile_layer, app->marquee, tiles);
}

void selection_nudge(editor *app, ph_point by) {
    if (!g_hash_table_size(app->selection) && !app->marquee.width)
        view_pan(app, (ph_point){by.x * PAN_STEP, by.y * PAN_STEP});
    if (marked_layer(app)) selection_move_tiles(app, app->marquee, by);
    level_point step = app->gui.event.keys & UI_SHIFT ? cell_corner(app->level->model, by.x, by.y)
                                                      : (level_point){by.x, by.y};
    SELECTED_EACH (entry, app) object_move(app->level, entry->node, step);
    document_commit(app->level, "Move");
}

/* The tools that work on cells. A shape is painted as it is dragged, and taken back for each move.
 */
#include "editor/internal.h"

enum { MAX_GHOST_TILES = 20000 };

static const terrain *terrain_of(const editor *app) {
    return app->paints_terrain ? &g_array_index(app->terrains, terrain, app->terrain) : NULL;
}

/* A stamp is held by its middle. */
static picture_area brush_area(const editor *app, ph_point cell) {
    bool stamps = (app->tool == TOOL_BRUSH || app->tool == TOOL_LINE) && !app->paints_terrain;
    int width = stamps ? app->brush->width : 1, height = stamps ? app->brush->height : 1;
    return (picture_area){cell.x - (width - 1) / 2, cell.y - (height - 1) / 2, width, height};
}

static void paint_cell(editor *app, ph_point cell) {
    bool erases = app->tool == TOOL_ERASER;
    picture_area area = brush_area(app, cell);
    if (terrain_of(app))
        terrain_paint(app->level, app->tile_layer, cell, terrain_of(app), erases);
    else
        tiles_stamp(app->level, app->tile_layer, (ph_point){area.x, area.y},
                    erases ? NULL : app->brush);
}

/* Stamps go side by side, on a grid that starts where the drag did, and so do not smear. */
static void paint_line(editor *app, ph_point from, ph_point to) {
    g_autoptr(GArray) cells = tiles_line(from, to);
    picture_area size = brush_area(app, from);
    ph_point first = app->drag.first_cell;
    ARRAY_EACH (const ph_point, cell, cells)
        paint_cell(app, (ph_point){cell->x - (cell->x - first.x) % size.width,
                                   cell->y - (cell->y - first.y) % size.height});
}

static picture_area inside_map(const editor *app, picture_area area) {
    return app->level->model->chunk_side ? area : picture_overlap(area, document_cells(app->level));
}

static void paint_rectangle(editor *app, picture_area area) {
    area = inside_map(app, area);
    if (!terrain_of(app)) {
        tiles_rectangle(app->level, app->tile_layer, area,
                        app->tool == TOOL_ERASER ? NULL : app->brush);
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) paint_cell(app, (ph_point){x, y});
}

static void fill(editor *app, ph_point cell) {
    picture_area limit = app->marquee.width ? app->marquee : document_cells(app->level);
    if (!terrain_of(app)) {
        tiles_fill(app->level, app->tile_layer, cell, limit, app->brush);
        return;
    }
    g_autoptr(GArray) patch = tiles_patch(app->level, app->tile_layer, cell, limit);
    ARRAY_EACH (const ph_point, each, patch) paint_cell(app, *each);
}

static void paint_to(editor *app, ph_point cell) {
    drag *held = &app->drag;
    bool is_box = app->tool == TOOL_RECTANGLE || held->erases_box;
    if (is_box || app->tool == TOOL_LINE) history_cancel(app->level->edits);
    if (is_box)
        paint_rectangle(app, tiles_between(held->first_cell, cell));
    else if (app->tool != TOOL_FILL)
        paint_line(app, app->tool == TOOL_LINE ? held->first_cell : held->last_cell, cell);
}

void tile_tool_press(editor *app) {
    drag *held = &app->drag;
    if (held->button == UI_RIGHT || app->tool == TOOL_PICKER) {
        held->type = DRAG_PICK;
        return;
    }
    if (!editor_layer_for(app, LAYER_TILES)) return;
    if (app->tool == TOOL_SELECT) {
        held->area = app->marquee;
        bool grabs =
            picture_overlap(held->area, tiles_between(held->first_cell, held->first_cell)).width;
        held->type = grabs ? DRAG_TILES : DRAG_MARQUEE;
        if (!grabs)
            app->marquee = inside_map(app, tiles_between(held->first_cell, held->first_cell));
        return;
    }
    if (!app->level->model->tilesets->len)
        editor_status(app, "Add a tileset first, with + at the left");
    held->type = DRAG_PAINT;
    held->erases_box = app->tool == TOOL_ERASER && app->gui.event.keys & UI_SHIFT;
    (app->tool == TOOL_FILL ? fill : paint_to)(app, held->first_cell);
}

void tile_tool_drag(editor *app) {
    drag *held = &app->drag;
    ph_point cell = view_cell(app, app->gui.event.at), first = held->first_cell;
    if (cell.x == held->last_cell.x && cell.y == held->last_cell.y) return;
    if (held->type == DRAG_PAINT) paint_to(app, cell);
    if (held->type == DRAG_MARQUEE) app->marquee = inside_map(app, tiles_between(first, cell));
    if (held->type == DRAG_TILES) {
        history_cancel(app->level->edits);
        selection_move_tiles(app, held->area, (ph_point){cell.x - first.x, cell.y - first.y});
    }
    held->last_cell = cell;
}

static void pick(editor *app, picture_area area) {
    const document *level = app->level;
    g_autofree tile_stamp *picked = tiles_copy(app->level, app->tile_layer, area);
    uint32_t gid = 0;
    for (int i = 0; !gid && i < area.width * area.height; i++) gid = picked->gids[i] & ~CELL_FLAGS;
    if (!gid) {
        editor_status(app, "The layer \"%s\" has no tile there",
                      tiled_get(app->tile_layer, "name", ""));
        return;
    }
    const level_tile *tile = level_tile_of(level->model, gid);
    if (tile) g_ptr_array_find(level->model->tilesets, tile->tileset, &app->tileset);
    editor_choose_brush(app, g_steal_pointer(&picked));
}

void tile_tool_release(editor *app) {
    const drag *held = &app->drag;
    if (held->type == DRAG_PICK) pick(app, tiles_between(held->first_cell, held->last_cell));
    document_commit(app->level, held->type == DRAG_TILES   ? "Move tiles"
                                : app->tool == TOOL_ERASER ? "Erase"
                                                           : "Paint");
}

static void draw_ghost(editor *app, picture_area area) {
    const terrain *joining = terrain_of(app);
    level_point origin = view_layer_origin(app, document_layer(app->level, app->tile_layer));
    for (int i = 0; i < MIN(area.width * area.height, MAX_GHOST_TILES); i++) {
        int column = area.x + i % area.width, row = area.y + i / area.width;
        level_point cell = cell_corner(app->level->model, column, row);
        draw_tile(app, joining ? joining->gid : app->brush->gids[i], point_add(origin, cell),
                  (ph_sprite_style){.transparency = PH_FIX(0.25)});
    }
}

void tile_tool_draw(editor *app) {
    const drag *held = &app->drag;
    if (held->type == DRAG_PICK || (held->type == DRAG_PAINT && held->erases_box))
        draw_marquee(view_cells(app, tiles_between(held->first_cell, held->last_cell)));
    if (!ui_hovers(&app->gui, app->canvas)) return;
    picture_area area = brush_area(app, view_cell(app, app->gui.event.at));
    if (!inside_map(app, area).width) return;
    if (app->tool <= TOOL_FILL && app->tool != TOOL_ERASER) draw_ghost(app, area);
    ph_draw_rect_outline(view_cells(app, area), app->tool == TOOL_ERASER ? UI_ERROR : PH_WHITE);
}

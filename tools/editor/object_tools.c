/* The tools that place, select, move and shape objects. */
#include "editor/internal.h"

enum { GRIP = 5, CORNERS = 4 };

static level_point mouse_place(const editor *app) {
    return view_to_map(app, app->gui.event.at);
}

static level_point snapped(const editor *app, level_point place) {
    bool snaps = app->settings[SNAP] != ((app->gui.event.keys & UI_CONTROL) != 0);
    double across = snaps ? app->level->model->tile_width / 2.0 : 1;
    double down = snaps ? app->level->model->tile_height / 2.0 : 1;
    /* Adding zero turns -0 into 0. */
    return (level_point){round(place.x / across) * across + 0, round(place.y / down) * down + 0};
}

/* A place on the map, in an object's own axes. */
static level_point inside_object(const object_entry *entry, level_point place) {
    return point_rotate(point_subtract(place, entry->at), -entry->object->rotation);
}

/* Where the object's handles are, in its own axes: its points, or else its corners. */
static GArray *handles_of(const object_entry *entry) {
    if (entry->object->points) return g_array_copy(entry->object->points);
    const level_object *object = entry->object;
    GArray *handles = g_array_new(false, false, sizeof(level_point));
    for (int i = 0; (object->width != 0 || object->height != 0) && i < CORNERS; i++) {
        level_point corner = object_corner(object, i);
        g_array_append_val(handles, corner);
    }
    return handles;
}

static ph_rect grip_at(const editor *app, const object_entry *entry, level_point handle) {
    ph_point at = view_to_screen(app, entry_point(entry, handle));
    return ui_inset((ph_rect){at.x, at.y, 0, 0}, -GRIP);
}

/* The middle of the stretch that leads to point `index`; dragging it makes a new point. */
static bool midpoint(const object_entry *entry, guint index, level_point *middle) {
    if (!entry->object->points || (!index && entry->object->shape != SHAPE_POLYGON)) return false;
    const level_point *points = &g_array_index(entry->object->points, level_point, 0);
    level_point before = points[(index ? index : entry->object->points->len) - 1];
    *middle = (level_point){(before.x + points[index].x) / 2, (before.y + points[index].y) / 2};
    return true;
}

static bool grab_handle(editor *app, const object_entry *entry) {
    g_autoptr(GArray) handles = handles_of(entry);
    drag *held = &app->drag;
    for (guint i = 0; i < 2 * handles->len; i++) {
        bool is_new = i >= handles->len;
        held->handle = is_new ? i - handles->len : i;
        level_point handle = g_array_index(handles, level_point, held->handle);
        if (is_new && (held->button == UI_RIGHT || !midpoint(entry, held->handle, &handle)))
            continue;
        if (!ui_contains(grip_at(app, entry, handle), held->pressed)) continue;
        if (held->button == UI_LEFT) {
            held->type = entry->object->points ? DRAG_POINT : DRAG_CORNER;
            held->adds_point = is_new;
        } else if (entry->object->points && handles->len > 2) {
            object_set_points(app->level, entry, g_array_remove_index(handles, i));
            document_commit(app->level, "Remove point");
        }
        return true;
    }
    return false;
}

static const object_entry *pointed_at(const editor *app) {
    return object_under(app->level, mouse_place(app), GRIP / app->zoom);
}

static void press_pointer(editor *app) {
    const object_entry *only = editor_only_selected(app), *under = pointed_at(app);
    drag *held = &app->drag;
    if (app->linking) {
        const char *id = under ? tiled_get(under->node, "id", NULL) : NULL;
        if (only && id) property_set(app->level, only->node, app->linking, "object", id);
        document_commit(app->level, "Link");
        app->linking = NULL;
        return;
    }
    if ((only && grab_handle(app, only)) || held->button != UI_LEFT) return;
    bool adds = app->gui.event.keys & UI_SHIFT;
    if (!adds && (!under || !g_hash_table_contains(app->selection, under->node)))
        editor_select(app, NULL);
    held->type = under ? DRAG_OBJECTS : DRAG_BAND;
    if (!under) return;
    editor_choose_layer(app, under->layer->source.handle);
    bool stands = under->object->shape == SHAPE_POINT; /* Its sprite's feet snap to the grid. */
    held->anchor = (level_point){under->at.x, stands ? under->bounds.bottom : under->at.y};
    if (!g_hash_table_add(app->selection, under->node) && adds) {
        g_hash_table_remove(app->selection, under->node);
        held->type = DRAG_NONE;
    }
}

static level_point layer_offset(const editor *app) {
    const level_layer *layer = document_layer(app->level, app->object_layer);
    return layer ? layer->offset : (level_point){0, 0};
}

static void press_path(editor *app) {
    const object_entry *entry = app->path ? editor_only_selected(app) : NULL;
    level_point place = snapped(app, mouse_place(app));
    if (!entry || !entry->object->points) {
        tiled_node *layer = editor_layer_for(app, LAYER_OBJECTS);
        if (!layer) return;
        app->path =
            object_add(app->level, layer, "", "polyline", point_subtract(place, layer_offset(app)));
        editor_select(app, app->path);
        document_commit(app->level, "Add path");
        return;
    }
    g_autoptr(GArray) points = g_array_copy(entry->object->points);
    level_point point = inside_object(entry, place);
    level_point last = g_array_index(points, level_point, points->len - 1);
    bool closes = point.x == 0 && point.y == 0 && points->len > 2;
    bool ends = closes || (point.x == last.x && point.y == last.y);
    if (closes) {
        tiled_node *line = tiled_child(entry->node, "polyline");
        tiled_set(history_add(app->level->edits, entry->node, line, "polygon"), "points",
                  tiled_get(line, "points", ""));
        history_remove(app->level->edits, entry->node, line);
    }
    if (!ends) object_set_points(app->level, entry, g_array_append_val(points, point));
    document_commit(app->level, "Add point");
    if (ends) object_tool_finish_path(app);
}

void object_tool_finish_path(editor *app) {
    const object_entry *entry = app->path ? editor_only_selected(app) : NULL;
    app->path = NULL;
    if (!entry) return;
    app->tool = TOOL_POINTER;
    if (entry->object->points && entry->object->points->len < 2) selection_delete(app);
}

/* What a click would add, as a picture; NULL for a box or a marker. */
static cached_sprite *picture_to_place(editor *app, const kind_entry **kind) {
    *kind = app->placing == PLACE_KIND ? catalog_kind(app->level->game, app->kind) : NULL;
    if (app->placing == PLACE_TILE)
        return sprite_cache_gid(app->sprites, app->brush->gids[0] & ~CELL_SWAP_XY);
    return *kind ? sprite_cache_picture(app->sprites, (*kind)->picture) : NULL;
}

/* A picture is held by its middle, and its feet keep to the grid. */
static level_box box_to_place(const editor *app, const cached_sprite *shown,
                              const kind_entry *kind) {
    level_point mouse = mouse_place(app);
    if (shown) {
        double width = shown->picture->width, height = shown->picture->height;
        level_point feet = snapped(app, (level_point){mouse.x, mouse.y + height / 2});
        double left = feet.x - (kind ? kind->pivot_x : floor(width / 2));
        return (level_box){left, feet.y - height, left + width, feet.y};
    }
    level_point from = snapped(app, app->drag.from), to = snapped(app, mouse);
    if (app->placing == PLACE_MARKER) return (level_box){to.x, to.y, to.x, to.y};
    double width = app->level->model->tile_width, height = app->level->model->tile_height;
    if (app->drag.type == DRAG_PLACE && (from.x != to.x || from.y != to.y))
        return (level_box){MIN(from.x, to.x), MIN(from.y, to.y),
                           from.x == to.x ? to.x + width / 2 : MAX(from.x, to.x),
                           from.y == to.y ? to.y + height / 2 : MAX(from.y, to.y)};
    to = (level_point){floor(mouse.x / width) * width, floor(mouse.y / height) * height};
    return (level_box){to.x, to.y, to.x + width, to.y + height};
}

static void place(editor *app) {
    const char *classes[PLACE_TILE + 1] = {
        [PLACE_KIND] = app->kind, [PLACE_SOLID] = "solid", [PLACE_ONE_WAY] = "one_way"};
    const kind_entry *kind = NULL;
    const cached_sprite *shown = picture_to_place(app, &kind);
    if (app->placing == PLACE_TILE && !shown) return;
    level_box box = box_to_place(app, shown, kind);
    bool is_point = app->placing == PLACE_MARKER || (kind && shown);
    level_point at = {box.left, box.top};
    if (kind && shown) at = (level_point){at.x + kind->pivot_x, at.y + kind->pivot_y};
    tiled_node *object =
        object_add(app->level, app->object_layer, classes[app->placing], is_point ? "point" : NULL,
                   point_subtract(at, layer_offset(app)));
    if (!is_point)
        object_resize(app->level, object,
                      (level_point){box.right - box.left, box.bottom - box.top});
    if (app->placing == PLACE_TILE) {
        tiled_set_number(object, "gid", app->brush->gids[0] & ~CELL_SWAP_XY);
        document_refresh(app->level);
        const level_object *placed =
            document_object(app->level, tiled_int(object, "id", 0))->object;
        object_move(app->level, object, (level_point){-placed->left, -placed->top});
    }
    editor_select(app, object);
}

void object_tool_press(editor *app) {
    if (app->tool == TOOL_POINTER || app->linking) {
        press_pointer(app);
    } else if (app->drag.button == UI_RIGHT) {
        editor_choose_tool(app, TOOL_POINTER);
    } else if (app->tool == TOOL_PATH) {
        press_path(app);
    } else if (editor_layer_for(app, LAYER_OBJECTS)) {
        app->drag.type = DRAG_PLACE;
    }
}

/* The one that was grabbed snaps, and the others keep step. */
static void drag_objects(editor *app) {
    level_point anchor = app->drag.anchor, grip = point_subtract(app->drag.from, anchor);
    level_point by = point_subtract(snapped(app, point_subtract(mouse_place(app), grip)), anchor);
    SELECTED_EACH (entry, app) object_move(app->level, entry->node, by);
}

static void drag_handle(editor *app, const object_entry *entry) {
    const level_object *object = entry->object;
    g_autoptr(GArray) handles = handles_of(entry);
    guint index = app->drag.handle;
    level_point to = inside_object(entry, snapped(app, mouse_place(app)));
    if (entry->object->points) {
        if (!app->drag.adds_point) g_array_remove_index(handles, index);
        object_set_points(app->level, entry, g_array_insert_val(handles, index, to));
        return;
    }
    level_point fixed = g_array_index(handles, level_point, CORNERS - 1 - index);
    level_point size = {MAX(fabs(to.x - fixed.x), 1), MAX(fabs(to.y - fixed.y), 1)};
    /* A tile's place is not its top left, and stays the same share of the way across. */
    level_point origin = {
        MIN(to.x, fixed.x) - (object->width != 0 ? object->left * size.x / object->width : 0),
        MIN(to.y, fixed.y) - (object->height != 0 ? object->top * size.y / object->height : 0)};
    object_move(app->level, entry->node, point_subtract(entry_point(entry, origin), entry->at));
    object_resize(app->level, entry->node, size);
}

void object_tool_drag(editor *app) {
    drag_type type = app->drag.type;
    if (!app->drag.moved || type == DRAG_BAND || type == DRAG_PLACE) return;
    history_cancel(app->level->edits);
    if (type == DRAG_OBJECTS) {
        drag_objects(app);
        return;
    }
    document_refresh(app->level);
    const object_entry *only = editor_only_selected(app);
    if (only) drag_handle(app, only);
}

static level_box band_of(const editor *app) {
    level_point from = app->drag.from, to = mouse_place(app);
    return (level_box){MIN(from.x, to.x), MIN(from.y, to.y), MAX(from.x, to.x), MAX(from.y, to.y)};
}

void object_tool_release(editor *app) {
    drag_type type = app->drag.type;
    level_box band = band_of(app);
    for (guint i = 0; type == DRAG_BAND && i < app->level->objects->len; i++) {
        const object_entry *entry = OBJECT_AT(app->level, i);
        const level_layer *layer = entry->layer;
        level_box box = entry->bounds;
        if (!layer->hidden && !layer->locked && box.left >= band.left && box.right <= band.right &&
            box.top >= band.top && box.bottom <= band.bottom)
            g_hash_table_add(app->selection, entry->node);
    }
    if (type == DRAG_PLACE) place(app);
    document_commit(app->level, type == DRAG_PLACE     ? "Place"
                                : type == DRAG_OBJECTS ? "Move"
                                                       : "Reshape");
}

static void draw_handles(const editor *app, const object_entry *entry) {
    g_autoptr(GArray) handles = handles_of(entry);
    for (guint i = 0; i < handles->len; i++) {
        level_point middle;
        ph_rect grip = ui_inset(grip_at(app, entry, g_array_index(handles, level_point, i)), 1);
        ph_draw_rect(grip, PH_WHITE);
        ph_draw_rect_outline(grip, PH_BLACK);
        if (midpoint(entry, i, &middle))
            ph_draw_rect(ui_inset(grip_at(app, entry, middle), 2), UI_ACCENT);
    }
}

static void draw_ghost(editor *app) {
    const kind_entry *kind = NULL;
    cached_sprite *shown = picture_to_place(app, &kind);
    ph_rect rect = view_box(app, box_to_place(app, shown, kind));
    cached_sprite_draw(shown, (ph_point){rect.x, rect.y}, (level_point){app->zoom, app->zoom},
                       (ph_sprite_style){.transparency = PH_FIX(0.25)});
    if (!shown) draw_marquee(rect.width ? rect : ui_inset(rect, -GRIP));
}

void object_tool_draw(editor *app) {
    const object_entry *only = editor_only_selected(app);
    bool hovers = ui_hovers(&app->gui, app->canvas);
    if (only && app->tool != TOOL_PLACE) draw_handles(app, only);
    if (app->drag.type == DRAG_BAND) draw_marquee(view_box(app, band_of(app)));
    if (app->tool == TOOL_PLACE && !app->linking && (hovers || app->drag.type == DRAG_PLACE))
        draw_ghost(app);
    if (!hovers) return;
    const object_entry *under = app->tool == TOOL_POINTER || app->linking ? pointed_at(app) : NULL;
    if (under) ph_draw_rect_outline(ui_inset(view_box(app, under->bounds), -2), PH_WHITE);
    if (!only || (!app->linking && !(app->path && only->object->points))) return;
    level_point from = only->pivot;
    if (!app->linking)
        from = entry_point(
            only, g_array_index(only->object->points, level_point, only->object->points->len - 1));
    ph_point start = view_to_screen(app, from);
    ph_point end =
        app->linking ? app->gui.event.at : view_to_screen(app, snapped(app, mouse_place(app)));
    ph_draw_line(start.x, start.y, end.x, end.y, PH_WHITE);
}

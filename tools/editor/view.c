/* The part of the map that the canvas shows, and the mouse on it. */
#include "editor/internal.h"

enum { DRAG_THRESHOLD = 3, WHEEL_STEP = 64, FAR = 900000 };

static const double zooms[] = {0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8};

/* The pixel of the map's (0, 0). It is whole, so that tiles meet exactly. */
static level_point view_origin(const editor *app) {
    return (level_point){
        round(app->canvas.x + app->canvas.width / 2.0 - app->center.x * app->zoom),
        round(app->canvas.y + app->canvas.height / 2.0 - app->center.y * app->zoom)};
}

/* A file may put things anywhere, and the engine draws within a million pixels. */
static int whole(double value) {
    return value > -FAR ? (int)floor(MIN(value, FAR)) : -FAR;
}

ph_point view_pixel(level_point point) {
    return (ph_point){whole(point.x), whole(point.y)};
}

ph_point view_to_screen(const editor *app, level_point place) {
    return view_pixel(point_add(view_origin(app), point_scale(place, app->zoom)));
}

level_point view_to_map(const editor *app, ph_point pixel) {
    level_point origin = view_origin(app);
    return (level_point){(pixel.x - origin.x) / app->zoom, (pixel.y - origin.y) / app->zoom};
}

ph_rect view_box(const editor *app, level_box box) {
    ph_point from = view_to_screen(app, (level_point){box.left, box.top});
    ph_point to = view_to_screen(app, (level_point){box.right, box.bottom});
    return (ph_rect){from.x, from.y, MIN(to.x - from.x, FAR), MIN(to.y - from.y, FAR)};
}

static level_box box_of_cells(const level_model *model, picture_area area, level_point origin) {
    level_point from = point_add(origin, cell_corner(model, area.x, area.y));
    level_point to = point_add(from, cell_corner(model, area.width, area.height));
    return (level_box){from.x, from.y, to.x, to.y};
}

level_box view_level_box(const editor *app) {
    return box_of_cells(app->level->model, document_cells(app->level), (level_point){0, 0});
}

/* The middle of a window of `side` that stays between two ends, or is centred on them. */
static double kept_inside(double middle, double low, double high, double side) {
    return high - low <= side ? (low + high) / 2 : CLAMP(middle, low + side / 2, high - side / 2);
}

level_point view_camera(const editor *app) {
    level_box box = view_level_box(app);
    const catalog *game = app->level->game;
    return (level_point){kept_inside(app->center.x, box.left, box.right, game->screen_width),
                         kept_inside(app->center.y, box.top, box.bottom, game->screen_height)};
}

level_point view_layer_origin(const editor *app, const level_layer *layer) {
    if (!layer) return (level_point){0, 0};
    if (!app->settings[SHOW_PARALLAX] || !level_has_parallax(layer)) return layer->offset;
    level_point camera = point_subtract(view_camera(app), app->level->model->parallax_origin);
    return (level_point){round(layer->offset.x + camera.x * (1 - layer->parallax.x)),
                         round(layer->offset.y + camera.y * (1 - layer->parallax.y))};
}

static level_point tile_origin(const editor *app) {
    return view_layer_origin(app, document_layer(app->level, app->tile_layer));
}

ph_point view_cell(const editor *app, ph_point pixel) {
    level_point place = view_to_map(app, pixel), origin = tile_origin(app);
    return (ph_point){whole((place.x - origin.x) / app->level->model->tile_width),
                      whole((place.y - origin.y) / app->level->model->tile_height)};
}

ph_rect view_cells(const editor *app, picture_area area) {
    return view_box(app, box_of_cells(app->level->model, area, tile_origin(app)));
}

void view_pan(editor *app, ph_point by) {
    level_box box = view_level_box(app);
    double margin = app->level->model->chunk_side ? app->canvas.width / app->zoom : 0;
    app->center.x = CLAMP(app->center.x + by.x / app->zoom, box.left - margin, box.right + margin);
    app->center.y = CLAMP(app->center.y + by.y / app->zoom, box.top - margin, box.bottom + margin);
}

void view_zoom(editor *app, int steps, ph_point pixel) {
    int now = 0;
    while (zooms[now] < app->zoom) now++;
    level_point place = view_to_map(app, pixel);
    app->zoom = zooms[CLAMP(now + steps, 0, (int)G_N_ELEMENTS(zooms) - 1)];
    ph_point moved = view_to_screen(app, place);
    view_pan(app, (ph_point){moved.x - pixel.x, moved.y - pixel.y});
}

void view_fit(editor *app) {
    level_box box = view_level_box(app);
    app->center = (level_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    app->zoom = zooms[0];
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++)
        if ((box.right - box.left) * zooms[i] <= app->canvas.width &&
            (box.bottom - box.top) * zooms[i] <= app->canvas.height)
            app->zoom = zooms[i];
}

/* Close enough to work at, and on the player if the level does not all fit. */
void editor_reset_view(editor *app) {
    enum { CELL_PIXELS = 32 };
    if (!app->level) return;
    view_fit(app);
    double least = app->level->model->tile_width < CELL_PIXELS ? 2 : 1;
    app->zoom = CLAMP(app->zoom, least, 2 * least);
    level_box box = view_level_box(app);
    const object_entry *player = playtest_player(app->level);
    level_point wanted = player ? player->at : (level_point){box.left, box.top};
    app->center =
        (level_point){kept_inside(wanted.x, box.left, box.right, app->canvas.width / app->zoom),
                      kept_inside(wanted.y, box.top, box.bottom, app->canvas.height / app->zoom)};
}

static void take_wheel(editor *app, ui_event event) {
    ph_point by = event.keys & UI_SHIFT ? (ph_point){event.wheel.y, event.wheel.x} : event.wheel;
    if (event.keys & UI_CONTROL)
        view_zoom(app, -event.wheel.y, event.at);
    else
        view_pan(app, (ph_point){by.x * WHEEL_STEP, by.y * WHEEL_STEP});
}

static void take_press(editor *app, ui_event event) {
    ph_point cell = view_cell(app, event.at);
    app->drag = (drag){.button = event.code,
                       .pressed = event.at,
                       .from = view_to_map(app, event.at),
                       .first_cell = cell,
                       .last_cell = cell};
    if (event.code == UI_MIDDLE || event.keys & UI_SPACE || app->tool == TOOL_HAND)
        app->drag.type = DRAG_PAN;
    else
        (app->tool < TOOL_POINTER ? tile_tool_press : object_tool_press)(app);
    if (app->drag.type) app->gui.dragged = &app->drag;
}

static void take_move(editor *app, ph_point at) {
    drag *held = &app->drag;
    held->moved |= MAX(ABS(at.x - held->pressed.x), ABS(at.y - held->pressed.y)) > DRAG_THRESHOLD;
    if (held->type != DRAG_PAN) {
        (held->type < DRAG_BAND ? tile_tool_drag : object_tool_drag)(app);
        return;
    }
    view_pan(app, (ph_point){held->pressed.x - at.x, held->pressed.y - at.y});
    held->pressed = at;
}

void view_take_mouse(editor *app) {
    ui_event event = app->gui.event;
    drag_type type = app->drag.type;
    if (event.type == UI_WHEEL && ui_contains(app->canvas, event.at)) {
        take_wheel(app, event);
    } else if (!type && event.type == UI_PRESS && event.code <= UI_RIGHT &&
               ui_hovers(&app->gui, app->canvas)) {
        take_press(app, event);
    } else if (type && event.type == UI_MOVE) {
        take_move(app, event.at);
    } else if (type && event.type == UI_RELEASE && event.code == app->drag.button) {
        if (type != DRAG_PAN) (type < DRAG_BAND ? tile_tool_release : object_tool_release)(app);
        app->drag.type = DRAG_NONE;
    } else if (type) {
        app->gui.dragged = &app->drag; /* another button does not end it */
    }
}

/* Draws the canvas and the minimap. The work depends on what is seen, not on the level's size. */
#include "base/bytes.h"
#include "editor/internal.h"
#include "gfx/frame.h"

enum { MIN_GRID = 8, MIN_SHAPES = 6, MAX_REPEATS = 1000 };

void draw_marquee(ph_rect rect) {
    ph_draw_rect_outline(ui_inset(rect, -2), PH_BLACK);
    ph_draw_rect_outline(ui_inset(rect, -1), PH_WHITE);
    ph_draw_rect_outline(rect, UI_ACCENT);
}

void draw_tile(editor *app, uint32_t gid, level_point cell, ph_sprite_style style) {
    cached_sprite *shown = sprite_cache_gid(app->sprites, gid);
    if (shown) {
        ph_point at = view_to_screen(app, point_add(cell, shown->offset));
        cached_sprite_draw(shown, at,
                           (level_point){app->zoom * shown->size.x / shown->picture->width,
                                         app->zoom * shown->size.y / shown->picture->height},
                           style);
    } else if (gid) { /* its tileset or picture is missing */
        level_point end = point_add(cell, cell_corner(app->level->model, 1, 1));
        ph_rect rect = view_box(app, (level_box){cell.x, cell.y, end.x, end.y});
        ph_draw_rect_outline(rect, PH_RED);
        ph_draw_line(rect.x, rect.y, rect.x + rect.width - 1, rect.y + rect.height - 1, PH_RED);
    }
}

void draw_outlines(const GArray *outlines, level_point at, level_point scale, ph_color color) {
    ARRAY_EACH (const outline, shape, outlines) {
        guint count = shape->points->len;
        ph_color ink = shape->one_way ? PH_YELLOW : PH_GREEN;
        ph_point last = {0};
        for (guint i = 0; count && i < count + !shape->open; i++) {
            level_point point = g_array_index(shape->points, level_point, i % count);
            ph_point next =
                view_pixel((level_point){at.x + point.x * scale.x, at.y + point.y * scale.y});
            if (i) ph_draw_line(last.x, last.y, next.x, next.y, color ? color : ink);
            last = next;
        }
    }
}

void draw_tile_solids(const editor *app, uint32_t gid, solidity layer, level_point at,
                      level_point scale) {
    if (!sprite_cache_gid(app->sprites, gid)) return;
    const level_model *model = app->level->model;
    g_autoptr(GArray) outlines =
        cell_solids(model, level_tile_of(model, gid), gid & CELL_FLAGS, layer);
    draw_outlines(outlines, at, scale, 0);
}

/* How far, in pixels, any tile may reach out of its cell. */
static double greatest_reach(const document *level) {
    double reach = 0;
    for (guint i = 0; i < level->model->tilesets->len; i++) {
        const level_tileset *set = TILESET_AT(level, i);
        reach = MAX(reach,
                    MAX(set->tile_width, set->tile_height) + hypot(set->offset.x, set->offset.y));
    }
    return reach;
}

static void draw_cells(editor *app, const level_layer *layer, ph_sprite_style style, bool solids) {
    const level_model *model = app->level->model;
    level_point origin = view_layer_origin(app, layer), zoom = {app->zoom, app->zoom};
    level_point start =
        point_scale(point_subtract(origin, view_to_map(app, (ph_point){0, 0})), app->zoom);
    ph_rect near =
        ui_inset(app->canvas, -(int)(MIN(greatest_reach(app->level), INT16_MAX) * app->zoom));
    level_point from = point_subtract(view_to_map(app, (ph_point){near.x, near.y}), origin);
    picture_area seen = {nearest_pixel(from.x / model->tile_width) - 1,
                         nearest_pixel(from.y / model->tile_height) - 1,
                         (int)(near.width / app->zoom / model->tile_width) + 3,
                         (int)(near.height / app->zoom / model->tile_height) + 3};
    ARRAY_EACH (const level_block, block, layer->blocks) {
        picture_area area =
            picture_overlap(seen, (picture_area){block->x, block->y, block->width, block->height});
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++) {
                uint32_t gid =
                    block->cells[(ptrdiff_t)(y - block->y) * block->width + x - block->x];
                if (!gid) continue;
                level_point cell = cell_corner(model, x, y);
                level_point at = {start.x + cell.x * zoom.x, start.y + cell.y * zoom.y};
                cached_sprite *shown = sprite_cache_gid(app->sprites, gid);
                if (solids)
                    draw_tile_solids(app, gid, layer->solid, at, zoom);
                else if (shown && shown->fills_cell) /* Zoomed out, a frame has 100,000 of these. */
                    cached_sprite_draw(shown, (ph_point){(int)at.x, (int)at.y}, zoom, style);
                else
                    draw_tile(app, gid, point_add(origin, cell), style);
            }
    }
}

/* A sky with parallax is made to cover the game's screen, and the canvas is larger. If it does
 * cover that screen, mirror images of it fill the rest. */
static bool is_whole_sky(const editor *app, const level_layer *layer, level_point size) {
    if (layer != LAYER_AT(app->level, 0) || !app->settings[SHOW_PARALLAX] ||
        !level_has_parallax(layer))
        return false;
    level_point camera = view_camera(app), origin = view_layer_origin(app, layer);
    const catalog *game = app->level->game;
    return (layer->repeat_x ||
            fabs(origin.x + size.x / 2.0 - camera.x) <= (size.x - game->screen_width) / 2.0 + 1) &&
           fabs(origin.y + size.y / 2.0 - camera.y) <= (size.y - game->screen_height) / 2.0 + 1;
}

/* The copies of a picture along one axis, numbered from the one that is at `at`. */
typedef struct copies {
    int first, count;
    bool mirrors;
} copies;

static copies copies_seen(double at, double side, int low, int length, bool repeats, bool is_sky) {
    if (!repeats && !is_sky) return (copies){0, 1, false};
    return (copies){(int)floor((low - at) / side), (int)MIN(ceil(length / side) + 1, MAX_REPEATS),
                    !repeats};
}

/* Draws an image layer whose top left is at a pixel, repeated as it asks over the clip. */
static void draw_backdrop(editor *app, const level_layer *layer, level_point at, double scale,
                          ph_sprite_style style) {
    cached_sprite *shown = sprite_cache_picture(app->sprites, level_picture(layer->image, NULL));
    if (!shown || fabs(at.x) + fabs(at.y) > 1e6) return;
    ph_rect clip = app->gui.clip;
    double width = shown->size.x * scale, height = shown->size.y * scale;
    if (MIN(width, height) < 0.01) return;
    bool is_sky = is_whole_sky(app, layer, shown->size);
    copies across = copies_seen(at.x, width, clip.x, clip.width, layer->repeat_x, is_sky);
    copies down = copies_seen(at.y, height, clip.y, clip.height, layer->repeat_y, is_sky);
    for (int i = 0; i < across.count * down.count; i++) {
        int column = across.first + i % across.count, row = down.first + i / across.count;
        style.flip_x = across.mirrors && column % 2;
        style.flip_y = down.mirrors && row % 2;
        cached_sprite_draw(shown,
                           (ph_point){(int)floor(at.x + (column + style.flip_x) * width),
                                      (int)floor(at.y + (row + style.flip_y) * height)},
                           (level_point){scale, scale}, style);
    }
}

static ph_sprite_style style_of(const level_layer *layer) {
    rgba tint = level_layer_tint(layer);
    uint32_t rgb = (uint32_t)tint.r << 16 | (uint32_t)tint.g << 8 | tint.b;
    return (ph_sprite_style){.transparency = (255 - tint.a) * PH_ONE / 255,
                             .tint = rgb == 0xffffff ? 0 : PH_RGB(rgb),
                             .blend = layer->blend};
}

static void draw_grid(const editor *app, ph_rect area) {
    if (MIN(app->level->model->tile_width, app->level->model->tile_height) * app->zoom < MIN_GRID)
        return;
    ph_color ink = ph_color_translucent(PH_GRAY, PH_FIX(0.75));
    ph_point first = view_cell(app, (ph_point){area.x, area.y});
    ph_point last = view_cell(app, (ph_point){area.x + area.width, area.y + area.height});
    for (int i = 0; i <= MAX(last.x - first.x, last.y - first.y); i++) {
        ph_rect cell = view_cells(app, (picture_area){first.x + i, first.y + i, 1, 1});
        ph_draw_rect((ph_rect){cell.x, area.y, 1, area.height}, ink);
        ph_draw_rect((ph_rect){area.x, cell.y, area.width, 1}, ink);
    }
}

/* A sky with parallax has no place on the minimap, so its mean colour stands in for it. */
static ph_color background_of(const editor *app) {
    const document *level = app->level;
    const level_layer *back = level->model->layers->len ? LAYER_AT(level, 0) : NULL;
    const cached_sprite *sky =
        back && !back->hidden && back->parallax.x != 1
            ? sprite_cache_picture(app->sprites, level_picture(back->image, NULL))
            : NULL;
    ph_color usual = sky && sky->average ? sky->average : UI_PANEL;
    return level->model->background >> 24 ? PH_RGB(level->model->background & 0xffffff) : usual;
}

static void draw_layers(editor *app, ph_rect inside) {
    ARRAY_EACH (const level_layer, layer, app->level->model->layers) {
        if (layer->hidden) continue;
        ph_point corner = view_to_screen(app, view_layer_origin(app, layer));
        ui_clip(&app->gui, inside);
        draw_backdrop(app, layer, (level_point){corner.x, corner.y}, app->zoom, style_of(layer));
        ui_clip(&app->gui, app->canvas);
        draw_cells(app, layer, style_of(layer), false);
        draw_objects(app, layer, style_of(layer));
    }
}

void draw_level(editor *app) {
    const document *level = app->level;
    ph_rect frame = view_box(app, view_level_box(app));
    ph_rect inside = level->model->chunk_side ? app->canvas : ui_overlap(frame, app->canvas);
    ui_clip(&app->gui, app->canvas);
    ph_draw_clear(UI_BACKGROUND);
    ph_draw_rect(inside, background_of(app));
    draw_layers(app, inside);
    ui_clip(&app->gui, inside);
    if (app->settings[SHOW_GRID]) draw_grid(app, inside);
    ui_clip(&app->gui, app->canvas);
    ph_draw_rect_outline(ui_inset(frame, -1), PH_GRAY);
    bool shapes = app->settings[SHOW_SOLIDS] && level->model->tile_width * app->zoom >= MIN_SHAPES;
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        if (shapes && layer->solid != SOLID_NEVER)
            draw_cells(app, layer, (ph_sprite_style){0}, true);
    draw_object_marks(app);
    if (app->marquee.width) draw_marquee(view_cells(app, app->marquee));
    if (app->tool != TOOL_HAND) (app->tool < TOOL_POINTER ? tile_tool_draw : object_tool_draw)(app);
    ui_clip(&app->gui, app->gui.screen);
}

/* Each pixel takes the mean colour of the tile under it. `origin` is the pixel of cell (0, 0). */
static void draw_small_cells(editor *app, level_block block, level_point origin, level_point cell) {
    ph_rect clip = app->gui.clip;
    origin = (level_point){origin.x + block.x * cell.x, origin.y + block.y * cell.y};
    if (fabs(origin.x) + fabs(origin.y) > 1e6) return;
    for (int y = (int)MAX(ceil(origin.y), clip.y); y < clip.y + clip.height; y++) {
        int row = (int)MIN((y - origin.y) / cell.y, block.height);
        if (row == block.height) break;
        for (int x = (int)MAX(ceil(origin.x), clip.x); x < clip.x + clip.width; x++) {
            int column = (int)MIN((x - origin.x) / cell.x, block.width);
            if (column == block.width) break;
            const cached_sprite *shown =
                sprite_cache_gid(app->sprites, block.cells[row * block.width + column]);
            if (shown && shown->average)
                ph_copy(ph_screen_at(x, y), &shown->average, sizeof(ph_color));
        }
    }
}

static void draw_small_level(editor *app, level_point origin, double scale) {
    document *level = app->level;
    ph_draw_clear(background_of(app));
    ARRAY_EACH (const level_layer, layer, level->model->layers) {
        level_point at = point_add(origin, point_scale(layer->offset, scale));
        if (layer->hidden) continue;
        if (!level_has_parallax(layer)) draw_backdrop(app, layer, at, scale, style_of(layer));
        ARRAY_EACH (const level_block, block, layer->blocks)
            draw_small_cells(app, *block, at, point_scale(cell_corner(level->model, 1, 1), scale));
    }
    ARRAY_EACH (const object_entry, entry, level->objects) {
        double x = origin.x + entry->pivot.x * scale, y = origin.y + entry->pivot.y * scale;
        if ((entry->kind || entry->mistake) && fabs(x) + fabs(y) < 1e6)
            ph_draw_rect((ph_rect){(int)x - 1, (int)y - 1, 2, 2},
                         entry->mistake ? PH_RED : PH_YELLOW);
    }
}

void draw_minimap(editor *app, ph_rect rect) {
    ui *gui = &app->gui;
    level_box box = view_level_box(app);
    double width = box.right - box.left, height = box.bottom - box.top;
    double scale = MIN(rect.width / width, rect.height / height);
    ph_rect shown = {rect.x + (int)(rect.width - width * scale) / 2,
                     rect.y + (int)(rect.height - height * scale) / 2, (int)ceil(width * scale),
                     (int)ceil(height * scale)};
    level_point origin = {shown.x - box.left * scale, shown.y - box.top * scale};
    if (ui_drags(gui, rect, &app->center)) {
        app->center = (level_point){(gui->event.at.x - origin.x) / scale,
                                    (gui->event.at.y - origin.y) / scale};
        view_pan(app, (ph_point){0, 0});
    }
    if (!gui->drawing) return;
    ph_draw_rect(rect, UI_BACKGROUND);
    ui_clip(gui, ui_overlap(shown, rect));
    draw_small_level(app, origin, scale);
    double half_width = MIN(app->canvas.width / app->zoom * scale, 1e4) / 2;
    double half_height = MIN(app->canvas.height / app->zoom * scale, 1e4) / 2;
    ph_rect seen = {(int)(origin.x + app->center.x * scale - half_width),
                    (int)(origin.y + app->center.y * scale - half_height),
                    (int)(2 * half_width) + 2, (int)(2 * half_height) + 2};
    ph_draw_rect_outline(ui_overlap(seen, gui->clip), PH_WHITE);
    ui_clip(gui, gui->screen);
    ui_tip(gui, rect, "The whole level. Click or drag to go there.");
}

/* Draws the canvas and the minimap. The work depends on how much is seen, not on the level's size.
 */
#include "editor/parts.h"
#include "gfx/frame.h"

#include <math.h>

enum { SPILL_PIXELS = 256, LEAST_GRID = 8, LEAST_SHAPES = 6, MOST_REPEATS = 1000 };

void draw_marquee(ph_rect rect) {
    ph_draw_rect_outline(ui_inset(rect, -2), PH_BLACK);
    ph_draw_rect_outline(ui_inset(rect, -1), PH_WHITE);
    ph_draw_rect_outline(rect, UI_ACCENT);
}

static map_box box_of_tile(const exhibit *shown, tiled_point cell) {
    double left = cell.x + shown->offset.x, top = cell.y + shown->offset.y;
    return (map_box){left, top, left + shown->size.x, top + shown->size.y};
}

void draw_tile(editor *app, uint32_t gid, tiled_point cell, ph_sprite_style style) {
    exhibit *shown = gallery_gid(app->art, gid);
    if (shown) {
        ph_point at =
            view_to_screen(app, (tiled_point){cell.x + shown->offset.x, cell.y + shown->offset.y});
        gallery_draw(app->art, shown, at,
                     (tiled_point){app->zoom * shown->size.x / shown->picture->width,
                                   app->zoom * shown->size.y / shown->picture->height},
                     style);
    } else if (gid) { /* its tileset or picture is missing */
        ph_rect rect = view_box(app, (map_box){cell.x, cell.y, cell.x + app->level->tile_width,
                                               cell.y + app->level->tile_height});
        ph_draw_rect_outline(rect, PH_RED);
        ph_draw_line(rect.x, rect.y, rect.x + rect.width - 1, rect.y + rect.height - 1, PH_RED);
    }
}

/* `point` is in the tile's picture, before its flips. */
static ph_point on_tile(tiled_point point, uint32_t gid, const rgba_picture *turned, ph_rect rect) {
    if (gid & TILED_SWAP_XY) point = (tiled_point){point.y, point.x};
    point = (tiled_point){CLAMP(point.x / turned->width, -99, 99),
                          CLAMP(point.y / turned->height, -99, 99)};
    if (gid & TILED_FLIP_X) point.x = 1 - point.x;
    if (gid & TILED_FLIP_Y) point.y = 1 - point.y;
    return (ph_point){rect.x + (int)lround(point.x * (rect.width - 1)),
                      rect.y + (int)lround(point.y * (rect.height - 1))};
}

static void draw_shape(const tiled_object *shape, uint32_t gid, const rgba_picture *turned,
                       ph_rect rect, bool one_way) {
    g_autoptr(GArray) points = object_points(shape);
    bool closed = !tiled_is(shape->shape, "polyline") && (points || !one_way);
    if (!points) {
        points = g_array_new(false, false, sizeof(tiled_point));
        tiled_point corners[] = {
            {0, 0}, {shape->width, 0}, {shape->width, shape->height}, {0, shape->height}};
        g_array_append_vals(points, corners, one_way ? 2 : 4);
    }
    ph_point last = {0};
    for (guint i = 0; points->len && i < points->len + closed; i++) {
        tiled_point point =
            point_turned(g_array_index(points, tiled_point, i % points->len), shape->rotation);
        ph_point at =
            on_tile((tiled_point){point.x + shape->x, point.y + shape->y}, gid, turned, rect);
        for (int row = 0; i && row <= one_way; row++)
            ph_draw_line(last.x, last.y + row, at.x, at.y + row, one_way ? PH_YELLOW : PH_GREEN);
        last = at;
    }
}

void draw_tile_shapes(editor *app, uint32_t gid, solidity layer, ph_rect rect) {
    const exhibit *shown = gallery_gid(app->art, gid);
    tiled_tile tile = document_tile(app->level, gid);
    solidity solid = solidity_of(tile.node, layer);
    if (!shown || layer == SOLID_NEVER || solid == SOLID_NEVER) return;
    bool has_shapes = false;
    TILED_EACH(node, tiled_child(tile.node, "objectgroup")) {
        tiled_object shape;
        if (!tiled_is(node, "object") ||
            !tiled_object_of(app->level->library, NULL, node, &shape, NULL))
            continue;
        has_shapes = true;
        draw_shape(&shape, gid, shown->picture, rect, solidity_of(node, solid) == SOLID_ONE_WAY);
    }
    tiled_object whole = {.width = shown->picture->width, .height = shown->picture->height};
    if (!has_shapes && solid) draw_shape(&whole, 0, shown->picture, rect, solid == SOLID_ONE_WAY);
}

/* The cells of a block that are in view. Tiles that are larger than the grid reach up and right. */
static picture_area cells_seen(const editor *app, tiled_block block, tiled_point origin) {
    ph_rect canvas = app->canvas;
    tiled_point from = view_to_map(app, (ph_point){canvas.x, canvas.y});
    tiled_point to =
        view_to_map(app, (ph_point){canvas.x + canvas.width, canvas.y + canvas.height});
    double width = app->level->tile_width, height = app->level->tile_height;
    double left = MAX(floor((from.x - origin.x - SPILL_PIXELS) / width), block.x);
    double top = MAX(floor((from.y - origin.y) / height) - 1, block.y);
    double right = MIN(ceil((to.x - origin.x) / width) + 1, (double)block.x + block.width);
    double bottom =
        MIN(ceil((to.y - origin.y + SPILL_PIXELS) / height), (double)block.y + block.height);
    if (!(left < right && top < bottom)) return (picture_area){0};
    return (picture_area){(int)(left - block.x), (int)(top - block.y), (int)(right - left),
                          (int)(bottom - top)};
}

/* Zoomed out, a frame has 100,000 tiles or more, so those that just fill their cell go a short way.
 */
static void draw_row(editor *app, const uint32_t *gids, int count, tiled_point cell,
                     ph_sprite_style style) {
    ph_point start = view_to_screen(app, cell),
             size = {app->level->tile_width, app->level->tile_height};
    for (int i = 0; i < count; i++, cell.x += size.x) {
        if (!gids[i]) continue;
        exhibit *shown = gallery_gid(app->art, gids[i]);
        if (shown && shown->fills_cell)
            gallery_draw(app->art, shown,
                         (ph_point){start.x + (int)(i * size.x * app->zoom), start.y},
                         (tiled_point){app->zoom, app->zoom}, style);
        else
            draw_tile(app, gids[i], cell, style);
    }
}

static void draw_row_shapes(editor *app, const uint32_t *gids, int count, tiled_point cell,
                            solidity solid) {
    for (int i = 0; i < count; i++, cell.x += app->level->tile_width) {
        const exhibit *shown = gallery_gid(app->art, gids[i]);
        if (shown) draw_tile_shapes(app, gids[i], solid, view_box(app, box_of_tile(shown, cell)));
    }
}

static void draw_cells(editor *app, const layer_entry *layer, ph_sprite_style style, bool shapes) {
    const GArray *blocks = tiles_blocks(app->level, layer->node);
    tiled_point origin = view_layer_origin(app, layer);
    for (guint i = 0; i < blocks->len; i++) {
        tiled_block block = g_array_index(blocks, tiled_block, i);
        picture_area seen = cells_seen(app, block, origin);
        for (int y = seen.y; y < seen.y + seen.height; y++) {
            const uint32_t *gids = block.node->cells + (ptrdiff_t)y * block.width + seen.x;
            tiled_point cell = {origin.x + ((double)block.x + seen.x) * app->level->tile_width,
                                origin.y + ((double)block.y + y) * app->level->tile_height};
            if (shapes)
                draw_row_shapes(app, gids, seen.width, cell, layer->solid);
            else
                draw_row(app, gids, seen.width, cell, style);
        }
    }
}

/* A sky with parallax is made to cover the game's screen, and the canvas is larger. If it does
 * cover that screen, mirror images of it fill the rest. */
static bool is_whole_sky(const editor *app, const layer_entry *layer, ph_point size) {
    if (layer != LAYER_AT(app->level, 0) || !app->settings[SHOW_PARALLAX] ||
        (layer->parallax.x == 1 && layer->parallax.y == 1))
        return false;
    tiled_point camera = view_camera(app), origin = view_layer_origin(app, layer);
    const catalog *game = app->level->game;
    return (tiled_flag(layer->node, "repeatx", false) ||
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
    return (copies){(int)floor((low - at) / side), (int)MIN(ceil(length / side) + 1, MOST_REPEATS),
                    !repeats};
}

/* Draws an image layer whose top left is at a pixel, repeated as it asks over the clip. */
static void draw_backdrop(editor *app, const layer_entry *layer, tiled_point at, double scale,
                          ph_sprite_style style) {
    exhibit *shown = gallery_picture(app->art, gallery_backdrop(app->level, layer->node));
    if (!shown || fabs(at.x) + fabs(at.y) > 1e6) return;
    ph_rect clip = app->kit.clip;
    double width = shown->size.x * scale, height = shown->size.y * scale;
    if (MIN(width, height) < 0.01) return;
    bool is_sky = is_whole_sky(app, layer, shown->size);
    copies across = copies_seen(at.x, width, clip.x, clip.width,
                                tiled_flag(layer->node, "repeatx", false), is_sky);
    copies down = copies_seen(at.y, height, clip.y, clip.height,
                              tiled_flag(layer->node, "repeaty", false), is_sky);
    for (int i = 0; i < across.count * down.count; i++) {
        int column = across.first + i % across.count, row = down.first + i / across.count;
        style.flip_x = across.mirrors && column % 2;
        style.flip_y = down.mirrors && row % 2;
        gallery_draw(app->art, shown,
                     (ph_point){(int)floor(at.x + (column + style.flip_x) * width),
                                (int)floor(at.y + (row + style.flip_y) * height)},
                     (tiled_point){scale, scale}, style);
    }
}

static ph_sprite_style style_of(const layer_entry *layer) {
    return (ph_sprite_style){.transparency = (ph_fix)((1 - layer->opacity) * PH_ONE),
                             .tint = layer->tint == 0xffffff ? 0 : PH_RGB(layer->tint)};
}

static void draw_grid(const editor *app, ph_rect area) {
    if (MIN(app->level->tile_width, app->level->tile_height) * app->zoom < LEAST_GRID) return;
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
    const layer_entry *back = level->layers->len ? LAYER_AT(level, 0) : NULL;
    const exhibit *sky = back && !back->hidden && back->parallax.x != 1
                             ? gallery_picture(app->art, gallery_backdrop(level, back->node))
                             : NULL;
    ph_color usual = sky && sky->average ? sky->average : UI_PANEL;
    return PH_RGB(tiled_color(level->map, "backgroundcolor", usual) & 0xffffff);
}

static void draw_layers(editor *app, ph_rect inside) {
    for (guint i = 0; i < app->level->layers->len; i++) {
        const layer_entry *layer = LAYER_AT(app->level, i);
        if (layer->hidden) continue;
        ph_point corner = view_to_screen(app, view_layer_origin(app, layer));
        ui_clip(&app->kit, inside);
        draw_backdrop(app, layer, (tiled_point){corner.x, corner.y}, app->zoom, style_of(layer));
        ui_clip(&app->kit, app->canvas);
        draw_cells(app, layer, style_of(layer), false);
        draw_objects(app, i, style_of(layer));
    }
}

void draw_level(editor *app) {
    const document *level = app->level;
    ph_rect frame = view_box(app, view_level_box(app));
    ph_rect inside =
        tiled_flag(level->map, "infinite", false) ? app->canvas : ui_overlap(frame, app->canvas);
    ui_clip(&app->kit, app->canvas);
    ph_draw_clear(UI_DESK);
    ph_draw_rect(inside, background_of(app));
    draw_layers(app, inside);
    ui_clip(&app->kit, inside);
    if (app->settings[SHOW_GRID]) draw_grid(app, inside);
    ui_clip(&app->kit, app->canvas);
    ph_draw_rect_outline(ui_inset(frame, -1), PH_GRAY);
    bool shapes = app->settings[SHOW_SOLIDS] && level->tile_width * app->zoom >= LEAST_SHAPES;
    for (guint i = 0; shapes && i < level->layers->len; i++)
        if (LAYER_AT(level, i)->parallax.x == 1 && LAYER_AT(level, i)->parallax.y == 1)
            draw_cells(app, LAYER_AT(level, i), (ph_sprite_style){0}, true);
    draw_object_marks(app);
    if (app->marquee.width) draw_marquee(view_cells(app, app->marquee));
    if (app->tool != TOOL_HAND) (app->tool < TOOL_POINTER ? tile_tool_draw : object_tool_draw)(app);
    ui_clip(&app->kit, app->kit.screen);
}

/* Each pixel takes the mean colour of the tile under it. `origin` is the pixel of cell (0, 0). */
static void draw_small_cells(editor *app, tiled_block block, tiled_point origin, tiled_point cell) {
    ph_rect clip = app->kit.clip;
    origin = (tiled_point){origin.x + block.x * cell.x, origin.y + block.y * cell.y};
    if (fabs(origin.x) + fabs(origin.y) > 1e6) return;
    for (int y = (int)MAX(ceil(origin.y), clip.y); y < clip.y + clip.height; y++) {
        int row = (int)MIN((y - origin.y) / cell.y, block.height);
        if (row == block.height) break;
        for (int x = (int)MAX(ceil(origin.x), clip.x); x < clip.x + clip.width; x++) {
            int column = (int)MIN((x - origin.x) / cell.x, block.width);
            if (column == block.width) break;
            const exhibit *shown =
                gallery_gid(app->art, block.node->cells[row * block.width + column]);
            if (shown && shown->average) *ph_screen_at(x, y) = ph_color_slot(shown->average);
        }
    }
}

static void draw_small_level(editor *app, tiled_point origin, double scale) {
    document *level = app->level;
    ph_draw_clear(background_of(app));
    for (guint i = 0; i < level->layers->len; i++) {
        const layer_entry *layer = LAYER_AT(level, i);
        tiled_point at = {origin.x + layer->offset.x * scale, origin.y + layer->offset.y * scale};
        if (layer->hidden) continue;
        if (layer->parallax.x == 1 && layer->parallax.y == 1)
            draw_backdrop(app, layer, at, scale, style_of(layer));
        const GArray *blocks = tiles_blocks(level, layer->node);
        for (guint n = 0; n < blocks->len; n++)
            draw_small_cells(app, g_array_index(blocks, tiled_block, n), at,
                             (tiled_point){level->tile_width * scale, level->tile_height * scale});
    }
    for (guint i = 0; i < level->objects->len; i++) {
        const object_entry *entry = OBJECT_AT(level, i);
        double x = origin.x + entry->pivot.x * scale, y = origin.y + entry->pivot.y * scale;
        if ((entry->kind || entry->mistake) && fabs(x) + fabs(y) < 1e6)
            ph_draw_rect((ph_rect){(int)x - 1, (int)y - 1, 2, 2},
                         entry->mistake ? PH_RED : PH_YELLOW);
    }
}

void draw_minimap(editor *app, ph_rect rect) {
    ui *kit = &app->kit;
    map_box box = view_level_box(app);
    double width = box.right - box.left, height = box.bottom - box.top;
    double scale = MIN(rect.width / width, rect.height / height);
    ph_rect shown = {rect.x + (int)(rect.width - width * scale) / 2,
                     rect.y + (int)(rect.height - height * scale) / 2, (int)ceil(width * scale),
                     (int)ceil(height * scale)};
    tiled_point origin = {shown.x - box.left * scale, shown.y - box.top * scale};
    if (ui_drags(kit, rect, &app->center)) {
        app->center = (tiled_point){(kit->event.at.x - origin.x) / scale,
                                    (kit->event.at.y - origin.y) / scale};
        view_pan(app, (ph_point){0, 0});
    }
    if (!kit->drawing) return;
    ph_draw_rect(rect, UI_DESK);
    ui_clip(kit, ui_overlap(shown, rect));
    draw_small_level(app, origin, scale);
    double half_width = MIN(app->canvas.width / app->zoom * scale, 1e4) / 2;
    double half_height = MIN(app->canvas.height / app->zoom * scale, 1e4) / 2;
    ph_rect seen = {(int)(origin.x + app->center.x * scale - half_width),
                    (int)(origin.y + app->center.y * scale - half_height),
                    (int)(2 * half_width) + 2, (int)(2 * half_height) + 2};
    ph_draw_rect_outline(ui_overlap(seen, kit->clip), PH_WHITE);
    ui_clip(kit, kit->screen);
    ui_tip(kit, rect, "The whole level. Click or drag to go there.");
}

#include "gfx/frame.h"
#include "gfx/layer.h"
#include "world/level.h"

static const ph_level_data *const loaded = &ph_world.level;

void ph_level_animate(uint32_t milliseconds) {
    for (uint32_t i = 0; i < loaded->header.count.animations; i++) {
        const ph_level_animation *animation = &loaded->animations[i];
        const ph_level_step *step = &loaded->steps[animation->steps.first];
        uint32_t period = step[animation->steps.count - 1].end;
        if (!period) continue;
        for (uint32_t now = milliseconds % period; step->end <= now;) step++;
        loaded->frames[animation->tile] = (uint16_t)step->frame;
    }
}

/** How far a layer trails the level, with the middle of the screen `distance` from the place where
 *  all layers line up. */
static int32_t trail(ph_fix parallax, int32_t distance) {
    if (parallax == PH_ONE) return 0;
    /* Far enough to be off any screen, and near enough for drawing's arithmetic. */
    const int64_t far = (int64_t)8 * PH_MAX_LEVEL_REACH * PH_ONE;
    int64_t moved = (int64_t)parallax * distance + PH_ONE / 2;
    moved = moved < -far ? -far : moved > far ? far : moved;
    return distance - (int32_t)((moved + far) / PH_ONE - far / PH_ONE);
}

static ph_point place_of(const ph_level_layer *layer, ph_point origin) {
    ph_area view = ph_screen.clip;
    ph_point middle = {(view.left + view.right) / 2 - origin.x,
                       (view.top + view.bottom) / 2 - origin.y};
    return (ph_point){
        origin.x + layer->x + trail(layer->parallax.x, middle.x - loaded->header.parallax_x),
        origin.y + layer->y + trail(layer->parallax.y, middle.y - loaded->header.parallax_y)};
}

static ph_tile_grid grid_of(const ph_level_layer *layer, const ph_sprite *art) {
    return (ph_tile_grid){.cells = loaded->cells + layer->first,
                          .columns = layer->columns,
                          .rows = layer->rows,
                          .cell_width = layer->cell_width,
                          .cell_height = layer->cell_height,
                          .sprite = art,
                          .frames = loaded->frames,
                          .tile_count = loaded->header.count.tiles,
                          .spill_left = layer->spill.left,
                          .spill_top = layer->spill.top,
                          .spill_right = layer->spill.right,
                          .spill_bottom = layer->spill.bottom,
                          .leftwards = layer->flags & PH_LAYER_LEFTWARDS,
                          .upwards = layer->flags & PH_LAYER_UPWARDS};
}

/* The columns and rows of the cells or buckets, `step` apart from `at`, that can show in the view.
 */
static ph_area squares_shown(const ph_level_layer *layer, ph_point at, ph_point step) {
    ph_area view = ph_screen.clip;
    ph_spill spill = layer->spill;
    return (ph_area){
        .left = ph_max((view.left - spill.right - at.x) / step.x, 0),
        .top = ph_max((view.top - spill.bottom - at.y) / step.y, 0),
        .right = ph_min((view.right + spill.left - at.x + step.x - 1) / step.x, layer->columns),
        .bottom = ph_min((view.bottom + spill.top - at.y + step.y - 1) / step.y, layer->rows)};
}

/* Adds a sort key for each piece in the buckets that the screen touches. `at` is the layer's pixel.
 */
static void gather_scenery(const ph_level_layer *layer, ph_point at) {
    const int32_t side = PH_SCENERY_BUCKET;
    ph_area shown = squares_shown(layer, at, (ph_point){side, side});
    for (int32_t row = shown.top; row < shown.bottom; row++)
        for (int32_t column = shown.left; column < shown.right; column++) {
            ph_span bucket =
                loaded->buckets[layer->first + (uint32_t)(row * layer->columns + column)];
            uint64_t *keys = PH_ARRAY_EXTEND(&ph_world.sort_keys, bucket.count, "its scenery");
            for (uint32_t i = 0; i < bucket.count; i++)
                keys[i] = (uint64_t)loaded->listed[bucket.first + i] << 32;
        }
}

/* Turns those keys into indices, in the order of drawing, with one for a piece in several buckets.
 */
static void merge_scenery(void) {
    const uint64_t *sorted = ph_world_sort_keys();
    int32_t count = 0;
    for (int32_t i = 0; i < ph_world.sort_keys.count; i++) {
        uint64_t index = sorted[i] >> 32;
        if (!count || ph_world.sort_keys.items[count - 1] != index)
            ph_world.sort_keys.items[count++] = index;
    }
    ph_world.sort_keys.count = count;
}

static void draw_piece(const ph_sprite *art, ph_level_scenery piece, ph_point at) {
    uint32_t frame = loaded->frames[piece.tile];
    if (frame < art->frame_count) ph_frame_draw(art, frame, at.x + piece.x, at.y + piece.y);
}

static void draw_scenery(const ph_level_layer *layer, const ph_sprite *art, ph_point at) {
    ph_world.sort_keys.count = 0;
    gather_scenery(layer, at);
    merge_scenery();
    for (int32_t i = 0; i < ph_world.sort_keys.count; i++)
        draw_piece(art, loaded->scenery[ph_world.sort_keys.items[i]],
                   (ph_point){at.x - layer->x, at.y - layer->y});
}

static bool is_among_actors(const ph_level_layer *layer) {
    return layer->flags & PH_LAYER_AMONG_ACTORS && ph_world.current_scene &&
           ph_world.current_scene->sort_by_y;
}

/* Some cells of a row of one half of a layer, and the pixel of the first. */
typedef struct cell_row {
    const ph_level_layer *half;
    const uint16_t *cells;
    int32_t count;
    ph_point at;
} cell_row;

/* Goes down the view, through the rows of a layer's two halves in turn. */
static void visit_halves(const ph_level_layer *even, ph_point at, void (*visit)(cell_row row)) {
    ph_point step = {even->cell_width, even->cell_height};
    ph_point places[] = {at, {at.x + even[1].x - even->x, at.y + even[1].y - even->y}};
    ph_area shown[] = {squares_shown(even, at, step), squares_shown(even + 1, places[1], step)};
    int32_t end = 2 * ph_max(shown[0].bottom, shown[1].bottom);
    for (int32_t line = 2 * ph_min(shown[0].top, shown[1].top); line < end; line++) {
        const ph_level_layer *half = even + line % 2;
        ph_area area = shown[line % 2];
        ph_point place = places[line % 2];
        int32_t row = line / 2;
        if (row < area.top || row >= area.bottom || area.left >= area.right) continue;
        visit((cell_row){half,
                         loaded->cells + half->first + (uint32_t)(row * half->columns + area.left),
                         area.right - area.left,
                         {place.x + area.left * step.x, place.y + row * step.y}});
    }
}

static bool rises_from_ground(cell_row row, int32_t column) {
    return ph_cell_is_filled(row.cells[column], loaded->header.count.tiles) &&
           loaded->tiles[row.cells[column]].spill.top + row.half->elevation >
               loaded->header.ground_height;
}

/* Draws each run of cells between those that are sorted among the actors. */
static void draw_row(cell_row row) {
    ph_tile_grid run = grid_of(row.half, ph_gfx_level_art(PH_LEVEL_FIRST_ART));
    bool sorts = is_among_actors(row.half);
    run.rows = 1;
    for (int32_t first = 0, end = 0; first < row.count; first = ++end) {
        while (end < row.count && !(sorts && rises_from_ground(row, end))) end++;
        run.cells = row.cells + first;
        run.columns = end - first;
        if (run.columns)
            ph_tile_grid_draw(&run, (ph_point){row.at.x + first * run.cell_width, row.at.y});
    }
}

/* A tile's index is that of its cell, counted on from the last piece of scenery. */
static void gather_row(cell_row row) {
    uint32_t first = loaded->header.count.scenery + (uint32_t)(row.cells - loaded->cells);
    for (int32_t i = 0; i < row.count; i++)
        if (rises_from_ground(row, i))
            *PH_ARRAY_PUSH(&ph_world.sort_keys, "its scenery") = first + (uint32_t)i;
}

void ph_level_list_sorted_scenery(ph_point origin) {
    ph_world.sort_keys.count = 0;
    if (!ph_level_current()) return;
    const ph_level_layer *end = loaded->layers + loaded->header.count.layers;
    for (const ph_level_layer *layer = loaded->layers; layer < end; layer++)
        if (layer->type == PH_SCENERY_LAYER && is_among_actors(layer))
            gather_scenery(layer, place_of(layer, origin));
    merge_scenery();
    for (const ph_level_layer *layer = loaded->layers; layer < end; layer++)
        if (layer->flags & PH_LAYER_EVEN_HALF && is_among_actors(layer))
            visit_halves(layer, place_of(layer, origin), gather_row);
}

/* A tile's foot is the middle of its cell on the ground. */
static ph_level_scenery piece_of(uint32_t index) {
    if (index < loaded->header.count.scenery) return loaded->scenery[index];
    uint32_t cell = index - loaded->header.count.scenery;
    const ph_level_layer *half = loaded->layers;
    while (half->type != PH_TILE_LAYER ||
           cell - half->first >= (uint32_t)(half->columns * half->rows))
        half++;
    int32_t place = (int32_t)(cell - half->first);
    int32_t y = half->y + place / half->columns * half->cell_height;
    return (ph_level_scenery){half->x + place % half->columns * half->cell_width, y,
                              loaded->cells[cell],
                              y + half->elevation + loaded->header.tiling.height / 2};
}

int32_t ph_level_scenery_foot(uint32_t index) {
    return piece_of(index).foot;
}

void ph_level_draw_scenery(uint32_t index) {
    const ph_sprite *art = ph_gfx_level_art(PH_LEVEL_FIRST_ART);
    if (art) draw_piece(art, piece_of(index), ph_on_screen(0, 0));
}

static void draw_picture(const ph_level_layer *layer, const ph_sprite *art, ph_point at) {
    ph_image_layer_draw(art, 0, at, layer->flags & PH_LAYER_REPEAT_X,
                        layer->flags & PH_LAYER_REPEAT_Y);
}

/* NULL for a layer that shows nothing. */
static const ph_sprite *art_of(const ph_level_layer *layer) {
    if (layer->flags & PH_LAYER_HIDDEN) return NULL;
    return ph_gfx_level_art(layer->type == PH_IMAGE_LAYER ? layer->first : PH_LEVEL_FIRST_ART);
}

static void draw_layer(const ph_level_layer *layer, ph_point at) {
    const ph_sprite *art = art_of(layer);
    if (!art || layer->flags & PH_LAYER_ODD_HALF) return;
    if (layer->blend) ph_draw_set_blend((ph_blend)layer->blend);
    if (layer->flags & PH_LAYER_EVEN_HALF) {
        visit_halves(layer, at, draw_row);
    } else if (layer->type == PH_TILE_LAYER) {
        ph_tile_grid grid = grid_of(layer, art);
        ph_tile_grid_draw(&grid, at);
    } else if (layer->type == PH_SCENERY_LAYER) {
        if (!is_among_actors(layer)) draw_scenery(layer, art, at);
    } else {
        draw_picture(layer, art, at);
    }
    if (layer->blend) ph_draw_set_blend(PH_BLEND_NORMAL);
}

void ph_level_draw_lit(ph_point origin, bool in_front, void (*choose)(bool lit)) {
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        if (((layer->flags & PH_LAYER_IN_FRONT) != 0) != in_front) continue;
        if (choose && art_of(layer)) choose(!(layer->flags & PH_LAYER_UNLIT));
        draw_layer(layer, place_of(layer, origin));
    }
}

void ph_level_draw(ph_point origin, bool in_front) {
    ph_level_draw_lit(origin, in_front, NULL);
}

void ph_level_draw_flat(int32_t x, int32_t y) {
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        draw_layer(layer, (ph_point){layer->x - x, layer->y - y});
    }
}

bool ph_level_covers(ph_point origin) {
    ph_area view = ph_screen.clip;
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        if (!(layer->flags & PH_LAYER_OPAQUE)) continue;
        ph_point at = place_of(layer, origin);
        if (((layer->flags & PH_LAYER_REPEAT_X) ||
             (at.x <= view.left && at.x + layer->columns >= view.right)) &&
            ((layer->flags & PH_LAYER_REPEAT_Y) ||
             (at.y <= view.top && at.y + layer->rows >= view.bottom)))
            return true;
    }
    return false;
}

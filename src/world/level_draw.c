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
    ph_point middle = {ph_screen_width() / 2 - origin.x, ph_screen_height() / 2 - origin.y};
    return (ph_point){
        origin.x + layer->x + trail(layer->parallax.x, middle.x - loaded->header.parallax_x),
        origin.y + layer->y + trail(layer->parallax.y, middle.y - loaded->header.parallax_y)};
}

static ph_tile_grid grid_of(const ph_level_layer *layer, const ph_sprite *art) {
    return (ph_tile_grid){.cells = loaded->cells + layer->first,
                          .columns = layer->columns,
                          .rows = layer->rows,
                          .cell_width = loaded->header.tile_width,
                          .cell_height = loaded->header.tile_height,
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

/* Adds a sort key for each piece in the buckets that the screen touches. `at` is the layer's pixel.
 */
static void gather_scenery(const ph_level_layer *layer, ph_point at) {
    const int32_t side = PH_SCENERY_BUCKET;
    int32_t right = ph_min((ph_screen_width() - at.x + side - 1) / side, layer->columns);
    int32_t bottom = ph_min((ph_screen_height() - at.y + side - 1) / side, layer->rows);
    for (int32_t row = ph_max(-at.y / side, 0); row < bottom; row++)
        for (int32_t column = ph_max(-at.x / side, 0); column < right; column++) {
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

static void draw_piece(const ph_sprite *art, uint32_t index, ph_point at) {
    const ph_level_scenery *piece = &loaded->scenery[index];
    uint32_t frame = loaded->frames[piece->tile];
    if (frame < art->frame_count) ph_frame_draw(art, frame, at.x + piece->x, at.y + piece->y);
}

static void draw_scenery(const ph_level_layer *layer, const ph_sprite *art, ph_point at) {
    ph_world.sort_keys.count = 0;
    gather_scenery(layer, at);
    merge_scenery();
    for (int32_t i = 0; i < ph_world.sort_keys.count; i++)
        draw_piece(art, (uint32_t)ph_world.sort_keys.items[i],
                   (ph_point){at.x - layer->x, at.y - layer->y});
}

static bool is_among_actors(const ph_level_layer *layer) {
    return layer->type == PH_SCENERY_LAYER && layer->flags & PH_LAYER_AMONG_ACTORS &&
           ph_world.current_scene && ph_world.current_scene->sort_by_y;
}

void ph_level_list_sorted_scenery(ph_point origin) {
    ph_world.sort_keys.count = 0;
    for (uint32_t i = 0; ph_level_current() && i < loaded->header.count.layers; i++)
        if (is_among_actors(&loaded->layers[i]))
            gather_scenery(&loaded->layers[i], place_of(&loaded->layers[i], origin));
    merge_scenery();
}

void ph_level_draw_scenery(uint32_t index) {
    const ph_sprite *art = ph_gfx_level_art(PH_LEVEL_FIRST_ART);
    if (art) draw_piece(art, index, (ph_point){0, 0});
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
    if (!art) return;
    if (layer->type == PH_TILE_LAYER) {
        ph_tile_grid grid = grid_of(layer, art);
        ph_tile_grid_draw(&grid, at);
    } else if (layer->type == PH_SCENERY_LAYER) {
        draw_scenery(layer, art, at);
    } else {
        draw_picture(layer, art, at);
    }
}

void ph_level_draw(ph_point origin, bool in_front) {
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        if (((layer->flags & PH_LAYER_IN_FRONT) != 0) == in_front && !is_among_actors(layer))
            draw_layer(layer, place_of(layer, origin));
    }
}

void ph_level_draw_flat(int32_t x, int32_t y) {
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        draw_layer(layer, (ph_point){layer->x - x, layer->y - y});
    }
}

bool ph_level_covers(ph_point origin) {
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        if (!(layer->flags & PH_LAYER_OPAQUE)) continue;
        ph_point at = place_of(layer, origin);
        if (((layer->flags & PH_LAYER_REPEAT_X) ||
             (at.x <= 0 && at.x + layer->columns >= ph_screen_width())) &&
            ((layer->flags & PH_LAYER_REPEAT_Y) ||
             (at.y <= 0 && at.y + layer->rows >= ph_screen_height())))
            return true;
    }
    return false;
}

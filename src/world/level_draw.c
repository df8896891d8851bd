#include "gfx/frame.h"
#include "gfx/layer.h"
#include "world/level.h"

void ph_level_animate(uint32_t milliseconds) {
    for (uint32_t i = 0; i < ph_level.header.count.animations; i++) {
        const ph_level_animation *animation = &ph_level.animations[i];
        const ph_level_step *step = &ph_level.steps[animation->steps.first];
        uint32_t period = step[animation->steps.count - 1].end;
        if (!period) continue;
        for (uint32_t now = milliseconds % period; step->end <= now;) step++;
        ph_level.frames[animation->tile] = (uint16_t)step->frame;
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
        origin.x + layer->x + trail(layer->parallax.x, middle.x - ph_level.header.parallax_x),
        origin.y + layer->y + trail(layer->parallax.y, middle.y - ph_level.header.parallax_y)};
}

static ph_tile_grid grid_of(const ph_level_layer *layer, const ph_sprite *art) {
    return (ph_tile_grid){.cells = ph_level.cells + layer->first,
                          .columns = layer->columns,
                          .rows = layer->rows,
                          .cell_width = ph_level.header.tile_width,
                          .cell_height = ph_level.header.tile_height,
                          .sprite = art,
                          .frames = ph_level.frames,
                          .tile_count = ph_level.header.count.tiles,
                          .spill_left = layer->spill.left,
                          .spill_top = layer->spill.top,
                          .spill_right = layer->spill.right,
                          .spill_bottom = layer->spill.bottom,
                          .leftwards = layer->flags & PH_LAYER_LEFTWARDS,
                          .upwards = layer->flags & PH_LAYER_UPWARDS};
}

static ph_rect overlap(ph_rect a, ph_rect b) {
    int32_t x = ph_max(a.x, b.x), y = ph_max(a.y, b.y);
    return (ph_rect){x, y, ph_min(a.x + a.width, b.x + b.width) - x,
                     ph_min(a.y + a.height, b.y + b.height) - y};
}

enum { BLOCK_SIDE = 4 };

/* A block of a layer's buckets, and what is still to be drawn of each. */
typedef struct block {
    ph_rect buckets;
    ph_span lists[BLOCK_SIDE * BLOCK_SIDE];
} block;

/* The lists of a block that the packer put an item in. */
static ph_area lists_with(const block *all, const ph_level_scenery *item) {
    const int32_t side = PH_SCENERY_BUCKET;
    ph_spill spill = ph_level.tiles[item->tile].spill;
    int32_t x = item->x - all->buckets.x * side, y = item->y - all->buckets.y * side;
    return (ph_area){
        ph_max(x - spill.left, 0) / side, ph_max(y - spill.top, 0) / side,
        ph_min((x + ph_level.header.tile_width + spill.right - 1) / side + 1, all->buckets.width),
        ph_min((y + ph_level.header.tile_height + spill.bottom - 1) / side + 1,
               all->buckets.height)};
}

/* One of these lists that has something to be drawn before `item`, or NULL. */
static ph_span *list_behind(block *all, ph_area among, const ph_level_scenery *item) {
    for (int32_t row = among.top; row < among.bottom; row++)
        for (int32_t column = among.left; column < among.right; column++) {
            ph_span *list = &all->lists[row * BLOCK_SIDE + column];
            if (list->count == 0) continue;
            const ph_level_scenery *first = &ph_level.scenery[list->first];
            if (first->x != item->x || first->y != item->y || first->tile != item->tile)
                return list;
        }
    return NULL;
}

/* Takes an item that is first in all its lists: that of `list`, or one that lies under it. */
static const ph_level_scenery *take_next(block *all, ph_span *list) {
    for (int hops = 0;; hops++) {
        const ph_level_scenery *item = &ph_level.scenery[list->first];
        ph_area among = lists_with(all, item);
        bool shared = among.right - among.left > 1 || among.bottom - among.top > 1;
        /* Only in a damaged level do the lists disagree on the order. */
        ph_span *behind =
            shared && hops < PH_COUNT(all->lists) ? list_behind(all, among, item) : NULL;
        if (behind) {
            list = behind;
            continue;
        }
        for (int32_t row = among.top; shared && row < among.bottom; row++)
            for (int32_t column = among.left; column < among.right; column++) {
                ph_span *other = &all->lists[row * BLOCK_SIDE + column];
                if (other != list && other->count)
                    *other = (ph_span){other->first + 1, other->count - 1};
            }
        *list = (ph_span){list->first + 1, list->count - 1};
        return item;
    }
}

/* The buckets' lists are merged, so that what is in several is drawn once, and whole. */
static void draw_block(const ph_level_layer *layer, const ph_sprite *art, ph_point at,
                       ph_rect buckets) {
    block all = {.buckets = buckets};
    for (int32_t row = 0; row < buckets.height; row++)
        for (int32_t column = 0; column < buckets.width; column++)
            all.lists[row * BLOCK_SIDE + column] =
                ph_level.buckets[layer->first + (uint32_t)((buckets.y + row) * layer->columns +
                                                           buckets.x + column)];
    for (ph_span *list = all.lists; list < all.lists + buckets.height * BLOCK_SIDE; list++)
        while (list->count) {
            const ph_level_scenery *item = take_next(&all, list);
            uint32_t frame = ph_level.frames[item->tile];
            if (frame < art->frame_count) ph_frame_draw(art, frame, at.x + item->x, at.y + item->y);
        }
}

/* Each block is drawn under a clip of its own. One is enough for a screen of up to 768x768. */
static void draw_scenery(const ph_level_layer *layer, const ph_sprite *art, ph_point at) {
    const int32_t side = PH_SCENERY_BUCKET, reach = BLOCK_SIDE * side;
    ph_rect clip = ph_draw_set_clip(ph_screen_rect());
    int32_t right = ph_min((clip.x + clip.width - at.x) / side + 1, layer->columns);
    int32_t bottom = ph_min((clip.y + clip.height - at.y) / side + 1, layer->rows);
    for (int32_t row = ph_max((clip.y - at.y) / side, 0); row < bottom; row += BLOCK_SIDE) {
        for (int32_t column = ph_max((clip.x - at.x) / side, 0); column < right;
             column += BLOCK_SIDE) {
            ph_draw_set_clip(
                overlap(clip, (ph_rect){at.x + column * side, at.y + row * side, reach, reach}));
            draw_block(layer, art, at,
                       (ph_rect){column, row, ph_min(right - column, BLOCK_SIDE),
                                 ph_min(bottom - row, BLOCK_SIDE)});
        }
    }
    ph_draw_set_clip(clip);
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
    for (uint32_t i = 0; i < ph_level.header.count.layers; i++) {
        const ph_level_layer *layer = &ph_level.layers[i];
        if (((layer->flags & PH_LAYER_IN_FRONT) != 0) == in_front)
            draw_layer(layer, place_of(layer, origin));
    }
}

void ph_level_draw_flat(int32_t x, int32_t y) {
    for (uint32_t i = 0; i < ph_level.header.count.layers; i++) {
        const ph_level_layer *layer = &ph_level.layers[i];
        draw_layer(layer, (ph_point){layer->x - x, layer->y - y});
    }
}

bool ph_level_covers(ph_point origin) {
    for (uint32_t i = 0; i < ph_level.header.count.layers; i++) {
        const ph_level_layer *layer = &ph_level.layers[i];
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

/* Works out how large a level is, and which pixel of the map is its top left. */
#include "compiler.h"

/** `all` grown to whole steps. */
static level_box aligned(level_box all, double step_x, double step_y) {
    return (level_box){floor(all.left / step_x) * step_x, floor(all.top / step_y) * step_y,
                       ceil(all.right / step_x) * step_x, ceil(all.bottom / step_y) * step_y};
}

/* Grows a rectangle of cells to hold those of the block that are not empty. */
static void include_tiles(level_box *all, const level_block *block) {
    for (int row = 0; block->width > 0 && row < block->height; row++) {
        const uint32_t *cells = block->cells + (size_t)row * (size_t)block->width;
        int first = 0, end = block->width;
        while (first < end && !cells[first]) first++;
        while (first < end && !cells[end - 1]) end--;
        double x = block->x, y = (double)block->y + row;
        if (first < end) box_include(all, (level_box){x + first, y, x + end, y + 1});
    }
}

/* Each object counts by its box before it is rotated. */
static void include_objects(const level_model *model, level_box *all) {
    ARRAY_EACH (const level_layer, layer, model->layers)
        ARRAY_EACH (const level_object, object, layer->objects) {
            double x = object->x + object->left + layer->offset.x;
            double y = object->y + object->top + layer->offset.y;
            box_include(all, object->isometric != 0
                                 ? object_bounds(object, layer->offset)
                                 : (level_box){x, y, x + object->width, y + object->height});
        }
}

/** tmxrasterizer shows the map's grid, and as much more as any layer is offset. */
static level_box frame_around(const level_model *model, level_box grid) {
    level_box frame = grid;
    ARRAY_EACH (const level_layer, layer, model->layers) {
        level_point by = layer->offset;
        if (layer->type != LAYER_GROUP)
            box_include(&frame, (level_box){grid.left + by.x, grid.top + by.y, grid.right + by.x,
                                            grid.bottom + by.y});
    }
    return aligned(frame, 1, 1);
}

static bool set_extent(compiler *build, level_box all, level_box frame) {
    level_box both = all;
    box_include(&both, frame);
    level_box shown = build->options.preview ? both : all;
    if (MAX(shown.right - shown.left, shown.bottom - shown.top) > PH_MAX_LEVEL_SIDE ||
        MAX(MAX(both.right, both.bottom), -MIN(both.left, both.top)) > PH_MAX_MAP_REACH / 2.0)
        return level_mistake(build->error, build->model->source,
                             "the level is past the limit of %d pixels a side; split it",
                             PH_MAX_LEVEL_SIDE);
    if (!ph_tiling_is_valid(&build->header.tiling) ||
        build->header.tiling.x > PH_MAX_MAP_REACH / 2 ||
        MAX(build->header.tile_width, build->header.tile_height) > PH_MAX_LEVEL_SIDE)
        return level_mistake(build->error, build->model->source,
                             "the map or its cells are past the limit of %d pixels a side; make "
                             "them smaller",
                             PH_MAX_LEVEL_SIDE);
    if (all.right <= all.left || all.bottom <= all.top)
        return level_mistake(build->error, build->model->source,
                             "the map has no size; give it a width and a height");
    ph_level_header *header = &build->header;
    build->left = (int)all.left;
    build->top = (int)all.top;
    header->tiling.x -= build->left;
    header->tiling.y -= build->top;
    header->width = (int)(all.right - all.left);
    header->height = (int)(all.bottom - all.top);
    build->columns = (header->width + header->tile_width - 1) / header->tile_width;
    build->rows = (header->height + header->tile_height - 1) / header->tile_height;
    build->level->place = (ph_level_place){
        .x = build->left, .y = build->top, .width = header->width, .height = header->height};
    build->level->frame.x = (int)(frame.left - all.left);
    build->level->frame.y = (int)(frame.top - all.top);
    build->level->frame.width = MAX((int)(frame.right - frame.left), 1);
    build->level->frame.height = MAX((int)(frame.bottom - frame.top), 1);
    level_point origin =
        point_subtract(build->model->parallax_origin, (level_point){all.left, all.top});
    header->parallax_x = nearest_pixel(CLAMP(origin.x, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH));
    header->parallax_y = nearest_pixel(CLAMP(origin.y, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH));
    return true;
}

bool extent_measure(compiler *build) {
    const level_model *model = build->model;
    level_box tiles = EMPTY_BOX;
    ARRAY_EACH (const level_layer, layer, model->layers) {
        if (!compiler_check_reach(build, layer->source, layer->offset.x, layer->offset.y) ||
            !compiler_check_reach(build, layer->source, layer->parallax.x, layer->parallax.y))
            return false;
        ARRAY_EACH (const level_block, block, layer->blocks) include_tiles(&tiles, block);
    }
    level_box given = {0, 0, model->size.x, model->size.y};
    if (model->size.x > 0) return set_extent(build, given, given);
    bool has_tiles = tiles.left < tiles.right;
    level_box grid = cells_bounds(model, (level_box){0, 0, model->columns, model->rows});
    level_box all = grid;
    if (model->chunk_side) {
        grid = cells_bounds(model, has_tiles ? aligned(tiles, model->chunk_side, model->chunk_side)
                                             : (level_box){0, 0, 1, 1});
        all = grid;
        include_objects(model, &all);
        all = model->orientation == PH_ORTHOGONAL
                  ? aligned(all, model->tile_width, model->tile_height)
                  : aligned(all, 1, 1);
    }
    if (!has_tiles && !level_fit_to_images(model, &all, build->error)) return false;
    return set_extent(build, all, frame_around(model, grid));
}

/* Where a map's layers are, and how large the level is. */
#include "compiler.h"

#include <math.h>

static rgba tint_of(const flat_layer *layer) {
    uint8_t parts[4];
    for (int i = 0; i < 4; i++) parts[i] = (uint8_t)nearest_pixel(layer->tint[i] * 255);
    return layer->hidden || !parts[3] ? (rgba){0} : (rgba){parts[0], parts[1], parts[2], parts[3]};
}

static flat_layer inherit(flat_layer layer, const tiled_node *node) {
    static const int shifts[] = {16, 8, 0, 24};
    uint32_t tint = tiled_color(node, "tintcolor", UINT32_MAX);
    double opacity = tiled_number(node, "opacity", 1);
    layer.node = node;
    for (int i = 0; i < 4; i++) layer.tint[i] *= (tint >> shifts[i] & 255) / 255.0;
    layer.tint[3] *= CLAMP(opacity, 0, 1);
    layer.offset.x += tiled_number(node, "offsetx", 0);
    layer.offset.y += tiled_number(node, "offsety", 0);
    if (tiled_is(node, "imagelayer") && !tiled_get(node, "offsetx", NULL)) { /* before 0.15 */
        layer.offset.x += tiled_number(node, "x", 0);
        layer.offset.y += tiled_number(node, "y", 0);
    }
    layer.parallax.x *= tiled_number(node, "parallaxx", 1);
    layer.parallax.y *= tiled_number(node, "parallaxy", 1);
    layer.hidden |= !tiled_flag(node, "visible", true);
    const tiled_node *front = property_named(node, "front");
    if (front) layer.front = tiled_flag(front, "value", false);
    layer.style = (layer_style){tint_of(&layer), solidity_of(node, layer.style.solid)};
    return layer;
}

static bool check_layer(compiler *build, flat_layer *layer) {
    const tiled_node *node = layer->node;
    const char *name = tiled_get(node, "name", "");
    if (!layer->hidden && !tiled_says(node, "mode", "") && !tiled_says(node, "mode", "normal"))
        return tiled_mistake(
            build->error, node,
            "layer \"%s\" has the blend mode \"%s\", which a screen of 256 colours "
            "cannot draw; make it normal, and use its opacity and tint",
            name, tiled_get(node, "mode", ""));
    if (!compiler_check_reach(build, node, layer->offset.x, layer->offset.y) ||
        !compiler_check_reach(build, node, layer->parallax.x, layer->parallax.y))
        return false;
    if (tiled_is(node, "group") ||
        (nearest_fix(layer->parallax.x) == PH_ONE && nearest_fix(layer->parallax.y) == PH_ONE))
        return true;
    solidity own = solidity_of(node, SOLID_NEVER);
    layer->style.solid = SOLID_NEVER;
    return own == SOLID_NEVER ||
           tiled_mistake(build->error, node,
                         "layer \"%s\" is solid and has parallax, so it would not be where it is "
                         "seen; take one of them away",
                         name);
}

static bool flatten(compiler *build, const flat_layer *group) {
    TILED_EACH(node, group->node) {
        if (tiled_is(node, TILED_OTHER_LAYER))
            return tiled_mistake(build->error, node,
                                 "layer \"%s\" has the type \"%s\"; make it tilelayer, "
                                 "objectgroup, imagelayer or group",
                                 tiled_get(node, "name", ""), tiled_get(node, "type", ""));
        if (!tiled_is_layer(node)) continue;
        flat_layer layer = inherit(*group, node);
        if (!check_layer(build, &layer)) return false;
        if (!tiled_is(node, "group"))
            g_array_append_val(build->layers, layer);
        else if (!flatten(build, &layer))
            return false;
    }
    return true;
}

bool layers_flatten(compiler *build) {
    flat_layer root = {.node = build->map, .parallax = {1, 1}, .tint = {1, 1, 1, 1}, .front = -1};
    return flatten(build, &root);
}

const tiled_node *layer_image(const flat_layer *layer) {
    const tiled_node *image = tiled_child(layer->node, "image");
    bool shown = tiled_is(layer->node, "imagelayer") && layer->style.tint.a;
    return shown && (*tiled_get(image, "source", "") || tiled_child(image, "data")) ? image : NULL;
}

/** In the map's pixels. Doubles hold any of them exactly, however far out a file puts it. */
typedef struct extent {
    double left, top, right, bottom;
} extent;

#define NO_EXTENT ((extent){INFINITY, INFINITY, -INFINITY, -INFINITY})

static void include(extent *all, extent part) {
    *all = (extent){MIN(all->left, part.left), MIN(all->top, part.top), MAX(all->right, part.right),
                    MAX(all->bottom, part.bottom)};
}

/** `all` grown to whole steps. */
static extent aligned(extent all, double step_x, double step_y) {
    return (extent){floor(all.left / step_x) * step_x, floor(all.top / step_y) * step_y,
                    ceil(all.right / step_x) * step_x, ceil(all.bottom / step_y) * step_y};
}

static void include_tiles(const compiler *build, extent *all, tiled_block block) {
    double width = build->header.tile_width, height = build->header.tile_height;
    for (int row = 0; block.width > 0 && row < block.height; row++) {
        const uint32_t *cells = block.node->cells + (size_t)row * (size_t)block.width;
        int first = 0, end = block.width;
        while (first < end && !cells[first]) first++;
        while (first < end && !cells[end - 1]) end--;
        double x = block.x * width, y = ((double)block.y + row) * height;
        if (first < end) include(all, (extent){x + first * width, y, x + end * width, y + height});
    }
}

static extent extent_of_tiles(const compiler *build) {
    extent all = NO_EXTENT;
    for (guint i = 0; i < build->layers->len; i++) {
        const tiled_node *layer = g_array_index(build->layers, flat_layer, i).node;
        if (!tiled_is(layer, "layer")) continue;
        g_autoptr(GArray) blocks = tiled_blocks(layer);
        for (guint j = 0; j < blocks->len; j++)
            include_tiles(build, &all, g_array_index(blocks, tiled_block, j));
    }
    return all;
}

static void include_objects(const compiler *build, extent *all) {
    for (guint i = 0; i < build->layers->len; i++) {
        const flat_layer *layer = &g_array_index(build->layers, flat_layer, i);
        TILED_EACH(object, layer->node) {
            if (!tiled_is(object, "object")) continue;
            double x = tiled_number(object, "x", 0) + layer->offset.x;
            double y = tiled_number(object, "y", 0) + layer->offset.y;
            double height = tiled_number(object, "height", 0);
            if (tiled_get(object, "gid", NULL)) y -= height;
            include(all, (extent){x, y, x + tiled_number(object, "width", 0), y + height});
        }
    }
}

/** Along each axis on which backdrops scroll and do not repeat, `all` becomes what they cover. */
static bool fit_to_backdrops(compiler *build, extent *all) {
    extent covered = NO_EXTENT;
    for (guint i = 0; i < build->layers->len; i++) {
        const flat_layer *layer = &g_array_index(build->layers, flat_layer, i);
        if (!layer_image(layer)) continue;
        const rgba_picture *picture =
            tiled_picture(build->library, layer_image(layer), build->error);
        if (!picture) return false;
        extent part = NO_EXTENT;
        if (layer->parallax.x != 0 && !tiled_flag(layer->node, "repeatx", false))
            part.left = nearest_pixel(layer->offset.x), part.right = part.left + picture->width;
        if (layer->parallax.y != 0 && !tiled_flag(layer->node, "repeaty", false))
            part.top = nearest_pixel(layer->offset.y), part.bottom = part.top + picture->height;
        include(&covered, part);
    }
    if (covered.left < covered.right) all->left = covered.left, all->right = covered.right;
    if (covered.top < covered.bottom) all->top = covered.top, all->bottom = covered.bottom;
    return true;
}

/** tmxrasterizer shows the map's grid, and as much more as any layer is offset. */
static extent frame_around(const compiler *build, extent grid) {
    extent frame = grid;
    for (guint i = 0; i < build->layers->len; i++) {
        tiled_point by = g_array_index(build->layers, flat_layer, i).offset;
        include(&frame,
                (extent){grid.left + by.x, grid.top + by.y, grid.right + by.x, grid.bottom + by.y});
    }
    return aligned(frame, 1, 1);
}

static bool adopt(compiler *build, extent all, extent frame) {
    extent both = all;
    include(&both, frame);
    extent shown = build->options.preview ? both : all;
    if (MAX(shown.right - shown.left, shown.bottom - shown.top) > PH_MAX_LEVEL_SIDE ||
        MAX(MAX(both.right, both.bottom), -MIN(both.left, both.top)) > 1 << 29)
        return tiled_mistake(build->error, build->map,
                             "the level is past the limit of %d pixels a side; split it",
                             PH_MAX_LEVEL_SIDE);
    if (all.right <= all.left || all.bottom <= all.top)
        return tiled_mistake(build->error, build->map,
                             "the map has no size; give it a width and a height");
    ph_level_header *header = &build->header;
    build->left = (int)all.left;
    build->top = (int)all.top;
    header->width = (int)(all.right - all.left);
    header->height = (int)(all.bottom - all.top);
    build->columns = (header->width + header->tile_width - 1) / header->tile_width;
    build->rows = (header->height + header->tile_height - 1) / header->tile_height;
    build->level->frame.x = (int)(frame.left - all.left);
    build->level->frame.y = (int)(frame.top - all.top);
    build->level->frame.width = MAX((int)(frame.right - frame.left), 1);
    build->level->frame.height = MAX((int)(frame.bottom - frame.top), 1);
    tiled_point origin = {tiled_number(build->map, "parallaxoriginx", 0) - all.left,
                          tiled_number(build->map, "parallaxoriginy", 0) - all.top};
    header->parallax_x = nearest_pixel(CLAMP(origin.x, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH));
    header->parallax_y = nearest_pixel(CLAMP(origin.y, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH));
    return true;
}

bool extent_measure(compiler *build) {
    double width = build->header.tile_width, height = build->header.tile_height;
    extent tiles = extent_of_tiles(build);
    bool has_tiles = tiles.left < tiles.right;
    extent grid = {0, 0, tiled_int(build->map, "width", 0) * width,
                   tiled_int(build->map, "height", 0) * height};
    extent all = grid;
    if (tiled_flag(build->map, "infinite", false)) {
        grid = has_tiles ? aligned(tiles, width * TILED_CHUNK_SIDE, height * TILED_CHUNK_SIDE)
                         : (extent){0, 0, width, height};
        all = grid;
        include_objects(build, &all);
        all = aligned(all, width, height);
    }
    if (!has_tiles && !fit_to_backdrops(build, &all)) return false;
    return adopt(build, all, frame_around(build, grid));
}

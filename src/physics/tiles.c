/* Collision outlines to blocks. Each column of pixels is cut into solid runs, and neighbouring
 * columns that are alike share their blocks. */
#include "physics/tiles.h"

#include "physics/figure.h"

bool ph_tile_blocks_valid(const ph_tile_block *blocks, size_t count, int32_t tile_width,
                          int32_t tile_height) {
    for (size_t i = 0; i < count; i++) {
        ph_tile_block block = blocks[i];
        if (block.left >= block.right || block.right > tile_width || block.top >= block.bottom ||
            block.bottom > tile_height || block.one_way > 1)
            return false;
    }
    return true;
}

/* Its rim counts, so that a tile drawn mirrored gives the mirrored pixels. */
static bool polygon_contains(const ph_tile_outline *polygon, ph_offset point) {
    ph_figure dot = {point, point, .line = true};
    bool inside = false;
    for (int32_t i = 0; i < polygon->count; i++) {
        ph_figure edge = {ph_offset_of(polygon->points[i]),
                          ph_offset_of(polygon->points[(i + 1) % polygon->count]), .line = true};
        if (ph_figure_meets(&dot, (ph_offset){0, 0}, &edge)) return true;
        if ((edge.a.y > point.y) == (edge.b.y > point.y)) continue;
        ph_offset across = ph_offset_across(ph_offset_sub(edge.b, edge.a));
        inside ^=
            (ph_offset_dot(across, ph_offset_sub(point, edge.a)) > 0) == (edge.b.y > edge.a.y);
    }
    return inside;
}

/* A line along the cell's bottom or right edge keeps its pixel inside the cell. */
static bool path_contains(const ph_tile_outline *path, ph_offset point, ph_offset cell) {
    for (int32_t i = 0; i + 1 < path->count; i++) {
        ph_figure edge = {ph_offset_of(path->points[i]), ph_offset_of(path->points[i + 1]),
                          .line = true};
        bool steep = ph_magnitude(edge.b.y - edge.a.y) > ph_magnitude(edge.b.x - edge.a.x);
        ph_figure probe = {point, point, .line = true};
        if (steep) {
            probe.a.x -= PH_ONE - 1;
            if (point.x + PH_ONE > cell.x) probe.b.x = cell.x;
        } else {
            probe.a.y -= PH_ONE - 1;
            if (point.y + PH_ONE > cell.y) probe.b.y = cell.y;
        }
        if (ph_figure_meets(&probe, (ph_offset){0, 0}, &edge)) return true;
    }
    return false;
}

typedef struct drawing {
    const ph_tile_outline *outlines;
    int32_t count, width, height;
} drawing;

typedef enum filling { OPEN, ONE_WAY, SOLID } filling;

static filling filling_at(const drawing *tile, int32_t x, int32_t y) {
    ph_offset center = {(int64_t)x * PH_ONE + PH_ONE / 2, (int64_t)y * PH_ONE + PH_ONE / 2};
    ph_offset cell = {(int64_t)tile->width * PH_ONE, (int64_t)tile->height * PH_ONE};
    filling found = OPEN;
    for (int32_t i = 0; i < tile->count && found != SOLID; i++) {
        const ph_tile_outline *outline = &tile->outlines[i];
        bool inside = outline->form == PH_OUTLINE_POLYGON ? polygon_contains(outline, center)
                                                          : path_contains(outline, center, cell);
        if (inside) found = outline->one_way ? ONE_WAY : SOLID;
    }
    return found;
}

static bool columns_match(const drawing *tile, int32_t a, int32_t b) {
    for (int32_t y = 0; y < tile->height; y++)
        if (filling_at(tile, a, y) != filling_at(tile, b, y)) return false;
    return true;
}

int32_t ph_tile_blocks_from(const ph_tile_outline *outlines, int32_t count, int32_t tile_width,
                            int32_t tile_height, ph_tile_block *blocks, int32_t capacity) {
    drawing tile = {outlines, count, tile_width, tile_height};
    int32_t made = 0;
    for (int32_t left = 0, right = 1; left < tile_width; left = right++) {
        while (right < tile_width && columns_match(&tile, left, right)) right++;
        for (int32_t top = 0, bottom = 1; top < tile_height; top = bottom++) {
            filling run = filling_at(&tile, left, top);
            while (bottom < tile_height && filling_at(&tile, left, bottom) == run) bottom++;
            if (run == OPEN) continue;
            if (made < capacity)
                blocks[made] = (ph_tile_block){(uint16_t)left, (uint16_t)top, (uint16_t)right,
                                               (uint16_t)bottom, run == ONE_WAY};
            made++;
        }
    }
    return made;
}

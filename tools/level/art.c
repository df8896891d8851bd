/* Bakes flips, scale, rotation, tint and opacity into pixels, so the engine only ever copies. */
#include "common/limits.h"
#include "compiler.h"

#include <string.h>

static void frame_clear(void *frame) {
    g_free(((level_frame *)frame)->rgba);
}

GArray *art_frames_new(void) {
    GArray *frames = g_array_new(false, false, sizeof(level_frame));
    g_array_set_clear_func(frames, frame_clear);
    return frames;
}

static uint8_t times(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

static level_frame tinted_frame(const rgba_picture *picture, picture_area area, rgba tint) {
    rgba *to = g_new(rgba, (size_t)area.width * (size_t)area.height);
    level_frame frame = {area.width, area.height, area.x, area.y, (uint8_t *)to};
    bool tints = (tint.r & tint.g & tint.b & tint.a) != 255;
    for (int y = 0; y < area.height; y++, to += area.width) {
        memcpy(to, picture_row(picture, area.y + y) + area.x, (size_t)area.width * sizeof *to);
        for (int x = 0; tints && x < area.width; x++)
            to[x] = (rgba){times(to[x].r, tint.r), times(to[x].g, tint.g), times(to[x].b, tint.b),
                           times(to[x].a, tint.a)};
    }
    return frame;
}

static bool count_pixels(compiler *build, level_source at, double width, double height) {
    if (width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE &&
        (build->pixels += (int64_t)(width * height)) <= MAX_PICTURE_PIXELS)
        return true;
    return level_mistake(build->error, at,
                         "the level's art, at the sizes that it is shown, is past the limit of %d "
                         "pixels a side or %d million in all; make it smaller",
                         MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS / 1000000);
}

/** Where a picture's top left goes, and from there its top right and bottom left. */
typedef struct parallelogram {
    level_point corner, across, down;
} parallelogram;

static parallelogram shape_placed(placement place, const level_tile *tile,
                                  const rgba_picture *picture) {
    level_point size = {picture->width, picture->height};
    level_point corner = placement_apply(place, tile, (level_point){0, 0});
    level_point right = placement_apply(place, tile, (level_point){size.x, 0});
    level_point bottom = placement_apply(place, tile, (level_point){0, size.y});
    return (parallelogram){corner,
                           {right.x - corner.x, right.y - corner.y},
                           {bottom.x - corner.x, bottom.y - corner.y}};
}

/** Each pixel of `area` takes the pixel of `picture` that is under its centre. */
static rgba_picture *resampled(const rgba_picture *picture, parallelogram shape,
                               picture_area area) {
    /* Just short of the centre, so that a tie goes the same way however the picture is flipped. */
    const double center = 0.5 - 1.0 / 4096;
    rgba_picture *result = picture_new(area.width, area.height);
    double size = shape.across.x * shape.down.y - shape.across.y * shape.down.x;
    for (int row = 0; size != 0 && row < area.height; row++) {
        double y = area.y + row + center - shape.corner.y;
        for (int column = 0; column < area.width; column++) {
            double x = area.x + column + center - shape.corner.x;
            double u = (x * shape.down.y - y * shape.down.x) * picture->width / size;
            double v = (y * shape.across.x - x * shape.across.y) * picture->height / size;
            if (u >= 0 && u < picture->width && v >= 0 && v < picture->height)
                picture_row(result, row)[column] = picture_row(picture, (int)v)[(int)u];
        }
    }
    return result;
}

static bool bake(compiler *build, const level_tile *tile, placement place, uint16_t *index) {
    g_autoptr(rgba_picture) picture = level_tile_picture(tile, build->error);
    if (!picture) return false;
    level_box box = placement_bounds(place, tile);
    double width = ceil(box.right) - floor(box.left), height = ceil(box.bottom) - floor(box.top);
    level_source at = tile->tileset->source;
    if (!count_pixels(build, at, width, height) ||
        !compiler_check_reach(build, at, fabs(box.left) + width, fabs(box.top) + height))
        return false;
    picture_area area = {(int)floor(box.left), (int)floor(box.top), (int)width, (int)height};
    g_autoptr(rgba_picture) placed = resampled(picture, shape_placed(place, tile, picture), area);
    picture_area visible = picture_visible(placed, picture_whole(placed));
    if (!visible.width) return true;
    if (build->tile_frames->len == PH_NO_FRAME)
        return level_mistake(build->error, build->model->source,
                             "the level is past the limit of %d pictures of tiles; split it",
                             PH_NO_FRAME);
    /* Frames that fill their cell are drawn fastest, so only what leaves the cell is trimmed. */
    bool is_cell = area.x == 0 && area.y == 0 && area.width == build->header.tile_width &&
                   area.height == build->header.tile_height;
    level_frame frame = tinted_frame(placed, is_cell ? picture_whole(placed) : visible, place.tint);
    frame.x += area.x;
    frame.y += area.y;
    *index = (uint16_t)(g_array_append_val(build->tile_frames, frame)->len - 1);
    return true;
}

bool art_tile_frame(compiler *build, const level_tile *tile, placement place, uint16_t *frame) {
    *frame = PH_NO_FRAME;
    if (!place.tint.a) return true;
    struct {
        uint64_t tile;
        placement place;
    } key = {(uintptr_t)tile, place};
    uint32_t *known = compiler_memo(build, 'f', &key, sizeof key);
    if (!*known && !bake(build, tile, place, frame)) return false;
    if (!*known) *known = *frame + 1U;
    *frame = (uint16_t)(*known - 1);
    return true;
}

static bool is_opaque(const level_frame *frame) {
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++)
        if (frame->rgba[4 * i + 3] != 255) return false;
    return true;
}

bool art_backdrop(compiler *build, const level_layer *layer, ph_level_layer *stored) {
    const rgba_picture *picture = level_picture(layer->image, build->error);
    if (!picture) return false;
    GArray *all = build->level->art;
    rgba tint = level_layer_tint(layer);
    uint64_t key[] = {(uintptr_t)picture, tint.r, tint.g, tint.b, tint.a};
    uint32_t *count = compiler_memo(build, 'b', key, sizeof key);
    if (!*count) {
        if (!count_pixels(build, layer->source, picture->width, picture->height)) return false;
        level_art art = {PH_LEVEL_FIRST_ART + 1 + all->len, true, g_strdup(layer->image->path),
                         art_frames_new()};
        level_frame frame = tinted_frame(picture, picture_whole(picture), tint);
        g_array_append_val(art.frames, frame);
        *count = g_array_append_val(all, art)->len;
    }
    const level_art *art = &g_array_index(all, level_art, *count - 1);
    stored->first = art->part;
    stored->columns = picture->width;
    stored->rows = picture->height;
    if (is_opaque(&g_array_index(art->frames, level_frame, 0))) stored->flags |= PH_LAYER_OPAQUE;
    return true;
}

void art_finish(compiler *build) {
    if (!build->tile_frames->len) return;
    level_art art = {PH_LEVEL_FIRST_ART, false, g_strdup(build->model->source.file),
                     g_array_ref(build->tile_frames)};
    g_array_prepend_val(build->level->art, art);
}

/* Bakes flips, scale, rotation, tint and opacity into pixels, so the engine only ever copies. */
#include "common/limits.h"
#include "compiler.h"

static void frame_clear(void *frame) {
    picture_unref(((level_frame *)frame)->picture);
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
    level_frame frame = {picture_crop(picture, area), area.x, area.y};
    if ((tint.r & tint.g & tint.b & tint.a) == 255) return frame;
    for (rgba *at = frame.picture->pixels; at < picture_row(frame.picture, area.height); at++)
        *at = (rgba){times(at->r, tint.r), times(at->g, tint.g), times(at->b, tint.b),
                     times(at->a, tint.a)};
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

/** Each pixel of `area` takes the pixel of the placed tile that is under its centre. */
static rgba_picture *resampled(const rgba_picture *picture, const level_tile *tile, placement place,
                               picture_area area) {
    level_point corner = placement_apply(place, tile, (level_point){0, 0});
    level_point across =
        point_subtract(placement_apply(place, tile, (level_point){picture->width, 0}), corner);
    level_point down =
        point_subtract(placement_apply(place, tile, (level_point){0, picture->height}), corner);
    /* Just short of the centre, so that a tie goes the same way however the picture is flipped. */
    const double center = 0.5 - 1.0 / 4096;
    rgba_picture *result = picture_new(area.width, area.height);
    double size = across.x * down.y - across.y * down.x;
    for (int row = 0; size != 0 && row < area.height; row++) {
        double y = area.y + row + center - corner.y;
        for (int column = 0; column < area.width; column++) {
            double x = area.x + column + center - corner.x;
            double u = (x * down.y - y * down.x) * picture->width / size;
            double v = (y * across.x - x * across.y) * picture->height / size;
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
    g_autoptr(rgba_picture) placed = resampled(picture, tile, place, area);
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

static bool is_opaque(const rgba_picture *picture) {
    for (const rgba *at = picture->pixels; at < picture_row(picture, picture->height); at++)
        if (at->a != 255) return false;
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
    if (tint.a == 255 && !layer->blend && is_opaque(picture)) stored->flags |= PH_LAYER_OPAQUE;
    return true;
}

/* A patch that is never drawn, so that a palette of 256 colours has a slot for the background. */
static void add_background_patch(compiler *build) {
    enum { SIDE = 8 };
    uint32_t color = build->header.background;
    if (!color || build->tile_frames->len == PH_NO_FRAME) return;
    level_frame patch = {picture_new(SIDE, SIDE), 0, 0};
    for (int i = 0; i < SIDE * SIDE; i++)
        patch.picture->pixels[i] =
            (rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
    g_array_append_val(build->tile_frames, patch);
}

void art_finish(compiler *build) {
    add_background_patch(build);
    if (!build->tile_frames->len) return;
    level_art art = {PH_LEVEL_FIRST_ART, false, g_strdup(build->model->source.file),
                     g_array_ref(build->tile_frames)};
    g_array_prepend_val(build->level->art, art);
}

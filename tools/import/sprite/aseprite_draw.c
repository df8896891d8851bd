/* Flattens the layers of each frame of an Aseprite file, in two passes. The first counts the work
 * and each image's uses, so that a file past a limit is refused before anything is unpacked. The
 * second draws each frame's cels from back to front, and frees an image after its last use. A group
 * with a blend mode or opacity of its own is drawn on a separate picture, and blended as one. */
#include "common/limits.h"
#include "import/sprite/aseprite.h"
#include "import/sprite/blend.h"

#include <libdeflate.h>

/* Linked cels and tiles let a small file ask for any amount of drawing, so it has a limit too. */
enum { MAX_DRAWN_PIXELS = 16 * MAX_PICTURE_PIXELS, DEFLATE_BEST_RATIO = 1032 };

typedef struct compositor {
    const aseprite_file *file;
    struct libdeflate_decompressor *inflater;
    picture_area bounds; /**< The part of the canvas that the frame's cels reach. */
    const aseprite_palette *palette;
    rgba *row;
} compositor;

/* One cel, or the run of cels in a group that is drawn apart. */
typedef struct draw_item {
    int layer, z;
    const aseprite_cel *cels;
    guint count;
} draw_item;

static const aseprite_layer *layer_at(const aseprite_file *file, int index) {
    return &g_array_index(file->layers, aseprite_layer, index);
}

static const aseprite_frame *frame_at(const aseprite_file *file, guint index) {
    return &g_array_index(file->frames, aseprite_frame, index);
}

static const aseprite_cel *cel_at(const aseprite_file *file, const aseprite_frame *frame,
                                  guint index) {
    return &g_array_index(file->cels, aseprite_cel, frame->first_cel + index);
}

static const aseprite_tileset *tileset_of(const aseprite_file *file, const aseprite_cel *cel) {
    if (!cel->image->is_tilemap) return NULL;
    return g_hash_table_lookup(file->tilesets, &layer_at(file, cel->layer)->tileset);
}

static int64_t pixels_in(picture_area area) {
    return (int64_t)area.width * area.height;
}

static picture_area cel_area(const aseprite_file *file, const aseprite_cel *cel) {
    const aseprite_tileset *tiles = tileset_of(file, cel);
    const sprite_model *sprite = file->draft->sprite;
    return picture_overlap((picture_area){cel->x, cel->y,
                                          cel->image->width * (tiles ? tiles->width : 1),
                                          cel->image->height * (tiles ? tiles->height : 1)},
                           (picture_area){0, 0, sprite->width, sprite->height});
}

static picture_area frame_bounds(const aseprite_file *file, const aseprite_frame *frame) {
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
    for (guint i = 0; i < frame->cel_count; i++) {
        picture_area area = cel_area(file, cel_at(file, frame, i));
        if (area.width == 0) continue;
        left = MIN(left, area.x);
        top = MIN(top, area.y);
        right = MAX(right, area.x + area.width);
        bottom = MAX(bottom, area.y + area.height);
    }
    return right ? (picture_area){left, top, right - left, bottom - top} : (picture_area){0};
}

static bool repeats_previous(const aseprite_file *file, guint index) {
    const aseprite_frame *frame = frame_at(file, index);
    if (index == 0 || frame[-1].palette != frame->palette ||
        frame[-1].cel_count != frame->cel_count)
        return false;
    for (guint i = 0; i < frame->cel_count; i++) {
        const aseprite_cel *a = cel_at(file, frame - 1, i), *b = cel_at(file, frame, i);
        if (a->image != b->image || a->x != b->x || a->y != b->y || a->z != b->z ||
            a->opacity != b->opacity)
            return false;
    }
    return true;
}

/* An image that is used twice stays unpacked in between, so it counts as a frame does. */
static bool plan_use(const aseprite_file *file, aseprite_image *image, int64_t *work) {
    int64_t pixels = (int64_t)image->width * image->height;
    if (pixels * image->element_size >
        (int64_t)image->stored_size * (image->compressed ? DEFLATE_BEST_RATIO : 1))
        return aseprite_damaged(file, "a cel has too few pixels");
    if (++image->uses == 1) *work += pixels;
    return image->uses != 2 || draft_count_pixels(file->draft, pixels);
}

static bool plan_frame(const aseprite_file *file, const aseprite_frame *frame, int64_t *work) {
    int64_t pixels = pixels_in(frame_bounds(file, frame));
    for (guint i = 0; i < frame->cel_count; i++) {
        const aseprite_cel *cel = cel_at(file, frame, i);
        const aseprite_tileset *tiles = tileset_of(file, cel);
        if (cel->image->is_tilemap && (!tiles || !tiles->strip))
            return mistake(file->draft->error, file->draft->path, 0,
                           "a tilemap's tiles are not in this file; convert it to a plain layer");
        if (!plan_use(file, cel->image, work) || (tiles && !plan_use(file, tiles->strip, work)))
            return false;
        *work += pixels_in(cel_area(file, cel));
        /* Each group that this cel is the first of is drawn apart, at the size of the frame. */
        int before = i > 0 ? cel[-1].layer : -1;
        for (int group = layer_at(file, cel->layer)->parent;
             file->composes_groups && group > before; group = layer_at(file, group)->parent)
            *work += pixels;
    }
    return draft_count_pixels(file->draft, pixels) &&
           (*work <= MAX_DRAWN_PIXELS ||
            mistake(file->draft->error, file->draft->path, 0,
                    "the layers are past the limit of %d million pixels in all; merge some",
                    MAX_DRAWN_PIXELS / 1000000));
}

static bool unpack(const compositor *drawing, aseprite_image *image) {
    size_t size = (size_t)image->width * (size_t)image->height * (size_t)image->element_size;
    if (!image->compressed || image->unpacked || size == 0) return true;
    const sprite_draft *draft = drawing->file->draft;
    image->unpacked = g_try_malloc(size);
    if (!image->unpacked)
        return mistake(draft->error, draft->path, 0,
                       "a cel is past the limit of memory; make it smaller");
    return libdeflate_zlib_decompress(drawing->inflater, image->stored, image->stored_size,
                                      image->unpacked, size, NULL) == LIBDEFLATE_SUCCESS ||
           aseprite_damaged(drawing->file, "a cel's pixels do not unpack");
}

static void finish_use(aseprite_image *image) {
    if (--image->uses == 0) g_clear_pointer(&image->unpacked, g_free);
}

static const uint8_t *element_at(const aseprite_image *image, int x, int y) {
    return (image->compressed ? image->unpacked : image->stored) +
           ((size_t)y * (size_t)image->width + (size_t)x) * (size_t)image->element_size;
}

static void convert(const aseprite_image *image, int x, int y, const rgba *colors, rgba *to,
                    int count) {
    const uint8_t *from = element_at(image, x, y);
    if (image->element_size == 4)
        memcpy(to, from, (size_t)count * sizeof(rgba));
    else if (image->element_size == 2)
        for (int i = 0; i < count; i++, from += 2)
            to[i] = (rgba){from[0], from[0], from[0], from[1]};
    else
        for (int i = 0; i < count; i++) to[i] = colors[from[i]];
}

/* `count` pixels of one tile's row, from `x`, `y` in the map. A tile's axes swap before it flips.
 */
static void convert_tile(const aseprite_image *map, const aseprite_tileset *tiles, int x, int y,
                         const rgba *colors, rgba *to, int count) {
    uint32_t cell = 0;
    memcpy(&cell, element_at(map, x / tiles->width, y / tiles->height), (size_t)map->element_size);
    uint32_t id = (cell & map->id_mask) >> (map->id_mask ? __builtin_ctz(map->id_mask) : 0);
    memset(to, 0, (size_t)count * sizeof(rgba));
    if (id >= tiles->count || (id == 0 && tiles->first_is_empty)) return;
    int top = (int)id * tiles->height, left = x % tiles->width, row = y % tiles->height;
    if (cell & map->flip_y_mask) row = tiles->height - 1 - row;
    if (!(cell & (map->flip_x_mask | map->swap_mask))) {
        convert(tiles->strip, left, top + row, colors, to, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        int column = cell & map->flip_x_mask ? tiles->width - 1 - left - i : left + i;
        if (!(cell & map->swap_mask))
            convert(tiles->strip, column, top + row, colors, to + i, 1);
        else if (row < tiles->width && column < tiles->height)
            convert(tiles->strip, row, top + column, colors, to + i, 1);
    }
}

static void convert_row(const aseprite_image *image, const aseprite_tileset *tiles, int x, int y,
                        const rgba *colors, rgba *to, int count) {
    if (!tiles) convert(image, x, y, colors, to, count);
    for (int done = 0; tiles && done < count;) {
        int run = MIN(count - done, tiles->width - (x + done) % tiles->width);
        convert_tile(image, tiles, x + done, y, colors, to + done, run);
        done += run;
    }
}

static bool draw_cel(const compositor *drawing, rgba_picture *onto, const aseprite_cel *cel) {
    const aseprite_file *file = drawing->file;
    const aseprite_layer *layer = layer_at(file, cel->layer);
    const aseprite_tileset *tiles = tileset_of(file, cel);
    if (!unpack(drawing, cel->image) || (tiles && !unpack(drawing, tiles->strip))) return false;
    aseprite_palette palette = *drawing->palette;
    if (!layer->is_background) palette.colors[file->transparent_index] = (rgba){0};
    picture_area area = cel_area(file, cel);
    for (int y = area.y; y < area.y + area.height; y++) {
        convert_row(cel->image, tiles, area.x - cel->x, y - cel->y, palette.colors, drawing->row,
                    area.width);
        blend_row(picture_row(onto, y - drawing->bounds.y) + (area.x - drawing->bounds.x),
                  drawing->row, area.width, layer->blend,
                  blend_scale(cel->opacity, layer->opacity));
    }
    finish_use(cel->image);
    if (tiles) finish_use(tiles->strip);
    return true;
}

static int by_depth(const void *first, const void *second) {
    const draw_item *a = first, *b = second;
    int order = a->layer + a->z - b->layer - b->z;
    return order ? order : a->z - b->z;
}

/* What is drawn directly at `level`, from the back to the front. */
static GArray *draw_order(const aseprite_file *file, draw_item group, int level) {
    GArray *stack = g_array_new(false, false, sizeof(draw_item));
    for (guint i = 0; i < group.count; i++) {
        const aseprite_cel *cel = &group.cels[i];
        draw_item item = {cel->layer, cel->z, cel, 1};
        while (file->composes_groups && layer_at(file, item.layer)->level > level)
            item = (draw_item){layer_at(file, item.layer)->parent, 0, cel, 1};
        draw_item *last = stack->len ? &g_array_index(stack, draw_item, stack->len - 1) : NULL;
        if (last && last->layer == item.layer && item.layer != cel->layer)
            last->count++;
        else
            g_array_append_val(stack, item);
    }
    g_array_sort(stack, by_depth);
    return stack;
}

static rgba_picture *draw_group(const compositor *drawing, draw_item group, int level) {
    const aseprite_file *file = drawing->file;
    picture_area bounds = drawing->bounds;
    g_autoptr(rgba_picture) picture =
        bounds.width
            ? picture_create(file->draft->path, bounds.width, bounds.height, file->draft->error)
            : picture_new(0, 0);
    g_autoptr(GArray) stack = draw_order(file, group, level);
    for (guint i = 0; picture && i < stack->len; i++) {
        draw_item item = g_array_index(stack, draw_item, i);
        const aseprite_layer *layer = layer_at(file, item.layer);
        if (!layer->is_group) {
            if (!draw_cel(drawing, picture, item.cels)) return NULL;
            continue;
        }
        g_autoptr(rgba_picture) group_picture = draw_group(drawing, item, level + 1);
        if (!group_picture) return NULL;
        blend_row(picture->pixels, group_picture->pixels, (int)pixels_in(bounds), layer->blend,
                  layer->opacity);
    }
    return g_steal_pointer(&picture);
}

static bool draw_frame(compositor *drawing, guint index) {
    const aseprite_file *file = drawing->file;
    const aseprite_frame *frame = frame_at(file, index);
    if (repeats_previous(file, index)) {
        draft_repeat_frame(file->draft, frame->milliseconds);
        return true;
    }
    drawing->bounds = frame_bounds(file, frame);
    drawing->palette = &g_array_index(file->palettes, aseprite_palette, frame->palette);
    draw_item all = {.cels = frame->cel_count ? cel_at(file, frame, 0) : NULL,
                     .count = frame->cel_count};
    g_autoptr(rgba_picture) picture = draw_group(drawing, all, 0);
    if (picture)
        draft_add_frame(file->draft, picture, picture_whole(picture), drawing->bounds.x,
                        drawing->bounds.y, frame->milliseconds);
    return picture != NULL;
}

bool aseprite_draw_frames(const aseprite_file *file) {
    int64_t work = 0;
    for (guint i = 0; i < file->frames->len; i++)
        if (!repeats_previous(file, i) && !plan_frame(file, frame_at(file, i), &work)) return false;
    compositor drawing = {.file = file,
                          .inflater = libdeflate_alloc_decompressor(),
                          .row = g_new(rgba, (gsize)file->draft->sprite->width)};
    bool drawn = true;
    for (guint i = 0; drawn && i < file->frames->len; i++) drawn = draw_frame(&drawing, i);
    libdeflate_free_decompressor(drawing.inflater);
    g_free(drawing.row);
    return drawn;
}

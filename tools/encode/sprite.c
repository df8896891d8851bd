#include "base/hash.h"
#include "encode/rgba.h"

#include <string.h>

enum { DEFAULT_MILLISECONDS = 100, WIDEST_UNPACKED_SOLID = 64 };

typedef struct sections {
    GArray *frames, *layers, *clips, *steps, *shapes, *colors;
    GByteArray *pixels;
    GHashTable *seen; /* from a frame's layers and pixels to the first of those layers */
} sections;

/* The pixels of one opacity. */
typedef struct extent {
    int left, top, right, bottom;
    size_t count;
} extent;

static size_t row_start(const encode_frame *frame, int y) {
    return (size_t)y * (size_t)frame->pitch;
}

static uint8_t opacity_at(const encode_frame *frame, size_t at) {
    return !frame->slots[at] ? 0 : frame->alpha ? frame->alpha[at] : PH_OPAQUE;
}

/* Where the run of pixels that have the opacity of the one at `at` ends, by `end` at the latest. */
static size_t run_end(const encode_frame *frame, size_t at, size_t end) {
    uint8_t opacity = opacity_at(frame, at);
    if (opacity && !frame->alpha) {
        const uint8_t *clear = memchr(frame->slots + at, 0, end - at);
        return clear ? (size_t)(clear - frame->slots) : end;
    }
    while (at < end && opacity_at(frame, at) == opacity) at++;
    return at;
}

static void find_extents(const encode_frame *frame, extent *extents) {
    for (int y = 0; y < frame->area.height; y++) {
        size_t row = row_start(frame, y);
        for (int x = 0, end = 0; x < frame->area.width; x = end) {
            end = (int)(run_end(frame, row + (size_t)x, row + (size_t)frame->area.width) - row);
            extent *found = &extents[opacity_at(frame, row + (size_t)x)];
            if (found->count == 0) *found = (extent){.left = x, .top = y};
            found->left = MIN(found->left, x);
            found->right = MAX(found->right, end);
            found->bottom = y + 1;
            found->count += (size_t)(end - x);
        }
    }
}

/* Appends the runs of one opacity among the pixels from `at` up to `end`. */
static void add_row(GByteArray *pixels, const encode_frame *frame, size_t at, size_t end,
                    uint8_t opacity) {
    uint16_t size = 0;
    guint start = pixels->len;
    g_byte_array_append(pixels, (const uint8_t *)&size, sizeof size);
    while (end > at && opacity_at(frame, end - 1) != opacity) end--;
    while (at < end) {
        uint8_t run[2] = {0, 0};
        for (; run[0] < PH_MAX_RUN && opacity_at(frame, at) != opacity; at++) run[0]++;
        if (opacity_at(frame, at) == opacity)
            run[1] = (uint8_t)(run_end(frame, at, MIN(end, at + PH_MAX_RUN)) - at);
        at += run[1];
        g_byte_array_append(pixels, run, sizeof run);
        g_byte_array_append(pixels, frame->slots + at - run[1], run[1]);
    }
    size = (uint16_t)(pixels->len - start - sizeof size);
    memcpy(pixels->data + start, &size, sizeof size);
}

/* Large solid layers are copied fastest from where they are, and sparse ones from their runs. */
static bool worth_unpacking(ph_alpha_layer layer, size_t stored_size) {
    layer.unpacks = true;
    if (layer.solid && layer.width > WIDEST_UNPACKED_SOLID) return false;
    return ph_layer_unpacked_size(&layer) <= (stored_size + sizeof layer) * PH_MAX_UNPACKING;
}

static void add_layer(sections *out, const encode_frame *frame, extent area, uint8_t opacity) {
    ph_alpha_layer layer = {.x = (uint16_t)(frame->area.x + area.left),
                            .y = (uint16_t)(frame->area.y + area.top),
                            .width = (uint16_t)(area.right - area.left),
                            .height = (uint16_t)(area.bottom - area.top),
                            .pixels = out->pixels->len,
                            .opacity = opacity};
    layer.solid = area.count == (size_t)layer.width * layer.height;
    for (int y = area.top; y < area.bottom; y++) {
        size_t at = row_start(frame, y) + (size_t)area.left;
        if (layer.solid)
            g_byte_array_append(out->pixels, frame->slots + at, layer.width);
        else
            add_row(out->pixels, frame, at, at + layer.width, opacity);
    }
    layer.unpacks = worth_unpacking(layer, out->pixels->len - layer.pixels);
    g_array_append_val(out->layers, layer);
}

/* What the layers from `first_layer` on look like, wherever they are stored. */
static GBytes *appearance(const sections *out, guint first_layer, guint first_pixel) {
    GByteArray *key = g_byte_array_new();
    for (guint i = first_layer; i < out->layers->len; i++) {
        ph_alpha_layer layer = g_array_index(out->layers, ph_alpha_layer, i);
        layer.pixels -= first_pixel;
        g_byte_array_append(key, (const uint8_t *)&layer, sizeof layer);
    }
    g_byte_array_append(key, out->pixels->data + first_pixel, out->pixels->len - first_pixel);
    return g_byte_array_free_to_bytes(key);
}

/* GLib's own takes one byte at a time. */
static guint hash_appearance(const void *key) {
    size_t size = 0;
    const void *bytes = g_bytes_get_data((GBytes *)key, &size);
    return ph_hash_bytes(PH_HASH_START, bytes, size);
}

static void add_layer_for_each_opacity(sections *out, const encode_frame *input) {
    extent extents[PH_OPAQUE + 1] = {0};
    find_extents(input, extents);
    for (int opacity = 1; opacity <= PH_OPAQUE; opacity++)
        if (extents[opacity].count) add_layer(out, input, extents[opacity], (uint8_t)opacity);
}

static void add_layers(sections *out, const encode_frame *input, ph_frame *frame) {
    guint first_layer = out->layers->len, first_pixel = out->pixels->len;
    if (input->pixels)
        rgba_add_layer(out->layers, out->pixels, input);
    else
        add_layer_for_each_opacity(out, input);
    frame->first_layer = first_layer;
    frame->layer_count = (uint16_t)(out->layers->len - first_layer);
    if (frame->layer_count == 0) return;

    g_autoptr(GBytes) key = appearance(out, first_layer, first_pixel);
    const guint *twin = g_hash_table_lookup(out->seen, key);
    if (twin) {
        frame->first_layer = *twin;
        g_array_set_size(out->layers, first_layer);
        g_byte_array_set_size(out->pixels, first_pixel);
    } else {
        g_hash_table_insert(out->seen, g_bytes_ref(key),
                            g_memdup2(&first_layer, sizeof first_layer));
    }
}

static ph_vec2 from_pivot(ph_vec2 point, ph_point pivot) {
    return ph_vec_sub(point, ph_vec(pivot.x, pivot.y));
}

static void add_frame(sections *out, const encode_frame *input) {
    ph_point pivot =
        input->has_pivot ? input->pivot : (ph_point){input->width / 2, input->height / 2};
    pivot =
        (ph_point){CLAMP(pivot.x, -INT16_MAX, INT16_MAX), CLAMP(pivot.y, -INT16_MAX, INT16_MAX)};
    ph_frame frame = {.width = (uint16_t)input->width,
                      .height = (uint16_t)input->height,
                      .pivot_x = (int16_t)pivot.x,
                      .pivot_y = (int16_t)pivot.y,
                      .first_shape = out->shapes->len,
                      .shape_count = (uint16_t)input->shape_count};
    for (int i = 0; i < input->shape_count; i++) {
        ph_shape shape = input->shapes[i];
        shape.a = from_pivot(shape.a, pivot);
        if (shape.form == PH_LINE) shape.b = from_pivot(shape.b, pivot);
        g_array_append_val(out->shapes, shape);
    }
    encode_frame whole = *input;
    if (whole.area.width == 0) whole.area = (ph_rect){0, 0, whole.width, whole.height};
    if (whole.pitch == 0) whole.pitch = whole.area.width;
    if (whole.slots || whole.pixels) add_layers(out, &whole, &frame);
    g_array_append_val(out->frames, frame);
}

static int by_id(const void *a, const void *b) {
    ph_anim_id first = ((const ph_clip *)a)->id, second = ((const ph_clip *)b)->id;
    return (first > second) - (first < second);
}

static void add_clips(sections *out, const encode_sprite_input *sprite) {
    bool has_default = false;
    for (int i = 0; i < sprite->clip_count; i++) {
        const encode_clip *input = &sprite->clips[i];
        ph_clip clip = {input->id, out->steps->len, (uint32_t)input->step_count, input->loop_to};
        g_array_append_val(out->clips, clip);
        g_array_append_vals(out->steps, input->steps, clip.step_count);
        has_default |= input->id == 0;
    }
    if (!has_default) {
        ph_clip clip = {.first_step = out->steps->len, .step_count = (uint32_t)sprite->frame_count};
        g_array_append_val(out->clips, clip);
        for (uint32_t frame = 0; frame < clip.step_count; frame++) {
            uint32_t milliseconds = sprite->frames[frame].milliseconds;
            ph_clip_step step = {frame, milliseconds ? milliseconds : DEFAULT_MILLISECONDS, 0};
            g_array_append_val(out->steps, step);
        }
    }
    g_array_sort(out->clips, by_id);
}

static GBytes *join(const sections *out, ph_rect middle, bool full_color) {
    ph_sprite_header header = {.frame_count = out->frames->len,
                               .layer_count = out->layers->len,
                               .clip_count = out->clips->len,
                               .step_count = out->steps->len,
                               .shape_count = out->shapes->len,
                               .pixels_size = out->pixels->len,
                               .full_color = full_color,
                               .color_count = (uint16_t)out->colors->len,
                               .middle_x = (uint16_t)middle.x,
                               .middle_y = (uint16_t)middle.y,
                               .middle_width = (uint16_t)middle.width,
                               .middle_height = (uint16_t)middle.height};
    for (guint i = 0; i < out->layers->len; i++)
        header.unpacked_size += (full_color ? ph_rgba_unpacked_size : ph_layer_unpacked_size)(
            &g_array_index(out->layers, ph_alpha_layer, i));
    GByteArray *chunk = g_byte_array_new();
    g_byte_array_append(chunk, (const uint8_t *)&header, sizeof header);
    GArray *tables[] = {out->frames, out->layers, out->clips, out->steps, out->shapes, out->colors};
    for (int i = 0; i < PH_COUNT(tables); i++)
        if (tables[i]->len)
            g_byte_array_append(chunk, (const uint8_t *)tables[i]->data,
                                tables[i]->len * g_array_get_element_size(tables[i]));
    g_byte_array_append(chunk, out->pixels->data, out->pixels->len);
    return g_byte_array_free_to_bytes(chunk);
}

GBytes *encode_sprite(const encode_sprite_input *sprite) {
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(ph_frame));
    g_autoptr(GArray) layers = g_array_new(false, false, sizeof(ph_alpha_layer));
    g_autoptr(GArray) clips = g_array_new(false, false, sizeof(ph_clip));
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(ph_clip_step));
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(ph_shape));
    g_autoptr(GArray) colors = g_array_new(false, false, sizeof(ph_color));
    g_autoptr(GByteArray) pixels = g_byte_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_appearance, g_bytes_equal,
                                                       (GDestroyNotify)g_bytes_unref, g_free);
    sections out = {frames, layers, clips, steps, shapes, colors, pixels, seen};

    for (int i = 0; i < sprite->frame_count; i++) add_frame(&out, &sprite->frames[i]);
    add_clips(&out, sprite);
    if (sprite->full_color) rgba_index(layers, pixels, colors);
    static const uint8_t padding[PH_SPRITE_PADDING];
    g_byte_array_append(pixels, padding, sizeof padding);
    return join(&out, sprite->middle, sprite->full_color);
}

/* Checks a sprite chunk once, so that drawing and animation can trust all of it. */
#include "gfx/gfx.h"

/* Takes `count` elements from the front of what is left of a chunk; NULL if there are not enough.
 */
static const void *take(const uint8_t **at, const uint8_t *end, uint32_t count, size_t size) {
    const uint8_t *start = *at;
    if (!start || count > (size_t)(end - start) / size) return *at = NULL;
    *at += count * size;
    return start;
}

static bool range_fits(uint32_t first, uint32_t count, uint32_t total) {
    return first <= total && count <= total - first;
}

static bool has_no_hole(const uint8_t *slots, size_t count) {
    bool whole = true;
    for (size_t i = 0; i < count; i++) whole &= slots[i] != 0;
    return whole;
}

static bool row_is_valid(const uint8_t *at, const uint8_t *end, int32_t width) {
    while (at < end) {
        const uint8_t *run = take(&at, end, 1, 2);
        const uint8_t *slots = run ? take(&at, end, run[1], 1) : NULL;
        if (!slots || !has_no_hole(slots, run[1])) return false;
        width -= run[0] + run[1];
        if (width < 0) return false;
    }
    return true;
}

/* Moves `at` past the layer's pixels. */
static bool layer_is_valid(const ph_alpha_layer *layer, const ph_sprite_header *header,
                           const uint8_t **at, const uint8_t *end) {
    if (layer->width == 0 || layer->x + layer->width > PH_MAX_SPRITE_SIDE || layer->height == 0 ||
        layer->y + layer->height > PH_MAX_SPRITE_SIDE)
        return false;
    if (header->full_color)
        return layer->opacity == PH_OPAQUE &&
               take(at, end, (uint32_t)layer->width * layer->height, header->color_count ? 1 : 4);
    if (layer->solid) {
        const uint8_t *slots = take(at, end, layer->height, layer->width);
        return slots && has_no_hole(slots, (size_t)(*at - slots));
    }
    for (int y = 0; y < layer->height; y++) {
        const uint8_t *size = take(at, end, 1, 2);
        const uint8_t *row = size ? take(at, end, (uint32_t)(size[0] | size[1] << 8), 1) : NULL;
        if (!row || !row_is_valid(row, *at, layer->width)) return false;
    }
    return true;
}

static bool layers_are_valid(const ph_sprite *sprite) {
    const ph_sprite_header *header = sprite->header;
    const uint8_t *at = sprite->pixels, *end = at + header->pixels_size - PH_SPRITE_PADDING;
    uint64_t unpacked_size = 0;
    for (uint32_t i = 0; i < header->layer_count; i++) {
        const ph_alpha_layer *layer = &sprite->layers[i];
        if (layer->pixels != (size_t)(at - sprite->pixels) ||
            !layer_is_valid(layer, header, &at, end))
            return false;
        unpacked_size +=
            header->full_color ? ph_rgba_unpacked_size(layer) : ph_layer_unpacked_size(layer);
    }
    return unpacked_size == header->unpacked_size;
}

static bool frame_is_valid(const ph_frame *frame, const ph_sprite_header *header) {
    return frame->width > 0 && frame->width <= PH_MAX_SPRITE_SIDE && frame->height > 0 &&
           frame->height <= PH_MAX_SPRITE_SIDE && frame->layer_count <= PH_OPAQUE &&
           range_fits(frame->first_layer, frame->layer_count, header->layer_count) &&
           range_fits(frame->first_shape, frame->shape_count, header->shape_count);
}

static bool clips_are_valid(const ph_sprite *sprite) {
    const ph_sprite_header *header = sprite->header;
    for (uint32_t i = 0; i < header->clip_count; i++) {
        const ph_clip *clip = &sprite->clips[i];
        if (i == 0 ? clip->id != 0 : clip->id <= clip[-1].id) return false;
        if (clip->step_count == 0 ||
            !range_fits(clip->first_step, clip->step_count, header->step_count) ||
            (clip->loop_to != PH_CLIP_FREEZES && (uint32_t)clip->loop_to >= clip->step_count))
            return false;
    }
    for (uint32_t i = 0; i < header->step_count; i++) {
        const ph_clip_step *step = &sprite->steps[i];
        if (step->frame >= header->frame_count || step->milliseconds == 0 ||
            step->milliseconds > INT32_MAX)
            return false;
    }
    return header->clip_count > 0;
}

static bool shape_is_valid(const ph_shape *shape) {
    return shape->form == PH_LINE || (shape->form == PH_CIRCLE && shape->b.x >= 0) ||
           (shape->form == PH_BOX && shape->b.x >= 0 && shape->b.y >= 0);
}

bool ph_sprite_parse(ph_sprite *sprite, const void *bytes, uint32_t size) {
    const uint8_t *at = bytes, *end = at + size;
    const ph_sprite_header *header = take(&at, end, 1, sizeof *header);
    if (!header) return false;
    *sprite = (ph_sprite){.header = header, .frame_count = header->frame_count};
    sprite->frames = take(&at, end, header->frame_count, sizeof(ph_frame));
    sprite->layers = take(&at, end, header->layer_count, sizeof(ph_alpha_layer));
    sprite->clips = take(&at, end, header->clip_count, sizeof(ph_clip));
    sprite->steps = take(&at, end, header->step_count, sizeof(ph_clip_step));
    sprite->shapes = take(&at, end, header->shape_count, sizeof(ph_shape));
    sprite->colors = take(&at, end, header->color_count, sizeof(ph_color));
    sprite->pixels = take(&at, end, header->pixels_size, 1);
    if (at != end || header->pixels_size < PH_SPRITE_PADDING ||
        header->color_count > PH_MAX_SPRITE_COLORS || header->frame_count > PH_MAX_SPRITE_FRAMES ||
        header->unpacked_size >
            (uint64_t)size * (header->full_color ? PH_MAX_RGBA_UNPACKING : PH_MAX_UNPACKING))
        return false;

    for (uint32_t i = 0; i < header->frame_count; i++)
        if (!frame_is_valid(&sprite->frames[i], header)) return false;
    for (uint32_t i = 0; i < header->shape_count; i++)
        if (!shape_is_valid(&sprite->shapes[i])) return false;
    return clips_are_valid(sprite) && layers_are_valid(sprite);
}

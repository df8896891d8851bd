#include "gfx/surface.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "gfx/frame.h"

static uint8_t *pixel_at(const ph_surface *surface, int32_t x, int32_t y) {
    return surface->pixels + (ptrdiff_t)y * surface->pitch + ((ptrdiff_t)x << PH_PIXEL_SHIFT);
}

ph_surface ph_surface_make(int32_t width, int32_t height, const char *purpose) {
    ph_surface screen = ph_screen;
    ph_screen_reserve(width, height, purpose);
    ph_surface made = ph_screen;
    ph_screen = screen;
    return made;
}

void ph_surface_erase(const ph_surface *surface) {
    ph_area clip = surface->clip;
    for (int32_t y = clip.top; y < clip.bottom; y++)
        ph_fill(pixel_at(surface, clip.left, y), 0,
                (size_t)(clip.right - clip.left) << PH_PIXEL_SHIFT);
}

void ph_surface_draw(const ph_surface *surface, ph_point pivot, ph_point at,
                     const ph_sprite_style *style) {
    uint16_t width = (uint16_t)surface->width, height = (uint16_t)surface->height;
    const ph_frame frame = {width, height, (int16_t)pivot.x, (int16_t)pivot.y, .layer_count = 1};
    const ph_alpha_layer layer = {.width = width, .height = height, .opacity = PH_OPAQUE};
    const ph_rgba_image image = {(const void *)surface->pixels, surface->pitch / 4,
                                 .op = PH_OP_OVER};
    ph_sprite sprite = {.frame_count = 1,
                        .frames = &frame,
                        .layers = &layer,
                        .pixels = surface->pixels,
                        .surface_pitch = surface->pitch};
    if (PH_FULL_COLOR) sprite.images = &image;
    ph_frame_draw_styled(&sprite, 0, at, style ? style : &(ph_sprite_style){0});
}

void ph_surface_copy(const ph_surface *to, const ph_surface *from, ph_point corner) {
    ph_surface_erase(to);
    ph_area part = ph_area_cut((ph_area){0, 0, from->width, from->height},
                               (ph_rect){corner.x, corner.y, to->width, to->height});
    if (ph_area_is_empty(part)) return;
    ph_copy_rows(pixel_at(to, part.left - corner.x, part.top - corner.y), to->pitch,
                 pixel_at(from, part.left, part.top), from->pitch,
                 (size_t)(part.right - part.left) << PH_PIXEL_SHIFT, part.bottom - part.top);
}

/* `share` is in 256ths. */
PH_INLINE uint32_t scaled(uint32_t pixel, uint32_t share) {
    return ((pixel & 0xff00ff) * share >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * share & 0xff00ff00);
}

/* Four slots at a time, each with a random byte. A row's last word may reach into its margin. */
static void dissolve(uint8_t *slots, int32_t count, uint32_t share, uint32_t seed) {
    for (int32_t x = 0; x < count; x += 4) {
        if (!ph_word_at(slots + x)) continue;
        uint32_t random = ph_hash_word(ph_hash_word(seed, (uint32_t)x), seed);
        for (int i = 0; i < 4; i++, random >>= 8)
            if ((random & 0xff) >= share) slots[x + i] = 0;
    }
}

/* Four pixels at a time, and so perhaps into the margin. It rounds down, so that a pixel which
 * keeps fading does become clear. */
static void thin(uint8_t *pixels, int32_t count, uint16_t share) {
    typedef uint16_t pairs __attribute__((vector_size(16)));
    for (; count > 0; count -= 4, pixels += sizeof(pairs)) {
        pairs channels;
        ph_copy(&channels, pixels, sizeof channels);
        channels = (channels & 0xff) * share >> 8 | ((channels >> 8) * share & 0xff00);
        ph_copy(pixels, &channels, sizeof channels);
    }
}

void ph_surface_fade(const ph_surface *surface, ph_fix amount, uint32_t seed) {
    if (amount <= 0) return;
    uint32_t share = (uint32_t)(PH_ONE - ph_min(amount, PH_ONE)) / 256;
    for (int32_t y = 0, width = surface->width; y < surface->height; y++) {
        if (!PH_FULL_COLOR)
            dissolve(pixel_at(surface, 0, y), width, share,
                     ph_hash_word(ph_hash_word(PH_HASH_START, seed), (uint32_t)y));
        else
            thin(pixel_at(surface, 0, y), width, (uint16_t)share);
    }
}

static void mask_pixels(uint8_t *row, const uint8_t *by, int32_t count, bool inverted) {
    uint32_t *pixels = (void *)row;
    const uint32_t *covers = (const void *)by;
    for (int32_t x = 0; x < count; x++) {
        uint32_t opacity = (inverted ? ~covers[x] : covers[x]) >> 24;
        if (opacity != PH_OPAQUE)
            pixels[x] = opacity ? scaled(pixels[x], opacity + (opacity >> 7)) : 0;
    }
}

static void mask_slots(uint8_t *row, const uint8_t *by, int32_t count, bool inverted) {
    uint32_t flip = inverted ? UINT32_MAX : 0;
    int32_t x = 0;
    for (; x + 4 <= count; x += 4)
        ph_word_put(row + x, ph_word_at(row + x) & (ph_nonzero_bytes(ph_word_at(by + x)) ^ flip));
    for (; x < count; x++)
        if ((by[x] != 0) == inverted) row[x] = 0;
}

void ph_surface_mask(const ph_surface *surface, const ph_surface *mask, bool inverted) {
    for (int32_t y = 0; y < surface->height; y++) {
        int32_t count = y < mask->height ? ph_min(surface->width, mask->width) : 0;
        if (count)
            (PH_FULL_COLOR ? mask_pixels : mask_slots)(pixel_at(surface, 0, y),
                                                       pixel_at(mask, 0, y), count, inverted);
        if (!inverted)
            ph_fill(pixel_at(surface, count, y), 0,
                    (size_t)(surface->width - count) << PH_PIXEL_SHIFT);
    }
}

void ph_surface_convert(const ph_surface *surface, const ph_palette *old) {
    uint8_t slots[PH_SLOTS] = {0};
    for (int slot = 1; slot < PH_SLOTS; slot++) slots[slot] = ph_color_slot(old->colors[slot]);
    for (int32_t y = 0; y < surface->height; y++) {
        uint8_t *row = pixel_at(surface, 0, y);
        for (int32_t x = 0; x < surface->width; x++) row[x] = slots[row[x]];
    }
}

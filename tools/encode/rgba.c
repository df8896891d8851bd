/* The pixels of a full-colour sprite. */
#include "encode/rgba.h"

#include <string.h>

enum { PLACE_BITS = 10, PLACES = 1 << PLACE_BITS };

static const ph_color *row_of(const encode_frame *frame, int y) {
    return frame->pixels + (size_t)y * (size_t)frame->pitch;
}

void rgba_add_layer(GArray *layers, GByteArray *pixels, const encode_frame *frame) {
    int left = frame->area.width, top = frame->area.height, right = 0, bottom = 0;
    for (int y = 0; y < frame->area.height; y++) {
        const ph_color *row = row_of(frame, y);
        int first = 0, end = frame->area.width;
        while (first < end && !(row[first] >> 24)) first++;
        while (first < end && !(row[end - 1] >> 24)) end--;
        if (first == end) continue;
        left = MIN(left, first), right = MAX(right, end);
        top = MIN(top, y), bottom = y + 1;
    }
    if (bottom == 0) return;
    ph_alpha_layer layer = {.x = (uint16_t)(frame->area.x + left),
                            .y = (uint16_t)(frame->area.y + top),
                            .width = (uint16_t)(right - left),
                            .height = (uint16_t)(bottom - top),
                            .pixels = pixels->len,
                            .opacity = PH_OPAQUE};
    g_array_append_val(layers, layer);
    for (int y = top; y < bottom; y++)
        g_byte_array_append(pixels, (const uint8_t *)(row_of(frame, y) + left),
                            layer.width * (guint)sizeof(ph_color));
}

void rgba_index(GArray *layers, GByteArray *pixels, GArray *colors) {
    guint count = pixels->len / sizeof(ph_color);
    g_autoptr(GByteArray) numbers = g_byte_array_set_size(g_byte_array_new(), count);
    uint16_t places[PLACES] = {0}; /* a hash table of colours' numbers plus one */
    ph_color found[PH_MAX_SPRITE_COLORS];
    guint found_count = 0;
    for (guint i = 0; i < count; i++) {
        ph_color color = 0;
        memcpy(&color, pixels->data + i * sizeof color, sizeof color);
        uint32_t at = color * 0x9e3779b1U >> (32 - PLACE_BITS);
        while (places[at] && found[places[at] - 1] != color) at = (at + 1) % PLACES;
        if (!places[at]) {
            if (found_count == PH_MAX_SPRITE_COLORS) return;
            found[found_count++] = color;
            places[at] = (uint16_t)found_count;
        }
        numbers->data[i] = (uint8_t)(places[at] - 1);
    }
    g_array_append_vals(colors, found, found_count);
    g_byte_array_append(g_byte_array_set_size(pixels, 0), numbers->data, count);
    for (guint i = 0; i < layers->len; i++)
        g_array_index(layers, ph_alpha_layer, i).pixels /= sizeof(ph_color);
}

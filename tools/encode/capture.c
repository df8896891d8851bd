/* A screen of 256 colours has no alpha. So there a picture is drawn a second time through tables
 * that ignore its colours and add up how much of each pixel is covered. */
#include "encode/encode.h"
#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "gfx/screen.h"

#include <string.h>

static void draw_on_nothing(void (*draw)(void *context), void *context) {
    for (int y = 0; y < ph_screen.height; y++)
        memset(ph_screen_at(0, y), 0, (size_t)ph_screen.width << PH_PIXEL_SHIFT);
    ph_gfx_reset_view();
    draw(context);
}

static uint8_t *coverage_table(int opacity) {
    uint8_t *table = g_malloc(PH_BLEND_TABLE_SIZE);
    for (int under = 0; under < PH_SLOTS; under++) {
        table[under] = (uint8_t)under;
        table[PH_SLOTS + under] =
            (uint8_t)(opacity + (under * (PH_OPAQUE - opacity) + 127) / PH_OPAQUE);
    }
    for (int source = 2; source < PH_SLOTS; source++)
        memcpy(table + source * PH_SLOTS, table + PH_SLOTS, PH_SLOTS);
    return table;
}

static void draw_coverage(void (*draw)(void *context), void *context) {
    ph_color_tables real = ph_colors;
    uint8_t *tables[PH_OPAQUE + 1] = {0};
    for (int mode = 0; mode < PH_BLEND_MODES; mode++)
        for (int opacity = 0; opacity <= PH_OPAQUE; opacity++) {
            int drawn_as = ph_colors.drawn_as[mode][opacity];
            if (!tables[drawn_as]) tables[drawn_as] = coverage_table(drawn_as);
            ph_colors.blends[mode][opacity] = tables[drawn_as];
        }
    draw_on_nothing(draw, context);
    ph_colors = real;
    ph_gfx_reset_view();
    for (int opacity = 0; opacity <= PH_OPAQUE; opacity++) g_free(tables[opacity]);
}

static void capture_slots(uint8_t *rgba, void (*draw)(void *context), void *context) {
    uint8_t *pixel = rgba;
    draw_coverage(draw, context);
    for (int y = 0; y < ph_screen.height; y++)
        for (int x = 0; x < ph_screen.width; x++, pixel += 4) pixel[3] = *ph_screen_at(x, y);

    draw_on_nothing(draw, context);
    pixel = rgba;
    for (int y = 0; y < ph_screen.height; y++)
        for (int x = 0; x < ph_screen.width; x++, pixel += 4) {
            uint32_t rgb = pixel[3] ? ph_colors.palette.colors[*ph_screen_at(x, y)] : 0;
            for (int channel = 0; channel < 3; channel++)
                pixel[channel] = (uint8_t)(rgb >> (16 - 8 * channel));
        }
}

static void capture_full_color(uint8_t *rgba, void (*draw)(void *context), void *context) {
    draw_on_nothing(draw, context);
    for (int y = 0; y < ph_screen.height; y++)
        for (int x = 0; x < ph_screen.width; x++, rgba += 4) {
            uint32_t pixel = 0;
            memcpy(&pixel, ph_screen_at(x, y), sizeof pixel);
            uint32_t alpha = rgba[3] = (uint8_t)(pixel >> 24);
            for (int channel = 0; alpha && channel < 3; channel++) {
                uint32_t value = pixel >> (16 - 8 * channel) & 0xff;
                rgba[channel] = (uint8_t)MIN((value * PH_OPAQUE + alpha / 2) / alpha, 0xff);
            }
        }
}

GBytes *encode_capture(void (*draw)(void *context), void *context) {
    size_t size = (size_t)ph_screen.width * (size_t)ph_screen.height * 4;
    uint8_t *rgba = g_malloc0(size);
    (PH_FULL_COLOR ? capture_full_color : capture_slots)(rgba, draw, context);
    return g_bytes_new_take(rgba, size);
}

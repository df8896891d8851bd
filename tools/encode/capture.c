/* The screen has no alpha. So a picture is drawn a second time through tables that ignore its
 * colours and add up how much of each pixel is covered. */
#include "encode/encode.h"
#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "gfx/screen.h"

#include <string.h>

static void draw_on_nothing(void (*draw)(void *context), void *context) {
    for (int y = 0; y < ph_screen.height; y++)
        memset(ph_screen_at(0, y), 0, (size_t)ph_screen.width);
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
    for (int opacity = 0; opacity <= PH_OPAQUE; opacity++) {
        int drawn_as = ph_colors.drawn_as[opacity];
        if (!tables[drawn_as]) tables[drawn_as] = coverage_table(drawn_as);
        ph_colors.blends[opacity] = tables[drawn_as];
    }
    draw_on_nothing(draw, context);
    ph_colors = real;
    ph_gfx_reset_view();
    for (int opacity = 0; opacity <= PH_OPAQUE; opacity++) g_free(tables[opacity]);
}

GBytes *encode_capture(void (*draw)(void *context), void *context) {
    size_t size = (size_t)ph_screen.width * (size_t)ph_screen.height * 4;
    uint8_t *rgba = g_malloc0(size), *pixel = rgba;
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
    return g_bytes_new_take(rgba, size);
}

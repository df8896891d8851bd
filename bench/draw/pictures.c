/* A scene's art in full colour. */
#include "packer/packer.h"
#include "scene.h"

#include <math.h>
#include <phosphor/random.h>

static color_image blank(int width, int height) {
    return (color_image){width, height, g_new0(uint32_t, (size_t)width * (size_t)height)};
}

color_image picture_of_slots(const scene *given, slot_image source) {
    color_image made = blank(source.width, source.height);
    for (int at = 0; at < made.width * made.height; at++)
        if (source.slots[at]) made.pixels[at] = PH_RGB(given->palette[source.slots[at]]);
    return made;
}

/* A disc with five lobes, in which every pixel has a colour of its own. */
color_image picture_of_blob(int side, blob_form form, uint32_t seed) {
    ph_stream stream = ph_stream_from(seed);
    color_image made = blank(side, side);
    double phase = ph_stream_range(&stream, 0, 628) / 100.0;
    for (int at = 0; at < side * side; at++) {
        int row = at / side;
        double x = (at % side + 0.5) / side - 0.5, y = (row + 0.5) / side - 0.5;
        double depth = 1 - hypot(x, y) / (0.44 + 0.06 * sin(5 * atan2(y, x) + phase));
        double cover = form == CUTOUT ? 1 : MIN(depth * (form == SOFT ? 4 : 1), 1);
        uint32_t alpha = depth > 0 ? (uint32_t)lround(cover * 255) : 0;
        if (alpha) made.pixels[at] = alpha << 24 | ph_stream_next(&stream) >> 8;
    }
    return made;
}

int pictures_of_file(const char *path, color_image pictures[GLYPHS]) {
    g_autofree char *full = g_build_filename(PHOSPHOR_ROOT, path, NULL);
    g_autoptr(packed_game) game = packer_run(&(packer_request){.focus = full});
    if (!game->pack) g_error("%s", (char *)game->mistakes->pdata[0]);
    const art_sheet *sheet = &g_array_index(game->focus->sheets, art_sheet, 0);
    ph_color *colors = art_colors(sheet);
    int count = 0;
    for (guint i = 0; i < sheet->frames->len && count < GLYPHS; i++) {
        const art_frame *frame = &g_array_index(sheet->frames, art_frame, i);
        if (frame->area.width && frame->area.height)
            pictures[count++] =
                (color_image){frame->area.width, frame->area.height, colors + frame->first_pixel};
    }
    return count;
}

color_image picture_mirrored(color_image source) {
    color_image made = blank(source.width, source.height);
    for (int y = 0; y < made.height; y++)
        for (int x = 0; x < made.width; x++)
            made.pixels[y * made.width + x] = source.pixels[(y + 1) * made.width - 1 - x];
    return made;
}

#include "scene.h"

#include <glib.h>
#include <math.h>
#include <phosphor/random.h>

enum { SCROLLS = 64, SCROLL_STEP = 3, TILE_COLORS = 200, FULL_COLOR_DRAWS = 2000 };

static ph_stream stream;

static int between(int low, int high) {
    return ph_stream_range(&stream, low, high);
}

static double unit(void) {
    return between(0, 9999) / 10000.0;
}

static slot_image blank(int width, int height) {
    return (slot_image){width, height, g_malloc0((size_t)width * (size_t)height)};
}

static slot_image noise(int width, int height) {
    slot_image made = blank(width, height);
    for (int at = 0; at < width * height; at++) made.slots[at] = (uint8_t)between(1, 255);
    return made;
}

/* A wobbly disc of 16 colours with two holes, about 60% opaque; or only its rim. */
static slot_image blob(int width, int height, bool rim) {
    slot_image made = blank(width, height);
    int ramp = between(1, 240);
    double chance[6];
    for (int i = 0; i < 6; i++) chance[i] = unit() - 0.5;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            double u = (2 * x + 1.0) / width - 1, v = (2 * y + 1.0) / height - 1,
                   turn = atan2(v, u);
            double depth = 0.9 + 0.12 * sin(3 * turn + 7 * chance[0]) +
                           0.08 * sin(5 * turn + 7 * chance[1]) - hypot(u, v);
            bool in_hole = hypot(u - chance[2], v - chance[3]) < 0.16 ||
                           hypot(u - chance[4], v - chance[5]) < 0.16;
            if (depth >= 0 && (rim ? depth < 0.04 : !in_hole))
                made.slots[y * width + x] = (uint8_t)(ramp + between(0, 15));
        }
    return made;
}

slot_image image_mirrored(slot_image source) {
    slot_image made = blank(source.width, source.height);
    for (int y = 0; y < made.height; y++)
        for (int x = 0; x < made.width; x++)
            made.slots[y * made.width + x] = source.slots[(y + 1) * made.width - 1 - x];
    return made;
}

slot_image scene_whole_layer(const scene *given, int layer) {
    const recipe *wanted = &given->recipe;
    slot_image made =
        blank(wanted->screen_width + SCROLLS * SCROLL_STEP, wanted->screen_height + SCROLLS);
    for (int y = 0; y < made.height; y++)
        for (int x = 0; x < made.width; x++) {
            int cell = given->cells[layer][y / wanted->height][x / wanted->width];
            int at = y % wanted->height * wanted->width + x % wanted->width;
            if (cell) made.slots[y * made.width + x] = given->frames[cell - 1].slots[at];
        }
    return made;
}

static void add_frames(scene *made, recipe wanted) {
    for (int i = 0; i < FRAMES; i++, made->frame_count++)
        if (wanted.blobs)
            made->pictures[made->frame_count] =
                picture_of_blob(wanted.width, wanted.blobs, (uint32_t)i);
        else
            made->frames[made->frame_count] = blob(wanted.width, wanted.height, wanted.sparse);
}

static void add_sprites(scene *made, recipe wanted) {
    if (wanted.file) {
        made->frame_count = pictures_of_file(wanted.file, made->pictures);
        wanted.width = made->pictures[0].width;
        wanted.height = made->pictures[0].height;
    } else {
        add_frames(made, wanted);
    }
    int most = wanted.full_color ? FULL_COLOR_DRAWS : MAX_DRAWS;
    made->draw_count = wanted.work == TURNED || wanted.width > 64 ? most / 4 : most;
    for (placing *draw = made->draws; draw < made->draws + made->draw_count; draw++) {
        draw->x = between(0, wanted.screen_width - wanted.width);
        draw->y = between(0, wanted.screen_height - wanted.height);
        draw->frame = between(0, made->frame_count - 1);
        draw->angle = between(0, 65535);
        draw->scale = between(1 << 15, 2 << 16);
        if (!wanted.clipped && (wanted.blobs || unit() >= 0.1)) continue;
        bool upright = between(0, 1), far = between(0, 1);
        int side = upright ? wanted.height : wanted.width;
        int shown = between(1, wanted.clipped ? side / 4 : side - 1);
        int screen = upright ? wanted.screen_height : wanted.screen_width;
        *(upright ? &draw->y : &draw->x) = far ? screen - shown : shown - side;
    }
}

static void add_tiles(scene *made, recipe wanted) {
    for (; made->frame_count < FRAMES; made->frame_count++)
        made->frames[made->frame_count] = made->frame_count < FRAMES / 2
                                              ? noise(wanted.width, wanted.height)
                                              : blob(wanted.width, wanted.height, false);
    for (int y = 0; y < MAP_SIDE; y++)
        for (int x = 0; x < MAP_SIDE; x++) {
            made->cells[0][y][x] = (uint16_t)between(1, FRAMES / 2);
            if (unit() < 0.4) made->cells[1][y][x] = (uint16_t)between(FRAMES / 2 + 1, FRAMES);
        }
    /* Few enough colours for the packer to keep them all. */
    for (int slot = TILE_COLORS; slot < 256; slot++)
        made->palette[slot] = made->palette[slot - TILE_COLORS];
    made->draw_count = wanted.screen_width < 640 ? SCROLLS : SCROLLS / 4;
    for (int i = 0; i < made->draw_count; i++)
        made->draws[i] = (placing){.x = i * SCROLL_STEP, .y = i};
}

static void add_text(scene *made, recipe wanted) {
    for (; made->frame_count < GLYPHS; made->frame_count++)
        made->frames[made->frame_count] = allegro_glyph(MAX(made->frame_count, ' '));
    made->draw_count = LINES;
    for (int line = 0; line < LINES; line++) {
        for (int i = 0; i < LINE_LENGTH; i++)
            made->lines[line][i] = (char)(unit() < 0.15 ? ' ' : between('0', 'z'));
        made->draws[line].frame = line;
        made->draws[line].x = between(0, wanted.screen_width - 8 * LINE_LENGTH);
        made->draws[line].y = between(0, wanted.screen_height - 8);
    }
}

/* The tiles' frames, and then 32-pixel sprites: one for each 576 pixels of the screen. */
static void add_frame(scene *made, recipe wanted) {
    add_tiles(made, wanted);
    add_frames(made, (recipe){.width = 32, .blobs = SOFT});
    made->draw_count = wanted.screen_width * wanted.screen_height / 576;
    for (placing *draw = made->draws; draw < made->draws + made->draw_count; draw++) {
        draw->x = between(-32, wanted.screen_width);
        draw->y = between(-32, wanted.screen_height);
        draw->frame = between(FRAMES, made->frame_count - 1);
    }
}

const scene *scene_build(recipe wanted) {
    stream = ph_stream_from(1);
    scene *made = g_new0(scene, 1);
    made->recipe = wanted;
    made->background = noise(wanted.screen_width, wanted.screen_height);
    for (int source = 0; source < 256; source++) {
        made->palette[source] = (uint32_t)between(0, 0xffffff);
        for (int under = 0; under < 256; under++)
            made->blend[source][under] = (uint8_t)(source ? between(0, 255) : under);
    }
    switch (wanted.work) {
    case EXPAND: made->draw_count = wanted.screen_width < 640 ? 16 : 2; break;
    case TILES: add_tiles(made, wanted); break;
    case TEXT: add_text(made, wanted); break;
    case FRAME: add_frame(made, wanted); break;
    default: add_sprites(made, wanted);
    }
    for (int i = 0; wanted.full_color && i < made->frame_count; i++)
        if (made->frames[i].slots) made->pictures[i] = picture_of_slots(made, made->frames[i]);
    return made;
}

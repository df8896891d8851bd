/* Drawing work as plain data, and the renderers that each do it in their own ways. */
#ifndef BENCH_DRAW_SCENE_H
#define BENCH_DRAW_SCENE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FRAMES = 64, GLYPHS = 128, MAX_DRAWS = 4096, MAP_SIDE = 256, LINE_LENGTH = 32 };
enum { TEXT_SLOT = 15, LINES = 256, MAX_RENDERERS = 12 };

/** A FRAME is all of one: two layers of tiles, soft and added sprites, text, a fade, and the copy
 * to the display. */
typedef enum work { SPRITES, FLIPPED, TRANSLUCENT, TURNED, TILES, TEXT, EXPAND, ADDED, FRAME } work;

/** In full colour: with a hard edge, with a feathered one, or translucent all over. */
typedef enum blob_form { CUTOUT = 1, SOFT, GLOW } blob_form;

/** 0xAARRGGBB, not premultiplied. */
typedef struct picture {
    int width, height;
    uint32_t *pixels;
} color_image;

/** Slots, with 0 for transparent. */
typedef struct slot_image {
    int width, height;
    uint8_t *slots;
} slot_image;

/** A frame's top left; for TILES a scroll position, and for TEXT the start of a line. */
typedef struct placing {
    int x, y, frame;
    int angle, scale; /**< 65,536 is a whole turn, and the natural size. */
} placing;

typedef struct recipe {
    const char *name;
    double goal;
    work work;
    int screen_width, screen_height, width, height;
    bool clipped; /**< Every sprite is mostly off the screen, instead of one in ten partly. */
    bool in_wasm; /**< It is timed under node too. */
    bool sparse;  /**< Thin rings, instead of blobs. */
    bool full_color;
    blob_form blobs; /**< If not 0, its sprites are these, and none is clipped unless all are. */
    const char
        *file; /**< If not NULL, its sprites are the frames of this, from the source's root. */
} recipe;

typedef struct scene {
    recipe recipe;
    slot_image background;
    slot_image frames[GLYPHS];    /**< For TILES the first half are solid. */
    color_image pictures[GLYPHS]; /**< In their place, in full colour. */
    int frame_count;
    placing draws[MAX_DRAWS];
    int draw_count;
    char lines[LINES][LINE_LENGTH + 1]; /**< by a placing's `frame` */
    uint16_t cells[2][MAP_SIDE]
                  [MAP_SIDE]; /**< 1 + a frame; the back layer scrolls at half speed. */
    uint8_t blend[256][256];
    uint32_t palette[256];
} scene;

typedef struct renderer {
    const char *name;
    void (*run)(void *self);
    const scene *scene;
    void *target, *art[GLYPHS];
    const uint8_t *pixels;
    int pitch;
    const uint32_t *palette; /**< If the packer chose the slots. */
} renderer;

/* Memory is left for the end of the suite's process to free. */

const scene *scene_build(recipe wanted);

/** Times a scene beside its peers, whose pixels must `agree` with Phosphor's, and prints its rows.
 */
void scene_measure(const recipe *wanted, int (*peers_of)(const scene *given, renderer *out),
                   bool (*agree)(const recipe *wanted, const renderer *a, const renderer *b));

slot_image image_mirrored(slot_image source);

color_image picture_of_slots(const scene *given, slot_image source);
color_image picture_of_blob(int side, blob_form form, uint32_t seed);
color_image picture_mirrored(color_image source);

/** Fills in a sprite's frames, and gives how many. */
int pictures_of_file(const char *path, color_image pictures[GLYPHS]);

/** As much of a tile layer as ever shows, as one picture. */
slot_image scene_whole_layer(const scene *given, int layer);

/** A glyph of Allegro's 8x8 font, so that its own text routine can take part. */
slot_image allegro_glyph(int character);

/* Each fills in its renderers, and returns how many. */
int renderers_of_phosphor(const scene *given, renderer *out);
int renderers_of_allegro(const scene *given, renderer *out);
int renderers_of_sdl(const scene *given, renderer *out);
int renderers_of_sdl_in_full_color(const scene *given, renderer *out);
int renderers_of_pixman(const scene *given, renderer *out);

/** The pack of the last scene that Phosphor was given. */
const void *phosphor_pack(size_t *size);

/** Copies the rectangles that the scene draws, with no transparency. Its `run` may be NULL. */
renderer renderer_of_copies(const scene *given);

typedef void put_frame(const renderer *self, int frame, int x, int y);

static inline __attribute__((always_inline)) void each_tile(const renderer *self, int layer,
                                                            int left, int top, int width,
                                                            int height, put_frame *put) {
    int across = self->scene->recipe.width, down = self->scene->recipe.height;
    for (int row = top / down; row * down < top + height; row++)
        for (int column = left / across; column * across < left + width; column++) {
            int cell = self->scene->cells[layer][row][column];
            if (cell) put(self, cell - 1, column * across - left, row * down - top);
        }
}

/** Calls `put` for the two pictures of scene_whole_layer, at each scroll position. */
static inline __attribute__((always_inline)) void each_layer(const renderer *self, put_frame *put) {
    for (const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
         draw < end; draw++) {
        put(self, 0, -(draw->x / 2), -(draw->y / 2));
        put(self, 1, -draw->x, -draw->y);
    }
}

/** Calls `put`, inlined, for each sprite, glyph or tile of the scene. */
static inline __attribute__((always_inline)) void each_frame(const renderer *self, put_frame *put) {
    const recipe *wanted = &self->scene->recipe;
    const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
    if (wanted->work == TEXT) {
        for (; draw < end; draw++)
            for (int i = 0; i < LINE_LENGTH; i++) {
                char character = self->scene->lines[draw->frame][i];
                if (character != ' ') put(self, character, draw->x + 8 * i, draw->y);
            }
    } else if (wanted->work == TILES) {
        for (; draw < end; draw++)
            for (int layer = 0; layer < 2; layer++)
                each_tile(self, layer, draw->x / (2 - layer), draw->y / (2 - layer),
                          wanted->screen_width, wanted->screen_height, put);
    } else {
        for (; draw < end; draw++) put(self, draw->frame, draw->x, draw->y);
    }
}

#endif

#include "scene.h"

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#include <allegro.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void start(void) {
    if (!system_driver && install_allegro(SYSTEM_NONE, &errno, atexit) != 0) abort();
}

slot_image allegro_glyph(int character) {
    start();
    BITMAP *glyph = create_bitmap_ex(8, 8, 8);
    clear_bitmap(glyph);
    textout_ex(glyph, font, (char[]){(char)character, 0}, 0, 0, TEXT_SLOT, -1);
    return (slot_image){8, 8, glyph->line[0]};
}

static BITMAP *bitmap_of(slot_image source) {
    BITMAP *made = create_bitmap_ex(8, source.width, source.height);
    for (int y = 0; y < source.height; y++)
        memcpy(made->line[y], source.slots + y * source.width, (size_t)source.width);
    return made;
}

/* Defines run_NAME, which makes `call` for each frame of the scene. */
#define WAY(name, call)                                                                            \
    static void put_##name(const renderer *self, int frame, int x, int y) {                        \
        call;                                                                                      \
    }                                                                                              \
    static void run_##name(void *self) {                                                           \
        each_frame(self, put_##name);                                                              \
    }

WAY(bitmaps, draw_sprite(self->target, self->art[frame], x, y))
WAY(runs, draw_rle_sprite(self->target, self->art[frame], x, y))
WAY(flipping, draw_sprite_h_flip(self->target, self->art[frame], x, y))
WAY(translucent_bitmaps, draw_trans_sprite(self->target, self->art[frame], x, y))
WAY(translucent_runs, draw_trans_rle_sprite(self->target, self->art[frame], x, y))
WAY(tiles, frame < FRAMES / 2 ? blit(self->art[frame], self->target, 0, 0, x, y,
                                     self->scene->recipe.width, self->scene->recipe.height)
                              : draw_rle_sprite(self->target, self->art[frame], x, y))

static void run_turned(void *context) {
    const renderer *self = context;
    const recipe *wanted = &self->scene->recipe;
    for (const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
         draw < end; draw++)
        pivot_scaled_sprite(self->target, self->art[draw->frame], draw->x, draw->y,
                            wanted->width / 2, wanted->height / 2, draw->angle << 8, draw->scale);
}

static void run_layers(void *context) {
    const renderer *self = context;
    BITMAP *target = self->target;
    for (const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
         draw < end; draw++) {
        blit(self->art[0], target, draw->x / 2, draw->y / 2, 0, 0, target->w, target->h);
        draw_rle_sprite(target, self->art[1], -draw->x, -draw->y);
    }
}

static void run_text(void *context) {
    const renderer *self = context;
    for (const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
         draw < end; draw++)
        textout_ex(self->target, font, self->scene->lines[draw->frame], draw->x, draw->y, TEXT_SLOT,
                   -1);
}

typedef enum storage { BITMAPS, RUNS, MIRRORED_RUNS, SOLID_BITMAPS, LAYERS } storage;

static void store_art(renderer *self, storage how) {
    const scene *given = self->scene;
    if (how == LAYERS) {
        self->art[0] = bitmap_of(scene_whole_layer(given, 0));
        self->art[1] = get_rle_sprite(bitmap_of(scene_whole_layer(given, 1)));
        return;
    }
    for (int i = 0; i < given->frame_count; i++) {
        BITMAP *art =
            bitmap_of(how == MIRRORED_RUNS ? image_mirrored(given->frames[i]) : given->frames[i]);
        bool plain = how == BITMAPS || (how == SOLID_BITMAPS && i < FRAMES / 2);
        self->art[i] = plain ? (void *)art : get_rle_sprite(art);
    }
}

/* Allegro's compiled sprites are its RLE sprites on x86-64. Its palette has 6 bits a channel, so it
 * cannot give the same 32-bit frame. */
int renderers_of_allegro(const scene *given, renderer *out) {
    static const struct {
        work work;
        storage storage;
        const char *name;
        void (*run)(void *self);
    } ways[] = {
        {SPRITES, BITMAPS, "Allegro 4", run_bitmaps},
        {SPRITES, RUNS, "Allegro 4, RLE", run_runs},
        {FLIPPED, BITMAPS, "Allegro 4", run_flipping},
        {FLIPPED, MIRRORED_RUNS, "Allegro 4, RLE", run_runs},
        {TRANSLUCENT, BITMAPS, "Allegro 4", run_translucent_bitmaps},
        {TRANSLUCENT, RUNS, "Allegro 4, RLE", run_translucent_runs},
        {TURNED, BITMAPS, "Allegro 4", run_turned},
        {TILES, SOLID_BITMAPS, "Allegro 4, blit and RLE", run_tiles},
        {TILES, RUNS, "Allegro 4, RLE", run_runs},
        {TILES, LAYERS, "Allegro 4, cached layers", run_layers},
        {TEXT, BITMAPS, "Allegro 4, textout", run_text},
        {TEXT, RUNS, "Allegro 4, RLE", run_runs},
    };
    start();
    color_map = (COLOR_MAP *)given->blend;
    int count = 0;
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        if (ways[i].work != given->recipe.work) continue;
        BITMAP *target = bitmap_of(given->background);
        out[count] =
            (renderer){ways[i].name,      ways[i].run, given, target, .pixels = target->line[0],
                       .pitch = target->w};
        store_art(&out[count++], ways[i].storage);
    }
    return count;
}

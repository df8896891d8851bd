#include "gfx/rgba.h"
#include "scene.h"

#include <math.h>
#include <pixman.h>

static pixman_image_t *image_of(color_image source, bool opaque) {
    pixman_image_t *made = pixman_image_create_bits(opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8,
                                                    source.width, source.height, NULL, 0);
    uint32_t *pixels = pixman_image_get_data(made);
    for (int at = 0; at < source.width * source.height; at++)
        pixels[at] = ph_premultiply(source.pixels[at]);
    return made;
}

/* The mask that halves the opacity. */
static pixman_image_t *half;

static inline void put(const renderer *self, int frame, int x, int y) {
    work kind = self->scene->recipe.work;
    pixman_image_t *art = self->art[frame];
    pixman_image_composite32(kind == ADDED ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, art,
                             kind == TRANSLUCENT ? half : NULL, self->target, 0, 0, 0, 0, x, y,
                             pixman_image_get_width(art), pixman_image_get_height(art));
}

static void run_frames(void *self) {
    each_frame(self, put);
}

static void run_layers(void *self) {
    each_layer(self, put);
}

/* Each is drawn into the smallest square that holds it. */
static void run_turned(void *context) {
    const renderer *self = context;
    double middle = self->scene->recipe.width / 2.0;
    for (const placing *draw = self->scene->draws, *end = draw + self->scene->draw_count;
         draw < end; draw++) {
        double angle = draw->angle * M_PI / 32768, scale = draw->scale / 65536.0;
        double cosine = cos(angle), sine = sin(angle);
        int reach = (int)ceil(middle * scale * (fabs(cosine) + fabs(sine)));
        pixman_transform_t to_art;
        pixman_transform_from_pixman_f_transform(
            &to_art, &(struct pixman_f_transform){{{cosine / scale, sine / scale, middle},
                                                   {-sine / scale, cosine / scale, middle},
                                                   {0, 0, 1}}});
        pixman_image_set_transform(self->art[draw->frame], &to_art);
        pixman_image_composite32(PIXMAN_OP_OVER, self->art[draw->frame], NULL, self->target, -reach,
                                 -reach, 0, 0, draw->x - reach, draw->y - reach, 2 * reach,
                                 2 * reach);
    }
}

static renderer onto_background(const char *name, void (*run)(void *), const scene *given) {
    pixman_image_t *target = image_of(picture_of_slots(given, given->background), false);
    return (renderer){name,
                      run,
                      given,
                      target,
                      .pixels = (const uint8_t *)pixman_image_get_data(target),
                      .pitch = pixman_image_get_stride(target)};
}

int renderers_of_pixman(const scene *given, renderer *out) {
    work kind = given->recipe.work;
    half = pixman_image_create_solid_fill(&(pixman_color_t){.alpha = 0x8080});
    out[0] = onto_background("pixman", kind == TURNED ? run_turned : run_frames, given);
    for (int i = 0; i < given->frame_count; i++)
        out[0].art[i] =
            image_of(kind == FLIPPED ? picture_mirrored(given->pictures[i]) : given->pictures[i],
                     kind == TILES && i < FRAMES / 2);
    if (kind != TILES) return 1;
    out[1] = onto_background("pixman, cached layers", run_layers, given);
    for (int layer = 0; layer < 2; layer++)
        out[1].art[layer] =
            image_of(picture_of_slots(given, scene_whole_layer(given, layer)), layer == 0);
    return 2;
}

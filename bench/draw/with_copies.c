/* The floor under drawing: the same rectangles, moved to the same places with no transparency. */
#include "scene.h"

#include <glib.h>
#include <string.h>

#if defined(__x86_64__)
#define WIDEST __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST
#endif

enum { VECTOR = 32 };

typedef uint8_t vector __attribute__((vector_size(VECTOR), aligned(1), may_alias));

/* Pictures have the padding that this reads and writes past a row. */
static inline __attribute__((always_inline)) void
copy_rows(uint8_t *to, int pitch, const uint8_t *from, int stride, int width, int rows) {
#pragma GCC unroll 8
    for (int y = 0; y < rows; y++, to += pitch, from += stride) {
        if (width <= 16)
            memcpy(to, from, (size_t)width);
        else
            for (int x = 0; x < width; x += VECTOR)
                *(vector *)(to + x) = *(const vector *)(from + x);
    }
}

static inline __attribute__((always_inline)) void put(const renderer *self, int frame, int x,
                                                      int y) {
    const recipe *wanted = &self->scene->recipe;
    int left = MAX(x, 0), top = MAX(y, 0), stride = wanted->width;
    int width = MIN(x + stride, wanted->screen_width) - left;
    int rows = MIN(y + wanted->height, wanted->screen_height) - top;
    uint8_t *to = (uint8_t *)self->target + top * self->pitch + left;
    const uint8_t *from = (uint8_t *)self->art[frame] + (top - y) * stride + (left - x);
    if (stride <= 8)
        copy_rows(to, self->pitch, from, stride, 8, rows);
    else if (stride <= 16)
        copy_rows(to, self->pitch, from, stride, 16, rows);
    else if (stride <= 32)
        copy_rows(to, self->pitch, from, stride, 32, rows);
    else if (stride <= 64)
        copy_rows(to, self->pitch, from, stride, 64, rows);
    else
        copy_rows(to, self->pitch, from, stride, MAX(width, VECTOR), rows);
}

WIDEST static void run_frames(void *self) {
    each_frame(self, put);
}

/* One screen for the back layer, and two fifths of one for the front. */
static void run_screens(void *context) {
    const renderer *self = context;
    size_t size = (size_t)self->scene->background.width * (size_t)self->scene->background.height;
    for (int i = 0; i < self->scene->draw_count; i++) {
        memcpy(self->target, self->scene->background.slots, size);
        memcpy(self->target, self->scene->background.slots + size / 2, size * 2 / 5);
    }
}

renderer renderer_of_copies(const scene *given) {
    const recipe *wanted = &given->recipe;
    renderer made = {"a plain copy", .scene = given, .pitch = wanted->screen_width + VECTOR};
    if (wanted->work == TURNED || wanted->work == EXPAND || wanted->work == TEXT) return made;
    made.run = wanted->work == TILES ? run_screens : run_frames;
    made.target = g_malloc0((size_t)made.pitch * (size_t)(wanted->screen_height + 1));
    size_t size = (size_t)wanted->width * (size_t)wanted->height;
    uint8_t *art = g_aligned_alloc0(FRAMES + 4, size, 2 * VECTOR);
    for (size_t i = 0; i < FRAMES; i++)
        made.art[i] = memcpy(art + i * size, given->frames[i].slots, size);
    return made;
}

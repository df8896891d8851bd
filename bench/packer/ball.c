#include "ball.h"

#include <glib.h>
#include <png.h>
#include <stdbool.h>
#include <stdlib.h>

enum { SIDE = 32, FRAMES = 4 };

void ball_write(const char *stem, int number, int colors, uint32_t mark) {
    guint32 pixels[SIDE][SIDE * FRAMES] = {{mark}};
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)number);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE * FRAMES; x++) {
            int across = x % SIDE - SIDE / 2, down = y - SIDE / 2;
            int shade = (across * across + down * down + g_rand_int_range(random, 0, 40)) / 20;
            if (shade < 12)
                pixels[y][x] = 0xff000000U | (guint32)((number + shade) % colors) * 83497U;
        }
    g_autofree char *path = g_strconcat(stem, ".png", NULL);
    g_autofree char *description = g_strconcat(stem, ".ini", NULL);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SIDE * FRAMES,
                       .height = SIDE,
                       .format = PNG_FORMAT_BGRA};
    if (!png_image_write_to_file(&image, path, false, pixels, 0, NULL) ||
        !g_file_set_contents_full(description, "frame = 32x32\n", -1, 0, 0666, NULL))
        exit(1);
}

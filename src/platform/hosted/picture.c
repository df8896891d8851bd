#include "gfx/gfx.h"
#include "platform/hosted/hosted.h"

#include <stdlib.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#ifdef __clang_analyzer__ /* The library's insides are not ours to analyse. */
#undef STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

static void write_whole(void *file, void *bytes, int size) {
    ph_platform_file_write(file, 0, bytes, (uint32_t)size);
}

bool ph_platform_save_picture(const char *path, const ph_platform_frame *frame) {
    uint8_t *rgb = malloc((size_t)frame->width * (size_t)frame->height * 3), *out = rgb;
    if (!rgb) return ph_hosted_failed("There is not enough memory");
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            uint32_t color = ph_frame_pixel(frame, x, y);
            *out++ = (uint8_t)(color >> 16);
            *out++ = (uint8_t)(color >> 8);
            *out++ = (uint8_t)color;
        }
    ph_file *file = ph_platform_file_create(PH_PLACE_PATH, path);
    bool encoded =
        file && stbi_write_png_to_func(write_whole, file, frame->width, frame->height, 3, rgb, 0);
    free(rgb);
    return file && ph_platform_file_close(file) && encoded;
}

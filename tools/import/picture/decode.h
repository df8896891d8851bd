/* One decoder for each format that picture_decode knows. */
#ifndef TOOLS_IMPORT_PICTURE_DECODE_H
#define TOOLS_IMPORT_PICTURE_DECODE_H

#include "import/picture/picture.h"

rgba_picture *picture_from_png(const char *path, const uint8_t *bytes, size_t size, GError **error);
rgba_picture *picture_from_jpeg(const char *path, const uint8_t *bytes, size_t size,
                                GError **error);
rgba_picture *picture_from_bmp(const char *path, const uint8_t *bytes, size_t size, GError **error);

typedef bool frame_decoder(const char *path, GBytes *bytes, picture_frame_reader *read,
                           void *context, GError **error);
frame_decoder frames_from_gif, frames_from_webp;

/** Reports a library's complaint about a file in `format`. */
void picture_damaged(GError **error, const char *path, const char *format, const char *cause);

#endif

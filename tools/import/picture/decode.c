#include "import/picture/decode.h"

#include "common/source.h"

void picture_damaged(GError **error, const char *path, const char *format, const char *cause) {
    mistake(error, path, 0, "cannot read this %s (%s); save it again from a paint program", format,
            cause);
}

static frame_decoder *frame_decoder_for(GBytes *bytes) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size >= 4 && !memcmp(data, "GIF8", 4)) return frames_from_gif;
    return size >= 12 && !memcmp(data, "RIFF", 4) && !memcmp(data + 8, "WEBP", 4) ? frames_from_webp
                                                                                  : NULL;
}

bool picture_may_move(GBytes *bytes) {
    return frame_decoder_for(bytes);
}

bool picture_decode_frames(const char *path, GBytes *bytes, picture_frame_reader *read,
                           void *context, GError **error) {
    return frame_decoder_for(bytes)(path, bytes, read, context, error);
}

static bool keep_first(void *first, const rgba_picture *canvas, int milliseconds G_GNUC_UNUSED) {
    *(rgba_picture **)first = picture_crop(canvas, picture_whole(canvas));
    return false;
}

rgba_picture *picture_decode(const char *path, GBytes *bytes, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size >= 4 && !memcmp(data, "\x89PNG", 4)) return picture_from_png(path, data, size, error);
    if (size >= 2 && !memcmp(data, "\xff\xd8", 2))
        return picture_from_jpeg(path, data, size, error);
    if (size >= 2 && !memcmp(data, "BM", 2)) return picture_from_bmp(path, data, size, error);
    rgba_picture *first = NULL;
    if (picture_may_move(bytes))
        picture_decode_frames(path, bytes, keep_first, &first, error);
    else
        mistake(error, path, 0, "this is %s; save the picture as PNG",
                size ? "none of " PICTURE_FORMATS : "an empty file");
    return first;
}

rgba_picture *picture_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? picture_decode(path, bytes, error) : NULL;
}

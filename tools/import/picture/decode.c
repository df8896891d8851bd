#include "import/picture/decode.h"

#include "common/source.h"

void picture_damaged(GError **error, const char *path, const char *format, const char *cause) {
    mistake(error, path, 0, "cannot read this %s (%s); save it again from a paint program", format,
            cause);
}

rgba_picture *picture_decode(const char *path, GBytes *bytes, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size >= 4 && !memcmp(data, "\x89PNG", 4)) return picture_from_png(path, data, size, error);
    if (size >= 2 && !memcmp(data, "\xff\xd8", 2))
        return picture_from_jpeg(path, data, size, error);
    if (size >= 2 && !memcmp(data, "BM", 2)) return picture_from_bmp(path, data, size, error);
    mistake(error, path, 0, "this is %s; save the picture as PNG",
            size ? "none of " PICTURE_FORMATS : "an empty file");
    return NULL;
}

rgba_picture *picture_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? picture_decode(path, bytes, error) : NULL;
}

#include "import/picture/decode.h"

#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

bool frames_from_webp(const char *path, GBytes *bytes, picture_frame_reader *read, void *context,
                      GError **error) {
    WebPData file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    int width = 0, height = 0;
    bool whole = WebPGetInfo(file.bytes, file.size, &width, &height);
    if (whole && !picture_check_size(path, width, height, error)) return false;
    g_autoptr(WebPAnimDecoder) decoder = whole ? WebPAnimDecoderNew(&file, NULL) : NULL;
    WebPAnimInfo info = {0};
    whole = decoder && WebPAnimDecoderGetInfo(decoder, &info) && info.frame_count > 0;
    for (int start = 0, end = 0; whole && WebPAnimDecoderHasMoreFrames(decoder); start = end) {
        uint8_t *pixels = NULL;
        whole = WebPAnimDecoderGetNext(decoder, &pixels, &end);
        rgba_picture canvas = {(int)info.canvas_width, (int)info.canvas_height, (rgba *)pixels};
        if (whole && !read(context, &canvas, (int)((unsigned)end - (unsigned)start))) return false;
    }
    if (!whole) picture_damaged(error, path, "WebP", "it is damaged or cut off");
    return whole;
}

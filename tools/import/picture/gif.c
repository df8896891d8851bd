/* giflib gives each frame's indices, and this draws them on the canvas as a browser does. */
#include "import/picture/decode.h"

#include "common/limits.h"

#include <gif_lib.h>

typedef struct gif_reader {
    const char *path;
    GError **error;
    const uint8_t *bytes;
    size_t left;
    GifFileType *file;
    GraphicsControlBlock control; /* for the next frame */
    rgba_picture *canvas;
} gif_reader;

static const GraphicsControlBlock plain_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *file, GifByteType *to, int wanted) {
    gif_reader *reader = file->UserData;
    size_t size = MIN((size_t)wanted, reader->left);
    memcpy(to, reader->bytes, size);
    reader->bytes += size;
    reader->left -= size;
    return (int)size;
}

static bool damaged(const gif_reader *reader, int code) {
    picture_damaged(reader->error, reader->path, "GIF",
                    GifErrorString(code) ? GifErrorString(code) : "it is damaged");
    return false;
}

static bool read_extension(gif_reader *reader) {
    int code = 0;
    GifByteType *block = NULL;
    bool read = DGifGetExtension(reader->file, &code, &block);
    if (read && block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (read && block) read = DGifGetExtensionNext(reader->file, &block);
    return read || damaged(reader, reader->file->Error);
}

static bool draw_row(const gif_reader *reader, int y, GifPixelType *indices) {
    const GifImageDesc *frame = &reader->file->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : reader->file->SColorMap;
    if (!map) return damaged(reader, D_GIF_ERR_NO_COLOR_MAP);
    if (!DGifGetLine(reader->file, indices, frame->Width))
        return damaged(reader, reader->file->Error);
    int count = frame->Top + y < reader->canvas->height
                    ? MIN(frame->Width, reader->canvas->width - frame->Left)
                    : 0;
    for (int x = 0; x < count; x++) {
        GifColorType color =
            indices[x] < map->ColorCount ? map->Colors[indices[x]] : (GifColorType){0};
        if (indices[x] != reader->control.TransparentColor)
            picture_row(reader->canvas, frame->Top + y)[frame->Left + x] =
                (rgba){color.Red, color.Green, color.Blue, 255};
    }
    return true;
}

static bool draw_frame(const gif_reader *reader) {
    /* The first row and the step of each pass: a plain frame's, and then an interlaced one's. */
    static const int passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &reader->file->Image;
    GifPixelType indices[MAX_PICTURE_SIDE];
    for (int pass = frame->Interlace; pass < (frame->Interlace ? 5 : 1); pass++)
        for (int y = passes[pass][0]; y < frame->Height; y += passes[pass][1])
            if (!draw_row(reader, y, indices)) return false;
    return true;
}

static bool read_frame(gif_reader *reader, picture_frame_reader *read, void *context) {
    if (!DGifGetImageDesc(reader->file)) return damaged(reader, reader->file->Error);
    const GifImageDesc *frame = &reader->file->Image;
    if (!picture_check_size(reader->path, frame->Width, frame->Height, reader->error)) return false;
    if (!reader->canvas)
        reader->canvas =
            picture_create(reader->path, MAX(reader->file->SWidth, frame->Left + frame->Width),
                           MAX(reader->file->SHeight, frame->Top + frame->Height), reader->error);
    if (!reader->canvas) return false;
    picture_area area =
        picture_overlap(picture_whole(reader->canvas),
                        (picture_area){frame->Left, frame->Top, frame->Width, frame->Height});
    int disposal = reader->control.DisposalMode, delay = reader->control.DelayTime;
    g_autoptr(rgba_picture) afterwards =
        disposal == DISPOSE_PREVIOUS     ? picture_crop(reader->canvas, area)
        : disposal == DISPOSE_BACKGROUND ? picture_new(area.width, area.height)
                                         : NULL;
    /* Browsers take a delay of one hundredth or less as none given. */
    if (!draw_frame(reader) || !read(context, reader->canvas, delay > 1 ? delay * 10 : 0))
        return false;
    if (afterwards) picture_paste(reader->canvas, afterwards, area.x, area.y);
    reader->control = plain_control;
    return true;
}

/* A file may lack its last byte, which only marks the end. */
static bool read_records(gif_reader *reader, picture_frame_reader *read, void *context) {
    for (GifRecordType type = UNDEFINED_RECORD_TYPE;
         reader->left > 0 && type != TERMINATE_RECORD_TYPE;) {
        if (!DGifGetRecordType(reader->file, &type)) return damaged(reader, reader->file->Error);
        if (type == EXTENSION_RECORD_TYPE && !read_extension(reader)) return false;
        if (type == IMAGE_DESC_RECORD_TYPE && !read_frame(reader, read, context)) return false;
    }
    return reader->canvas || damaged(reader, D_GIF_ERR_NO_IMAG_DSCR);
}

bool frames_from_gif(const char *path, GBytes *bytes, picture_frame_reader *read, void *context,
                     GError **error) {
    gif_reader reader = {path, error, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                         .control = plain_control};
    int code = 0;
    reader.file = DGifOpen(&reader, read_bytes, &code);
    if (!reader.file) return damaged(&reader, code);
    bool whole = read_records(&reader, read, context);
    DGifCloseFile(reader.file, &code);
    picture_unref(reader.canvas);
    return whole;
}

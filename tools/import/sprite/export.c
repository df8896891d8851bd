/* The JSON that Aseprite exports beside a sheet, with its frames in an array or by name. */
#include "common/source.h"
#include "import/sprite/marks.h"

#include <jansson.h>

/* Far more than the most frames need, and little enough to parse in modest memory. */
enum { MAX_EXPORT_BYTES = 16 << 20 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef struct export_frame {
    picture_area stored; /**< In the sheet, padding left out, and as wide as it is when upright. */
    int x, y, milliseconds;
    bool rotated;
} export_frame;

static json_t *parse(const char *path, GBytes *bytes, GError **error) {
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (size > MAX_EXPORT_BYTES) {
        mistake(error, path, 0, "the file is past the limit of %d MiB for a sheet; split it",
                MAX_EXPORT_BYTES >> 20);
        return NULL;
    }
    gsize mark = size >= 3 && !memcmp(text, "\xef\xbb\xbf", 3) ? 3 : 0;
    json_error_t cause;
    json_t *root = json_loadb(size ? text + mark : "", size - mark, JSON_REJECT_DUPLICATES, &cause);
    if (!root) mistake(error, path, cause.line, "%s; export the sheet again", cause.text);
    return root;
}

bool sprite_is_export(const char *path) {
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    /* This spares maps a second parse, and lets a damaged export be reported as one. */
    if (!text || !g_strstr_len(text, (gssize)size, "\"frames\"")) return false;
    g_autoptr(json_t) root = parse(path, bytes, NULL);
    return root ? json_object_get(root, "frames") && json_object_get(root, "meta")
                : g_strstr_len(text, (gssize)size, "\"sourceSize\"") != NULL;
}

/* Aseprite writes some numbers as strings. A huge one is held to where sums cannot overflow. */
static int number_in(const json_t *object, const char *key, int fallback) {
    const json_t *value = json_object_get(object, key);
    if (!json_is_number(value) && !json_is_string(value)) return fallback;
    double number = json_is_string(value)
                        ? (double)g_ascii_strtoll(json_string_value(value), NULL, 10)
                        : json_number_value(value);
    return (int)CLAMP(number, -1e8, 1e8);
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static picture_area area_in(const json_t *object, const char *key, picture_area fallback) {
    const json_t *area = json_object_get(object, key);
    return (picture_area){number_in(area, "x", fallback.x), number_in(area, "y", fallback.y),
                          number_in(area, "w", fallback.width),
                          number_in(area, "h", fallback.height)};
}

/* Older versions write the picture's whole path, which holds only on the artist's machine. */
static rgba_picture *load_sheet(const sprite_draft *draft, const json_t *meta) {
    g_autofree char *written = g_strdelimit(g_strdup(text_in(meta, "image")), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(draft->path);
    g_autofree char *name = g_path_get_basename(written);
    g_autofree char *relative = g_build_filename(folder, written, NULL);
    g_autofree char *beside = g_build_filename(folder, name, NULL);
    if (!*written)
        mistake(draft->error, draft->path, 0,
                "the export names no picture; export it again with Output File ticked");
    else if (source_exists(relative))
        return picture_load(relative, draft->error);
    else if (source_exists(beside))
        return picture_load(beside, draft->error);
    else
        mistake(draft->error, draft->path, 0, "the picture \"%s\" is missing; put it at %s",
                text_in(meta, "image"), beside);
    return NULL;
}

static picture_area area_in_sheet(const export_frame *frame) {
    picture_area area = frame->stored;
    return frame->rotated ? (picture_area){area.x, area.y, area.height, area.width} : area;
}

/* Also grows `canvas` to hold the frame. */
static export_frame read_frame(const json_t *entry, picture_area *canvas) {
    picture_area padded = area_in(entry, "frame", (picture_area){-1, -1, 0, 0});
    picture_area placed =
        area_in(entry, "spriteSourceSize", (picture_area){0, 0, padded.width, padded.height});
    picture_area source = area_in(entry, "sourceSize", placed);
    canvas->width = MAX(canvas->width, source.width);
    canvas->height = MAX(canvas->height, source.height);
    int width = MIN(padded.width, placed.width), height = MIN(padded.height, placed.height);
    return (export_frame){{padded.x + (padded.width - width) / 2,
                           padded.y + (padded.height - height) / 2, width, height},
                          placed.x,
                          placed.y,
                          MIN(number_in(entry, "duration", 0), SPRITE_MAX_MILLISECONDS),
                          json_is_true(json_object_get(entry, "rotated"))};
}

static void add_frame(sprite_draft *draft, rgba_picture *sheet, const export_frame *frame) {
    if (!frame->rotated) {
        draft_add_frame(draft, sheet, frame->stored, frame->x, frame->y, frame->milliseconds);
        return;
    }
    g_autoptr(rgba_picture) rotated = picture_crop(sheet, area_in_sheet(frame));
    g_autoptr(rgba_picture) upright = picture_turn(rotated, PICTURE_SWAP_AXES | PICTURE_FLIP_Y);
    draft_add_frame(draft, upright, picture_whole(upright), frame->x, frame->y,
                    frame->milliseconds);
}

static bool read_frames(sprite_draft *draft, json_t *listed, const json_t *meta) {
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(export_frame));
    picture_area canvas = {0};
    void *named = json_object_iter(listed);
    for (size_t i = 0; named || i < json_array_size(listed); i++) {
        export_frame frame =
            read_frame(named ? json_object_iter_value(named) : json_array_get(listed, i), &canvas);
        g_array_append_val(frames, frame);
        named = json_object_iter_next(listed, named);
    }
    if (!draft_set_canvas(draft, canvas.width, canvas.height, frames->len)) return false;
    g_autoptr(rgba_picture) sheet = load_sheet(draft, meta);
    if (!sheet) return false;
    for (guint i = 0; i < frames->len; i++) {
        picture_area area = area_in_sheet(&g_array_index(frames, export_frame, i));
        if (!picture_contains(sheet, area))
            return mistake(draft->error, draft->path, 0,
                           "frame %u is not inside the picture, which is %dx%d; export the two "
                           "again together",
                           i, sheet->width, sheet->height);
        if (!draft_count_pixels(draft, (int64_t)area.width * area.height)) return false;
    }
    for (guint i = 0; i < frames->len; i++)
        add_frame(draft, sheet, &g_array_index(frames, export_frame, i));
    return true;
}

static bool read_tags(sprite_draft *draft, const json_t *tags) {
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const json_t *entry = json_array_get(tags, i);
        const char *direction = text_in(entry, "direction");
        frame_tag tag = {
            draft_intern_name(draft, text_in(entry, "name")), number_in(entry, "from", 0),
            number_in(entry, "to", 0),
            ini_word_index(*direction ? direction : "forward",
                           INI_WORDS("forward", "reverse", "pingpong", "pingpong_reverse")),
            number_in(entry, "repeat", 0)};
        if (tag.direction < 0)
            return mistake(draft->error, draft->path, 0,
                           "tag \"%s\" has the direction \"%s\"; use forward, reverse, pingpong or "
                           "pingpong_reverse",
                           tag.name, direction);
        if (!marks_add_tag(draft, tag)) return false;
    }
    return true;
}

static bool read_slices(sprite_draft *draft, const json_t *slices) {
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(slice_key));
    for (size_t slice = 0; slice < json_array_size(slices); slice++) {
        const char *name = draft_intern_name(draft, text_in(json_array_get(slices, slice), "name"));
        const json_t *entries = json_object_get(json_array_get(slices, slice), "keys");
        for (size_t i = 0; i < json_array_size(entries); i++) {
            const json_t *entry = json_array_get(entries, i),
                         *pivot = json_object_get(entry, "pivot");
            slice_key key = {name,
                             (int)slice,
                             MAX(number_in(entry, "frame", 0), 0),
                             area_in(entry, "bounds", (picture_area){0}),
                             area_in(entry, "center", (picture_area){0}),
                             pivot != NULL,
                             number_in(pivot, "x", 0),
                             number_in(pivot, "y", 0)};
            g_array_append_val(keys, key);
        }
    }
    return marks_add_slices(draft, keys);
}

bool export_read(sprite_draft *draft, GBytes *bytes) {
    g_autoptr(json_t) root = parse(draft->path, bytes, draft->error);
    const json_t *meta = json_object_get(root, "meta");
    return root && read_frames(draft, json_object_get(root, "frames"), meta) &&
           read_tags(draft, json_object_get(meta, "frameTags")) &&
           read_slices(draft, json_object_get(meta, "slices"));
}

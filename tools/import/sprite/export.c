/* The JSON that Aseprite or TexturePacker exports beside a sheet, with its frames in an array or by
 * name. */
#include "common/source.h"
#include "import/json/json.h"
#include "import/sprite/atlas.h"
#include "import/sprite/marks.h"

static json_t *parse(const char *path, GBytes *bytes, GError **error) {
    return atlas_check_size(&(atlas){.path = path, .error = error}, bytes)
               ? json_decode(path, bytes, JSON_REJECT_DUPLICATES, error)
               : NULL;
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
    double number = json_is_string(value)
                        ? (double)g_ascii_strtoll(json_string_value(value), NULL, 10)
                        : json_number_of(object, key, fallback);
    return (int)CLAMP(number, -1e8, 1e8);
}

static picture_area area_in(const json_t *object, const char *key, picture_area fallback) {
    const json_t *area = json_object_get(object, key);
    return (picture_area){number_in(area, "x", fallback.x), number_in(area, "y", fallback.y),
                          number_in(area, "w", fallback.width),
                          number_in(area, "h", fallback.height)};
}

static atlas_frame read_frame(const json_t *entry) {
    picture_area padded = area_in(entry, "frame", (picture_area){-1, -1, 0, 0});
    picture_area placed =
        area_in(entry, "spriteSourceSize", (picture_area){0, 0, padded.width, padded.height});
    picture_area source = area_in(entry, "sourceSize", placed);
    int width = MIN(padded.width, placed.width), height = MIN(padded.height, placed.height);
    const json_t *pivot =
        json_object_get(entry, json_object_get(entry, "pivot") ? "pivot" : "anchor");
    return (atlas_frame){{padded.x + (padded.width - width) / 2,
                          padded.y + (padded.height - height) / 2, width, height},
                         {placed.x, placed.y, source.width, source.height},
                         MIN(number_in(entry, "duration", 0), SPRITE_MAX_MILLISECONDS),
                         json_is_true(json_object_get(entry, "rotated")),
                         json_is_object(pivot),
                         {json_number_of(pivot, "x", 0) * source.width,
                          json_number_of(pivot, "y", 0) * source.height}};
}

/* Only Aseprite gives frames a duration, and its names for them mean nothing. */
static bool read_atlas(atlas *into, json_t *root) {
    json_t *listed = json_object_get(root, "frames");
    void *named = json_object_iter(listed);
    bool timed = false;
    for (size_t i = 0; named || i < json_array_size(listed); i++) {
        const json_t *entry = named ? json_object_iter_value(named) : json_array_get(listed, i);
        atlas_frame frame = read_frame(entry);
        g_array_append_val(into->frames, frame);
        g_ptr_array_add(into->names, g_strdup(named ? json_object_iter_key(named)
                                                    : json_text_of(entry, "filename")));
        timed |= frame.milliseconds > 0;
        named = json_object_iter_next(listed, named);
    }
    if (timed) g_ptr_array_set_size(into->names, 0);
    return atlas_load_sheet(into, json_text_of(json_object_get(root, "meta"), "image"));
}

bool atlas_read_json(atlas *into, GBytes *bytes) {
    g_autoptr(json_t) root = parse(into->path, bytes, into->error);
    return root && read_atlas(into, root);
}

static bool read_tags(sprite_draft *draft, const json_t *meta) {
    JSON_EACH (entry, meta, "frameTags") {
        const char *direction = json_text_of(entry, "direction");
        frame_tag tag = {
            draft_intern_name(draft, json_text_of(entry, "name")), number_in(entry, "from", 0),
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

static bool read_slices(sprite_draft *draft, const json_t *meta) {
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(slice_key));
    JSON_EACH (slice, meta, "slices") {
        const char *name = draft_intern_name(draft, json_text_of(slice, "name"));
        JSON_EACH (entry, slice, "keys") {
            const json_t *pivot = json_object_get(entry, "pivot");
            slice_key key = {name,
                             (int)slice_index,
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
    g_auto(atlas) frames = atlas_start(draft->path, draft->error);
    return root && read_atlas(&frames, root) && atlas_add_frames(draft, &frames, NULL) &&
           read_tags(draft, meta) && read_slices(draft, meta);
}

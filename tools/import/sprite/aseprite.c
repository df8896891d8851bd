/* Reads the chunks of an Aseprite file. */
#include "import/sprite/aseprite.h"

#include "common/limits.h"
#include "import/sprite/blend.h"
#include "import/sprite/marks.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa };
enum { FILE_HAS_OPACITY = 1, FILE_COMPOSES_GROUPS = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_GROUP = 1, LAYER_TILEMAP = 2 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_EXTERNAL = 1, TILESET_EMBEDDED = 2, TILESET_FIRST_IS_EMPTY = 4 };
enum { SLICE_HAS_MIDDLE = 1, SLICE_HAS_PIVOT = 2 };
enum {
    CHUNK_PALETTE_8_BIT = 0x0004,
    CHUNK_PALETTE_6_BIT = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

/* Reading past the end gives zeros and sets `overrun`, which is checked once for each chunk. */
typedef struct cursor {
    const uint8_t *at;
    size_t left;
    bool overrun;
} cursor;

typedef struct file_reader {
    aseprite_file file;
    uint32_t flags;
    bool has_new_palette;
    int slice_count;
    GArray *tags, *keys;
} file_reader;

static cursor take(cursor *from, size_t size) {
    from->overrun |= size > from->left;
    cursor part = {from->at, from->overrun ? 0 : size, from->overrun};
    from->at += part.left;
    from->left -= part.left;
    return part;
}

static uint32_t take_number(cursor *from, size_t size) {
    cursor part = take(from, size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.left; i++) number |= (uint32_t)part.at[i] << 8 * i;
    return number;
}

static uint8_t take_byte(cursor *from) {
    return (uint8_t)take_number(from, 1);
}

static uint16_t take_u16(cursor *from) {
    return (uint16_t)take_number(from, 2);
}

static int32_t take_i32(cursor *from) {
    return (int32_t)take_number(from, 4);
}

static picture_area take_area(cursor *from) {
    picture_area area;
    area.x = take_i32(from);
    area.y = take_i32(from);
    area.width = take_i32(from);
    area.height = take_i32(from);
    return area;
}

static const char *take_name(cursor *from, sprite_draft *draft) {
    cursor text = take(from, take_u16(from));
    g_autofree char *name = g_strndup((const char *)text.at, text.left);
    return draft_intern_name(draft, name);
}

bool aseprite_damaged(const aseprite_file *file, const char *cause) {
    return mistake(file->draft->error, file->draft->path, 0,
                   "cannot read this Aseprite file (%s); save it again from Aseprite", cause);
}

static aseprite_frame *current_frame(const aseprite_file *file) {
    return &g_array_index(file->frames, aseprite_frame, file->frames->len - 1);
}

/* A change of palette holds from its frame on, so earlier frames keep the one that they had. */
static rgba *palette_to_change(aseprite_file *file) {
    aseprite_frame *frame = current_frame(file);
    if (file->frames->len > 1 && frame[-1].palette == frame->palette) {
        aseprite_palette copy = g_array_index(file->palettes, aseprite_palette, frame->palette++);
        g_array_append_val(file->palettes, copy);
    }
    return g_array_index(file->palettes, aseprite_palette, frame->palette).colors;
}

static void read_old_palette(aseprite_file *file, cursor *chunk, bool six_bits) {
    rgba *colors = palette_to_change(file);
    int index = 0;
    for (int packets = take_u16(chunk); packets > 0 && !chunk->overrun; packets--) {
        index += take_byte(chunk);
        int count = take_byte(chunk);
        for (int end = index + (count ? count : 256); index < end; index++) {
            uint8_t level[3];
            for (int i = 0; i < 3; i++) {
                uint8_t stored = take_byte(chunk);
                level[i] = six_bits ? (uint8_t)(stored << 2 | (stored & 63) >> 4) : stored;
            }
            if (index < 256) colors[index] = (rgba){level[0], level[1], level[2], 255};
        }
    }
}

static void read_palette(aseprite_file *file, cursor *chunk) {
    rgba *colors = palette_to_change(file);
    uint32_t size = take_number(chunk, 4);
    uint32_t first = take_number(chunk, 4), last = take_number(chunk, 4);
    take(chunk, 8);
    for (uint32_t index = size; size > 0 && index < 256; index++) colors[index] = (rgba){0};
    for (uint32_t index = first; index <= MIN(last, 255); index++) {
        bool named = take_u16(chunk) & 1;
        cursor color = take(chunk, sizeof(rgba));
        memcpy(&colors[index], color.at, color.left);
        if (named) take(chunk, take_u16(chunk));
    }
}

static bool read_layer(file_reader *reader, cursor *chunk) {
    aseprite_file *file = &reader->file;
    int flags = take_u16(chunk), type = take_u16(chunk);
    aseprite_layer layer = {.parent = (int)file->layers->len - 1, .level = take_u16(chunk)};
    take(chunk, 4);
    layer.blend = take_u16(chunk);
    layer.opacity = take_byte(chunk);
    take(chunk, 3);
    take(chunk, take_u16(chunk));
    if (type == LAYER_TILEMAP) layer.tileset = take_number(chunk, 4);
    layer.is_group = type == LAYER_GROUP;
    layer.is_background = flags & LAYER_BACKGROUND;
    if (layer.is_background || !(reader->flags & FILE_HAS_OPACITY)) layer.opacity = 255;
    if (layer.is_background) layer.blend = BLEND_NORMAL;
    if (layer.blend >= BLEND_COUNT) return aseprite_damaged(file, "a blend mode is not known");
    if (layer.level > MAX_NESTING)
        return mistake(file->draft->error, file->draft->path, 0,
                       "groups are nested past the limit of %d levels; flatten some", MAX_NESTING);
    const aseprite_layer *layers = (const aseprite_layer *)(void *)file->layers->data;
    while (layer.parent >= 0 &&
           (layers[layer.parent].level >= layer.level || !layers[layer.parent].is_group))
        layer.parent = layers[layer.parent].parent;
    layer.level = layer.parent < 0 ? 0 : layers[layer.parent].level + 1;
    layer.shown = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE) &&
                  (layer.parent < 0 || layers[layer.parent].shown);
    if (layer.shown && type > LAYER_TILEMAP)
        return mistake(file->draft->error, file->draft->path, 0,
                       "a layer is of a kind that is not known (%d); hide it, or make it a plain "
                       "layer",
                       type);
    g_array_append_val(file->layers, layer);
    return true;
}

static aseprite_image *add_image(aseprite_file *file, aseprite_image image, cursor stored) {
    image.stored = stored.at;
    image.stored_size = stored.left;
    g_ptr_array_add(file->images, g_memdup2(&image, sizeof image));
    return g_ptr_array_index(file->images, file->images->len - 1);
}

static int by_layer(const void *a, const void *b) {
    return ((const aseprite_cel *)a)->layer - ((const aseprite_cel *)b)->layer;
}

static aseprite_image *linked_image(const aseprite_file *file, const aseprite_cel *cel,
                                    guint index) {
    if (index + 1 >= file->frames->len) return NULL;
    const aseprite_frame *frame = &g_array_index(file->frames, aseprite_frame, index);
    if (frame->cel_count == 0) return NULL;
    const aseprite_cel *source =
        bsearch(cel, &g_array_index(file->cels, aseprite_cel, frame->first_cel), frame->cel_count,
                sizeof *cel, by_layer);
    return source ? source->image : NULL;
}

static bool read_cel_image(aseprite_file *file, cursor *chunk, int type, aseprite_cel *cel) {
    aseprite_image image = {.element_size = file->element_size, .compressed = type != CEL_RAW};
    image.width = take_u16(chunk);
    image.height = take_u16(chunk);
    if (type == CEL_TILEMAP) {
        int bits = take_u16(chunk);
        if (bits != 8 && bits != 16 && bits != 32)
            return aseprite_damaged(file, "a tilemap's cells are of no known size");
        image.is_tilemap = true;
        image.element_size = bits / 8;
        image.id_mask = take_number(chunk, 4);
        image.flip_x_mask = take_number(chunk, 4);
        image.flip_y_mask = take_number(chunk, 4);
        image.swap_mask = take_number(chunk, 4);
        take(chunk, 10);
    }
    if (image.width == 0 || image.height == 0) return true;
    cel->image = add_image(file, image, *chunk);
    return picture_check_size(file->draft->path, image.width, image.height, file->draft->error);
}

static bool read_cel(aseprite_file *file, cursor *chunk) {
    aseprite_cel cel = {.layer = take_u16(chunk)};
    cel.x = (int16_t)take_u16(chunk);
    cel.y = (int16_t)take_u16(chunk);
    cel.opacity = take_byte(chunk);
    int type = take_u16(chunk);
    cel.z = (int16_t)take_u16(chunk);
    take(chunk, 5);
    if ((guint)cel.layer >= file->layers->len) return aseprite_damaged(file, "a cel has no layer");
    if (type > CEL_TILEMAP) return aseprite_damaged(file, "a cel is of no known kind");
    const aseprite_layer *layer = &g_array_index(file->layers, aseprite_layer, cel.layer);
    if (!layer->shown || layer->is_group) return true;
    if (type == CEL_LINKED)
        cel.image = linked_image(file, &cel, take_u16(chunk));
    else if (!read_cel_image(file, chunk, type, &cel))
        return false;
    if (cel.image) g_array_append_val(file->cels, cel);
    return true;
}

static bool read_tileset(aseprite_file *file, cursor *chunk) {
    aseprite_tileset tileset = {.id = take_number(chunk, 4)};
    uint32_t flags = take_number(chunk, 4);
    tileset.count = take_number(chunk, 4);
    tileset.width = take_u16(chunk);
    tileset.height = take_u16(chunk);
    tileset.first_is_empty = flags & TILESET_FIRST_IS_EMPTY;
    take(chunk, 16);
    take(chunk, take_u16(chunk));
    if (flags & TILESET_EXTERNAL) take(chunk, 8);
    if (!picture_check_size(file->draft->path, tileset.width, tileset.height, file->draft->error))
        return false;
    if ((int64_t)tileset.width * tileset.height * tileset.count > MAX_PICTURE_PIXELS)
        return mistake(file->draft->error, file->draft->path, 0,
                       "a tileset is past the limit of %d million pixels; make it smaller",
                       MAX_PICTURE_PIXELS / 1000000);
    if (flags & TILESET_EMBEDDED) {
        aseprite_image strip = {.width = tileset.width,
                                .height = tileset.height * (int)tileset.count,
                                .element_size = file->element_size,
                                .compressed = true};
        tileset.strip = add_image(file, strip, take(chunk, take_number(chunk, 4)));
    }
    aseprite_tileset *kept = g_memdup2(&tileset, sizeof tileset);
    g_hash_table_replace(file->tilesets, &kept->id, kept);
    return true;
}

static void read_tags(file_reader *reader, cursor *chunk) {
    int count = take_u16(chunk);
    take(chunk, 8);
    for (; count > 0 && !chunk->overrun; count--) {
        frame_tag tag = {.from = take_u16(chunk)};
        tag.to = take_u16(chunk);
        tag.direction = take_byte(chunk);
        if (tag.direction > (TAG_PING_PONG | TAG_REVERSE)) tag.direction = 0; /* as in Aseprite */
        tag.repeat = take_u16(chunk);
        take(chunk, 10);
        tag.name = take_name(chunk, reader->file.draft);
        g_array_append_val(reader->tags, tag);
    }
}

static void read_slice(file_reader *reader, cursor *chunk) {
    uint32_t count = take_number(chunk, 4), flags = take_number(chunk, 4);
    take(chunk, 4);
    slice_key key = {.name = take_name(chunk, reader->file.draft),
                     .slice = reader->slice_count++,
                     .has_pivot = flags & SLICE_HAS_PIVOT};
    for (; count > 0 && !chunk->overrun; count--) {
        key.frame = (int)(take_number(chunk, 4) & INT32_MAX);
        key.bounds = take_area(chunk);
        if (flags & SLICE_HAS_MIDDLE) key.middle = take_area(chunk);
        if (key.has_pivot) {
            key.pivot_x = take_i32(chunk);
            key.pivot_y = take_i32(chunk);
        }
        g_array_append_val(reader->keys, key);
    }
}

static bool read_chunk(file_reader *reader, int type, cursor *chunk) {
    switch (type) {
    case CHUNK_LAYER: return read_layer(reader, chunk);
    case CHUNK_CEL: return read_cel(&reader->file, chunk);
    case CHUNK_TILESET: return read_tileset(&reader->file, chunk);
    case CHUNK_TAGS: read_tags(reader, chunk); break;
    case CHUNK_SLICE: read_slice(reader, chunk); break;
    case CHUNK_PALETTE:
        reader->has_new_palette = true;
        read_palette(&reader->file, chunk);
        break;
    case CHUNK_PALETTE_8_BIT:
    case CHUNK_PALETTE_6_BIT:
        if (!reader->has_new_palette)
            read_old_palette(&reader->file, chunk, type == CHUNK_PALETTE_6_BIT);
        break;
    default: break;
    }
    return true;
}

static bool read_frame(file_reader *reader, cursor *rest, int speed) {
    aseprite_file *file = &reader->file;
    cursor body = take(rest, take_number(rest, 4) - 4);
    if (take_u16(&body) != FRAME_MAGIC)
        return aseprite_damaged(file, body.overrun ? "it is cut short" : "a frame is missing");
    uint32_t old_count = take_u16(&body);
    int milliseconds = take_u16(&body);
    take(&body, 2);
    uint32_t count = take_number(&body, 4);
    aseprite_frame frame = {milliseconds ? milliseconds : speed, file->palettes->len - 1,
                            file->cels->len, 0};
    g_array_append_val(file->frames, frame);
    for (count = count ? count : old_count; count > 0; count--) {
        cursor chunk = take(&body, take_number(&body, 4) - 4);
        if (!read_chunk(reader, take_u16(&chunk), &chunk)) return false;
        if (chunk.overrun) return aseprite_damaged(file, "a part of it is cut short");
    }
    guint cels = current_frame(file)->cel_count = file->cels->len - frame.first_cel;
    if (cels > 1)
        qsort(&g_array_index(file->cels, aseprite_cel, frame.first_cel), cels, sizeof(aseprite_cel),
              by_layer);
    return true;
}

static bool read_file(file_reader *reader, cursor rest) {
    aseprite_file *file = &reader->file;
    cursor header = take(&rest, 128);
    take(&header, 4);
    if (take_u16(&header) != FILE_MAGIC)
        return mistake(file->draft->error, file->draft->path, 0,
                       "this is not an Aseprite file; save it again from Aseprite");
    int frames = take_u16(&header), width = take_u16(&header), height = take_u16(&header);
    int bits = take_u16(&header);
    reader->flags = take_number(&header, 4);
    int speed = take_u16(&header);
    take(&header, 8);
    file->transparent_index = take_byte(&header);
    file->element_size = bits / 8;
    file->composes_groups = reader->flags & FILE_COMPOSES_GROUPS;
    if (bits != 8 && bits != 16 && bits != 32)
        return aseprite_damaged(file, "its colour mode is not known");
    if (!draft_set_canvas(file->draft, width, height, frames)) return false;
    for (int i = 0; i < frames; i++)
        if (!read_frame(reader, &rest, speed)) return false;
    return true;
}

static void free_image(void *image) {
    g_free(((aseprite_image *)image)->unpacked);
    g_free(image);
}

bool aseprite_read(sprite_draft *draft, GBytes *bytes) {
    g_autoptr(GArray) layers = g_array_new(false, false, sizeof(aseprite_layer));
    g_autoptr(GArray) cels = g_array_new(false, false, sizeof(aseprite_cel));
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(aseprite_frame));
    g_autoptr(GArray) palettes = g_array_new(false, true, sizeof(aseprite_palette));
    g_autoptr(GArray) tags = g_array_new(false, false, sizeof(frame_tag));
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(slice_key));
    g_autoptr(GHashTable) tilesets = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, g_free);
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func(free_image);
    g_array_set_size(palettes, 1);
    file_reader reader = {.file = {.draft = draft,
                                   .layers = layers,
                                   .cels = cels,
                                   .frames = frames,
                                   .palettes = palettes,
                                   .tilesets = tilesets,
                                   .images = images},
                          .tags = tags,
                          .keys = keys};
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (!read_file(&reader, (cursor){size ? data : (const uint8_t *)"", size, false}) ||
        !aseprite_draw_frames(&reader.file))
        return false;
    for (guint i = 0; i < tags->len; i++)
        if (!marks_add_tag(draft, g_array_index(tags, frame_tag, i))) return false;
    return marks_add_slices(draft, keys);
}

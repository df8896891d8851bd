#include "packer/art.h"

#include <string.h>

enum { NARROW_COLORS = 256 };

static void make_arrays(art_sheet *sheet) {
    sheet->colors = g_array_new(false, false, sizeof(art_color));
    sheet->frames = g_array_new(false, false, sizeof(art_frame));
    sheet->shapes = g_array_new(false, false, sizeof(ph_shape));
    sheet->clips = g_array_new(false, false, sizeof(art_clip));
    sheet->steps = g_array_new(false, false, sizeof(ph_clip_step));
}

void art_begin(art_sheet *sheet, const char *path, const char *spelling, uint32_t part) {
    *sheet = (art_sheet){
        .path = g_strdup(path), .spelling = g_strdup(spelling), .part = part, .tally = tally_new()};
    make_arrays(sheet);
    sheet->added = g_array_new(false, false, 1);
}

static void widen(art_sheet *sheet, size_t filled) {
    g_autoptr(GArray) narrow = sheet->added;
    sheet->is_wide = true;
    sheet->added = g_array_set_size(g_array_new(false, false, sizeof(uint32_t)), narrow->len);
    for (size_t i = 0; i < filled; i++)
        g_array_index(sheet->added, uint32_t, i) = g_array_index(narrow, uint8_t, i);
}

static uint32_t argb_of(rgba pixel) {
    if (pixel.a == 0) return 0;
    return (uint32_t)pixel.a << 24 | (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

/* Gives the number of pixels done. It stops at the first colour whose index does not fit a byte. */
static size_t number_narrow(color_tally *tally, const rgba *pixels, size_t count, uint8_t *to) {
    /* Dithered art has no runs, and a search of the tally for each pixel is slow. */
    enum { MEMO_BITS = 10 };
    uint8_t recent[1 << MEMO_BITS] = {0};
    uint32_t words[NARROW_COLORS], counts[NARROW_COLORS] = {0};
    size_t done = 0;
    for (; done < count; done++) {
        uint32_t word = 0;
        memcpy(&word, &pixels[done], sizeof word);
        uint8_t *number = &recent[word * 0x9e3779b1U >> (32 - MEMO_BITS)];
        if (!counts[*number] || words[*number] != word) {
            uint32_t found = tally_add(tally, argb_of(pixels[done]), 0);
            if (found >= NARROW_COLORS) break;
            *number = (uint8_t)found;
            words[found] = word;
        }
        counts[*number]++;
        to[done] = *number;
    }
    for (uint32_t i = 0; i < MIN(tally->count, NARROW_COLORS); i++) tally->weights[i] += counts[i];
    return done;
}

uint32_t art_add_pixels(art_sheet *sheet, const rgba *pixels, size_t count) {
    uint32_t first = sheet->added->len;
    if (count == 0) return first;
    g_array_set_size(sheet->added, first + (guint)count);
    size_t done = 0;
    if (!sheet->is_wide) {
        done = number_narrow(sheet->tally, pixels, count,
                             &g_array_index(sheet->added, uint8_t, first));
        if (done < count) widen(sheet, first + done);
    }
    for (; done < count; done++)
        g_array_index(sheet->added, uint32_t, first + done) =
            tally_add(sheet->tally, argb_of(pixels[done]), 1);
    return first;
}

void art_add_picture(art_sheet *sheet, const rgba_picture *picture, int x, int y) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    art_frame frame = {.width = MAX(picture->width, 1),
                       .height = MAX(picture->height, 1),
                       .area = {0, 0, picture->width, picture->height},
                       .first_pixel = art_add_pixels(sheet, picture->pixels, count),
                       .pivot = {-x, -y}};
    g_array_append_val(sheet->frames, frame);
}

/* Writes the 0xAARRGGBB of `count` pixels from number `first`. */
static void read_colors(const art_sheet *sheet, uint32_t first, uint32_t count, uint32_t *to) {
    const void *numbers = g_bytes_get_data(sheet->pixels, NULL);
    for (uint32_t i = 0; i < count; i++)
        to[i] = art_color_at(sheet, sheet->is_wide ? ((const uint32_t *)numbers)[first + i]
                                                   : ((const uint8_t *)numbers)[first + i])
                    .argb;
}

static rgba *read_pixels(const art_sheet *sheet, uint32_t first, uint32_t count) {
    uint32_t *colors = g_new(uint32_t, count);
    read_colors(sheet, first, count, colors);
    rgba *pixels = g_new(rgba, count);
    for (uint32_t i = 0; i < count; i++)
        pixels[i] = (rgba){(uint8_t)(colors[i] >> 16), (uint8_t)(colors[i] >> 8),
                           (uint8_t)colors[i], (uint8_t)(colors[i] >> 24)};
    g_free(colors);
    return pixels;
}

static guint pixels_in(const art_frame *frame) {
    return (guint)frame->area.width * (guint)frame->area.height;
}

void art_copy_frame(art_sheet *sheet, const art_sheet *from, const art_frame *frame) {
    g_autofree rgba *pixels = read_pixels(from, frame->first_pixel, pixels_in(frame));
    art_frame copy = *frame;
    copy.first_pixel = art_add_pixels(sheet, pixels, pixels_in(frame));
    copy.first_shape = copy.shape_count = 0;
    g_array_append_val(sheet->frames, copy);
}

static uint64_t mix(uint64_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

static uint64_t hash_pixels(const art_sheet *sheet, const art_frame *frame) {
    uint64_t hash = pixels_in(frame);
    uint32_t colors[1024];
    for (guint done = 0, count = 0; done < pixels_in(frame); done += count) {
        count = MIN(pixels_in(frame) - done, G_N_ELEMENTS(colors));
        read_colors(sheet, frame->first_pixel + done, count, colors);
        for (guint i = 0; i < count; i++) hash = mix(hash, colors[i]);
    }
    return hash;
}

/* Many frames may show one picture, which is hashed once. */
static void hash_frames(art_sheet *sheet) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < sheet->frames->len; i++) {
        art_frame *frame = &g_array_index(sheet->frames, art_frame, i);
        void *start = GUINT_TO_POINTER(pixels_in(frame) ? frame->first_pixel + 1 : 0);
        if (!g_hash_table_contains(known, start))
            g_hash_table_insert(
                known, start, g_memdup2(&(uint64_t){hash_pixels(sheet, frame)}, sizeof(uint64_t)));
        frame->hash = *(const uint64_t *)g_hash_table_lookup(known, start);
        const int numbers[] = {frame->width,           frame->height,     frame->area.x,
                               frame->area.y,          frame->area.width, frame->area.height,
                               frame->pivot.x,         frame->pivot.y,    (int)frame->first_shape,
                               (int)frame->shape_count};
        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            frame->hash = mix(frame->hash, (uint32_t)numbers[n]);
    }
}

void art_end(art_sheet *sheet) {
    g_autoptr(color_tally) tally = g_steal_pointer(&sheet->tally);
    g_array_set_size(sheet->colors, tally->count);
    for (uint32_t i = 0; i < tally->count; i++)
        g_array_index(sheet->colors, art_color, i) =
            (art_color){tally->colors[i], (uint32_t)tally->weights[i]};
    sheet->pixel_count = sheet->added->len;
    size_t size = (size_t)sheet->pixel_count * g_array_get_element_size(sheet->added);
    sheet->pixels = g_bytes_new_take(g_array_free(g_steal_pointer(&sheet->added), false), size);
    hash_frames(sheet);
}

static void share_array(GArray **array, GArray *from) {
    g_array_unref(*array);
    *array = g_array_ref(from);
}

void art_share(art_sheet *sheet, const art_sheet *from) {
    share_array(&sheet->colors, from->colors);
    share_array(&sheet->frames, from->frames);
    g_bytes_unref(sheet->pixels);
    sheet->pixels = g_bytes_ref(from->pixels);
    sheet->pixel_count = from->pixel_count;
    sheet->is_wide = from->is_wide;
}

void art_add_to_key(const art_sheet *sheet, GChecksum *key) {
    cache_key_add(key, &sheet->frames->len, sizeof sheet->frames->len);
    for (guint i = 0; i < sheet->frames->len; i++)
        cache_key_add(key, &g_array_index(sheet->frames, art_frame, i).hash, sizeof(uint64_t));
    GArray *arrays[] = {sheet->shapes, sheet->clips, sheet->steps};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        cache_key_add(key, arrays[i]->data,
                      (size_t)arrays[i]->len * g_array_get_element_size(arrays[i]));
    cache_key_add(key, &sheet->middle, sizeof sheet->middle);
    cache_key_add(key, &sheet->backdrop, sizeof sheet->backdrop);
}

static void clear_sheet(void *data) {
    art_sheet *sheet = data;
    GArray *arrays[] = {sheet->colors, sheet->frames, sheet->shapes, sheet->clips, sheet->steps};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) g_array_unref(arrays[i]);
    g_bytes_unref(sheet->pixels);
    g_clear_pointer(&sheet->added, g_array_unref);
    g_clear_pointer(&sheet->tally, tally_free);
    g_free(sheet->path);
    g_free(sheet->spelling);
}

GArray *art_sheets_new(void) {
    GArray *sheets = g_array_new(false, true, sizeof(art_sheet));
    g_array_set_clear_func(sheets, clear_sheet);
    return sheets;
}

void art_describe(archive *file, art_sheet *sheet) {
    if (archive_loading(file)) make_arrays(sheet);
    ARCHIVE_VALUE(file, sheet->pixel_count);
    ARCHIVE_VALUE(file, sheet->is_wide);
    archive_text(file, &sheet->path);
    archive_text(file, &sheet->spelling);
    ARCHIVE_VALUE(file, sheet->part);
    ARCHIVE_VALUE(file, sheet->backdrop);
    ARCHIVE_VALUE(file, sheet->middle);
    archive_array(file, sheet->colors);
    archive_array(file, sheet->frames);
    archive_array(file, sheet->shapes);
    archive_array(file, sheet->clips);
    archive_array(file, sheet->steps);
    archive_block(file, &sheet->pixels);
}

void art_map(const art_sheet *sheet, const uint8_t *table, uint8_t *to) {
    const void *numbers = g_bytes_get_data(sheet->pixels, NULL);
    guint count = sheet->pixel_count;
    if (sheet->is_wide)
        for (guint i = 0; i < count; i++) to[i] = table[((const uint32_t *)numbers)[i]];
    else
        for (guint i = 0; i < count; i++) to[i] = table[((const uint8_t *)numbers)[i]];
}

ph_color *art_colors(const art_sheet *sheet) {
    ph_color *colors = g_new(ph_color, sheet->pixel_count);
    read_colors(sheet, 0, sheet->pixel_count, colors);
    return colors;
}

rgba *art_pixels(const art_sheet *sheet) {
    return read_pixels(sheet, 0, sheet->pixel_count);
}

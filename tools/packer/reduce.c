#include "packer/reduce.h"

#include <libimagequant.h>
#include <stdlib.h>

/* Full strength makes smooth gradients look grainy at 320x200. */
#define DITHER_STRENGTH 0.6F

G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_result, liq_result_destroy)

/* Present when the library was built to use threads, whose number would change its rounding. */
extern void omp_set_num_threads(int count) __attribute__((weak));

static liq_color to_library(uint32_t rgb) {
    return (liq_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static uint32_t from_library(liq_color color) {
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

/* With valid arguments, the library fails only for want of memory. */
static void require(liq_error result) {
    if (result != LIQ_OK) g_error("the colours could not be reduced (libimagequant: %d)", result);
}

static liq_result *quantize(const liq_attr *options, const color_tally *palette,
                            const color_tally *wanted) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < wanted->count; i++) total += wanted->weights[i];
    uint64_t divisor = total / (1U << 30) + 1;
    liq_histogram_entry *entries = g_new(liq_histogram_entry, wanted->count);
    for (uint32_t i = 0; i < wanted->count; i++)
        entries[i] = (liq_histogram_entry){to_library(wanted->colors[i]),
                                           (unsigned)MAX(wanted->weights[i] / divisor, 1)};
    g_autoptr(liq_histogram) histogram = liq_histogram_create(options);
    require(liq_histogram_add_colors(histogram, options, entries, (int)wanted->count, 0));
    g_free(entries);
    for (uint32_t i = 0; i < palette->count; i++)
        require(liq_histogram_add_fixed_color(histogram, to_library(palette->colors[i]), 0));
    liq_result *result = NULL;
    require(liq_histogram_quantize(histogram, (liq_attr *)options, &result));
    return result;
}

static liq_attr *options_for(uint32_t colors) {
    if (omp_set_num_threads) omp_set_num_threads(1);
    liq_attr *options = liq_attr_create();
    require(liq_set_max_colors(options, (int)colors));
    require(liq_set_speed(options, 5));
    return options;
}

static void describe_colors(archive *file, void *colors) {
    archive_array(file, colors);
}

static GArray *choose(const color_tally *palette, const color_tally *wanted, int capacity,
                      work_cache *cache) {
    g_autoptr(GChecksum) key = cache_key(cache, "colours");
    cache_key_add(key, &capacity, sizeof capacity);
    cache_key_add(key, palette->colors, palette->count * sizeof *palette->colors);
    cache_key_add(key, wanted->colors, wanted->count * sizeof *wanted->colors);
    cache_key_add(key, wanted->weights, wanted->count * sizeof *wanted->weights);
    GArray *colors = g_array_new(false, false, sizeof(uint32_t));
    if (cache_load(cache, key, describe_colors, colors)) return colors;

    g_autoptr(liq_attr) options = options_for(palette->count + (uint32_t)capacity);
    g_autoptr(liq_result) result = quantize(options, palette, wanted);
    const liq_palette *chosen = liq_get_palette(result);
    for (unsigned i = 0; i < chosen->count; i++) {
        uint32_t rgb = from_library(chosen->entries[i]);
        g_array_append_val(colors, rgb);
    }
    cache_store(cache, key, describe_colors, colors);
    return colors;
}

void reduce_into(color_tally *palette, const color_tally *wanted, int capacity, work_cache *cache) {
    if (capacity <= 0) return;
    g_autoptr(color_tally) lacking = tally_without(wanted, palette);
    if (lacking->count <= (uint32_t)capacity) {
        tally_merge(palette, lacking);
        return;
    }
    uint32_t most = palette->count + (uint32_t)capacity;
    g_autoptr(GArray) colors = choose(palette, lacking, capacity, cache);
    for (guint i = 0; i < colors->len && palette->count < most; i++)
        tally_add(palette, g_array_index(colors, uint32_t, i), 1);
}

uint8_t reduce_nearest(const color_tally *palette, uint32_t rgb) {
    int exact = tally_find(palette, rgb);
    if (exact >= 0) return (uint8_t)(exact + 1);
    liq_color wanted = to_library(rgb);
    uint32_t best = UINT32_MAX;
    for (uint32_t i = 0; i < palette->count; i++) {
        liq_color color = to_library(palette->colors[i]);
        int red = color.r - wanted.r, green = color.g - wanted.g, blue = color.b - wanted.b;
        uint32_t rank = (uint32_t)(red * red + green * green + blue * blue) << 8 | i;
        best = MIN(best, rank);
    }
    return (uint8_t)(best + 1);
}

void reduce_dither(const color_tally *palette, const rgba_picture *picture, uint8_t *slots) {
    g_autoptr(liq_attr) options = options_for(palette->count);
    g_autoptr(liq_result) result = quantize(options, palette, palette);
    g_autoptr(liq_image) image =
        liq_image_create_rgba(options, picture->pixels, picture->width, picture->height, 0);
    size_t count = (size_t)picture->width * (size_t)picture->height;
    require(liq_set_dithering_level(result, DITHER_STRENGTH));
    require(liq_write_remapped_image(result, image, slots, count));

    const liq_palette *order = liq_get_palette(result);
    uint8_t slot_of[256] = {0};
    for (unsigned i = 0; i < order->count; i++)
        slot_of[i] = reduce_nearest(palette, from_library(order->entries[i]));
    for (size_t i = 0; i < count; i++) slots[i] = slot_of[slots[i]];
}

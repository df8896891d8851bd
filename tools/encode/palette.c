#include "gfx/palette.h"
#include "encode/encode.h"

ph_palette encode_palette_start(void) {
    ph_palette palette;
    ph_palette_init(&palette);
    return palette;
}

uint8_t encode_opacity_nearest(const encode_opacities *opacities, uint8_t opacity) {
    int i = 0;
    while (i < opacities->count && opacities->values[i] < opacity) i++;
    return (uint8_t)ph_opacity_nearer(opacity, i > 0 ? opacities->values[i - 1] : 0,
                                      i < opacities->count ? opacities->values[i] : PH_OPAQUE);
}

static void add_opacity(encode_opacities *opacities, int opacity) {
    int i = opacities->count++;
    for (; i > 0 && opacities->values[i - 1] > opacity; i--)
        opacities->values[i] = opacities->values[i - 1];
    opacities->values[i] = (uint8_t)opacity;
}

/* The opacity whose table would take away the most squared error; 0 if there is none left. */
static int most_useful(const encode_opacities *opacities, const uint64_t *weights) {
    int misses[PH_OPAQUE], best = 0;
    for (int opacity = 1; opacity < PH_OPAQUE; opacity++)
        misses[opacity] = opacity - encode_opacity_nearest(opacities, (uint8_t)opacity);
    uint64_t best_gain = 0;
    for (int candidate = 1; candidate < PH_OPAQUE; candidate++) {
        uint64_t gain = 0;
        for (int opacity = 1; opacity < PH_OPAQUE; opacity++) {
            int saved =
                misses[opacity] * misses[opacity] - (opacity - candidate) * (opacity - candidate);
            if (saved > 0) gain += (uint64_t)saved * weights[opacity];
        }
        if (gain <= best_gain) continue;
        best_gain = gain;
        best = candidate;
    }
    return best;
}

encode_opacities encode_opacities_choose(const uint64_t weights[PH_OPAQUE + 1], int most) {
    encode_opacities opacities = {3, {64, 128, 191}};
    for (int next = 0;
         weights && opacities.count < most && (next = most_useful(&opacities, weights));)
        add_opacity(&opacities, next);
    return opacities;
}

/* A palette in order of green, so that a search can stop once green alone is too far off. */
typedef struct sorted_palette {
    int count;
    struct sorted_color {
        uint32_t rgb, slot;
    } colors[PH_SLOTS];
    int first_with_green[256];
} sorted_palette;

static int green_of(uint32_t rgb) {
    return (int)(rgb >> 8 & 0xff);
}

static void sort_palette(sorted_palette *sorted, const ph_palette *palette) {
    sorted->count = 0;
    for (int green = 0; green < 256; green++) {
        sorted->first_with_green[green] = sorted->count;
        for (uint32_t slot = 1; slot < palette->count; slot++)
            if (green_of(palette->colors[slot]) == green)
                sorted->colors[sorted->count++] =
                    (struct sorted_color){palette->colors[slot], slot};
    }
}

static uint8_t nearest(const sorted_palette *sorted, uint32_t rgb) {
    uint32_t best = UINT32_MAX; /* distance << 8 | slot */
    int start = sorted->first_with_green[green_of(rgb)];
    for (int step = -1; step <= 1; step += 2)
        for (int i = step < 0 ? start - 1 : start; i >= 0 && i < sorted->count; i += step) {
            int green = green_of(sorted->colors[i].rgb) - green_of(rgb);
            if ((uint32_t)(PH_GREEN_WEIGHT * green * green) << 8 > best) break;
            best = MIN(best,
                       ph_color_distance(rgb, sorted->colors[i].rgb) << 8 | sorted->colors[i].slot);
        }
    return (uint8_t)best;
}

static void fill_table(ph_blend_table *table, const ph_palette *palette,
                       const sorted_palette *sorted) {
    ph_fix amount = ph_ratio((int32_t)table->opacity, PH_OPAQUE);
    for (uint32_t source = 0; source < PH_SLOTS; source++)
        for (uint32_t under = 0; under < PH_SLOTS; under++) {
            uint8_t *slot = &table->slots[source * PH_SLOTS + under];
            if (source == 0 || source >= palette->count)
                *slot = (uint8_t)under;
            else if (under == 0 || under >= palette->count)
                *slot = (uint8_t)source;
            else
                *slot = nearest(
                    sorted, ph_color_mix(palette->colors[under], palette->colors[source], amount));
        }
}

GBytes *encode_blends(const ph_palette *palette, const encode_opacities *opacities) {
    sorted_palette sorted;
    sort_palette(&sorted, palette);
    size_t count = (size_t)opacities->count;
    ph_blend_table *tables = g_new0(ph_blend_table, count);
    for (size_t i = 0; i < count; i++) {
        tables[i].opacity = opacities->values[i];
        fill_table(&tables[i], palette, &sorted);
    }
    return g_bytes_new_take(tables, count * sizeof *tables);
}

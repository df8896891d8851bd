/* A game's blend tables ask for the nearest colour some millions of times. So colour space is cut
 * into cubes, and each cube lists, when it is first needed, the few slots that can be nearest in
 * it. */
#include "encode/encode.h"
#include "gfx/palette.h"
#include "gfx/rgba.h"

enum { CHANNELS = 3, CUBE_BITS = 3, FINEST = 8 - CUBE_BITS };

/* Ranks a slot by its distance from any colour, and then by its number, which is the rank's low
 * byte. The square of that colour is the same for all slots, and without it the rank is linear. */
typedef struct candidate {
    int32_t slopes[CHANNELS], base;
} candidate;

typedef struct shortlist {
    uint32_t first, count; /* of the candidates; none until it is made */
} shortlist;

typedef struct color_finder {
    GArray *candidates;
    shortlist *cubes[FINEST + 1]; /* At each depth they are half as wide. */
} color_finder;

static int channel_of(uint32_t rgb, int channel) {
    return (int)(rgb >> (16 - 8 * channel) & 0xff);
}

static candidate candidate_of(uint32_t rgb, uint32_t slot) {
    static const int weights[CHANNELS] = {PH_RED_WEIGHT, PH_GREEN_WEIGHT, PH_BLUE_WEIGHT};
    candidate made = {.base = (int32_t)(ph_color_distance(rgb, 0) * PH_SLOTS + slot)};
    for (int i = 0; i < CHANNELS; i++)
        made.slopes[i] = -2 * weights[i] * channel_of(rgb, i) * PH_SLOTS;
    return made;
}

static int32_t rank_at(const candidate *one, const int color[CHANNELS]) {
    return one->base + one->slopes[0] * color[0] + one->slopes[1] * color[1] +
           one->slopes[2] * color[2];
}

static uint8_t best_of(const color_finder *finder, shortlist list, const int color[CHANNELS]) {
    const candidate *next = &g_array_index(finder->candidates, candidate, list.first);
    int32_t best = INT32_MAX;
    for (uint32_t i = 0; i < list.count; i++) best = MIN(best, rank_at(&next[i], color));
    return (uint8_t)best;
}

/* Whether `one` ranks after `other` all through the cube that reaches `span` from `corner`. */
static bool is_beaten(const candidate *one, const candidate *other, const int *corner, int span) {
    int32_t least = rank_at(one, corner) - rank_at(other, corner);
    for (int i = 0; i < CHANNELS; i++) least += MIN(one->slopes[i] - other->slopes[i], 0) * span;
    return least > 0;
}

/* Keeps those of `wider` that the slot nearest to the cube's middle does not always beat. */
static shortlist narrow(color_finder *finder, shortlist wider, const int *corner, int side) {
    const int middle[CHANNELS] = {corner[0] + side / 2, corner[1] + side / 2, corner[2] + side / 2};
    /* The first list has every slot from 1, in order. */
    const candidate *all = &g_array_index(finder->candidates, candidate, 0);
    const candidate *leader = &all[best_of(finder, wider, middle) - 1];
    candidate kept[PH_SLOTS];
    shortlist made = {finder->candidates->len, 0};
    for (const candidate *next = all + wider.first; next < all + wider.first + wider.count;
         next++) {
        kept[made.count] = *next;
        made.count += !is_beaten(next, leader, corner, side - 1);
    }
    g_array_append_vals(finder->candidates, kept, made.count);
    return made;
}

static shortlist *cube_at(const color_finder *finder, int depth, const int color[CHANNELS]) {
    int shift = 8 - depth;
    return &finder->cubes[depth][(color[0] >> shift << depth | color[1] >> shift) << depth |
                                 color[2] >> shift];
}

static void make_cubes(color_finder *finder, const int color[CHANNELS]) {
    for (int depth = 1; depth <= FINEST; depth++) {
        shortlist *cube = cube_at(finder, depth, color);
        if (cube->count) continue;
        int side = 256 >> depth;
        const int corner[CHANNELS] = {color[0] & -side, color[1] & -side, color[2] & -side};
        *cube = narrow(finder, *cube_at(finder, depth - 1, color), corner, side);
    }
}

static uint8_t nearest(color_finder *finder, const int color[CHANNELS]) {
    const shortlist *cube = cube_at(finder, FINEST, color);
    if (!cube->count) make_cubes(finder, color);
    return best_of(finder, *cube, color);
}

static color_finder finder_for(const ph_palette *palette) {
    color_finder finder = {.candidates = g_array_new(false, false, sizeof(candidate))};
    for (uint32_t slot = 1; slot < palette->count; slot++) {
        candidate next = candidate_of(palette->colors[slot], slot);
        g_array_append_val(finder.candidates, next);
    }
    for (int depth = 0; depth <= FINEST; depth++)
        finder.cubes[depth] = g_new0(shortlist, (size_t)1 << CHANNELS * depth);
    finder.cubes[0]->count = finder.candidates->len;
    return finder;
}

static void finder_clear(color_finder *finder) {
    g_array_unref(finder->candidates);
    for (int depth = 0; depth <= FINEST; depth++) g_free(finder->cubes[depth]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(color_finder, finder_clear)

/* What each value of a channel leaves over each other, as [source][under]. */
typedef uint8_t channel_table[256][256];

static void blend_channel(channel_table results, const ph_blend_table *table) {
    ph_fix amount = ph_ratio(table->opacity, PH_OPAQUE);
    for (uint32_t source = 0; source < 256; source++) {
        uint32_t pixel = ph_premultiply((uint32_t)table->opacity << 24 | source);
        for (uint32_t under = 0; under < 256; under++)
            results[source][under] =
                (uint8_t)(table->mode ? ph_rgba_combine(table->mode, pixel, PH_RGB(under))
                                      : ph_color_blend(under, source, (uint32_t)amount));
    }
}

static void fill_table(ph_blend_table *table, const ph_palette *palette, color_finder *finder) {
    channel_table results;
    blend_channel(results, table);
    for (uint32_t source = 0; source < PH_SLOTS; source++) {
        uint8_t *row = &table->slots[(size_t)source * PH_SLOTS];
        bool has_color = source > 0 && source < palette->count;
        for (uint32_t under = 0; under < PH_SLOTS; under++)
            row[under] = (uint8_t)(has_color ? source : under);
        for (uint32_t under = 1; has_color && under < palette->count; under++) {
            int mixed[CHANNELS];
#pragma GCC unroll 3
            for (int i = 0; i < CHANNELS; i++)
                mixed[i] = results[channel_of(palette->colors[source], i)]
                                  [channel_of(palette->colors[under], i)];
            row[under] = nearest(finder, mixed);
        }
    }
}

GBytes *encode_blends(const ph_palette *palette, const encode_opacities *opacities,
                      unsigned modes) {
    static const uint8_t quarters[] = {64, 128, 191, PH_OPAQUE};
    g_auto(color_finder) finder = finder_for(palette);
    size_t count = 0;
    ph_blend_table *tables =
        g_new0(ph_blend_table, (size_t)opacities->count + sizeof quarters * PH_BLEND_MODES);
    for (int i = 0; i < opacities->count; i++) tables[count++].opacity = opacities->values[i];
    for (unsigned mode = PH_BLEND_NORMAL + 1; mode < PH_BLEND_MODES; mode++)
        for (size_t i = 0; modes >> mode & 1 && i < sizeof quarters; i++) {
            tables[count].mode = (uint16_t)mode;
            tables[count++].opacity = quarters[i];
        }
    for (size_t i = 0; i < count; i++) fill_table(&tables[i], palette, &finder);
    return g_bytes_new_take(tables, count * sizeof *tables);
}

GBytes *encode_color_cube(const ph_palette *palette) {
    g_auto(color_finder) finder = finder_for(palette);
    uint8_t *slots = g_malloc(PH_CUBE_SIZE);
    for (uint32_t place = 0; place < PH_CUBE_SIZE; place++) {
        int color[CHANNELS];
        for (int i = 0; i < CHANNELS; i++) color[i] = channel_of(ph_cube_color(place), i);
        slots[place] = nearest(&finder, color);
    }
    return g_bytes_new_take(slots, PH_CUBE_SIZE);
}

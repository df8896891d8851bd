#include "packer/palette.h"

#include "gfx/rgba.h"
#include "packer/reduce.h"

/* The commonest colours, whose pairs are worth a slot. */
enum { BLEND_SAMPLES = 48 };

typedef struct color_needs {
    color_tally *art, *backdrops;
} color_needs;

static color_needs needs_new(void) {
    return (color_needs){tally_new(), tally_new()};
}

static void needs_clear(color_needs *needs) {
    tally_free(needs->art);
    tally_free(needs->backdrops);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(color_needs, needs_clear)

static void needs_add(color_needs *needs, const GPtrArray *sheets, uint32_t enough) {
    for (guint s = 0; s < sheets->len; s++) {
        const art_sheet *sheet = sheets->pdata[s];
        color_tally *tally = sheet->backdrop ? needs->backdrops : needs->art;
        for (uint32_t i = 0; i < sheet->colors->len && tally->count < enough; i++) {
            art_color color = art_color_at(sheet, i);
            uint64_t weight = ((uint64_t)color.pixels * (color.argb >> 24) + 254) / 255;
            if (color.argb) tally_add(tally, color.argb & 0xffffff, weight);
        }
    }
}

/* How many more slots some art needs to be exact. */
typedef struct slot_counts {
    int art, backdrops;
} slot_counts;

static slot_counts count_lacking(const color_needs *needs, const color_tally *known) {
    g_autoptr(color_tally) art = tally_without(needs->art, known);
    g_autoptr(color_tally) backdrops = tally_without(needs->backdrops, known);
    g_autoptr(color_tally) only_backdrops = tally_without(backdrops, art);
    return (slot_counts){(int)art->count, (int)only_backdrops->count};
}

static int free_slots(const color_tally *palette) {
    return PALETTE_SIZE - (int)palette->count;
}

/* Adds at most `capacity` colours. Backdrops get no more than their quota unless all other art is
 * exact. */
static void add_needs(color_tally *palette, const color_needs *needs, int capacity,
                      work_cache *cache) {
    int most = (int)palette->count + capacity;
    int quota = MIN(count_lacking(needs, palette).backdrops, PALETTE_BACKDROP_SLOTS);
    reduce_into(palette, needs->art, capacity - quota, cache);
    reduce_into(palette, needs->backdrops, most - (int)palette->count, cache);
}

color_tally *palette_new(void) {
    color_tally *palette = tally_new();
    ph_palette engine = encode_palette_start();
    for (int slot = PH_FIRST_ENGINE_SLOT; slot < PH_FIRST_ART_SLOT; slot++)
        tally_add(palette, engine.colors[slot], 0);
    return palette;
}

void palette_add_literals(color_tally *palette, const GArray *literals, int reserved) {
    for (guint i = 0; i < literals->len && free_slots(palette) > reserved; i++)
        tally_add(palette, g_array_index(literals, uint32_t, i), 0);
}

/* How many of `capacity` slots to keep for a level, when the shared art needs `shared`. */
static int level_quota(slot_counts shared, slot_counts level, int capacity) {
    int exact = level.art + level.backdrops;
    if (shared.art + shared.backdrops + exact <= capacity) return exact;
    int backdrops = MIN(level.backdrops, PALETTE_BACKDROP_SLOTS);
    int rest = capacity - backdrops - MIN(shared.backdrops, PALETTE_BACKDROP_SLOTS);
    /* When sprites and tiles cannot both be exact, tiles are sure of a third. */
    return backdrops + MIN(level.art, MAX(rest - shared.art, rest / 3));
}

static int largest_level_quota(const GPtrArray *areas, const color_needs *shared) {
    g_autoptr(color_tally) known = palette_new();
    int capacity = free_slots(known), most = 0;
    slot_counts shared_counts = count_lacking(shared, known);
    tally_merge(known, shared->art);
    if (shared_counts.art + shared_counts.backdrops <= capacity)
        tally_merge(known, shared->backdrops);
    for (guint i = 0; i < areas->len; i++) {
        g_auto(color_needs) needs = needs_new();
        needs_add(&needs, areas->pdata[i], PALETTE_TOO_MANY);
        int quota = level_quota(shared_counts, count_lacking(&needs, known), capacity);
        most = MAX(most, quota);
    }
    return most;
}

/* One palette for the whole game saves each level its blend tables. NULL if one will not do. */
static color_tally *palette_for_all(const GPtrArray *common, const GPtrArray *areas,
                                    const GArray *literals) {
    g_auto(color_needs) needs = needs_new();
    needs_add(&needs, common, PALETTE_TOO_MANY);
    for (guint i = 0; i < areas->len; i++) needs_add(&needs, areas->pdata[i], PALETTE_TOO_MANY);
    g_autoptr(color_tally) palette = palette_new();
    tally_merge(palette, needs.art);
    tally_merge(palette, needs.backdrops);
    palette_add_literals(palette, literals, -1);
    return free_slots(palette) >= 0 ? g_steal_pointer(&palette) : NULL;
}

color_tally *palette_share(const GPtrArray *common, const GPtrArray *areas, const GArray *literals,
                           work_cache *cache) {
    color_tally *palette = palette_for_all(common, areas, literals);
    if (palette) return palette;
    g_auto(color_needs) shared = needs_new();
    needs_add(&shared, common, UINT32_MAX);
    int reserved = largest_level_quota(areas, &shared);
    palette = palette_new();
    /* A photograph would take every slot, and it needs them less than the text over it does. */
    slot_counts counts = count_lacking(&shared, palette);
    if (counts.art + counts.backdrops + reserved > free_slots(palette) &&
        counts.art + PALETTE_BACKDROP_SLOTS + reserved < free_slots(palette)) {
        tally_merge(palette, shared.art);
        palette_add_literals(palette, literals, reserved + PALETTE_BACKDROP_SLOTS);
    }
    add_needs(palette, &shared, free_slots(palette) - reserved, cache);
    palette_add_literals(palette, literals, reserved);
    return palette;
}

void palette_add_own(color_tally *palette, const GPtrArray *sheets, work_cache *cache) {
    g_auto(color_needs) needs = needs_new();
    needs_add(&needs, sheets, UINT32_MAX);
    add_needs(palette, &needs, free_slots(palette), cache);
}

static int compare_commonest_first(const void *first, const void *second) {
    const art_color *a = first, *b = second;
    if (a->pixels != b->pixels) return a->pixels > b->pixels ? -1 : 1;
    return (a->argb > b->argb) - (a->argb < b->argb);
}

/* The commonest opaque or translucent colours. Their weights are coarse, so that a small edit to a
 * sprite seldom changes the palette. */
static GArray *commonest(const GPtrArray *sheets, bool opaque) {
    g_autoptr(color_tally) tally = tally_new();
    for (guint s = 0; s < sheets->len; s++) {
        const art_sheet *sheet = sheets->pdata[s];
        for (uint32_t i = 0; i < sheet->colors->len; i++) {
            art_color color = art_color_at(sheet, i);
            if (color.argb && (color.argb >> 24 == PH_OPAQUE) == opaque)
                tally_add(tally, color.argb, color.pixels);
        }
    }
    GArray *colors = g_array_new(false, false, sizeof(art_color));
    for (uint32_t i = 0; i < tally->count; i++) {
        art_color color = {tally->colors[i], 1U << g_bit_storage(tally->weights[i]) / 2};
        g_array_append_val(colors, color);
    }
    g_array_sort(colors, compare_commonest_first);
    return g_array_set_size(colors, MIN(colors->len, BLEND_SAMPLES));
}

static uint32_t blend(uint32_t over, uint32_t under, uint32_t opacity) {
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8)
        rgb |=
            ((over >> shift & 255) * opacity + (under >> shift & 255) * (255 - opacity) + 127) / 255
            << shift;
    return rgb;
}

/* Adds each of `over` on each of `under`, at its own opacity or, if it is opaque, at a half. */
static void add_pairs(color_tally *palette, const GArray *over, const GArray *under,
                      work_cache *cache) {
    g_autoptr(color_tally) blends = tally_new();
    for (guint i = 0; i < over->len; i++)
        for (guint j = 0; j < under->len; j++) {
            art_color a = g_array_index(over, art_color, i), b = g_array_index(under, art_color, j);
            uint32_t opacity = a.argb >> 24 == PH_OPAQUE ? 128 : a.argb >> 24;
            tally_add(blends, blend(a.argb, b.argb, opacity), (uint64_t)a.pixels * b.pixels);
        }
    reduce_into(palette, blends, free_slots(palette), cache);
}

void palette_add_modes(color_tally *palette, const GPtrArray *sheets, const GArray *literals,
                       unsigned modes, work_cache *cache) {
    if (!modes || free_slots(palette) < 2) return;
    g_autoptr(GArray) under = commonest(sheets, true);
    for (guint i = 0; i < MIN(literals->len, BLEND_SAMPLES); i++)
        g_array_append_val(under, ((art_color){PH_RGB(g_array_index(literals, uint32_t, i)), 64}));
    g_autoptr(GArray) over = g_array_append_vals(commonest(sheets, false), under->data, under->len);
    g_autoptr(color_tally) results = tally_new();
    for (ph_rgba_op op = PH_OP_ADD; op <= PH_OP_SCREEN; op++)
        for (guint i = 0; modes >> op & 1 && i < over->len * under->len; i++) {
            art_color a = g_array_index(over, art_color, i / under->len);
            art_color b = g_array_index(under, art_color, i % under->len);
            tally_add(results, ph_rgba_combine(op, ph_premultiply(a.argb), b.argb) & 0xffffff,
                      (uint64_t)a.pixels * b.pixels);
        }
    reduce_into(palette, results, free_slots(palette) / 2, cache);
}

/* Shades are made for so many ambient colours, and as many lights. */
enum { LIGHT_SAMPLES = 8 };

/* Most of a lit screen is dark, so the weaker the light, the more it counts. */
static void add_shades(color_tally *shades, const GArray *art, uint32_t ambient, uint32_t light) {
    for (uint32_t eighths = 0; eighths <= 8; eighths++) {
        uint32_t level = ph_rgba_add(ambient, blend(light, 0, eighths * 255 / 8));
        for (guint i = 0; i < art->len; i++) {
            art_color color = g_array_index(art, art_color, i);
            tally_add(shades, ph_rgba_multiply(color.argb, level),
                      (uint64_t)color.pixels * (eighths ? 12 - eighths : 48));
        }
    }
}

void palette_add_shades(color_tally *palette, const GPtrArray *sheets, const color_tally *ambients,
                        const color_tally *lights, work_cache *cache) {
    if (ambients->count == 0 || free_slots(palette) == 0) return;
    g_autoptr(GArray) art = commonest(sheets, true);
    g_autoptr(color_tally) shades = tally_new();
    for (uint32_t i = 0; i < MIN(ambients->count, LIGHT_SAMPLES); i++) {
        add_shades(shades, art, ambients->colors[i], 0xffffff);
        for (uint32_t j = 0; j < MIN(lights->count, LIGHT_SAMPLES); j++)
            add_shades(shades, art, ambients->colors[i], lights->colors[j]);
    }
    reduce_into(palette, shades, free_slots(palette) * 7 / 8, cache);
}

void palette_add_blends(color_tally *palette, const GPtrArray *sheets, work_cache *cache) {
    if (free_slots(palette) == 0) return;
    g_autoptr(GArray) opaque = commonest(sheets, true);
    g_autoptr(GArray) translucent = commonest(sheets, false);
    add_pairs(palette, translucent, opaque, cache);
    /* Shadows and highlights that the game draws. */
    const art_color plain[] = {{PH_BLACK, 256}, {PH_WHITE, 64}};
    g_array_append_vals(opaque, plain, G_N_ELEMENTS(plain));
    add_pairs(palette, opaque, opaque, cache);
}

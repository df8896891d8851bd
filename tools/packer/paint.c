#include "packer/paint.h"

#include "common/parallel.h"
#include "packer/palette.h"
#include "packer/reduce.h"

#include <stdlib.h>
#include <string.h>

/* A backdrop with fewer colours than this is drawn art, which dithering would spoil. */
enum { DITHERED_COLORS = 512 };

/* The colours and opacities that sheets are mapped to. */
typedef struct color_map {
    color_tally *palette;
    encode_opacities opacities;
    unsigned blend_modes;
} color_map;

typedef struct color_changes {
    uint32_t colors, changed;
    int furthest; /* in one channel */
    bool rounded_opacity;
} color_changes;

static int furthest_channel(uint32_t a, uint32_t b) {
    int furthest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        furthest = MAX(furthest, gap);
    }
    return furthest;
}

/* Fills in a slot and an opacity for each of the sheet's colours. */
static color_changes match_colors(const art_sheet *sheet, const color_map *map, uint8_t *slots,
                                  uint8_t *opacities) {
    color_changes changes = {0};
    for (uint32_t i = 0; i < sheet->colors->len; i++) {
        uint32_t argb = art_color_at(sheet, i).argb, rgb = argb & 0xffffff;
        opacities[i] = encode_opacity_nearest(&map->opacities, (uint8_t)(argb >> 24));
        changes.rounded_opacity =
            changes.rounded_opacity || abs(opacities[i] - (int)(argb >> 24)) > 1;
        slots[i] = opacities[i] ? reduce_nearest(map->palette, rgb) : 0;
        if (!slots[i]) continue;
        int gap = furthest_channel(rgb, map->palette->colors[slots[i] - 1]);
        changes.colors++;
        changes.changed += gap > 0;
        changes.furthest = MAX(changes.furthest, gap);
    }
    return changes;
}

static void dither(const art_sheet *sheet, const color_tally *palette, uint8_t *slots) {
    ph_rect area = g_array_index(sheet->frames, art_frame, 0).area;
    g_autofree rgba *pixels = art_pixels(sheet);
    g_autofree uint8_t *dithered = g_malloc(sheet->pixels->len);
    for (guint i = 0; i < sheet->pixels->len; i++) pixels[i].a = PH_OPAQUE;
    reduce_dither(palette, &(rgba_picture){area.width, area.height, pixels}, dithered);
    for (guint i = 0; i < sheet->pixels->len; i++)
        if (slots[i]) slots[i] = dithered[i];
}

/* In 256 colours from `slots` and any `alpha`, or else in full colour. */
static GBytes *encode_sheet(const art_sheet *sheet, bool full_color, const uint8_t *slots,
                            const uint8_t *alpha) {
    g_autofree ph_color *colors = full_color ? art_colors(sheet) : NULL;
    g_autofree encode_frame *frames = g_new(encode_frame, sheet->frames->len);
    for (guint i = 0; i < sheet->frames->len; i++) {
        const art_frame *frame = &g_array_index(sheet->frames, art_frame, i);
        bool blank = frame->area.width == 0 || frame->area.height == 0;
        frames[i] =
            (encode_frame){.width = frame->width,
                           .height = frame->height,
                           .area = frame->area,
                           .pixels = blank || !colors ? NULL : colors + frame->first_pixel,
                           .slots = blank || !slots ? NULL : slots + frame->first_pixel,
                           .alpha = blank || !alpha ? NULL : alpha + frame->first_pixel,
                           .has_pivot = true,
                           .pivot = frame->pivot,
                           .shapes = frame->shape_count ? &g_array_index(sheet->shapes, ph_shape,
                                                                         frame->first_shape)
                                                        : NULL,
                           .shape_count = (int)frame->shape_count};
    }
    g_autofree encode_clip *clips = g_new(encode_clip, sheet->clips->len);
    for (guint i = 0; i < sheet->clips->len; i++) {
        const art_clip *clip = &g_array_index(sheet->clips, art_clip, i);
        clips[i] =
            (encode_clip){clip->id, &g_array_index(sheet->steps, ph_clip_step, clip->first_step),
                          (int)clip->step_count, clip->loop_to};
    }
    return encode_sprite(&(encode_sprite_input){frames, (int)sheet->frames->len, clips,
                                                (int)sheet->clips->len, sheet->middle, full_color});
}

/* Adds the sheet's pixels to `weights` by opacity, and gives whether any is translucent. */
static bool weigh_opacities(const art_sheet *sheet, uint64_t weights[PH_OPAQUE + 1]) {
    bool translucent = false;
    for (uint32_t i = 0; i < sheet->colors->len; i++) {
        art_color color = art_color_at(sheet, i);
        if (weights) weights[color.argb >> 24] += color.pixels;
        translucent = translucent || (color.argb && color.argb >> 24 != PH_OPAQUE);
    }
    return translucent;
}

static void paint_sheet(const art_sheet *sheet, const color_map *map, finished_work *work) {
    uint8_t *slot_of = g_malloc(sheet->colors->len);
    uint8_t *opacity_of = g_malloc(sheet->colors->len);
    color_changes changes = match_colors(sheet, map, slot_of, opacity_of);
    g_autofree uint8_t *slots = g_malloc(sheet->pixels->len);
    g_autofree uint8_t *alpha = weigh_opacities(sheet, NULL) ? g_malloc(sheet->pixels->len) : NULL;
    art_map(sheet, slot_of, slots);
    if (alpha) art_map(sheet, opacity_of, alpha);
    g_free(slot_of);
    g_free(opacity_of);
    bool dithered = sheet->backdrop && changes.changed && changes.colors >= DITHERED_COLORS;
    if (dithered) dither(sheet, map->palette, slots);
    finished_add(work, sheet->spelling, sheet->part, PH_CHUNK_SPRITE,
                 encode_sheet(sheet, false, slots, alpha));

    if (changes.changed)
        g_ptr_array_add(work->warnings,
                        g_strdup_printf("%s: %u of its %u colours changed to fit the palette, by "
                                        "up to %d in 255%s",
                                        sheet->path, changes.changed, changes.colors,
                                        changes.furthest, dithered ? ", and it is dithered" : ""));
    if (changes.rounded_opacity)
        g_ptr_array_add(work->warnings,
                        g_strdup_printf("%s: its translucent pixels are rounded to %d opacities",
                                        sheet->path, map->opacities.count));
}

static void describe_table(archive *file, void *table) {
    archive_block(file, table);
}

static void add_palette(const char *spelling, const color_map *map, work_cache *cache,
                        finished_work *work) {
    ph_palette stored = encode_palette_start();
    stored.count = map->palette->count + 1;
    memcpy(stored.colors + 1, map->palette->colors, map->palette->count * sizeof(uint32_t));
    finished_add(work, spelling, PH_PALETTE_PART, PH_CHUNK_PALETTE,
                 g_bytes_new(&stored, sizeof stored));

    g_autoptr(GChecksum) key = cache_key(cache, "blends");
    cache_key_add(key, &stored, sizeof stored);
    cache_key_add(key, map->opacities.values, (size_t)map->opacities.count);
    cache_key_add(key, &map->blend_modes, sizeof map->blend_modes);
    GBytes *tables = NULL;
    if (!cache_load(cache, key, describe_table, &tables)) {
        tables = encode_blends(&stored, &map->opacities, map->blend_modes);
        cache_store(cache, key, describe_table, &tables);
    }
    finished_add(work, spelling, PH_BLEND_PART, PH_CHUNK_BLEND, tables);
}

static void list_sheets(const asset *owner, GPtrArray *sheets) {
    for (guint i = 0; i < owner->sheets->len; i++)
        g_ptr_array_add(sheets, &g_array_index(owner->sheets, art_sheet, i));
}

static color_tally *copy_of(const color_tally *palette) {
    color_tally *copy = tally_new();
    tally_merge(copy, palette);
    return copy;
}

static void paint_level(const paint_job *job, const asset *level, const color_map *shared,
                        finished_work *work) {
    g_autoptr(GPtrArray) sheets = g_ptr_array_new();
    list_sheets(level, sheets);
    uint64_t weights[PH_OPAQUE + 1] = {0};
    bool translucent = false;
    for (guint i = 0; i < sheets->len; i++)
        translucent |= weigh_opacities(sheets->pdata[i], weights);
    /* The sprites' opacities count as a small sprite each. */
    for (int i = 0; i < shared->opacities.count; i++) weights[shared->opacities.values[i]] += 256;

    g_autoptr(color_tally) palette = copy_of(shared->palette);
    if (!job->supplied) palette_add_level(palette, level, job->cache);
    color_map map = {palette,
                     translucent ? encode_opacities_choose(weights, PH_MAX_GAME_BLENDS)
                                 : shared->opacities,
                     shared->blend_modes};
    for (guint i = 0; i < sheets->len; i++) paint_sheet(sheets->pdata[i], &map, work);
    if (!translucent && palette->count == shared->palette->count) return;
    if (!job->supplied) palette_add_blends(palette, sheets, job->cache);
    add_palette(level->spelling, &map, job->cache, work);
}

typedef struct level_batch {
    const paint_job *job;
    const color_map *shared;
    const GPtrArray *levels;
    finished_work **results; /* one for each level */
} level_batch;

static void finish_level(int index, void *context) {
    const level_batch *batch = context;
    const paint_job *job = batch->job;
    const color_map *shared = batch->shared;
    const asset *level = batch->levels->pdata[index];
    g_autoptr(GChecksum) key = cache_key(job->cache, "level");
    for (guint i = 0; i < level->inputs->len; i++) {
        cache_key_add_text(key, level->inputs->pdata[i]);
        cache_key_add_text(key, level->digests->pdata[i]);
    }
    cache_key_add_text(key, level->path);
    cache_key_add_text(key, level->spelling);
    cache_key_add_text(key, job->supplied ? "supplied" : "chosen");
    cache_key_add(key, shared->palette->colors, shared->palette->count * sizeof(uint32_t));
    cache_key_add(key, shared->opacities.values, (size_t)shared->opacities.count);
    cache_key_add(key, &shared->blend_modes, sizeof shared->blend_modes);
    finished_work *work = batch->results[index] = finished_new();
    if (cache_load(job->cache, key, finished_describe, work)) return;
    job->before_level(level->path, job->context);
    paint_level(job, level, shared, work);
    cache_store(job->cache, key, finished_describe, work);
}

/* One new colour in a sprite has every level painted again, so they are painted side by side. */
static void deliver_levels(const paint_job *job, const GPtrArray *levels, const color_map *shared) {
    g_autofree finished_work **results = g_new(finished_work *, levels->len);
    parallel_each((int)levels->len, finish_level, &(level_batch){job, shared, levels, results});
    for (guint i = 0; i < levels->len; i++) {
        finished_deliver(results[i], job->writer, job->warnings);
        finished_free(results[i]);
    }
}

static void warn_of_inexact_literals(const paint_job *job, const color_tally *palette) {
    for (guint i = 0; i < job->literals->len; i++) {
        uint32_t rgb = g_array_index(job->literals, uint32_t, i);
        if (tally_find(palette, rgb) >= 0) continue;
        g_ptr_array_add(job->warnings,
                        g_strdup_printf("%s: the art leaves no slot for the colour \"#%06x\", so "
                                        "it is drawn as the nearest",
                                        (const char *)job->literal_lines->pdata[i], rgb));
    }
}

static void paint_in_full_color(const paint_job *job) {
    for (guint i = 0; i < job->assets->len; i++) {
        const asset *next = job->assets->pdata[i];
        if (next->kind == ASSET_LEVEL && job->focus && job->focus != next) continue;
        for (guint n = 0; n < next->sheets->len; n++) {
            const art_sheet *sheet = &g_array_index(next->sheets, art_sheet, n);
            g_autoptr(GBytes) chunk = encode_sheet(sheet, true, NULL, NULL);
            pack_writer_add(job->writer, sheet->spelling, sheet->part, PH_CHUNK_SPRITE, chunk);
        }
    }
}

static void paint_in_256_colors(const paint_job *job) {
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    g_autoptr(GPtrArray) sheets = g_ptr_array_new();
    for (guint i = 0; i < job->assets->len; i++) {
        asset *next = job->assets->pdata[i];
        if (next->kind != ASSET_LEVEL)
            list_sheets(next, sheets);
        else if (!job->focus || job->focus == next)
            g_ptr_array_add(levels, next);
    }
    uint64_t weights[PH_OPAQUE + 1] = {0};
    for (guint i = 0; i < sheets->len; i++) weigh_opacities(sheets->pdata[i], weights);
    g_autoptr(color_tally) palette = job->supplied
                                         ? copy_of(job->supplied)
                                         : palette_share(job->assets, job->literals, job->cache);
    color_map shared = {palette, encode_opacities_choose(weights, PH_MAX_GAME_BLENDS),
                        job->blend_modes};

    g_autoptr(finished_work) work = finished_new();
    for (guint i = 0; i < sheets->len; i++) paint_sheet(sheets->pdata[i], &shared, work);
    if (job->supplied) palette_add_literals(palette, job->literals, 0);
    warn_of_inexact_literals(job, palette);
    deliver_levels(job, levels, &shared);

    /* Last, because these are the slots that levels have for their own. */
    if (!job->supplied) palette_add_blends(palette, sheets, job->cache);
    add_palette(PH_PALETTE_NAME, &shared, job->cache, work);
    finished_deliver(work, job->writer, job->warnings);
}

void paint_assets(const paint_job *job) {
    (job->full_color ? paint_in_full_color : paint_in_256_colors)(job);
}

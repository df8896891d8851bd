/* The work is planned first, as a list of the chunks that are wanted. Those that would come out the
 * same are painted once, and all are painted side by side, or taken from the cache. */
#include "packer/paint.h"

#include "common/parallel.h"
#include "packer/files.h"
#include "packer/paint_sheet.h"
#include "packer/palette.h"
#include "packer/sharing.h"
#include "packer/tile_sharing.h"

#include <string.h>

/* The most pixels of tiles that levels share. Each loads them all, and DOS compiles them. */
enum { MOST_SHARED_PIXELS = 4 << 20, MOST_SHARED_PIXELS_FOR_DOS = 40 << 10 };

/* A palette, and the areas that use it. */
typedef struct scheme {
    const GPtrArray *areas;
    color_map map;
    char *digest;             /* of the map */
    GBytes *palette, *tables; /* NULL if the common ones will do */
    GBytes *cube;             /* NULL then too, and in a game with no light */
} scheme;

typedef struct painting {
    const art_sheet *sheet;
    const scheme *colors; /* NULL in full colour */
    GChecksum *key;
    painted_sheet result;
} painting;

typedef struct wanted_chunk {
    const painting *work;
    const char *spelling;
    uint32_t part;
    const char *path; /* NULL if changes to its colours do not matter */
} wanted_chunk;

typedef struct painter {
    const paint_job *job;
    GPtrArray *paintings;
    GHashTable *by_key;
    GArray *chunks; /* of wanted_chunk */
    scheme common;
    scheme *groups;
} painter;

static void painting_free(void *data) {
    painting *old = data;
    g_checksum_free(old->key);
    g_bytes_unref(old->result.chunk);
    g_free(old);
}

static void want(painter *state, const art_sheet *sheet, const scheme *colors, wanted_chunk chunk) {
    g_autoptr(GChecksum) key =
        cache_key(state->job->cache, colors ? colors->digest : "full colour");
    art_add_to_key(sheet, key);
    chunk.work = g_hash_table_lookup(state->by_key, g_checksum_get_string(key));
    if (!chunk.work) {
        painting *work = g_new(painting, 1);
        *work = (painting){.sheet = sheet, .colors = colors, .key = g_steal_pointer(&key)};
        g_ptr_array_add(state->paintings, work);
        g_hash_table_insert(state->by_key, (char *)g_checksum_get_string(work->key), work);
        chunk.work = work;
    }
    g_array_append_val(state->chunks, chunk);
}

static void want_asset(painter *state, const asset *owner, const scheme *colors, bool warns) {
    for (guint i = 0; i < owner->sheets->len; i++) {
        const art_sheet *sheet = &g_array_index(owner->sheets, art_sheet, i);
        want(state, sheet, colors,
             (wanted_chunk){NULL, sheet->spelling, sheet->part, warns ? sheet->path : NULL});
    }
}

static bool is_shown(const paint_job *job, const area *place) {
    return !job->focus || job->focus == place->level;
}

static void want_areas(painter *state, const GPtrArray *areas, const scheme *colors) {
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    for (guint i = 0; i < areas->len; i++) {
        const area *place = areas->pdata[i];
        if (place->level && is_shown(state->job, place)) g_ptr_array_add(levels, place->level);
    }
    tiles_share(levels, state->job->for_dos ? MOST_SHARED_PIXELS_FOR_DOS : MOST_SHARED_PIXELS);
    for (guint i = 0; i < areas->len; i++) {
        const area *place = areas->pdata[i];
        if (!is_shown(state->job, place)) continue;
        g_autoptr(GPtrArray) sheets = sharing_own_sheets(place);
        for (guint n = 0; n < sheets->len; n++) {
            const art_sheet *sheet = sheets->pdata[n];
            uint32_t part = sheet->part ? sheet->part : ph_id_of(sheet->spelling);
            want(state, sheet, colors, (wanted_chunk){NULL, place->spelling, part, sheet->path});
        }
    }
}

static void paint_one(int index, void *context) {
    const painter *state = context;
    const paint_job *job = state->job;
    painting *work = state->paintings->pdata[index];
    if (cache_load(job->cache, work->key, painted_sheet_describe, &work->result)) return;
    job->before_sheet(work->sheet->path, job->context);
    work->result = paint_sheet(work->sheet, work->colors ? &work->colors->map : NULL);
    cache_store(job->cache, work->key, painted_sheet_describe, &work->result);
}

static void paint_and_deliver(painter *state) {
    parallel_each((int)state->paintings->len, paint_one, state);
    for (guint i = 0; i < state->chunks->len; i++) {
        wanted_chunk chunk = g_array_index(state->chunks, wanted_chunk, i);
        const painting *work = chunk.work;
        pack_writer_add(state->job->writer, chunk.spelling, chunk.part, PH_CHUNK_SPRITE,
                        work->result.chunk);
        if (chunk.path && work->colors)
            paint_warn(work->result.changes, chunk.path, &work->colors->map, state->job->warnings);
    }
}

static void paint_in_full_color(painter *state) {
    const paint_job *job = state->job;
    areas_make_all_common(job->areas);
    for (guint i = 0; i < job->assets->len; i++)
        if (((const asset *)job->assets->pdata[i])->kind != ASSET_LEVEL)
            want_asset(state, job->assets->pdata[i], NULL, false);
    g_autoptr(GPtrArray) areas = g_ptr_array_new();
    for (guint i = 0; i < job->areas->areas->len; i++)
        g_ptr_array_add(areas, area_at(job->areas, i));
    want_areas(state, areas, NULL);
    paint_and_deliver(state);
}

static color_tally *copy_of(const color_tally *palette) {
    color_tally *copy = tally_new();
    tally_merge(copy, palette);
    return copy;
}

static void set_map(scheme *colors, color_map map, const work_cache *cache) {
    g_autoptr(GChecksum) key = cache_key(cache, "map");
    cache_key_add(key, map.palette->colors, map.palette->count * sizeof(uint32_t));
    cache_key_add(key, map.opacities.values, (size_t)map.opacities.count);
    colors->map = map;
    colors->digest = g_strdup(g_checksum_get_string(key));
}

static void scheme_clear(scheme *old) {
    tally_free(old->map.palette);
    g_free(old->digest);
    g_bytes_unref(old->palette);
    g_bytes_unref(old->tables);
    g_bytes_unref(old->cube);
}

static void describe_tables(archive *file, void *tables) {
    archive_block(file, tables);
}

/* The slots that `palette` has free go to the colours that the sheets make when they blend,
 * and that they and the `others` that are shown with them take in the light. */
static void store_palette(const paint_job *job, scheme *colors, color_tally *palette,
                          const GPtrArray *sheets, GPtrArray *others) {
    if (!job->supplied) {
        g_ptr_array_extend(others, (GPtrArray *)sheets, NULL, NULL);
        palette_add_shades(palette, others, job->ambient_colors, job->light_colors, job->cache);
        palette_add_modes(palette, sheets, job->literals, job->blend_modes, job->cache);
        palette_add_blends(palette, sheets, job->cache);
    }
    ph_palette stored = encode_palette_start();
    stored.count = palette->count + 1;
    memcpy(stored.colors + 1, palette->colors, palette->count * sizeof(uint32_t));
    colors->palette = g_bytes_new(&stored, sizeof stored);
    if (job->ambient_colors->count) colors->cube = encode_color_cube(&stored);

    const encode_opacities *opacities = &colors->map.opacities;
    g_autoptr(GChecksum) key = cache_key(job->cache, "blends");
    cache_key_add(key, &stored, sizeof stored);
    cache_key_add(key, opacities->values, (size_t)opacities->count);
    cache_key_add(key, &job->blend_modes, sizeof job->blend_modes);
    if (cache_load(job->cache, key, describe_tables, &colors->tables)) return;
    colors->tables = encode_blends(&stored, opacities, job->blend_modes);
    cache_store(job->cache, key, describe_tables, &colors->tables);
}

static void deliver_palette(const paint_job *job, const scheme *colors, const char *spelling) {
    if (!colors->palette) return;
    pack_writer_add(job->writer, spelling, PH_PALETTE_PART, PH_CHUNK_PALETTE, colors->palette);
    pack_writer_add(job->writer, spelling, PH_BLEND_PART, PH_CHUNK_BLEND, colors->tables);
    if (colors->cube)
        pack_writer_add(job->writer, spelling, PH_CUBE_PART, PH_CHUNK_CUBE, colors->cube);
}

/* A sheet that several areas have counts once, so that adding a level seldom changes a palette. */
static GPtrArray *sheets_of_group(const GPtrArray *areas, const work_cache *cache) {
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GHashTable) seen = texts_set_new();
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < areas->len; i++) {
        g_autoptr(GPtrArray) sheets = sharing_own_sheets(areas->pdata[i]);
        for (guint n = 0; n < sheets->len; n++) {
            if (!g_hash_table_add(visited, sheets->pdata[n])) continue;
            g_autoptr(GChecksum) key = cache_key(cache, "sheet");
            art_add_to_key(sheets->pdata[n], key);
            if (g_hash_table_add(seen, g_strdup(g_checksum_get_string(key))))
                g_ptr_array_add(all, sheets->pdata[n]);
        }
    }
    return all;
}

static void plan_group(int index, void *context) {
    const painter *state = context;
    const paint_job *job = state->job;
    const color_map *common = &state->common.map;
    scheme *group = &state->groups[index];
    g_autoptr(GPtrArray) sheets = sheets_of_group(group->areas, job->cache);
    uint64_t weights[PH_OPAQUE + 1] = {0};
    bool translucent = false;
    for (guint i = 0; i < sheets->len; i++)
        translucent |= paint_weigh_opacities(sheets->pdata[i], weights);
    /* The common opacities count as a small sprite each. */
    for (int i = 0; i < common->opacities.count; i++) weights[common->opacities.values[i]] += 256;

    g_autoptr(color_tally) palette = copy_of(common->palette);
    if (!job->supplied) palette_add_own(palette, sheets, job->cache);
    set_map(group,
            (color_map){copy_of(palette), translucent
                                              ? encode_opacities_choose(weights, PH_MAX_GAME_BLENDS)
                                              : common->opacities},
            job->cache);
    if (job->supplied) palette_add_literals(palette, job->literals, 0);
    if (strcmp(group->digest, state->common.digest) == 0 && !translucent) return;
    g_autoptr(GPtrArray) others = sharing_common_sheets(job->areas, job->assets);
    store_palette(job, group, palette, sheets, others);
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

static void plan_common(painter *state) {
    const paint_job *job = state->job;
    if (job->focus) g_hash_table_remove(job->areas->local, job->focus);
    if (job->supplied)
        areas_make_all_common(job->areas);
    else
        sharing_make_common(job->areas, job->assets, job->literals);
    g_autoptr(GPtrArray) sheets = sharing_common_sheets(job->areas, job->assets);
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < job->areas->areas->len; i++)
        g_ptr_array_add(own, sharing_own_sheets(area_at(job->areas, i)));
    uint64_t weights[PH_OPAQUE + 1] = {0};
    for (guint i = 0; i < sheets->len; i++) paint_weigh_opacities(sheets->pdata[i], weights);
    g_autoptr(color_tally) palette = job->supplied
                                         ? copy_of(job->supplied)
                                         : palette_share(sheets, own, job->literals, job->cache);
    if (job->supplied) palette_add_literals(palette, job->literals, 0);
    warn_of_inexact_literals(job, palette);
    set_map(&state->common,
            (color_map){copy_of(job->supplied ? job->supplied : palette),
                        encode_opacities_choose(weights, PH_MAX_GAME_BLENDS)},
            job->cache);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < own->len; i++) g_ptr_array_extend(others, own->pdata[i], NULL, NULL);
    store_palette(job, &state->common, palette, sheets, others);
}

static bool any_is_shown(const paint_job *job, const GPtrArray *areas) {
    for (guint i = 0; i < areas->len; i++)
        if (is_shown(job, areas->pdata[i])) return true;
    return false;
}

static void paint_in_256_colors(painter *state) {
    const paint_job *job = state->job;
    plan_common(state);
    g_autoptr(GPtrArray) groups =
        sharing_groups(job->areas, state->common.map.palette, job->supplied);
    g_autofree scheme *schemes = state->groups = g_new0(scheme, groups->len);
    int count = 0;
    for (guint i = 0; i < groups->len; i++)
        if (any_is_shown(job, groups->pdata[i])) schemes[count++].areas = groups->pdata[i];
    parallel_each(count, plan_group, state);

    for (guint i = 0; i < job->assets->len; i++) {
        const asset *next = job->assets->pdata[i];
        if (next->kind != ASSET_LEVEL)
            want_asset(state, next, &state->common,
                       !g_hash_table_contains(job->areas->local, next));
    }
    for (int i = 0; i < count; i++) want_areas(state, schemes[i].areas, &schemes[i]);
    paint_and_deliver(state);

    deliver_palette(job, &state->common, PH_PALETTE_NAME);
    for (int i = 0; i < count; i++) {
        for (guint n = 0; n < schemes[i].areas->len; n++)
            deliver_palette(job, &schemes[i], ((const area *)schemes[i].areas->pdata[n])->spelling);
        scheme_clear(&schemes[i]);
    }
    scheme_clear(&state->common);
}

void paint_assets(const paint_job *job) {
    g_autoptr(GPtrArray) paintings = g_ptr_array_new_with_free_func(painting_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) chunks = g_array_new(false, false, sizeof(wanted_chunk));
    painter state = {.job = job, .paintings = paintings, .by_key = by_key, .chunks = chunks};
    (job->full_color ? paint_in_full_color : paint_in_256_colors)(&state);
}

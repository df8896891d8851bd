#include "packer/tile_sharing.h"

/* The frames that several levels are to share. */
typedef struct tile_pool {
    GHashTable *numbers; /* each frame's number plus one, by its hash */
    size_t pixels;
    GPtrArray *levels;
} tile_pool;

static void pool_free(void *data) {
    tile_pool *pool = data;
    g_hash_table_unref(pool->numbers);
    g_ptr_array_unref(pool->levels);
    g_free(pool);
}

static art_sheet *tiles_of(const asset *level) {
    for (guint i = 0; i < level->sheets->len; i++)
        if (g_array_index(level->sheets, art_sheet, i).part == PH_LEVEL_FIRST_ART)
            return &g_array_index(level->sheets, art_sheet, i);
    return NULL;
}

static const art_frame *frame_at(const art_sheet *sheet, guint index) {
    return &g_array_index(sheet->frames, art_frame, index);
}

static size_t pixels_of(const art_frame *frame) {
    return (size_t)frame->area.width * (size_t)frame->area.height;
}

/* The pool that has most of the sheet already, and room for the rest; or NULL. */
static tile_pool *best_pool(const GPtrArray *pools, const art_sheet *sheet, size_t most_pixels) {
    tile_pool *best = NULL;
    size_t most_shared = 0;
    for (guint i = 0; i < pools->len; i++) {
        tile_pool *pool = pools->pdata[i];
        size_t shared = 0, added = 0;
        for (guint n = 0; n < sheet->frames->len; n++) {
            const art_frame *frame = frame_at(sheet, n);
            *(g_hash_table_contains(pool->numbers, &frame->hash) ? &shared : &added) +=
                pixels_of(frame);
        }
        bool fits = (added == 0 || pool->pixels + added <= most_pixels) &&
                    g_hash_table_size(pool->numbers) + sheet->frames->len < PH_NO_FRAME;
        if (!fits || shared <= most_shared) continue;
        best = pool;
        most_shared = shared;
    }
    return best;
}

static void join(tile_pool *pool, asset *level) {
    const art_sheet *sheet = tiles_of(level);
    for (guint i = 0; i < sheet->frames->len; i++) {
        const art_frame *frame = frame_at(sheet, i);
        if (g_hash_table_contains(pool->numbers, &frame->hash)) continue;
        g_hash_table_insert(pool->numbers, g_memdup2(&frame->hash, sizeof frame->hash),
                            GUINT_TO_POINTER(g_hash_table_size(pool->numbers) + 1));
        pool->pixels += pixels_of(frame);
    }
    g_ptr_array_add(pool->levels, level);
}

static uint32_t number_in(const tile_pool *pool, const art_sheet *sheet, uint32_t frame) {
    if (frame >= sheet->frames->len) return PH_NO_FRAME;
    return GPOINTER_TO_UINT(g_hash_table_lookup(pool->numbers, &frame_at(sheet, frame)->hash)) - 1;
}

static void renumber(const tile_pool *pool, asset *level) {
    const art_sheet *sheet = tiles_of(level);
    size_t size = 0;
    uint8_t *chunk = g_bytes_unref_to_data(asset_level_copy(level), &size);
    ph_level_data tables = {0};
    ph_level_find_tables(&tables, chunk, (uint32_t)size);
    for (uint32_t i = 0; i < tables.header.count.frames; i++)
        tables.frames[i] = (uint16_t)number_in(pool, sheet, tables.frames[i]);
    for (uint32_t i = 0; i < tables.header.count.steps; i++)
        tables.steps[i].frame = number_in(pool, sheet, tables.steps[i].frame);
    asset_level_replace(level, g_bytes_new_take(chunk, size));
}

static void merge(const tile_pool *pool) {
    g_autoptr(GArray) holder = g_array_set_size(art_sheets_new(), 1);
    art_sheet *merged = &g_array_index(holder, art_sheet, 0);
    art_begin(merged, "", "", PH_LEVEL_FIRST_ART);
    for (guint i = 0; i < pool->levels->len; i++) {
        const art_sheet *sheet = tiles_of(pool->levels->pdata[i]);
        for (guint n = 0; n < sheet->frames->len; n++)
            if (number_in(pool, sheet, n) == merged->frames->len)
                art_copy_frame(merged, sheet, frame_at(sheet, n));
    }
    art_end(merged);
    for (guint i = 0; i < pool->levels->len; i++) {
        renumber(pool, pool->levels->pdata[i]);
        art_share(tiles_of(pool->levels->pdata[i]), merged);
    }
}

void tiles_share(const GPtrArray *levels, size_t most_pixels) {
    g_autoptr(GPtrArray) pools = g_ptr_array_new_with_free_func(pool_free);
    for (guint i = 0; i < levels->len; i++) {
        const art_sheet *sheet = tiles_of(levels->pdata[i]);
        if (!sheet) continue;
        tile_pool *pool = best_pool(pools, sheet, most_pixels);
        if (!pool) {
            pool = g_new(tile_pool, 1);
            *pool = (tile_pool){g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL), 0,
                                g_ptr_array_new()};
            g_ptr_array_add(pools, pool);
        }
        join(pool, levels->pdata[i]);
    }
    for (guint i = 0; i < pools->len; i++)
        if (((const tile_pool *)pools->pdata[i])->levels->len > 1) merge(pools->pdata[i]);
}

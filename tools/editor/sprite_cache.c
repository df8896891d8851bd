#include "editor/sprite_cache.h"

#include "editor/ui.h"
#include "encode/encode.h"
#include "gfx/frame.h"
#include "packer/palette.h"
#include "packer/reduce.h"

enum { ROUGH_BITS = 6, BACKDROP_SLOTS = 96, PHOTO_COLORS = 1024, SAMPLES = 30000, RECENT = 4093 };

struct sprite_cache {
    document *level;
    unsigned refreshed;
    GPtrArray *sharp, *backdrops; /* the pictures that the palette was made for */
    color_tally *palette;
    ph_blend_table *blends;
    GHashTable *sprites; /* by a text that tells the picture, or the tile and its flips */
    struct {
        uint32_t gid;
        cached_sprite *sprite;
    } recent[RECENT]; /* so that most cells cost one comparison */
    uint8_t rough[1 << 3 * ROUGH_BITS];
};

static void cached_sprite_free(void *data) {
    cached_sprite *shown = data;
    if (!shown) return;
    for (int i = 0; i < HALVINGS; i++) g_bytes_unref(shown->chunks[i]);
    picture_unref(shown->picture);
    g_free(shown);
}

sprite_cache *sprite_cache_new(void) {
    sprite_cache *cache = g_new0(sprite_cache, 1);
    cache->sharp = g_ptr_array_new_with_free_func((GDestroyNotify)picture_unref);
    cache->backdrops = g_ptr_array_new_with_free_func((GDestroyNotify)picture_unref);
    cache->sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cached_sprite_free);
    return cache;
}

void sprite_cache_free(sprite_cache *cache) {
    ph_palette_use(&(ph_palette){.count = 1}, NULL, 0);
    g_ptr_array_unref(cache->sharp);
    g_ptr_array_unref(cache->backdrops);
    g_hash_table_unref(cache->sprites);
    if (cache->palette) tally_free(cache->palette);
    g_free(cache->blends);
    g_free(cache);
}

static uint32_t rgb_of(rgba pixel) {
    return (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

/* A large picture is sampled, at a step that does not keep to its columns. */
static void count_colors(color_tally *tally, const rgba_picture *picture, size_t samples) {
    size_t count = (size_t)picture->width * (size_t)picture->height, step = count / samples | 1;
    for (size_t i = 0; i < count; i += step)
        if (picture->pixels[i].a) tally_add(tally, rgb_of(picture->pixels[i]), step);
}

static void add_colors(color_tally *palette, const GPtrArray *pictures, size_t samples, int spare) {
    g_autoptr(color_tally) wanted = tally_new();
    g_autoptr(work_cache) no_cache = cache_open(NULL);
    for (guint i = 0; i < pictures->len; i++) count_colors(wanted, pictures->pdata[i], samples);
    reduce_into(palette, wanted, PH_SLOTS - 1 - (int)palette->count - spare, no_cache);
}

static void make_palette(sprite_cache *cache) {
    static const ph_color own[] = {UI_COLORS};
    enum { CUBE = 4, CUBE_COLORS = CUBE * CUBE * CUBE };
    if (cache->palette) tally_free(cache->palette);
    cache->palette = palette_new();
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) tally_add(cache->palette, own[i] & 0xffffff, 1);
    add_colors(cache->palette, cache->sharp, 10 * SAMPLES,
               cache->backdrops->len ? BACKDROP_SLOTS : 0);
    add_colors(cache->palette, cache->backdrops, SAMPLES, 0);
    /* What is left serves for blends and tints. */
    for (uint32_t i = 0; i < CUBE_COLORS && cache->palette->count < PH_SLOTS - 1; i++)
        tally_add(cache->palette,
                  0x202020 + 0x40 * (i / CUBE / CUBE << 16 | i / CUBE % CUBE << 8 | i % CUBE), 1);
    ph_palette palette = {.count = cache->palette->count + 1};
    memcpy(palette.colors + 1, cache->palette->colors, cache->palette->count * sizeof(uint32_t));
    encode_opacities quarters = encode_opacities_choose(NULL, 0);
    g_free(cache->blends);
    cache->blends = g_bytes_unref_to_data(encode_blends(&palette, &quarters), &(gsize){0});
    ph_palette_use(&palette, cache->blends, (size_t)quarters.count);
    memset(cache->rough, 0, sizeof cache->rough);
}

/* Gives whether it is new. */
static bool keep(GPtrArray *pictures, const rgba_picture *picture) {
    if (!picture || g_ptr_array_find(pictures, picture, NULL)) return false;
    g_ptr_array_add(pictures, picture_ref((rgba_picture *)picture));
    return true;
}

static bool gather_pictures(sprite_cache *cache, const document *level) {
    bool grew = false;
    for (guint i = 0; i < level->model->tilesets->len; i++) {
        const level_tileset *tileset = TILESET_AT(level, i);
        grew |= keep(cache->sharp, level_picture(tileset->sheet, NULL));
        for (guint n = 0; n < tileset->described->len; n++) {
            const level_tile *tile = tileset->described->pdata[n];
            grew |= keep(cache->sharp, level_picture(tile->image, NULL));
        }
    }
    ARRAY_EACH (const kind_entry, kind, level->game->kinds)
        grew |= keep(cache->sharp, kind->picture);
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        grew |= keep(cache->backdrops, level_picture(layer->image, NULL));
    return grew;
}

void sprite_cache_update(sprite_cache *cache, document *level) {
    bool recolor = !cache->palette || level != cache->level;
    if (recolor) {
        g_ptr_array_set_size(cache->sharp, 0);
        g_ptr_array_set_size(cache->backdrops, 0);
    }
    cache->level = level;
    if (level && (recolor || cache->refreshed != level->refreshed)) {
        cache->refreshed = level->refreshed;
        recolor |= gather_pictures(cache, level);
        memset(cache->recent, 0, sizeof cache->recent);
    }
    if (!recolor) return;
    make_palette(cache);
    g_hash_table_remove_all(cache->sprites);
}

/* The mean of an area, weighted by alpha. */
static rgba mean_of(const rgba_picture *picture, picture_area area) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    area = picture_overlap(area, picture_whole(picture));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            rgba pixel = picture_row(picture, y)[x];
            red += (uint64_t)pixel.r * pixel.a, green += (uint64_t)pixel.g * pixel.a;
            blue += (uint64_t)pixel.b * pixel.a, alpha += pixel.a;
        }
    if (!alpha) return (rgba){0};
    return (rgba){(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                  (uint8_t)MAX(alpha / (uint64_t)(area.width * area.height), 1)};
}

/* It takes over the reference to `picture`. */
static cached_sprite *cached_sprite_new(rgba_picture *picture) {
    cached_sprite *shown = g_new(cached_sprite, 1);
    rgba mean = mean_of(picture, picture_whole(picture));
    *shown = (cached_sprite){.picture = picture,
                             .average = mean.a ? PH_RGB(rgb_of(mean)) : 0,
                             .size = {picture->width, picture->height}};
    g_autoptr(color_tally) colors = tally_new();
    if (mean.a == PH_OPAQUE) count_colors(colors, picture, SAMPLES);
    shown->is_photo = colors->count >= PHOTO_COLORS;
    return shown;
}

cached_sprite *sprite_cache_picture(sprite_cache *cache, const rgba_picture *picture) {
    if (!picture) return NULL;
    g_autofree char *key = g_strdup_printf("%p", (const void *)picture);
    cached_sprite *shown = g_hash_table_lookup(cache->sprites, key);
    if (shown) return shown;
    shown = cached_sprite_new(picture_ref((rgba_picture *)picture));
    g_hash_table_insert(cache->sprites, g_steal_pointer(&key), shown);
    return shown;
}

static cached_sprite *cached_sprite_of_tile(const document *level, const level_tile *tile,
                                            uint32_t flips) {
    if (tile->frames)
        tile = level_tile_in(tile->tileset, g_array_index(tile->frames, level_tile_frame, 0).id);
    g_autoptr(rgba_picture) plain = level_tile_picture(tile, NULL);
    if (!plain) return NULL;
    cached_sprite *shown =
        cached_sprite_new(picture_turn(plain, (flips & CELL_FLIP_X ? PICTURE_FLIP_X : 0U) |
                                                  (flips & CELL_FLIP_Y ? PICTURE_FLIP_Y : 0U) |
                                                  (flips & CELL_SWAP_XY ? PICTURE_SWAP_AXES : 0U)));
    level_box box = placement_bounds(cell_placement(level->model, tile, flips), tile);
    shown->offset = (level_point){box.left, box.top};
    shown->size = (level_point){box.right - box.left, box.bottom - box.top};
    shown->fills_cell = box.left == 0 && box.top == 0 &&
                        shown->picture->width == level->model->tile_width &&
                        shown->picture->height == level->model->tile_height;
    return shown;
}

cached_sprite *sprite_cache_tile(sprite_cache *cache, const level_tile *tile, uint32_t flips) {
    if (!tile) return NULL;
    g_autofree char *key = g_strdup_printf("%p %p %u %u", tile->tileset->source.handle,
                                           (void *)tile->tileset->sheet, tile->id, flips);
    void *shown = NULL;
    if (!g_hash_table_lookup_extended(cache->sprites, key, NULL, &shown)) {
        shown = cached_sprite_of_tile(cache->level, tile, flips);
        g_hash_table_insert(cache->sprites, g_steal_pointer(&key), shown);
    }
    return shown;
}

cached_sprite *sprite_cache_gid(sprite_cache *cache, uint32_t gid) {
    __auto_type recent = &cache->recent[gid % RECENT];
    if (recent->gid != gid)
        recent->sprite =
            sprite_cache_tile(cache, level_tile_of(cache->level->model, gid), gid & CELL_FLAGS);
    recent->gid = gid;
    return recent->sprite;
}

static uint8_t slot_of(sprite_cache *cache, rgba pixel) {
    enum { DROP = 8 - ROUGH_BITS };
    int exact = tally_find(cache->palette, rgb_of(pixel));
    if (exact >= 0) return (uint8_t)(exact + 1);
    uint8_t *slot = &cache->rough[(pixel.r >> DROP << ROUGH_BITS | pixel.g >> DROP) << ROUGH_BITS |
                                  pixel.b >> DROP];
    if (!*slot) *slot = reduce_nearest(cache->palette, rgb_of(pixel));
    return *slot;
}

static GBytes *encode(sprite_cache *cache, const cached_sprite *shown, int halvings) {
    const rgba_picture *whole = shown->picture;
    int step = 1 << halvings;
    int width = (whole->width + step - 1) / step, height = (whole->height + step - 1) / step;
    uint8_t *slots = g_malloc0(2 * (size_t)width * (size_t)height), *alpha = slots + width * height;
    bool dithers = shown->is_photo && !halvings;
    if (dithers) reduce_dither(cache->palette, whole, slots);
    encode_opacities quarters = encode_opacities_choose(NULL, 0);
    for (int y = 0, i = 0; !dithers && y < height; y++)
        for (int x = 0; x < width; x++, i++) {
            rgba pixel = halvings ? mean_of(whole, (picture_area){x * step, y * step, step, step})
                                  : picture_row(whole, y)[x];
            alpha[i] = encode_opacity_nearest(&quarters, pixel.a);
            slots[i] = alpha[i] ? slot_of(cache, pixel) : 0;
        }
    encode_frame frame = {.width = width,
                          .height = height,
                          .slots = slots,
                          .alpha = dithers ? NULL : alpha,
                          .has_pivot = true};
    GBytes *chunk = encode_sprite(&(encode_sprite_input){.frames = &frame, .frame_count = 1});
    g_free(slots);
    return chunk;
}

static ph_fix fix_of(double scale) {
    return (ph_fix)lround(CLAMP(scale, 1.0 / 256, 256) * PH_ONE);
}

void sprite_cache_draw(sprite_cache *cache, cached_sprite *shown, ph_point at, level_point scale,
                       ph_sprite_style style) {
    if (!shown || !shown->average || ph_area_is_empty(ph_screen.clip)) return;
    int halvings = 0;
    for (; MAX(scale.x, scale.y) <= 0.5 && halvings < HALVINGS - 1; halvings++)
        scale.x *= 2, scale.y *= 2;
    ph_sprite *sprite = &shown->sprites[halvings];
    if (!shown->chunks[halvings]) {
        GBytes *chunk = shown->chunks[halvings] = encode(cache, shown, halvings);
        if (!ph_sprite_parse(sprite, g_bytes_get_data(chunk, NULL),
                             (uint32_t)g_bytes_get_size(chunk)))
            g_error("the engine cannot read a sprite that was just encoded");
    }
    if (scale.x != 1 || scale.y != 1) style.stretch = (ph_vec2){fix_of(scale.x), fix_of(scale.y)};
    ph_frame_draw_styled(sprite, 0, at, &style);
}

ph_rect sprite_cache_draw_fitted(sprite_cache *cache, cached_sprite *shown, ph_rect rect,
                                 int most) {
    if (!shown) return rect;
    double width = shown->picture->width, height = shown->picture->height;
    double scale = MIN(rect.width / width, rect.height / height);
    if (scale > 1) scale = MIN(floor(scale), most);
    ph_point at = {rect.x + (int)(rect.width - width * scale) / 2,
                   rect.y + (int)(rect.height - height * scale) / 2};
    sprite_cache_draw(cache, shown, at, (level_point){scale, scale}, (ph_sprite_style){0});
    return (ph_rect){at.x, at.y, (int)(width * scale), (int)(height * scale)};
}

#include "editor/sprite_cache.h"

#include "encode/encode.h"

enum { RECENT = 4093 };

struct sprite_cache {
    document *level;
    unsigned refreshed;
    GPtrArray *pictures; /* The level's, kept so that no other picture can take one's address. */
    GHashTable *sprites; /* by a text that tells the picture, or the tile and its flips */
    struct {
        uint32_t gid;
        cached_sprite *sprite;
    } recent[RECENT]; /* so that most cells cost one comparison */
};

static void cached_sprite_free(void *data) {
    cached_sprite *shown = data;
    if (!shown) return;
    for (int i = 0; i < HALVINGS; i++) {
        g_bytes_unref(shown->sizes[i].chunk);
        g_free(shown->sizes[i].unpacked);
    }
    picture_unref(shown->picture);
    g_free(shown);
}

sprite_cache *sprite_cache_new(void) {
    sprite_cache *cache = g_new0(sprite_cache, 1);
    cache->pictures = g_ptr_array_new_with_free_func((GDestroyNotify)picture_unref);
    cache->sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cached_sprite_free);
    return cache;
}

void sprite_cache_free(sprite_cache *cache) {
    g_ptr_array_unref(cache->pictures);
    g_hash_table_unref(cache->sprites);
    g_free(cache);
}

static uint32_t rgb_of(rgba pixel) {
    return (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

/* Gives whether it is new. */
static bool keep(sprite_cache *cache, const rgba_picture *picture) {
    if (!picture || g_ptr_array_find(cache->pictures, picture, NULL)) return false;
    g_ptr_array_add(cache->pictures, picture_ref((rgba_picture *)picture));
    return true;
}

static bool gather_pictures(sprite_cache *cache, const document *level) {
    bool grew = false;
    for (guint i = 0; i < level->model->tilesets->len; i++) {
        const level_tileset *tileset = TILESET_AT(level, i);
        grew |= keep(cache, level_picture(tileset->sheet, NULL));
        for (guint n = 0; n < tileset->described->len; n++) {
            const level_tile *tile = tileset->described->pdata[n];
            grew |= keep(cache, level_picture(tile->image, NULL));
        }
    }
    return grew;
}

void sprite_cache_update(sprite_cache *cache, document *level) {
    bool stale = level != cache->level;
    if (stale) g_ptr_array_set_size(cache->pictures, 0);
    cache->level = level;
    if (level && (stale || cache->refreshed != level->refreshed)) {
        cache->refreshed = level->refreshed;
        stale |= gather_pictures(cache, level);
        memset(cache->recent, 0, sizeof cache->recent);
    }
    if (stale) g_hash_table_remove_all(cache->sprites);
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

static GBytes *encode(const rgba_picture *whole, int halvings) {
    int step = 1 << halvings;
    int width = (whole->width + step - 1) / step, height = (whole->height + step - 1) / step;
    g_autofree ph_color *pixels = g_new(ph_color, (size_t)width * (size_t)height);
    for (int y = 0, i = 0; y < height; y++)
        for (int x = 0; x < width; x++, i++) {
            rgba pixel = halvings ? mean_of(whole, (picture_area){x * step, y * step, step, step})
                                  : picture_row(whole, y)[x];
            pixels[i] = (uint32_t)pixel.a << 24 | rgb_of(pixel);
        }
    encode_frame frame = {.width = width, .height = height, .pixels = pixels, .has_pivot = true};
    return encode_sprite(
        &(encode_sprite_input){.frames = &frame, .frame_count = 1, .full_color = true});
}

static void load(cached_size *size, GBytes *chunk) {
    size->chunk = chunk;
    if (!ph_sprite_parse(&size->sprite, g_bytes_get_data(chunk, NULL),
                         (uint32_t)g_bytes_get_size(chunk)))
        g_error("the engine cannot read a sprite that was just encoded");
    size_t needed = (size_t)ph_rgba_memory(size->sprite.header) + PH_ARENA_ALIGNMENT;
    ph_arena arena = ph_arena_over(size->unpacked = g_malloc(needed), needed);
    ph_rgba_prepare(&size->sprite, 1, &arena);
}

static ph_fix fix_of(double scale) {
    return (ph_fix)lround(CLAMP(scale, 1.0 / 256, 256) * PH_ONE);
}

void cached_sprite_draw(cached_sprite *shown, ph_point at, level_point scale,
                        ph_sprite_style style) {
    if (!shown || !shown->average || ph_area_is_empty(ph_screen.clip)) return;
    int halvings = 0;
    for (; MAX(scale.x, scale.y) <= 0.5 && halvings < HALVINGS - 1; halvings++)
        scale.x *= 2, scale.y *= 2;
    cached_size *size = &shown->sizes[halvings];
    if (!size->chunk) load(size, encode(shown->picture, halvings));
    if (scale.x != 1 || scale.y != 1) style.stretch = (ph_vec2){fix_of(scale.x), fix_of(scale.y)};
    ph_frame_draw_styled(&size->sprite, 0, at, &style);
}

ph_rect cached_sprite_draw_fitted(cached_sprite *shown, ph_rect rect, int most) {
    if (!shown) return rect;
    double width = shown->picture->width, height = shown->picture->height;
    double scale = MIN(rect.width / width, rect.height / height);
    if (scale > 1) scale = MIN(floor(scale), most);
    ph_point at = {rect.x + (int)(rect.width - width * scale) / 2,
                   rect.y + (int)(rect.height - height * scale) / 2};
    cached_sprite_draw(shown, at, (level_point){scale, scale}, (ph_sprite_style){0});
    return (ph_rect){at.x, at.y, (int)(width * scale), (int)(height * scale)};
}

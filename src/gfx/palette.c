#include "gfx/palette.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"
#include "gfx/rgba.h"

enum { RGB = 0xffffff };

ph_color_tables ph_colors;

void ph_palette_init(ph_palette *palette) {
    static const ph_color engine[] = PH_ENGINE_COLORS;
    *palette = (ph_palette){.count = PH_FIRST_ART_SLOT};
    for (int i = 0; i < PH_COUNT(engine); i++)
        palette->colors[PH_FIRST_ENGINE_SLOT + i] = engine[i] & RGB;
}

/* Each opacity of a mode from `below` to `above` takes the nearer one's table. */
static void share_opacities(int mode, int below, int above, const uint8_t *above_slots) {
    const uint8_t *below_slots = ph_colors.blends[mode][below];
    for (int opacity = below; opacity <= above; opacity++) {
        int nearer = ph_opacity_nearer(opacity, below, above);
        ph_colors.drawn_as[mode][opacity] = (uint8_t)nearer;
        ph_colors.blends[mode][opacity] = nearer == above ? above_slots : below_slots;
    }
}

/* False if the tables are out of order. */
static bool use_tables(ph_blend_table *tables, size_t count) {
    size_t next = 0;
    for (int mode = 0; mode < PH_BLEND_MODES; mode++) {
        int below = 0, most = mode == PH_BLEND_NORMAL ? PH_OPAQUE - 1 : PH_OPAQUE;
        for (; next < count && tables[next].mode == mode; below = tables[next++].opacity) {
            if (tables[next].opacity <= below || tables[next].opacity > most) return false;
            for (int slot = 0; slot < PH_SLOTS; slot++) tables[next].slots[slot] = (uint8_t)slot;
            share_opacities(mode, below, tables[next].opacity, tables[next].slots);
        }
        if (below < PH_OPAQUE) share_opacities(mode, below, PH_OPAQUE, NULL);
    }
    return next == count;
}

static void use_engine_palette(void) {
    ph_colors.chunk = NULL;
    ph_fill(&ph_colors.cache, 0, sizeof ph_colors.cache);
    ph_palette_init(&ph_colors.palette);
    use_tables(NULL, 0);
}

void ph_palette_start(const ph_pack *pack) {
    uint32_t largest = 0;
    for (uint32_t i = 0; pack && i < pack->header.chunk_count; i++)
        if (pack->chunks[i].type == PH_CHUNK_BLEND && pack->chunks[i].size > largest)
            largest = pack->chunks[i].size;
    ph_fill(&ph_colors, 0, sizeof ph_colors);
    ph_colors.pack = pack;
    ph_colors.tables = ph_reserve(largest, "blend tables");
    use_engine_palette();
}

static bool load_tables(const ph_chunk *chunk) {
    size_t count = chunk->size / sizeof(ph_blend_table);
    if (chunk->type != PH_CHUNK_BLEND || chunk->size % sizeof(ph_blend_table) != 0)
        return ph_pack_damaged(ph_colors.pack, chunk);
    if (!ph_pack_read(ph_colors.pack, chunk, ph_colors.tables)) return false;
    return use_tables(ph_colors.tables, count) || ph_pack_damaged(ph_colors.pack, chunk);
}

static const ph_chunk *find_palette(ph_id id) {
    return ph_colors.pack ? ph_pack_find(ph_colors.pack, id, PH_PALETTE_PART) : NULL;
}

bool ph_palette_load(ph_level_id level) {
    const ph_chunk *chunk = find_palette(level);
    if (!chunk) chunk = find_palette(ph_id_of(PH_PALETTE_NAME));
    if (chunk == ph_colors.chunk) return true;
    use_engine_palette();
    if (!chunk) return true;

    ph_palette palette;
    if (chunk->type != PH_CHUNK_PALETTE || chunk->size != sizeof palette)
        return ph_pack_damaged(ph_colors.pack, chunk);
    if (!ph_pack_read(ph_colors.pack, chunk, &palette)) return false;
    if (palette.count < PH_FIRST_ART_SLOT || palette.count > PH_SLOTS)
        return ph_pack_damaged(ph_colors.pack, chunk);
    for (int slot = 0; slot < PH_SLOTS; slot++) palette.colors[slot] &= RGB;
    ph_colors.palette = palette;

    const ph_chunk *tables = ph_pack_find(ph_colors.pack, chunk->id, PH_BLEND_PART);
    if (tables && !load_tables(tables)) return false;
    ph_colors.chunk = chunk;
    return true;
}

const uint32_t *ph_palette_faded(ph_color fade, ph_fix amount) {
    if (amount <= 0) return ph_colors.palette.colors;
    if (!ph_colors.cache.has_faded || ph_colors.cache.fade != fade ||
        ph_colors.cache.amount != amount)
        for (int slot = 0; slot < PH_SLOTS; slot++)
            ph_colors.cache.faded[slot] = ph_color_blend(
                ph_colors.palette.colors[slot] & RGB, fade & RGB, (uint32_t)ph_min(amount, PH_ONE));
    ph_colors.cache.has_faded = true;
    ph_colors.cache.fade = fade;
    ph_colors.cache.amount = amount;
    return ph_colors.cache.faded;
}

static int32_t green_of(uint32_t rgb) {
    return (int32_t)(rgb >> 8 & 0xff);
}

static void sort_by_green(void) {
    const ph_palette *palette = &ph_colors.palette;
    uint8_t *starts = ph_colors.cache.green_starts, ends[256] = {0};
    for (uint32_t slot = 1; slot < palette->count; slot++) ends[green_of(palette->colors[slot])]++;
    for (int green = 0, start = 0; green < 256; green++) {
        starts[green] = (uint8_t)start;
        start += ends[green];
        ends[green] = starts[green];
    }
    for (uint32_t slot = 1; slot < palette->count; slot++)
        ph_colors.cache.by_green[ends[green_of(palette->colors[slot])]++] = (uint8_t)slot;
}

/* The search goes both ways from the colour's own green, until the gap in green alone is more than
 * the best distance. Of slots that are as near, it gives the first. */
static uint8_t nearest_slot(uint32_t rgb) {
    const uint8_t *slots = ph_colors.cache.by_green;
    if (!slots[0]) sort_by_green();
    uint32_t best = UINT32_MAX; /* a distance << 8 | its slot */
    for (int32_t way = 1; way >= -1; way -= 2)
        for (int32_t at = ph_colors.cache.green_starts[green_of(rgb)] - (way < 0);
             at >= 0 && slots[at]; at += way) {
            uint32_t color = ph_colors.palette.colors[slots[at]];
            int32_t gap = green_of(color) - green_of(rgb);
            if ((uint32_t)(PH_GREEN_WEIGHT * gap * gap) > best >> 8) break;
            uint32_t found = ph_color_distance(rgb, color) << 8 | slots[at];
            if (found < best) best = found;
        }
    return (uint8_t)best;
}

uint8_t ph_color_slot(ph_color color) {
    uint32_t rgb = color & RGB;
    /* Each colour has two places, so two that are drawn in turn do not keep pushing each other
     * out. */
    uint32_t *places = &ph_colors.cache.slots[(rgb * 0x9e3779b1U >> 24) * 2];
    for (int i = 0; i < 2; i++)
        if (places[i] >> 8 == rgb && (uint8_t)places[i]) return (uint8_t)places[i];
    places[1] = places[0];
    places[0] = rgb << 8 | nearest_slot(rgb);
    return (uint8_t)places[0];
}

static void build_map(uint8_t *map, const ph_sprite_style *style) {
    const ph_palette *palette = &ph_colors.palette;
    for (int slot = 0; slot < PH_SLOTS; slot++) map[slot] = (uint8_t)slot;
    for (const ph_color_swap *swap = style->remap; swap && swap->from; swap++) {
        uint32_t from = palette->colors[ph_color_slot(swap->from)];
        for (int slot = 1; slot < PH_SLOTS; slot++)
            if (palette->colors[slot] == from) map[slot] = ph_color_slot(swap->to);
    }
    for (uint32_t slot = 1; style->tint && slot < palette->count; slot++)
        map[slot] = nearest_slot(ph_rgba_multiply(palette->colors[map[slot]], style->tint));
}

const uint8_t *ph_palette_map(const ph_sprite_style *style) {
    uint8_t *flash_map = ph_colors.cache.flash_map;
    if (style->flash) {
        uint8_t slot = ph_color_slot(style->flash);
        if (flash_map[1] != slot) ph_fill(flash_map + 1, slot, PH_SLOTS - 1);
        return flash_map;
    }
    if (!style->tint && !style->remap) return NULL;

    /* The key is of the contents, since a list may be on the stack and differ each time. */
    uint32_t key = ph_hash_word(PH_HASH_START, style->tint);
    for (const ph_color_swap *swap = style->remap; swap && swap->from; swap++)
        key = ph_hash_word(ph_hash_word(key, swap->from), swap->to);
    if (key == 0) key = 1;
    for (int i = 0; i < PH_CACHED_MAPS; i++)
        if (ph_colors.cache.map_keys[i] == key) return ph_colors.cache.maps[i];
    uint32_t place = ph_colors.cache.next_map++ % PH_CACHED_MAPS;
    ph_colors.cache.map_keys[place] = key;
    build_map(ph_colors.cache.maps[place], style);
    return ph_colors.cache.maps[place];
}

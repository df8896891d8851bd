#include "world/level_data.h"

#include "base/log.h"
#include "base/memory.h"
#include "gfx/gfx.h"
#include "world/tiling.h"
#include "world/world.h"

static ph_level_data *const loaded = &ph_world.level;

static void load_places(const ph_pack *pack) {
    const ph_chunk *chunk = pack ? ph_pack_find(pack, ph_id_of(PH_PLACES_NAME), 0) : NULL;
    ph_world.places = chunk ? ph_pack_load(pack, chunk, NULL) : NULL;
    ph_world.place_count = ph_world.places ? chunk->size / sizeof *ph_world.places : 0;
}

bool ph_level_reserve(const ph_pack *pack) {
    size_t largest = 0;
    for (uint32_t i = 0; pack && i < pack->header.chunk_count; i++)
        if (pack->chunks[i].type == PH_CHUNK_LEVEL && pack->chunks[i].size > largest)
            largest = pack->chunks[i].size;
    ph_world.pack = pack;
    load_places(pack);
    *loaded = (ph_level_data){0};
    ph_world.level_memory = (ph_arena){0};
    if (largest || ph_gfx_level_memory())
        ph_world.level_memory = ph_reserve_arena(
            largest + PH_ARENA_ALIGNMENT + ph_gfx_level_memory(), "its largest level");
    return largest > 0;
}

bool ph_level_pack_has(ph_id id) {
    return ph_world.pack && ph_pack_find(ph_world.pack, id, 0);
}

ph_level_id ph_level_current(void) {
    return ph_world.scene.level.id;
}

ph_vec2 ph_level_size(void) {
    return ph_level_current() ? ph_vec(loaded->header.width, loaded->header.height)
                              : (ph_vec2){0, 0};
}

ph_vec2 ph_level_tile_size(void) {
    return ph_level_current() ? ph_vec(loaded->header.tiling.width, loaded->header.tiling.height)
                              : (ph_vec2){0, 0};
}

static bool fits(ph_span span, uint32_t count) {
    return span.first <= count && span.count <= count - span.first;
}

static bool is_between(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool is_in_reach(int32_t x, int32_t y) {
    return is_between(x, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH) &&
           is_between(y, -PH_MAX_LEVEL_REACH, PH_MAX_LEVEL_REACH);
}

static bool layer_is_valid(const ph_level_header *header, const ph_level_layer *layer) {
    if (layer->blend >= PH_BLEND_MODES || !is_in_reach(layer->x, layer->y) ||
        !is_between(layer->columns, 1, PH_MAX_LEVEL_SIDE) ||
        !is_between(layer->rows, 1, PH_MAX_LEVEL_SIDE))
        return false;
    ph_span span = {layer->first, (uint32_t)(layer->columns * layer->rows)};
    if (layer->type == PH_TILE_LAYER)
        return fits(span, header->count.cells) &&
               is_between(layer->cell_width, 1, PH_MAX_LEVEL_SIDE) &&
               is_between(layer->cell_height, 1, PH_MAX_LEVEL_SIDE) &&
               is_in_reach(layer->columns * layer->cell_width, layer->rows * layer->cell_height) &&
               is_in_reach(layer->elevation, 0);
    if (layer->type == PH_SCENERY_LAYER) return fits(span, header->count.buckets);
    return layer->type == PH_IMAGE_LAYER && ph_gfx_level_art(layer->first);
}

static bool has_odd_half(const ph_level_data *level, const ph_level_layer *even) {
    return even + 1 < level->layers + level->header.count.layers && even->type == PH_TILE_LAYER &&
           even[1].type == PH_TILE_LAYER && even[1].rows == even->rows;
}

static bool blocks_are_valid(const ph_level_data *level) {
    int32_t width = level->header.tile_width, height = level->header.tile_height;
    for (uint32_t i = 0; i < level->header.count.layers; i++) {
        width = ph_max(width, level->layers[i].cell_width);
        height = ph_max(height, level->layers[i].cell_height);
    }
    return ph_tile_blocks_valid(level->blocks, level->header.count.blocks, width, height);
}

static bool header_is_valid(const ph_level_data *level) {
    const ph_level_header *header = &level->header;
    return is_between(header->width, 1, PH_MAX_LEVEL_SIDE) &&
           is_between(header->height, 1, PH_MAX_LEVEL_SIDE) &&
           is_between(header->tile_width, 1, PH_MAX_LEVEL_SIDE) &&
           is_between(header->tile_height, 1, PH_MAX_LEVEL_SIDE) &&
           is_in_reach(header->parallax_x, header->parallax_y) &&
           (!header->background || header->background == PH_RGB(header->background)) &&
           header->count.tiles > 0 && header->count.tiles <= PH_MAX_LEVEL_TILES &&
           header->count.frames == header->count.tiles && header->file < header->count.text &&
           !level->text[header->count.text - 1] &&
           fits(header->properties, header->count.properties) &&
           ph_tiling_is_valid(&header->tiling) && blocks_are_valid(level);
}

/** Fails unless `condition` holds for each `row` of a table. */
#define CHECK_EACH(table, condition)                                                               \
    for (__auto_type row = level->table; row < level->table + header->count.table; row++)          \
        if (!(condition)) return false

static bool properties_are_valid(const ph_level_data *level) {
    const ph_level_header *header = &level->header;
    uint32_t text = header->count.text;
    CHECK_EACH(properties, row->name < text && row->text < text && row->spelling < text);
    return true;
}

static bool rows_are_valid(const ph_level_data *level) {
    const ph_level_header *header = &level->header;
    uint32_t text = header->count.text, properties = header->count.properties;
    CHECK_EACH(layers, layer_is_valid(header, row));
    CHECK_EACH(layers, !(row->flags & PH_LAYER_EVEN_HALF) || has_odd_half(level, row));
    CHECK_EACH(tiles, fits(row->blocks, header->count.blocks) && row->blocks.count <= UINT16_MAX &&
                          fits(row->overhangs, header->count.overhangs) &&
                          fits(row->properties, properties));
    CHECK_EACH(overhangs, row->block < header->count.blocks);
    CHECK_EACH(animations, row->tile < header->count.tiles && row->steps.count &&
                               fits(row->steps, header->count.steps));
    CHECK_EACH(objects, row->class_name < text && fits(row->properties, properties) &&
                            row->points.count && fits(row->points, header->count.points) &&
                            row->size.x >= 0 && row->size.y >= 0 &&
                            row->in_turn < header->count.objects);
    CHECK_EACH(terrains, fits(row->tiles, header->count.wang_tiles));
    CHECK_EACH(wang_tiles, row->tile < header->count.tiles);
    CHECK_EACH(points, row->distance >= 0);
    CHECK_EACH(scenery, row->tile < header->count.tiles && is_in_reach(row->x, row->y));
    CHECK_EACH(buckets, fits(*row, header->count.listed));
    CHECK_EACH(listed, *row < header->count.scenery);
    return properties_are_valid(level);
}

bool ph_level_find_tables(ph_level_data *level, uint8_t *bytes, uint32_t size) {
    if (size < sizeof level->header) return false;
    level->header = *(const ph_level_header *)(void *)bytes;
    uint64_t at = sizeof level->header;
#define FIND_TABLE(type, name)                                                                     \
    level->name = (void *)(bytes + (at <= size ? at : 0));                                         \
    at += (uint64_t)level->header.count.name * sizeof(type);
    PH_LEVEL_TABLES(FIND_TABLE)
    return at == size;
}

static bool load_scene_art(void) {
    char spelling[256];
    loaded->scene = ph_world.current_scene;
    if (!loaded->scene || !ph_gfx_level_memory()) return ph_gfx_load_level(0, NULL);
    ph_format(spelling, sizeof spelling, PH_SCENE_ART_PREFIX "%s", loaded->scene->name);
    return ph_gfx_load_level(ph_id_of(spelling), &ph_world.level_memory);
}

static const ph_chunk *find_chunk(ph_level_id id) {
    const ph_chunk *chunk = ph_world.pack ? ph_pack_find(ph_world.pack, id, 0) : NULL;
    if (chunk && chunk->type == PH_CHUNK_LEVEL) return chunk;
    ph_log(PH_LOG_ERROR, "%s is not a level of this game; give a LEVEL_ id from assets.h",
           chunk ? ph_pack_name(ph_world.pack, chunk) : "the id");
    return NULL;
}

void *ph_level_read_properties(ph_level_id id, ph_level_data *level) {
    const ph_chunk *chunk = find_chunk(id);
    uint8_t *bytes = chunk ? ph_pack_load(ph_world.pack, chunk, NULL) : NULL;
    if (!bytes) return NULL;
    if (ph_level_find_tables(level, bytes, chunk->size) && header_is_valid(level) &&
        properties_are_valid(level))
        return bytes;
    ph_release(bytes);
    ph_pack_damaged(ph_world.pack, chunk);
    return NULL;
}

bool ph_level_load(ph_level_id id) {
    *loaded = (ph_level_data){0};
    ph_level_solids_changed();
    ph_arena_reset(&ph_world.level_memory);
    if (!id) return load_scene_art();
    const ph_chunk *chunk = find_chunk(id);
    if (!chunk || !ph_gfx_load_level(id, &ph_world.level_memory)) return false;
    uint8_t *bytes = ph_pack_load(ph_world.pack, chunk, &ph_world.level_memory);
    if (!bytes) return false;
    ph_level_data level = {.id = id};
    if (!ph_level_find_tables(&level, bytes, chunk->size) || !header_is_valid(&level) ||
        !rows_are_valid(&level))
        return ph_pack_damaged(ph_world.pack, chunk);
    *loaded = level;
    return true;
}

const ph_level_property *ph_level_property_in(const ph_level_data *level, ph_span properties,
                                              const char *name) {
    ph_id id = ph_id_of(name);
    for (uint32_t i = 0; i < properties.count; i++)
        if (level->properties[properties.first + i].id == id)
            return &level->properties[properties.first + i];
    return NULL;
}

const ph_level_property *ph_level_property_named(ph_span properties, const char *name) {
    return ph_level_property_in(loaded, properties, name);
}

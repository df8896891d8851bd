/* Starts drawing, and keeps track of what is loaded. */
#include "gfx/gfx.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/font.h"
#include "gfx/frame.h"

ph_sprite_store ph_sprites;

static bool is_resident(const ph_chunk *chunk) {
    return chunk->type == PH_CHUNK_SPRITE && chunk->part == 0;
}

static bool is_level_art(const ph_chunk *chunk) {
    return chunk->type == PH_CHUNK_SPRITE && chunk->part != 0;
}

/* Reads and checks a chunk: into `arena`, or with NULL into memory of its own. */
static bool load_sprite(ph_sprite *sprite, const ph_pack *pack, const ph_chunk *chunk,
                        ph_arena *arena) {
    const void *bytes = ph_pack_load(pack, chunk, arena);
    if (!bytes) return false;
    if (!ph_sprite_parse(sprite, bytes, chunk->size) ||
        !sprite->header->full_color != !PH_FULL_COLOR)
        return ph_pack_damaged(pack, chunk);
    sprite->id = chunk->id;
    return true;
}

static bool prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena) {
    return !ph_screen.blitter.prepare || ph_screen.blitter.prepare(sprites, count, arena);
}

static void enter(const ph_sprite *sprite) {
    *ph_sprite_entry_of(sprite->id) = (ph_sprite_entry){
        sprite->id, sprite->blits ? sprite->frame_count : 0, sprite->blits, sprite};
}

static void enter_resident_sprites(void) {
    for (uint32_t i = 0; i < ph_sprites.resident_count; i++) enter(&ph_sprites.resident[i]);
}

static bool load_resident_sprites(const ph_pack *pack) {
    uint32_t chunk_count = pack ? pack->header.chunk_count : 0, count = 0, entries = 1;
    for (uint32_t i = 0; i < chunk_count; i++) count += is_resident(&pack->chunks[i]);
    while (entries / 4 < count) entries *= 2;
    ph_sprites.table = ph_reserve(entries * sizeof(ph_sprite_entry), "sprites");
    ph_sprites.mask = entries - 1;
    ph_sprite *sprites = ph_reserve(count * sizeof(ph_sprite), "sprites"), *next = sprites;
    for (uint32_t i = 0; i < chunk_count; i++)
        if (is_resident(&pack->chunks[i]) && !load_sprite(next++, pack, &pack->chunks[i], NULL))
            return false;
    prepare(sprites, count, NULL);
    ph_sprites.resident = sprites;
    ph_sprites.resident_count = count;
    enter_resident_sprites();
    return true;
}

/* The bytes of an arena that a level's sprite takes. Its header is not checked yet, so one that
 * asks for too much is left for loading to refuse. */
static size_t sprite_memory(const ph_pack *pack, const ph_chunk *chunk) {
    ph_sprite_header header;
    uint64_t more = 0;
    if (ph_screen.blitter.memory && chunk->size >= sizeof header &&
        ph_platform_file_read(pack->file, chunk->offset, &header, sizeof header))
        more = ph_screen.blitter.memory(&header);
    if (more > (uint64_t)chunk->size * PH_MAX_RGBA_UNPACKING * 2) more = 0;
    return (size_t)more + chunk->size + 2 * PH_ARENA_ALIGNMENT;
}

static size_t most_level_memory(const ph_pack *pack) {
    size_t most = 0, sum = 0, run = 0;
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (i == 0 || chunk->id != chunk[-1].id) sum = run = 0;
        run++;
        if (!is_level_art(chunk)) continue;
        sum += sprite_memory(pack, chunk);
        size_t needed = sum + run * sizeof(ph_sprite) + PH_ARENA_ALIGNMENT;
        if (needed > most) most = needed;
    }
    return most;
}

static bool start(const ph_pack *pack, int width, int height, bool full_color) {
    ph_fill(&ph_sprites, 0, sizeof ph_sprites);
    ph_sprites.pack = pack;
    ph_palette_start(pack);
    ph_screen_start(width, height, full_color);
    if (pack) ph_sprites.level_memory = most_level_memory(pack);
    return load_resident_sprites(pack) && ph_gfx_load_level(0, NULL) && ph_fonts_load(pack);
}

bool ph_gfx_start(const ph_pack *pack, int width, int height) {
    ph_settings settings = {0};
    if (pack && ph_pack_find(pack, ph_id_of(PH_SETTINGS_NAME), 0) &&
        !ph_pack_settings(pack, &settings))
        return false;
    if (PH_HAS_FULL_COLOR || !settings.full_color)
        return start(pack, width, height, settings.full_color);
    ph_log(PH_LOG_ERROR, "the pack is in full colour, which DOS cannot show; make it with "
                         "`phosphor pack --target dos`");
    return false;
}

void ph_gfx_start_blank(int width, int height) {
    start(NULL, width, height, true);
}

size_t ph_gfx_level_memory(void) {
    return ph_sprites.level_memory;
}

static bool load_level_art(const ph_pack *pack, ph_level_id level, ph_arena *arena) {
    const ph_chunk *first = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (chunk->id != level || !is_level_art(chunk)) continue;
        if (!first) first = chunk;
        count = (uint32_t)(chunk - first) + 1;
    }
    if (!first) return true;
    ph_sprite *art = ph_arena_take(arena, count * sizeof *art);
    if (!art) return ph_pack_damaged(pack, first);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_level_art(&first[i])) continue;
        if (!load_sprite(&art[i], pack, &first[i], arena)) return false;
        if (!prepare(&art[i], 1, arena)) return ph_pack_damaged(pack, &first[i]);
        if (first[i].part < PH_FIRST_LOCAL_SPRITE) continue;
        const ph_sprite *resident = ph_sprite_find(art[i].id = first[i].part);
        if (!resident || resident->frame_count != art[i].frame_count)
            return ph_pack_damaged(pack, &first[i]);
        enter(&art[i]);
    }
    ph_sprites.level_chunks = first;
    ph_sprites.level_art = art;
    ph_sprites.level_chunk_count = count;
    return true;
}

bool ph_gfx_load_level(ph_level_id level, ph_arena *arena) {
    ph_sprites.level = level;
    ph_sprites.level_chunk_count = 0;
    enter_resident_sprites();
    return ph_palette_load(level) &&
           (!level || !ph_sprites.pack || load_level_art(ph_sprites.pack, level, arena));
}

bool ph_gfx_resume_level(ph_level_sprites sprites) {
    ph_sprites.level = sprites.level;
    ph_sprites.level_chunks = sprites.chunks;
    ph_sprites.level_art = sprites.sprites;
    ph_sprites.level_chunk_count = sprites.count;
    enter_resident_sprites();
    for (uint32_t i = 0; i < sprites.count; i++)
        if (is_level_art(&sprites.chunks[i]) && sprites.chunks[i].part >= PH_FIRST_LOCAL_SPRITE)
            enter(&sprites.sprites[i]);
    return ph_palette_load(sprites.level);
}

const ph_sprite *ph_gfx_level_art(uint32_t part) {
    if (ph_sprites.level_chunk_count == 0) return NULL;
    /* Parts are usually numbered without gaps. */
    uint32_t guess = part - ph_sprites.level_chunks->part;
    const ph_chunk *chunk =
        guess < ph_sprites.level_chunk_count && ph_sprites.level_chunks[guess].part == part
            ? &ph_sprites.level_chunks[guess]
            : ph_pack_find(ph_sprites.pack, ph_sprites.level_chunks->id, part);
    return chunk && is_level_art(chunk) ? &ph_sprites.level_art[chunk - ph_sprites.level_chunks]
                                        : NULL;
}

const char *ph_sprite_name(ph_sprite_id id) {
    const ph_chunk *chunk = ph_sprites.pack ? ph_pack_find(ph_sprites.pack, id, 0) : NULL;
    return chunk ? ph_pack_name(ph_sprites.pack, chunk) : id ? "an unknown id" : "the id 0";
}

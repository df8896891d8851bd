#include "cli/fit.h"

#include "gfx/compiled.h"

#include <string.h>

enum {
    DOS_WIDTH = 320,
    DOS_HEIGHT = 200,
    /* What 4 MB leaves free, above and below the first megabyte, with a memory manager loaded. */
    EXTENDED_MEMORY = 2870 << 10,
    LOW_MEMORY = 510 << 10,
    DOS_MEMORY = EXTENDED_MEMORY + LOW_MEMORY,
    /* These are measured: the program and its stack, and then the screen, saves and mixer. */
    PROGRAM_BYTES = 520 << 10,
    ENGINE_BYTES = PROGRAM_BYTES + (295 << 10),
    /* For each place in a pool. An actor's own fields are not known here. */
    ACTOR_BYTES = 320,
    CONTACT_BYTES = 70,
    PARTICLE_BYTES = 52,
    TILE_CHANGE_BYTES = 16,
};

typedef struct memory_needs {
    size_t resident, level, largest_asset;
    const char *level_name;
} memory_needs;

/* About how much a resident sprite's small frames take once they are compiled, both ways round. */
static size_t code_of(const ph_sprite_header *sprite) {
    bool small = sprite->pixels_size <= (uint64_t)sprite->layer_count * PH_MOST_COMPILED_PIXELS;
    return small ? (size_t)sprite->pixels_size * 4 : 0;
}

/* A level's chunks have its id, and follow its part 0 in the directory. Streams stay on disk. */
static memory_needs weigh_assets(GBytes *pack) {
    const ph_pack_header *header = g_bytes_get_data(pack, NULL);
    const ph_chunk *chunks = (const ph_chunk *)(header + 1), *level = NULL;
    const char *names = (const char *)(chunks + header->chunk_count);
    memory_needs needs = {.resident = header->chunk_count * sizeof *chunks + header->names_size};
    size_t level_size = 0, code = 0;
    for (const ph_chunk *chunk = chunks; chunk < chunks + header->chunk_count; chunk++) {
        if (chunk->type == PH_CHUNK_LEVEL && chunk->part == 0) {
            level = chunk;
            level_size = 0;
        }
        ph_sprite_header sprite = {0}; /* Any other chunk has no frames, and so no code. */
        if (chunk->type == PH_CHUNK_SPRITE)
            memcpy(&sprite, (const uint8_t *)header + chunk->offset, sizeof sprite);
        if (level && level->id == chunk->id) {
            level_size += chunk->size + ph_level_code_room(&sprite);
        } else if (chunk->type != PH_CHUNK_STREAM) {
            needs.resident += chunk->size;
            needs.largest_asset = MAX(needs.largest_asset, chunk->size);
            code += code_of(&sprite);
        }
        if (level && level_size > needs.level) {
            needs.level = level_size;
            needs.level_name = names + level->name;
        }
    }
    needs.resident += MIN(code, PH_RESIDENT_CODE);
    return needs;
}

bool fit_dos(const char *project, const packed_game *game, GError **error) {
    const ph_settings *settings = &game->settings;
    if (settings->width > DOS_WIDTH || settings->height > DOS_HEIGHT)
        return mistake(error, project, 0,
                       "the screen is %dx%d, and DOS has %dx%d; set a smaller screen in game.ini",
                       settings->width, settings->height, DOS_WIDTH, DOS_HEIGHT);
    memory_needs needs = weigh_assets(game->pack);
    size_t pools = (size_t)settings->actors * ACTOR_BYTES +
                   (size_t)settings->contacts * CONTACT_BYTES +
                   (size_t)settings->particles * PARTICLE_BYTES +
                   (size_t)settings->tile_changes * TILE_CHANGE_BYTES;
    size_t total = ENGINE_BYTES + pools + needs.resident + needs.level;
    size_t largest = MAX(needs.largest_asset, needs.level);
    if (total <= DOS_MEMORY && largest > EXTENDED_MEMORY - PROGRAM_BYTES)
        return mistake(
            error, project, 0,
            "%s needs %zu KB in one piece, and a DOS machine with 4 MB has %d KB; make it smaller",
            largest == needs.level ? needs.level_name : "the largest sprite or sound",
            largest >> 10, (EXTENDED_MEMORY - PROGRAM_BYTES) >> 10);
    return total <= DOS_MEMORY ||
           mistake(error, project, 0,
                   "the largest scene needs about %zu KB, and a DOS machine with 4 MB has %d KB "
                   "free: %zu KB for sprites, fonts and sounds, %zu KB for %s, %zu KB for the "
                   "pools in game.ini and %d KB for the engine; make one of them smaller",
                   total >> 10, DOS_MEMORY >> 10, needs.resident >> 10, needs.level >> 10,
                   needs.level_name ? needs.level_name : "levels", pools >> 10, ENGINE_BYTES >> 10);
}

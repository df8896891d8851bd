#include "cli/fit.h"

#include <string.h>

enum {
    DOS_WIDTH = 320,
    DOS_HEIGHT = 200,
    /* The memory above the first megabyte, less the 64 KB that DOS keeps there. */
    DOS_MEMORY = (3 << 20) - (64 << 10),
    /* Code, stack, the screen and the engine's own tables. */
    ENGINE_BYTES = 512 << 10,
    /* For each place in a pool. */
    ACTOR_BYTES = 256,
    CONTACT_BYTES = 32,
    PARTICLE_BYTES = 32,
    TILE_CHANGE_BYTES = 16,
};

typedef struct memory_needs {
    size_t resident, level;
    const char *level_name;
} memory_needs;

/* A level's chunks have its id, and follow its part 0 in the directory. Streams stay on disk. */
static memory_needs weigh_assets(GBytes *pack) {
    const ph_pack_header *header = g_bytes_get_data(pack, NULL);
    const ph_chunk *chunks = (const ph_chunk *)(header + 1), *level = NULL;
    const char *names = (const char *)(chunks + header->chunk_count);
    memory_needs needs = {.resident = header->chunk_count * sizeof *chunks + header->names_size};
    size_t level_size = 0;
    for (const ph_chunk *chunk = chunks; chunk < chunks + header->chunk_count; chunk++) {
        if (chunk->type == PH_CHUNK_LEVEL && chunk->part == 0) {
            level = chunk;
            level_size = 0;
        }
        if (level && level->id == chunk->id)
            level_size += chunk->size;
        else if (chunk->type != PH_CHUNK_STREAM)
            needs.resident += chunk->size;
        if (level && level_size > needs.level) {
            needs.level = level_size;
            needs.level_name = names + level->name;
        }
    }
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
    return total <= DOS_MEMORY ||
           mistake(error, project, 0,
                   "the largest scene needs about %zu KB, and a DOS machine with 4 MB has %d KB "
                   "free: %zu KB for sprites, fonts and sounds, %zu KB for %s, %zu KB for the "
                   "pools in game.ini and %d KB for the engine; make one of them smaller",
                   total >> 10, DOS_MEMORY >> 10, needs.resident >> 10, needs.level >> 10,
                   needs.level_name ? needs.level_name : "levels", pools >> 10, ENGINE_BYTES >> 10);
}

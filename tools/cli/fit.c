#include "cli/fit.h"

#include "builder/link.h"
#include "gfx/compiled.h"
#include "gfx/light_map.h"

#include <string.h>

enum {
    DOS_WIDTH = 320,
    DOS_HEIGHT = 200,
    /* What 4 MB leaves free, above and below the first megabyte, under FreeDOS with a memory
     * manager. The engine's own small blocks fill the lower part, so what fits in all fits in one
     * piece. */
    EXTENDED_MEMORY = 2572 << 10,
    LOW_MEMORY = 510 << 10,
    DOS_MEMORY = EXTENDED_MEMORY + LOW_MEMORY,
    /* Measured: the smallest program with its stack, and then the screen, saves and mixer. */
    LEAST_PROGRAM = 450 << 10,
    ENGINE_BYTES = 200 << 10,
    /* Kept free for actors and particles. The last boss of Endless takes under half of this. */
    WORLD_BYTES = 128 << 10,
};

typedef struct memory_needs {
    size_t resident, level;
    const char *level_name;
} memory_needs;

/* About how much a resident sprite's small frames take once they are compiled, both ways round. */
static size_t code_of(const ph_sprite_header *sprite) {
    bool small = sprite->pixels_size <= (uint64_t)sprite->layer_count * PH_MOST_COMPILED_PIXELS;
    return small ? (size_t)sprite->pixels_size * 4 : 0;
}

/* A level's or scene's chunks have its id, and so are together. Streams stay on disk. */
static memory_needs weigh_assets(GBytes *pack) {
    const ph_pack_header *header = g_bytes_get_data(pack, NULL);
    const ph_chunk *chunks = (const ph_chunk *)(header + 1), *level = NULL;
    const char *names = (const char *)(chunks + header->chunk_count);
    memory_needs needs = {.resident = header->chunk_count * sizeof *chunks + header->names_size};
    size_t level_size = 0, code = 0, shades = 0;
    for (const ph_chunk *chunk = chunks; chunk < chunks + header->chunk_count; chunk++) {
        bool is_first = chunk == chunks || chunk[-1].id != chunk->id;
        if (is_first && (chunk->type == PH_CHUNK_LEVEL ||
                         g_str_has_prefix(names + chunk->name, PH_SCENE_ART_PREFIX))) {
            level = chunk;
            level_size = 0;
        }
        ph_sprite_header sprite = {0}; /* Any other chunk has no frames, and so no code. */
        if (chunk->type == PH_CHUNK_SPRITE)
            memcpy(&sprite, (const uint8_t *)header + chunk->offset, sizeof sprite);
        if (chunk->type == PH_CHUNK_CUBE) {
            shades = ph_shades_size();
        } else if (level && level->id == chunk->id) {
            level_size += chunk->size + ph_level_code_room(&sprite);
        } else if (chunk->type != PH_CHUNK_STREAM) {
            needs.resident += chunk->size;
            code += code_of(&sprite);
        }
        if (level && level_size > needs.level) {
            needs.level = level_size;
            needs.level_name = names + level->name;
        }
    }
    needs.resident += MIN(code, PH_RESIDENT_CODE) + shades;
    return needs;
}

bool fit_dos(const char *project, GBytes *pack, size_t program, GError **error) {
    ph_settings settings = link_pack_settings(pack);
    if (settings.width > DOS_WIDTH || settings.height > DOS_HEIGHT)
        return mistake(error, project, 0,
                       "the screen is %dx%d, and DOS has %dx%d; set a smaller screen in game.ini",
                       settings.width, settings.height, DOS_WIDTH, DOS_HEIGHT);
    program = MAX(program, LEAST_PROGRAM);
    memory_needs needs = weigh_assets(pack);
    size_t total = program + ENGINE_BYTES + WORLD_BYTES + needs.resident + needs.level;
    return total <= DOS_MEMORY ||
           mistake(error, project, 0,
                   "the largest scene needs about %zu KB, and a DOS machine with 4 MB has %d KB "
                   "free: %zu KB for sprites, fonts and sounds, %zu KB for %s, %zu KB for the "
                   "program and %d KB for the screen and actors; make one of them smaller",
                   total >> 10, DOS_MEMORY >> 10, needs.resident >> 10, needs.level >> 10,
                   needs.level_name ? needs.level_name : "levels", program >> 10,
                   (ENGINE_BYTES + WORLD_BYTES) >> 10);
}

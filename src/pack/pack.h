/* Reads a pack by offset, checking each chunk as it is read. Nothing in a pack is trusted. */
#ifndef PH_PACK_PACK_H
#define PH_PACK_PACK_H

#include "pack/format.h"
#include "platform/platform.h"

#include <phosphor/arena.h>

typedef struct ph_pack {
    ph_file *file;
    const char *path; /**< NULL for the pack inside the executable */
    ph_pack_header header;
    const ph_chunk *chunks;
    const char *names;
} ph_pack;

/* Each call that gives false or NULL for a fault has logged an error that names the cause. */

/** Opens the pack at `path`, which must outlive it, or with NULL the one in the executable.
 *  The directory goes into `arena`, or with NULL into reserved memory. */
bool ph_pack_open(ph_pack *pack, const char *path, ph_arena *arena);

/** Makes `copy` a reader of the same pack with a file of its own, for another thread. */
bool ph_pack_share(const ph_pack *pack, ph_pack *copy);

void ph_pack_close(ph_pack *pack);

/** The chunk with this id and part. NULL, and no error, if there is none. */
const ph_chunk *ph_pack_find(const ph_pack *pack, ph_id id, uint32_t part);

/** The spelling of the chunk's id, such as "SPRITE_SHIP". */
const char *ph_pack_name(const ph_pack *pack, const ph_chunk *chunk);

/** Reads a chunk into `chunk->size` bytes at `to`. */
bool ph_pack_read(const ph_pack *pack, const ph_chunk *chunk, void *to);

/** Reads a chunk into `arena`, or with NULL into reserved memory. */
void *ph_pack_load(const ph_pack *pack, const ph_chunk *chunk, ph_arena *arena);

/** Logs that what is inside `chunk` makes no sense, and returns false. */
bool ph_pack_damaged(const ph_pack *pack, const ph_chunk *chunk);

/** Has ph_id_of give each asset's id for any of its names. */
bool ph_pack_use_aliases(const ph_pack *pack);

/** Reads the game's settings, and checks that each is within its limits. */
bool ph_pack_settings(const ph_pack *pack, ph_settings *settings);

#endif

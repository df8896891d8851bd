/* Puts chunks together into a pack, as src/pack/format.h lays it out.
 *
 *     g_autoptr(pack_writer) writer = pack_writer_new();
 *     pack_writer_add(writer, "SPRITE_SHIP", 0, PH_CHUNK_SPRITE, ship);
 *     g_autoptr(GBytes) pack = pack_writer_bytes(writer, &error);
 *
 * The pack's bytes do not depend on the order in which its chunks were added. Chunks with equal
 * bytes are stored once.
 */
#ifndef TOOLS_WRITER_WRITER_H
#define TOOLS_WRITER_WRITER_H

#include "common/mistake.h"
#include "pack/format.h"

typedef struct pack_writer pack_writer;

/** A pack with no chunks. Unless some are added, it gets PH_DEFAULT_SETTINGS. */
pack_writer *pack_writer_new(void);

void pack_writer_free(pack_writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pack_writer, pack_writer_free)

/** Adds a chunk whose id is that of `spelling`. The writer takes its own reference to `bytes`. */
void pack_writer_add(pack_writer *writer, const char *spelling, uint32_t part, ph_chunk_type type,
                     GBytes *bytes);

/** The same, from a copy of `size` bytes. */
void pack_writer_add_copy(pack_writer *writer, const char *spelling, uint32_t part,
                          ph_chunk_type type, const void *bytes, size_t size);

/** Adds each GBytes of `parts` as a chunk, with its index as its part. */
void pack_writer_add_parts(pack_writer *writer, const char *spelling, ph_chunk_type type,
                           const GPtrArray *parts);

/** Replaces the default settings. */
void pack_writer_set_settings(pack_writer *writer, const ph_settings *settings);

/** The whole pack. NULL if two chunks have one id and part, or if it would be past 2 GiB. */
GBytes *pack_writer_bytes(pack_writer *writer, GError **error);

#endif

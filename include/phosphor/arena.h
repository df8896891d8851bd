/* Working memory that is no part of the state. Scratch memory suits a search or a level generator,
 * since a game may have no statics and DOS has a small stack:
 *
 *     int16_t *costs = PH_SCRATCH(int16_t, width * height);
 *
 * An arena hands out pieces of a buffer that you give it, and takes them all back at once.
 */
#ifndef PHOSPHOR_ARENA_H
#define PHOSPHOR_ARENA_H

#include <stddef.h>
#include <stdint.h>

/** `count` zeroed items of `type`, which last until this tick or frame ends. It is never NULL: the
 *  game stops with a message if memory runs out. */
#define PH_SCRATCH(type, count)                                                                    \
    ((type *)ph_scratch_(count, sizeof(type))) /* NOLINT(bugprone-macro-parentheses) */

void *ph_scratch_(int32_t count, size_t size) __attribute__((returns_nonnull));

/** Every piece starts at a multiple of this many bytes. */
#define PH_ARENA_ALIGNMENT 32

typedef struct ph_arena {
    uint8_t *memory;
    size_t size, used;
} ph_arena;

/** An empty arena in `size` bytes at `memory`. */
ph_arena ph_arena_over(void *memory, size_t size);

/** `size` zeroed bytes, or NULL if they do not fit. */
void *ph_arena_take(ph_arena *arena, size_t size);

/** Takes back every piece. */
void ph_arena_reset(ph_arena *arena);

#endif

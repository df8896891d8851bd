/* An arena hands out pieces of one buffer, and takes them all back at once.
 *
 *     uint8_t buffer[4096];
 *     ph_arena scratch = ph_arena_over(buffer, sizeof buffer);
 *     int16_t *costs = ph_arena_take(&scratch, cells * sizeof *costs);
 */
#ifndef PHOSPHOR_ARENA_H
#define PHOSPHOR_ARENA_H

#include <stddef.h>
#include <stdint.h>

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

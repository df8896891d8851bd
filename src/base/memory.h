/* Memory for the life of the program. It is all taken during start-up, so a game that starts
 * cannot run out later. */
#ifndef PH_BASE_MEMORY_H
#define PH_BASE_MEMORY_H

#include <phosphor/arena.h>

/** `size` zeroed bytes, aligned as an arena's pieces are. If there are not so many, the game ends
 *  with a message that names `purpose`, such as "the screen". */
void *ph_reserve(size_t size, const char *purpose) __attribute__((returns_nonnull));

/** An arena of `size` reserved bytes. */
ph_arena ph_reserve_arena(size_t size, const char *purpose);

/** The bytes reserved so far. */
size_t ph_reserved(void);

#endif

/* A moment is the game at one tick, on the heap, in a form that a later version can read too. */
#ifndef PH_LIVE_MOMENT_H
#define PH_LIVE_MOMENT_H

#include "world/stored.h"

#include <phosphor/actor.h>

typedef struct ph_moment {
    uint32_t tick;
    uint32_t size; /**< of the stored state, which follows `spawned` */
    uint32_t object_count;
    ph_handle spawned[]; /**< For each object of the level, its actor. */
} ph_moment;

/** As realloc, but the game ends with a message if there is no memory. */
void *ph_live_resize(void *memory, size_t size) __attribute__((returns_nonnull));

/** A copy on the heap. */
void *ph_live_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));

/** The game as it is now. Free it. */
ph_moment *ph_moment_take(void);

/** All the bytes that it takes. */
size_t ph_moment_weight(const ph_moment *moment);

/** Its state, as world/stored.h has it. */
static inline const void *ph_moment_state(const ph_moment *moment) {
    return moment->spawned + moment->object_count;
}

/** Call this once the state has been read from a moment whose level has not changed. */
void ph_moment_arrive(const ph_moment *moment);

/** Puts the game back at a moment that this version took. */
void ph_moment_restore(const ph_moment *moment);

#endif

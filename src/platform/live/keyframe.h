/* A keyframe is the game at one tick, in a form that a later version can read too. It is in
 * the C library's memory, and so outlasts a reload. */
#ifndef PH_LIVE_KEYFRAME_H
#define PH_LIVE_KEYFRAME_H

#include "world/stored.h"

#include <phosphor/actor.h>

typedef struct ph_keyframe {
    uint32_t tick;
    uint32_t size; /**< of the stored state, which follows `spawned` */
    uint32_t object_count;
    ph_handle spawned[]; /**< For each object of the level, its actor. */
} ph_keyframe;

/** As realloc, but the game ends with a message if there is no memory. */
void *ph_live_resize(void *memory, size_t size) __attribute__((returns_nonnull));

/** A copy on the heap. */
void *ph_live_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));

/** A whole file on the heap, with a zero after it. NULL on failure; ph_platform_error says why. */
char *ph_live_read_file(const char *path, uint32_t *size);

/** The game as it is now. Free it. */
ph_keyframe *ph_keyframe_take(void);

/** All the bytes that it takes. */
size_t ph_keyframe_size(const ph_keyframe *keyframe);

/** Its state, as world/stored.h has it. */
static inline const void *ph_keyframe_state(const ph_keyframe *keyframe) {
    return keyframe->spawned + keyframe->object_count;
}

/** Call this once the state has been read from a keyframe whose level has not changed. */
void ph_keyframe_finish_loading(const ph_keyframe *keyframe);

/** Puts the game back at a keyframe that this version took. */
void ph_keyframe_restore(const ph_keyframe *keyframe);

#endif

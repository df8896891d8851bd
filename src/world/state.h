/* The simulation's state is a list of pointer-free blocks. Whatever is in one is part of every
 * snapshot and of the state hash; whatever is not must follow from what is. */
#ifndef PH_WORLD_STATE_H
#define PH_WORLD_STATE_H

#include "base/hasher.h"
#include "base/kernels.h"
#include "base/memory.h"
#include "platform/platform.h"

struct ph_cargo;

typedef struct ph_state_block {
    void *memory;
    ph_bytes *bytes; /**< In place of `memory`, for the saves, which grow. */
    const ph_type *type; /**< from PH_FIELDS or PH_TABLE */
    int32_t *count;      /**< For an array, how many of its items are live. NULL for one item. */
    int32_t capacity;    /**< For an array, the most items that it has room for. */
    bool outlives_scene; /**< Otherwise a new scene zeroes the item, or the array's count. */
    void (*hash)(ph_hasher *hasher); /**< In place of hashing each item by `type`. */
    /** Whether the engine can work with an item that has been unpacked, as have those before it. */
    bool (*is_valid)(const void *item);
    /** In place of carrying each item by `type`; see cargo.h. */
    void (*carry)(struct ph_cargo *cargo, const struct ph_state_block *block);
} ph_state_block;

/** Only a replay that starts in the middle of a game needs `carry` and `is_valid`. Those are made
 *  and watched while developing, so a page is spared their weight. */
#define PH_CARRIES_STATE (!PH_IN_A_PAGE)

void ph_state_append(const ph_state_block *block);

/** Adds a block. Call it from a part's `start`. */
PH_INLINE void ph_state_add(ph_state_block block) {
    if (!PH_CARRIES_STATE) block.is_valid = NULL;
    if (!PH_CARRIES_STATE) block.carry = NULL;
    ph_state_append(&block);
}

/** The blocks, followed by one with no type. */
const ph_state_block *ph_state_blocks(void);

/** Forgets every block. */
void ph_state_forget(void);

/** Zeroes the blocks that do not outlive a scene, or with `everything` all of them. */
void ph_state_clear(bool everything);

/** The `hash` of a block that is left out. */
void ph_state_unhashed(ph_hasher *hasher);

/** Gives the state to a hasher that has PH_HASH_START. */
void ph_state_hash_with(ph_hasher *hasher);

uint32_t ph_state_hash(void);
size_t ph_state_size(void);
size_t ph_state_copy_out(void *to);
void ph_state_copy_in(const void *from);

#endif

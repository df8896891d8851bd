/* One 32-bit hash for checksums, ids, and the state and frame hashes. Stored files depend on it.
 * It detects accidents, and is no defence against forgery. */
#ifndef PH_BASE_HASH_H
#define PH_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define PH_HASH_START 0x50484f53U

/** Adds one word. For a given hash, no two words give the same result. */
static inline uint32_t ph_hash_word(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9e3779b1U;
    return hash ^ (hash >> 15);
}

/** Adds `size` bytes, and their number. */
uint32_t ph_hash_bytes(uint32_t hash, const void *bytes, size_t size);

#endif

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

/** The hash of a name, in which case and separators do not matter. It is never 0. */
uint32_t ph_hash_name(const char *spelling);

/** An asset's other name, by its hash, and the id that it stands for. */
typedef struct ph_alias {
    uint32_t hash, id;
} ph_alias;

/** Has ph_id_of follow `count` aliases, sorted by hash, until reserved memory is released. */
void ph_aliases_use(const ph_alias *sorted, uint32_t count);

/* ph_hash_bytes in steps. It has four chains, so that a processor can work on four multiplications
 * at once, and a stripe has a word for each. */

enum { PH_HASH_STRIPE = 16 };

typedef struct ph_hash_lanes {
    uint32_t first, second, third, fourth;
} ph_hash_lanes;

static inline ph_hash_lanes ph_hash_lanes_from(uint32_t hash) {
    return (ph_hash_lanes){hash, 1, 2, 3};
}

void ph_hash_stripes(ph_hash_lanes *lanes, const void *bytes, size_t count);

/** The hash of all `size` bytes, once their whole stripes have been added. */
uint32_t ph_hash_lanes_end(const ph_hash_lanes *lanes, const void *bytes, size_t size);

#endif

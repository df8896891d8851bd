/* Compares a game with the hashes in the replay that it plays. */
#ifndef PH_RUNTIME_VERIFY_H
#define PH_RUNTIME_VERIFY_H

#include "base/hash.h"
#include "base/memory.h"

#include <stdbool.h>

/** Hashing the state takes up to a fifth of a frame on a 486. So a check copies the state's bytes,
 *  and hashes a share of them on each of the ticks until the next is due. Zero it to start. */
typedef struct ph_verifier {
    ph_bytes bytes;
    ph_hash_lanes lanes;
    size_t stripes_done;
    bool under_way;
    uint32_t tick, expected, found;
    uint32_t agreed_at; /**< The last tick whose hash was right. */
} ph_verifier;

/** Starts to check that the state as it is now has the hash `expected`. */
void ph_verifier_start(ph_verifier *verifier, uint32_t tick, uint32_t expected);

/** Does a tick's share of any check that is under way, or with `finish` all that is left. False if
 *  that ends it, and the hash was wrong. */
bool ph_verifier_step(ph_verifier *verifier, bool finish);

#endif

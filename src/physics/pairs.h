/* A pair finder that grows, for the engine's own use. Games have the one in <phosphor/pairs.h>. */
#ifndef PH_PHYSICS_PAIRS_H
#define PH_PHYSICS_PAIRS_H

#include <phosphor/pairs.h>

/** With more pairs than this, the game stops and says so. */
enum { PH_MAX_GROWN_PAIRS = 16000000 };

/** Every pair, in order of `a` and then of `b`; `overflowed` is never set. `*finder` starts as
 *  NULL, and is replaced by a larger one from ph_reserve whenever it is too small; ph_release frees
 * it. The list lasts until the next call. */
ph_pairs ph_pairs_find_all(ph_pair_finder **finder, const ph_collider *colliders, int32_t count);

#endif

/* What a replay needs to be the same, if its hashes are to mean anything. */
#ifndef PH_RUNTIME_RULES_H
#define PH_RUNTIME_RULES_H

#include "pack/pack.h"

/** Raise this with any change to the engine that changes a state hash. */
enum { PH_ENGINE_RULES = 1 };

/** Covers the engine's and the game's rule numbers, the tick rate, the screen, the pools, and the
 *  names and fields of kinds, scenes and the game. */
uint32_t ph_rules_hash(const ph_settings *settings);

/** Covers sprites, fonts and levels. Sound is left out: it differs between targets, and the
 *  simulation never reads it. */
uint32_t ph_data_hash(const ph_pack *pack);

#endif

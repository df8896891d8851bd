/* What a replay needs to be the same, if its hashes are to mean anything. */
#ifndef PH_RUNTIME_RULES_H
#define PH_RUNTIME_RULES_H

#include "pack/pack.h"

/** Raise this when the engine comes to play differently. A change of its fields needs no more. */
enum { PH_ENGINE_RULES = 2 };

/** Covers the engine's and the game's rule numbers, the tick rate, the screen, the names of kinds
 *  and scenes, and the types of all the fields that are hashed. */
uint32_t ph_rules_hash(const ph_settings *settings);

/** Covers sprites, fonts and levels. Sound is left out: it differs between targets, and the
 *  simulation never reads it. */
uint32_t ph_data_hash(const ph_pack *pack);

#endif

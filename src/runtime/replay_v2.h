#ifndef PH_RUNTIME_REPLAY_V2_H
#define PH_RUNTIME_REPLAY_V2_H

#include "world/stored.h"

/** ph_world_read, for the state in a replay of version 2. */
bool ph_replay_v2_read_state(const void *bytes, size_t size, ph_state_error *error);

#endif

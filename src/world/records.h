/* The memory of actors' records. A record never moves, so a pointer to an actor stays good however
 * many more are spawned. */
#ifndef PH_WORLD_RECORDS_H
#define PH_WORLD_RECORDS_H

#include "world/world.h"

/** A zeroed record for an actor of the kind. */
ph_actor *ph_record_allocate(ph_kind_info *info);

/** Keeps a record for the next actor of the kind. */
void ph_record_free(ph_kind_info *info, ph_actor *actor);

/** Frees every record, for actors of any kind to use. */
void ph_records_free_all(void);

#endif

#ifndef PH_WORLD_PARTICLES_H
#define PH_WORLD_PARTICLES_H

#include "world/view.h"

void ph_particles_tick(void);
/** Draws those that are to be lit, or else the rest. With no lighting, the first is all of them. */
void ph_particles_draw(const ph_view *view, bool unlit);

/** Whether the engine can work with particles that have been read from a file. It removes those
 *  whose sprite no longer has their frames. */
bool ph_particles_validate(void);

#endif

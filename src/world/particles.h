#ifndef PH_WORLD_PARTICLES_H
#define PH_WORLD_PARTICLES_H

#include "world/view.h"

void ph_particles_tick(void);
void ph_particles_draw(const ph_view *view);

/** Whether the engine can work with particles that have been read from a file. It removes those
 *  whose sprite no longer has their frames. */
bool ph_particles_validate(void);

#endif

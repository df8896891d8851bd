#ifndef PH_WORLD_DAMAGE_H
#define PH_WORLD_DAMAGE_H

#include <phosphor/kind.h>

/** Has `by` strike the named shape of `target`. False if the blow did not land, and may be tried
 *  again. */
bool ph_strike(ph_actor *by, ph_actor *target, ph_shape_id shape);

#endif

/* Lights a view of the world while it is drawn. */
#ifndef PH_WORLD_LIGHTING_H
#define PH_WORLD_LIGHTING_H

#include "world/view.h"

/** If the scene has an ambient colour, gathers its lights into the map, for the view that is about
 *  to be drawn. The screen's clip and origin must be the view's. */
void ph_lighting_start(const ph_view *view);

/** Says whether what is drawn next is lit. The view must end unlit, since the light is applied on
 *  the change from one to the other. The background takes after the first thing over it. */
void ph_lighting_choose(bool lit);

/** Forgets the scene's shadows, and puts the screen back if a failure has cut a frame short. */
void ph_lighting_abandon(void);

#endif

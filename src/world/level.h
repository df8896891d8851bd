/* What the rest of the engine, and the tools, use of levels. */
#ifndef PH_WORLD_LEVEL_H
#define PH_WORLD_LEVEL_H

#include "world/level_data.h"

#include <phosphor/actor.h>
#include <phosphor/draw.h>

/** The open level's solid layers, changes included, or NULL if there are none. */
const ph_tiles *ph_level_solids(void);

/** Draws the loaded level's visible layers without parallax or background colour, with its point
 *  (x, y) at the screen's top left. It needs only ph_level_reserve and ph_level_load. */
void ph_level_draw_flat(int32_t x, int32_t y);

/* Between the level's own files. */

/** Shows each animated tile as it is `milliseconds` after the level opened. */
void ph_level_animate(uint32_t milliseconds);

/** Draws the layers on one side of the actors. `origin` is the screen pixel of the level's (0, 0).
 */
void ph_level_draw(ph_point origin, bool in_front);

/** Whether a backdrop paints the whole screen. */
bool ph_level_covers(ph_point origin);

/** Reserves the list of changed tiles, and makes it state. */
void ph_level_changes_start(int32_t most);

/** Makes the loaded level's cells what the state says. `reloaded` is whether they are as packed. */
void ph_level_changes_apply(bool reloaded);

/** Puts every changed tile back. */
void ph_level_changes_clear(void);

/** Spawns the loaded level's objects. */
void ph_level_spawn(void);

/** Spawns one of them, and gives its actor's handle, or 0 if it has no kind. */
ph_handle ph_level_spawn_object(const ph_level_object *object);

/** Fills in the fields of the actor that the object has `spawned`, if there is one. */
void ph_level_set_properties(const ph_level_object *object);

/** The object with this id, or NULL. */
const ph_level_object *ph_level_object_of(ph_object_id id);

/** The property's whole number, or `otherwise` for NULL. */
int32_t ph_level_property_int(const ph_level_property *property, int32_t otherwise);

#endif

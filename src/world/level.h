/* What the rest of the engine, and the tools, use of levels. */
#ifndef PH_WORLD_LEVEL_H
#define PH_WORLD_LEVEL_H

#include "world/view.h"
#include "world/world.h"

#include <phosphor/actor.h>
#include <phosphor/draw.h>

/** Ages the open level by a tick. */
void ph_level_tick(void);

/** Loads the level that the state names, if it is not the one in memory, and makes its changes. */
void ph_level_follow_state(void);

/** Puts every changed tile back, and forgets the changes. */
void ph_level_undo_changes(void);

/** Fills in the view's `background` and `covered`, and animates the tiles. */
void ph_level_look(ph_view *view);

/** The open level's solid layers, changes included, or NULL if there are none. */
const ph_tiles *ph_level_solids(void);

/** Draws the layers on one side of the actors, but for scenery that is sorted among them. `origin`
 *  is the screen pixel of the level's (0, 0). */
void ph_level_draw(ph_point origin, bool in_front);

/** Puts in the world's `sort_keys` an index, below 2^30, for each piece of scenery or tile near the
 *  screen that is sorted among the actors, in the order of drawing. */
void ph_level_list_sorted_scenery(ph_point origin);

/** The y by which a piece of that scenery is sorted. */
int32_t ph_level_scenery_foot(uint32_t index);

/** Draws a piece of that scenery, once the drawing origin is the level's (0, 0). */
void ph_level_draw_scenery(uint32_t index);

/** Draws the loaded level's visible layers without parallax or background colour, with its point
 *  (x, y) at the screen's top left. It needs only ph_level_reserve and ph_level_load. */
void ph_level_draw_flat(int32_t x, int32_t y);

/* Between the level's own files. */

/** Shows each animated tile as it is `milliseconds` after the level opened. */
void ph_level_animate(uint32_t milliseconds);

/** The record of `tile`, or the empty tile's if there is no such tile. */
static inline const ph_level_tile *ph_level_tile_of(uint32_t tile) {
    return &ph_world.level.tiles[tile < ph_world.level.header.count.tiles ? tile : 0];
}

/** Whether a backdrop paints the whole screen. */
bool ph_level_covers(ph_point origin);

/** Writes the state's changes into the loaded level, whose cells must be as they were packed. */
void ph_level_apply_changes(void);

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

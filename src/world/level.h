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

/** The same, and tells `choose` before each layer that shows whether it is lit. */
void ph_level_draw_lit(ph_point origin, bool in_front, void (*choose)(bool lit));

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

/** ph_level_touches, by the id of the class's name. */
bool ph_level_touches_class(ph_id name, ph_vec2 top_left, ph_vec2 size);

/** Whether the id is a TILESET_ of the game. */
bool ph_level_is_tileset(ph_level_id id);

/** Whether the size and cells of a level that has been read from a file agree. */
bool ph_level_made_valid(void);

/* A changed tile, in terms that outlast edits of the level. */
PH_FIELDS(ph_placed_tile, (ph_id, layer), (bool, in_odd_half), (int32_t, column), (int32_t, row),
          (uint32_t, identity));
PH_LIST_TYPE(ph_placed_tile_list, ph_placed_tile);

/** Adds each of the state's changes to `list`. */
void ph_level_list_changes(ph_placed_tile_list *list);

/** Makes those of the changes whose cell and tile the level still has. */
void ph_level_make_changes(const ph_placed_tile_list *list);

/* Between the level's own files. */

/** The tile layer that has this one of the level's cells. */
static inline ph_level_layer *ph_level_layer_of(uint32_t cell) {
    ph_level_layer *layer = ph_world.level.layers;
    ph_level_layer *last = layer + ph_world.level.header.count.layers - 1;
    while (layer < last && (layer->type != PH_TILE_LAYER ||
                            cell - layer->first >= (uint32_t)(layer->columns * layer->rows)))
        layer++;
    return layer;
}

/** The open level's tile layer of this name, or NULL with a warning. */
ph_level_layer *ph_level_layer_named(const char *name);

/** Cuts `cells` down to those of the layer. False if none is left. */
bool ph_level_clip(const ph_level_layer *layer, ph_rect *cells);

/** Changes a cell, in the state and in the loaded level. */
void ph_level_change(uint32_t cell, ph_tile tile);

/** Writes a cell of the loaded level alone. */
void ph_level_patch(uint32_t cell, ph_tile value);

/** Gives the loaded tileset the layers and cells that the state has. */
void ph_level_follow_made(void);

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

/** Spawns the loaded level's objects. Those of the kind of `traveller`, which may be NULL, stand
 *  for that actor instead. */
void ph_level_spawn(const ph_actor *traveller);

/** Where an actor of this kind is when it starts at an object. */
ph_vec2 ph_level_place_for(const ph_kind *kind, ph_object_id id);

/** Spawns one of them, and gives its actor's handle, or 0 if it has no kind. */
ph_handle ph_level_spawn_object(const ph_level_object *object);

/** Fills in the fields of the actor that the object has `spawned`, if there is one. */
void ph_level_set_properties(const ph_level_object *object);

/** The object with this id, or NULL. */
const ph_level_object *ph_level_object_of(ph_object_id id);

/** The property's whole number, or `otherwise` for NULL. */
int32_t ph_level_property_int(const ph_level_property *property, int32_t otherwise);

#endif

/* A level is a Tiled map in assets/, or a level of an LDtk project. Opening it shows its layers,
 * makes its solid tiles stop bodies, and spawns a kind for each object that has a class.
 *
 *     PH_SCENE(play, .level = LEVEL_CAVE);
 *
 *     if (ph_tile_is(ph_level_tile_at("items", self->pos), "coin"))
 *         ph_level_tile_set("items", self->pos, PH_NO_TILE);
 *
 * Positions are in pixels from the level's top left. Layers, classes, objects and properties go
 * by the names that they have in the map, in any letter case.
 */
#ifndef PHOSPHOR_LEVEL_H
#define PHOSPHOR_LEVEL_H

#include "draw.h"
#include "fields.h"
#include "id.h"
#include "kind.h"
#include "vector.h"

/** Opens a level in the current scene and spawns its objects. If another is open, that one closes
 *  and every actor is removed. */
void ph_level_open(ph_level_id level);

/** The level called `name`, as for --level, or 0 if the pack has none. */
ph_level_id ph_level_named(const char *name);

/** The open level, or 0. */
ph_level_id ph_level_current(void);

/** The open level's width and height; zero if there is none. */
ph_vec2 ph_level_size(void);

/** The width and height of a cell of its grid, or of the box round a diamond or hexagon. */
ph_vec2 ph_level_tile_size(void);

/** The column and row, as the map numbers them, of the cell at `point`. It may be off the map. */
ph_point ph_cell_at(ph_vec2 point);

/** The middle of the cell at a column and row. */
ph_vec2 ph_cell_center(ph_point cell);

/** The map's int or bool property `name`, or `otherwise` if it has none. */
int32_t ph_level_int(const char *name, int32_t otherwise);

/** The same for any level, as a list of levels needs. It reads the map, so keep the answer. */
int32_t ph_level_int_of(ph_level_id level, const char *name, int32_t otherwise);

/** The map's float or int property `name`, or `otherwise`. */
ph_fix ph_level_fix(const char *name, ph_fix otherwise);

/** The map's string property `name`, or `otherwise`. It lasts until another level opens. */
const char *ph_level_text(const char *name, const char *otherwise);

/** The asset that the map's file or string property `name` names, or 0. `prefix` says which sort:
 *  `ph_level_asset("music", "MUSIC_")`. */
ph_id ph_level_asset(const char *name, const char *prefix);

/* Tiles */

/** A tile of the open level, as it is turned and tinted there. */
typedef uint16_t ph_tile;
#define PH_NO_TILE ((ph_tile)0)

/** The tile of `layer` at `point`; with a NULL layer, the frontmost tile there. */
ph_tile ph_level_tile_at(const char *layer, ph_vec2 point);

/** Puts `tile` in the cell of `layer` at `point`, to be seen and collided with at once. False,
 *  with a warning, outside the level. */
bool ph_level_tile_set(const char *layer, ph_vec2 point, ph_tile tile);

/** Whether a tile of class `name`, in any layer, has a cell that overlaps the box. */
bool ph_level_touches(const char *name, ph_vec2 top_left, ph_vec2 size);

/** The first tile of class `name` in the level's tilesets, whether or not the map shows it. */
ph_tile ph_tile_of_class(const char *name);

/** Whether `tile` has the class `name`. */
bool ph_tile_is(ph_tile tile, const char *name);

/** The tile's int or bool property `name`, or `otherwise`. */
int32_t ph_tile_int(ph_tile tile, const char *name, int32_t otherwise);

/* Objects and paths */

/** An object's id in the map, which is what a property of type object holds. Zero means none. */
typedef uint32_t ph_object_id;

/** A kind's field `(ph_object_id, object)` gets the id of the object that spawned the actor. */
extern const ph_type ph_type_ph_object_id;

/** The first object called `name`, or 0. */
ph_object_id ph_object_named(const char *name);

/** The middle of the object; for a polyline or polygon, its first point. */
ph_vec2 ph_object_pos(ph_object_id object);

/** The object's width and height. */
ph_vec2 ph_object_size(ph_object_id object);

/** The number of points of a polyline or polygon. Any other object is a path of one point. */
int32_t ph_path_point_count(ph_object_id path);

/** The path's point number `index`, from 0. */
ph_vec2 ph_path_point(ph_object_id path, int32_t index);

/** The distance from end to end of a polyline, or once round a polygon. */
ph_fix ph_path_length(ph_object_id path);

/** The place `distance` along the path. Past its end, a polyline is travelled back and forth and a
 *  polygon round and round. */
ph_vec2 ph_path_at(ph_object_id path, ph_fix distance);

/** Adds `step` to `*distance`, keeping it within one lap, and returns ph_path_at of it. */
ph_vec2 ph_path_advance(ph_object_id path, ph_fix *distance, ph_fix step);

/* Neighbours, in an LDtk project or a Tiled .world
 *
 *     ph_level_id next = ph_level_neighbor(self->pos, 0);
 *     if (next) ph_level_enter(next, &hero_kind, 0);
 */

/** The other level that is at `point`, `floors_up` above the open one; or 0. On the same floor,
 *  only a point outside the open level has one. */
ph_level_id ph_level_neighbor(ph_vec2 point, int floors_up);

/** Opens a level as ph_level_open does, but the actors of one kind come along, with the cameras
 *  that follow them, in place of the level's objects of that kind. They arrive at its object
 *  `door`, or with 0 keep their places in the world. */
void ph_level_enter(ph_level_id level, const ph_kind *travellers, ph_object_id door);

#endif

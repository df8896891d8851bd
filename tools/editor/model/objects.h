/* Placing and changing objects, and the properties of anything. Each call adds to the open step. */
#ifndef TOOLS_EDITOR_MODEL_OBJECTS_H
#define TOOLS_EDITOR_MODEL_OBJECTS_H

#include "editor/model/document.h"

/** Adds an object at a place in its layer. `shape` is "point", "polyline", "polygon" or "ellipse",
 *  or NULL for a rectangle. The class may be NULL. */
tiled_node *object_add(document *level, tiled_node *layer, const char *class_name,
                       const char *shape, level_point at);

void object_move(document *level, tiled_node *object, level_point by);
void object_resize(document *level, tiled_node *object, level_point size);
void object_set_class(document *level, tiled_node *object, const char *name);

/** Sets the level_point of a path or polygon. */
void object_set_points(document *level, const object_entry *entry, const GArray *points);

/** Adds copies of `objects`, an array of nodes, with new ids, and gives them. Properties that name
 *  one of the originals name its copy. Free the array. */
GPtrArray *objects_paste(document *level, tiled_node *layer, const GPtrArray *objects,
                         level_point by);

/** Where a point that is relative to the object, and not rotated, is on the map. */
level_point entry_point(const object_entry *entry, level_point point);

/** The frontmost object that can be seen, is not locked and is within `margin` of `at`; or NULL.
 *  A bare rectangle gives way to what is inside it. */
const object_entry *object_under(const document *level, level_point at, double margin);

/** The <property> called `name` that a node has of its own, or NULL. */
tiled_node *property_node(const tiled_node *owner, const char *name);

/** What is wrong with a property of the object, or NULL. Free it. */
char *object_property_mistake(const document *level, const object_entry *entry,
                              const level_property *property);

/** Sets a property, or with a NULL value removes it. A NULL type is a string. */
void property_set(document *level, tiled_node *owner, const char *name, const char *type,
                  const char *value);

/** Fills in the document's objects, for document.c. */
void objects_list(document *level);

#endif

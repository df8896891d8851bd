/* A level can be made in code, from a Tiled tileset in assets/: dungeon.tsx is TILESET_DUNGEON.
 *
 *     ph_level_create(TILESET_DUNGEON, 64, 48);
 *     ph_level_add_layer("walls", false);
 *     ph_level_paint("walls", "stone", (ph_rect){0, 0, 64, 48});
 *     ph_level_erase("walls", "stone", (ph_rect){4, 4, 12, 8});
 *
 * It is then a level like any other (level.h). Its cells are part of the state, so it rewinds and
 * saves with the game, and stays as it is when the tileset is edited. Rectangles here are of cells,
 * and what lies outside the level is left out.
 */
#ifndef PHOSPHOR_TILESET_H
#define PHOSPHOR_TILESET_H

#include "draw.h"
#include "level.h"

/** Opens a level with no layers yet, whose cells are the size of the tileset's tiles. If another is
 *  open, that one closes and every actor is removed. */
void ph_level_create(ph_level_id tileset, int columns, int rows);

/** Adds an empty layer over the others, to be drawn behind the actors or `in_front` of them. */
void ph_level_add_layer(const char *name, bool in_front);

/** The tile that has this id in the tileset. */
ph_tile ph_tile_of_id(int id);

/** Puts `tile` in each of the cells. It works in any level. */
void ph_level_fill(const char *layer, ph_tile tile, ph_rect cells);

/** Paints the cells with a terrain of the tileset, as its brush does in an editor: they and their
 *  neighbours get the edges and corners that fit. */
void ph_level_paint(const char *layer, const char *terrain, ph_rect cells);

/** Empties the cells, and fits the terrain that is left around them. */
void ph_level_erase(const char *layer, const char *terrain, ph_rect cells);

#endif

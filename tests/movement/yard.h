/* A level of 16-pixel tiles, typed as text:
 *
 *     #  full     / \  45 degrees     a b  a gentle rise, and c d its fall     ^  63 degrees
 *     -  one-way  s z  one-way slopes  v  a sloping ceiling    | _  one pixel of wall or floor
 *     =  the lower half
 */
#ifndef TESTS_MOVEMENT_YARD_H
#define TESTS_MOVEMENT_YARD_H

#include "support/check.h"

enum { TILE = 16, YARD_SIDE = 32 };

/** Starts the game afresh among these rows. */
#define YARD(...) yard_start((const char *[]){__VA_ARGS__, NULL})
void yard_start(const char *const *rows);

/** Spawns an actor at a place in pixels. */
#define PUT(kind, x, y) ph_spawn(&kind##_kind, ph_vec(x, y))

void yard_ticks(int count);

typedef enum yard_filling { YARD_OPEN, YARD_ONE_WAY, YARD_SOLID } yard_filling;

/** What is at a pixel, from a formula for each tile, and not from the engine's blocks. */
yard_filling yard_pixel(int x, int y);

/** Whether a solid pixel overlaps `box`. */
bool yard_fills(ph_bounds box);

/** Where a body's box is. */
ph_bounds box_of(const ph_actor *actor);

#endif

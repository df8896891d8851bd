/* Levels made in code from a tileset of 16-pixel tiles, which goes through the real packer. They
 * are typed as text:
 *
 *     .  floor (red)     #  solid (green)     H  ladder (blue)     -  one-way (yellow)
 */
#ifndef TESTS_WORLDS_GROUND_H
#define TESTS_WORLDS_GROUND_H

#include "tiled/sandbox.h"

enum { TILE = 16 };

#define TILESET_GROUND ph_id_of("TILESET_GROUND")

/** Empties the sandbox, and gives it the tileset, with `more` inside its element. Its picture is
 *  `columns` by 5 tiles, and in each row has the colours above and then white. */
void ground_write(int columns, const char *more);

/** Packs the sandbox, and starts the game afresh with the log captured. */
void ground_start(void);

/** Starts the game afresh in a level of these rows, whose layer is "main". */
#define GROUND(...) ground_make((const char *[]){__VA_ARGS__, NULL})
void ground_make(const char *const *rows);

/** Puts the tile that `letter` stands for in a cell. */
void ground_set(int column, int row, char letter);

void ground_run(int ticks);

/** The middle of a cell. */
static inline ph_vec2 cell(int column, int row) {
    return ph_vec(column * TILE + TILE / 2, row * TILE + TILE / 2);
}

#endif

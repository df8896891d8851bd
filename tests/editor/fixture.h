/* A project in the sandbox, with the kinds of tests/editor/game, and levels to edit in it. */
#ifndef TESTS_EDITOR_FIXTURE_H
#define TESTS_EDITOR_FIXTURE_H

#include "editor/dialog.h"
#include "editor/model/storage.h"
#include "tiled/sandbox.h"

#define AT(x, y) ((level_point){x, y})

/** Empties the sandbox, and puts the game in it. Drafts go there too. */
void fixture_start(void);

/** Starts, and makes a level with tiles of 16 pixels under assets/. Gids 1 to 8 are the blocks. */
document *fixture_level(const char *name, int columns, int rows);

/** Starts, and writes a level with groups, unknown parts, objects, and a tileset in a file of its
 *  own that has two terrains. Gives its path, to free. */
char *fixture_rich_level(bool infinite);

/** A file's text. Free it. */
char *text_of(const char *path);

/** All that saving would write, as one text. Free it. */
char *unsaved_text(const document *level);

/** Asserts a layer's gids from its top left, given as rows that end in '/'. */
void assert_cells(document *level, const tiled_node *layer, const char *rows);

#endif

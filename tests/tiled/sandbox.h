/* A folder of maps and pictures that a test writes for itself. */
#ifndef TESTS_TILED_SANDBOX_H
#define TESTS_TILED_SANDBOX_H

#include "level/level.h"
#include "support/check.h"

/** A map of `columns` by `rows` cells of 2 by 2 pixels, with further attributes and its contents.
 */
#define MAP(columns, rows, attributes, contents)                                                   \
    "<map orientation='orthogonal' width='" #columns "' height='" #rows                            \
    "' tilewidth='2' tileheight='2' " attributes ">\n" contents "</map>\n"

/** A tileset of 2 by 2 tiles from "t.png", with its contents. */
#define TILESET(contents)                                                                          \
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'>"                                 \
    "<image source='t.png'/>" contents "</tileset>\n"

#define LAYER(columns, rows, attributes, gids)                                                     \
    "<layer width='" #columns "' height='" #rows "' " attributes "><data encoding='csv'>" gids     \
    "</data></layer>\n"

#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

/** Empties the folder, and gives its path. It is removed when the program ends. */
const char *sandbox_clear(void);

/** The path of a file in it, until the next call. Its folders are made. */
const char *sandbox_path(const char *name);

/** Writes a file, and gives its path. */
const char *sandbox_text(const char *name, const char *text);

/** Writes a PNG from rows of letters that end in '/'; see sandbox_color. */
const char *sandbox_picture(const char *name, const char *rows);

/** Reads and compiles a map. The result's spawns may only be counted. */
compiled_level *sandbox_compile(const char *path, level_options options, GError **error);

/** 0xRRGGBB for R, G, B, W, Y, C, M or K, and with half the strength for lower case. */
uint32_t sandbox_color(char letter);

#endif

/* A project in a temporary folder, which is the working folder while it exists. */
#ifndef TESTS_PACKER_PROJECT_H
#define TESTS_PACKER_PROJECT_H

#include "pack/pack.h"
#include "packer/packer.h"
#include "support/check.h"

/** Removes the last project, and enters a new one that has only an empty assets/. */
void project_start(void);

void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);

/** Writes a PNG whose pixels come from `color`, as 0xAARRGGBB. */
void put_picture(const char *path, int width, int height, uint32_t (*color)(int n, int seed),
                 int seed);

/** Opaque colours, all different for every `n + seed` below 65,536, and none of the engine's. */
uint32_t distinct_color(int n, int seed);

/** `seed` itself. */
uint32_t plain_color(int n, int seed);

/** Writes a map of one row that shows each 16x16 tile of `tiles`, with `more` after its layer. */
void put_map(const char *path, const char *tiles, int count, const char *more);

/** Packs the project, with a cache. The result lasts until the next call. */
const packed_game *pack(void);

/** Lines joined into one text, which lasts until the next call. */
const char *joined(const GPtrArray *lines);

/** The bytes of a chunk in the game's pack, or NULL. */
const void *chunk_of(const packed_game *game, const char *spelling, uint32_t part);

/** Runs `phosphor` with a line of arguments, and gives its exit status. */
int tool(const char *arguments);

/** What it wrote. */
extern char *tool_output, *tool_errors;

#endif

/* Saves what the engine draws as a PNG file with alpha. */
#ifndef TOOLS_CLI_SNAPSHOT_H
#define TOOLS_CLI_SNAPSHOT_H

#include "common/mistake.h"

/** Draws with the picture's row `top` at the top of the screen. */
typedef void snapshot_painter(const void *context, int top);

/** The height of screen to start the engine with, for a picture of this size. */
int snapshot_screen_height(int width, int height);

/** Draws a picture as wide as the screen and `height` tall, a screenful at a time, and saves it. */
bool snapshot_save(const char *path, int height, snapshot_painter *paint, const void *context,
                   GError **error);

#endif

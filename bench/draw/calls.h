/* Phosphor's part in a scene. It needs no C library, so it runs in WebAssembly too. */
#ifndef BENCH_DRAW_CALLS_H
#define BENCH_DRAW_CALLS_H

#include "scene.h"

/** The names of what a scene's pack holds. */
#define CALLS_ART "ART"
#define CALLS_LEVEL "LEVEL_MAP"

/** Loads the platform's pack, and puts `given`'s background, if it has one, on the screen. */
void calls_start(const scene *given);

/** Draws the whole scene once. It must not be EXPAND. */
void calls_draw(const scene *given);

/** The hash of the screen after the scene has been drawn once on black. */
uint32_t calls_hash(const scene *given);

#endif

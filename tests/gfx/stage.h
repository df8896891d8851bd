/* Starts drawing from a pack made in memory, and keeps a model of the screen to hold it to. */
#ifndef TESTS_GFX_STAGE_H
#define TESTS_GFX_STAGE_H

#include "base/kernels.h"
#include "encode/encode.h"
#include "gfx/gfx.h"
#include "support/check.h"
#include "writer/writer.h"

enum { STAGE_WIDTH = 150, STAGE_HEIGHT = 70 };

#define EACH_KERNEL_SET(set) for (ph_kernels set = 0; (set) <= ph_kernels_best(); (set)++)

/** Art slot N holds this colour. No two are the same. */
ph_color stage_color(int slot);

/** A pack with those colours. Its blend tables for the three quarters hold stage_blend. */
pack_writer *stage_pack(void);

/** What `source` at `opacity`, rounded to a quarter, leaves over `under`. The tables are noise, so
 *  that a wrong table or a second pass shows. */
uint8_t stage_blend(int opacity, uint8_t source, uint8_t under);

void stage_add(pack_writer *writer, const char *name, uint32_t part, ph_chunk_type type,
               GBytes *taken);

void stage_add_frames(pack_writer *writer, const char *name, uint32_t part,
                      const encode_frame *frames, int count);

/** Starts drawing from `writer`, which it frees. Like a reload, it first frees all of the engine's
 *  memory, so a sanitizer catches any pointer that drawing kept from the last start. */
bool stage_start(pack_writer *writer, ph_kernels kernels);

/** The same on a screen of another size, which has no model. */
bool stage_start_sized(pack_writer *writer, ph_kernels kernels, ph_point size);

void stage_load_level(ph_level_id level);

/** A number from `low` to `high`, from a seeded stream. */
int stage_random(int low, int high);

/** A frame of random slots: solid, sparse or in runs. It lasts as long as the program. */
encode_frame stage_random_frame(int width, int height, bool with_alpha);

uint8_t *stage_pixel(int x, int y);

/** Fills the screen and the model with noise, and picks a clip rectangle and an origin. */
void stage_shuffle(void);

/** Draws a pixel on the model, minding the clip and origin. */
void model_put(int x, int y, uint8_t slot, int opacity);

/** Draws a frame on the model with its pivot at (x, y). */
void model_put_frame(const encode_frame *frame, int x, int y);

void assert_screen_is_model(void);

/** Fills the screen with black, and puts the clip and origin back. */
void stage_clear(void);

/** Asserts the screen's top left: '.' is black, '#' white, 'r' red and 'b' blue. Each row of
 *  `picture` is followed by a space. */
void assert_picture(const char *picture);

#endif

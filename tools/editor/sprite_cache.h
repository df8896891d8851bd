/* The level's pictures as the engine's sprites, in one palette that the editor's controls share. */
#ifndef TOOLS_EDITOR_SPRITE_CACHE_H
#define TOOLS_EDITOR_SPRITE_CACHE_H

#include "editor/model/document.h"
#include "gfx/frame.h"

enum { HALVINGS = 6 };

typedef struct sprite_cache sprite_cache;

typedef struct cached_sprite {
    rgba_picture *picture;
    ph_color average;   /**< 0 if it is all clear */
    level_point offset; /**< For a tile, from its cell's top left to its own... */
    level_point size;   /**< ...and the size that it has there. */
    bool fills_cell;    /**< Its picture is just the size and place of its cell. */
    bool is_photo;
    GBytes
        *chunks[HALVINGS]; /**< One for each halving of the picture, made when it is first drawn. */
    ph_sprite sprites[HALVINGS];
} cached_sprite;

/** The engine's drawing must have been started. */
sprite_cache *sprite_cache_new(void);
void sprite_cache_free(sprite_cache *cache);

/** Makes the palette again if the level's pictures have changed. `level` may be NULL. Its sprites
 * last until the next call. */
void sprite_cache_update(sprite_cache *cache, document *level);

/* Each gives NULL for what has no picture. */
cached_sprite *sprite_cache_picture(sprite_cache *cache, const rgba_picture *picture);
cached_sprite *sprite_cache_tile(sprite_cache *cache, const level_tile *tile, uint32_t flips);
cached_sprite *sprite_cache_gid(sprite_cache *cache, uint32_t gid);

/** Draws with the top left at `at`, stretched by `scale`. It may be turned about there. */
void sprite_cache_draw(sprite_cache *cache, cached_sprite *shown, ph_point at, level_point scale,
                       ph_sprite_style style);

/** Draws in the middle of `rect`: enlarged by a whole number up to `most`, or shrunk to fit.
 *  Gives where. */
ph_rect sprite_cache_draw_fitted(sprite_cache *cache, cached_sprite *shown, ph_rect rect, int most);

#endif

/* The level's pictures as the engine's sprites, in full colour. */
#ifndef TOOLS_EDITOR_SPRITE_CACHE_H
#define TOOLS_EDITOR_SPRITE_CACHE_H

#include "editor/model/document.h"
#include "gfx/frame.h"

enum { HALVINGS = 6 };

typedef struct sprite_cache sprite_cache;

/** A picture at one size, as the engine has loaded it. */
typedef struct cached_size {
    GBytes *chunk;
    void *unpacked;
    ph_sprite sprite;
} cached_size;

typedef struct cached_sprite {
    rgba_picture *picture;
    ph_color average;            /**< 0 if it is all clear */
    level_point offset;          /**< For a tile, from its cell's top left to its own... */
    level_point size;            /**< ...and the size that it has there. */
    bool fills_cell;             /**< Its picture is just the size and place of its cell. */
    cached_size sizes[HALVINGS]; /**< One for each halving, made when it is first drawn. */
} cached_sprite;

/** The engine's drawing must have been started. */
sprite_cache *sprite_cache_new(void);
void sprite_cache_free(sprite_cache *cache);

/** Forgets all if the level's pictures have changed. `level` may be NULL. Its sprites
 * last until the next call. */
void sprite_cache_update(sprite_cache *cache, document *level);

/* Each gives NULL for what has no picture. */
cached_sprite *sprite_cache_picture(sprite_cache *cache, const rgba_picture *picture);
cached_sprite *sprite_cache_tile(sprite_cache *cache, const level_tile *tile, uint32_t flips);
cached_sprite *sprite_cache_gid(sprite_cache *cache, uint32_t gid);

/** Draws with the top left at `at`, stretched by `scale`. It may be turned about there. */
void cached_sprite_draw(cached_sprite *shown, ph_point at, level_point scale,
                        ph_sprite_style style);

/** Draws in the middle of `rect`: enlarged by a whole number up to `most`, or shrunk to fit.
 *  Gives where. */
ph_rect cached_sprite_draw_fitted(cached_sprite *shown, ph_rect rect, int most);

#endif

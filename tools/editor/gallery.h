/* The level's pictures as the engine's sprites, in one palette that the editor's controls share. */
#ifndef TOOLS_EDITOR_GALLERY_H
#define TOOLS_EDITOR_GALLERY_H

#include "editor/model/document.h"

#include <phosphor/sprite.h>

typedef struct gallery gallery;

typedef struct exhibit {
    rgba_picture *picture;
    ph_color average; /**< 0 if it is all clear */
    ph_point offset;  /**< For a tile, from its cell's top left to its own... */
    ph_point size;    /**< ...and the size that it has there. */
    bool fills_cell;  /**< Its picture is just the size and place of its cell. */
    struct exhibit_sprites *sprites;
} exhibit;

/** The engine's drawing must have been started. */
gallery *gallery_new(void);
void gallery_free(gallery *art);

/** Makes the palette again if the level's pictures have changed. `level` may be NULL. Exhibits last
 *  until the next call. */
void gallery_update(gallery *art, document *level);

/** The picture of an image layer, or NULL. */
const rgba_picture *gallery_backdrop(const document *level, const tiled_node *layer);

/* Each gives NULL for what has no picture. */
exhibit *gallery_picture(gallery *art, const rgba_picture *picture);
exhibit *gallery_tile(gallery *art, tiled_tile tile, uint32_t flips);
exhibit *gallery_gid(gallery *art, uint32_t gid);

/** Draws with the top left at `at`, stretched by `scale`. It may be turned about there. */
void gallery_draw(gallery *art, exhibit *shown, ph_point at, tiled_point scale,
                  ph_sprite_style style);

/** Draws in the middle of `rect`: enlarged by a whole number up to `most`, or shrunk to fit. */
void gallery_draw_fitted(gallery *art, exhibit *shown, ph_rect rect, int most);

#endif

/* An Aseprite file's layers and cels. Pixels stay packed in the file until a frame draws them. */
#ifndef TOOLS_IMPORT_SPRITE_ASEPRITE_H
#define TOOLS_IMPORT_SPRITE_ASEPRITE_H

#include "import/sprite/draft.h"

typedef struct aseprite_image {
    int width, height; /**< In pixels, or in tiles for a tilemap. */
    int element_size;  /**< Bytes in each. */
    const uint8_t *stored;
    size_t stored_size;
    bool compressed;
    uint8_t *unpacked; /**< Held from its first use to its last. */
    int uses;
    bool is_tilemap;
    uint32_t id_mask, flip_x_mask, flip_y_mask, swap_mask;
} aseprite_image;

typedef struct aseprite_tileset {
    uint32_t id, count;
    int width, height; /**< Of a tile. */
    bool first_is_empty;
    aseprite_image *strip; /**< NULL if it is in another file. */
} aseprite_tileset;

typedef struct aseprite_layer {
    int parent; /**< -1 at the top. */
    int level;
    bool shown; /**< With all the groups that it is in. */
    bool is_group, is_background;
    int blend, opacity;
    uint32_t tileset;
} aseprite_layer;

typedef struct aseprite_cel {
    int layer, x, y, opacity, z;
    aseprite_image *image; /**< Linked cels share one. */
} aseprite_cel;

typedef struct aseprite_palette {
    rgba colors[256];
} aseprite_palette;

typedef struct aseprite_frame {
    int milliseconds;
    guint palette;
    guint first_cel, cel_count; /**< Those of shown layers, by rising layer. */
} aseprite_frame;

typedef struct aseprite_file {
    sprite_draft *draft;
    int element_size; /**< Bytes in a pixel: 1 for indexed, 2 for grey, 4 for RGBA. */
    uint8_t transparent_index;
    bool composes_groups; /**< A group is drawn apart, then blended as one. */
    GArray *layers, *cels, *frames, *palettes;
    GHashTable *tilesets; /**< By id. */
    GPtrArray *images;
} aseprite_file;

/** Reports what is wrong with the file, and returns false. */
bool aseprite_damaged(const aseprite_file *file, const char *cause);

/** Flattens each frame's layers, and adds it to the draft. */
bool aseprite_draw_frames(const aseprite_file *file);

#endif

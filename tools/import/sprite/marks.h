/* Aseprite's tags and slices, which its files and its JSON exports both have. */
#ifndef TOOLS_IMPORT_SPRITE_MARKS_H
#define TOOLS_IMPORT_SPRITE_MARKS_H

#include "import/sprite/draft.h"

/** The bits of a tag's direction. */
enum { TAG_REVERSE = 1, TAG_PING_PONG = 2 };

typedef struct frame_tag {
    const char *name; /**< From draft_intern_name. */
    int from, to, direction;
    int repeat; /**< One-way passes; 0 for no end. */
} frame_tag;

/** How a slice is from `frame` until its next key. */
typedef struct slice_key {
    const char *name; /**< From draft_intern_name. */
    int slice;        /**< Tells slices apart, as their names need not. */
    int frame;
    picture_area bounds; /**< 0 wide while the slice is hidden. */
    picture_area middle; /**< From the corner of `bounds`; 0 wide for none. */
    bool has_pivot;
    int pivot_x, pivot_y; /**< From the corner of `bounds`. */
} slice_key;

/** Adds a tag's clip, after all the frames. */
bool marks_add_tag(sprite_draft *draft, frame_tag tag);

/** Turns an array of slice_key into hit boxes, pivots and a nine-slice, after all the frames. */
bool marks_add_slices(sprite_draft *draft, GArray *keys);

#endif
